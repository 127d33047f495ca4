/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving, and closing with the offer to save. */

#include "config.h"

#include "ui/rowan-window-private.h"

#include "model/storage/rowan-file.h"
#include "model/storage/rowan-interchange.h"
#include "ui/rowan-file-filters.h"
#include "ui/rowan-recent.h"

#include <glib/gi18n.h>

/* One request to save, through all the questions that it may take. */
typedef struct
{
  RowanWindow *window;
  GFile *file;
  gboolean closes_window;
} Save;

static Save *
save_new (RowanWindow *window, gboolean closes_window)
{
  Save *save = g_new0 (Save, 1);

  save->window = g_object_ref (window);
  save->closes_window = closes_window;
  g_set_object (&save->file, rowan_document_get_file (window->document));

  return save;
}

static void
save_free (Save *save)
{
  g_object_unref (save->window);
  g_clear_object (&save->file);
  g_free (save);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Save, save_free)

static void write_file (Save *save, gboolean overwrite);

static void
destination_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Save) save = data;
  g_autoptr (GFile) file = rowan_window_take_destination (save->window, result);
  const char *foreign = file != NULL ? rowan_interchange_get_foreign_extension (file) : NULL;

  /* Whoever types "game.sgf" means SGF. */
  if (foreign != NULL)
    rowan_window_export (save->window, file, foreign);
  if (file == NULL || foreign != NULL)
    return;

  g_set_object (&save->file, file);
  write_file (g_steal_pointer (&save), TRUE);
}

static void
choose_destination (Save *save)
{
  g_autoptr (GListModel) filters =
      rowan_file_filters_for_extension (_ ("Rowan Games"), &ROWAN_FILE_EXTENSION[1]);
  g_autoptr (GFile) folder = save->file != NULL ? g_file_get_parent (save->file) : NULL;
  g_autofree char *name =
      rowan_document_suggest_name (save->window->document, ROWAN_FILE_EXTENSION);

  rowan_choose_file_to_save (GTK_WINDOW (save->window), _ ("Save Game"), filters, folder, name,
                             destination_chosen_cb, save);
}

static void
failure_answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Save) save = data;
  const char *response = rowan_alert_choose_finish (result);

  if (g_str_equal (response, "save-as"))
    choose_destination (g_steal_pointer (&save));
  else if (g_str_equal (response, "overwrite"))
    write_file (g_steal_pointer (&save), TRUE);
}

static void
report_failure (Save *save, const GError *error)
{
  gboolean has_changed = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  const RowanResponse responses[] = {
    { "cancel", _ ("_Cancel"), ROWAN_RESPONSE_DEFAULT | ROWAN_RESPONSE_CLOSE },
    { "save-as", _ ("Save _As…"), ROWAN_RESPONSE_PLAIN },
    { has_changed ? "overwrite" : NULL, _ ("_Overwrite"), ROWAN_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *name = rowan_file_dup_display_name (save->file);
  /* Translators: %s is a file's name. */
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Save “%s”"), name);

  rowan_alert_choose (GTK_WIDGET (save->window), heading, error->message, NULL, responses,
                      failure_answered_cb, save);
}

static void
report_success (const Save *save)
{
  g_autofree char *name = rowan_file_dup_display_name (save->file);
  /* Translators: %s is a file's name. */
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  rowan_recent_add (save->file);
  if (save->window->is_closed)
    return;

  /* Closing asks again if a move was made while we wrote. */
  if (save->closes_window)
    gtk_window_close (GTK_WINDOW (save->window));
  else
    rowan_play_area_remark (save->window->table, text);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Save) save = data;
  g_autoptr (GError) error = NULL;

  if (rowan_document_save_finish (ROWAN_DOCUMENT (source), result, &error))
    report_success (save);
  else if (!save->window->is_closed)
    report_failure (g_steal_pointer (&save), error);

  g_application_release (g_application_get_default ());
}

static void
write_file (Save *save, gboolean overwrite)
{
  g_application_hold (g_application_get_default ());
  rowan_document_save_async (save->window->document, overwrite ? save->file : NULL, written_cb,
                             save);
}

static void
begin_save (Save *save)
{
  if (save->file != NULL && !rowan_document_is_imported (save->window->document))
    write_file (save, FALSE);
  else
    choose_destination (save);
}

static void
save_game (RowanWindow *self, GVariant *parameter)
{
  begin_save (save_new (self, FALSE));
}

static void
save_game_as (RowanWindow *self, GVariant *parameter)
{
  choose_destination (save_new (self, FALSE));
}

static void
close_answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanWindow *self = ROWAN_WINDOW (source);
  const char *response = rowan_alert_choose_finish (result);

  if (g_str_equal (response, "save"))
    begin_save (save_new (self, TRUE));
  else if (g_str_equal (response, "discard"))
    gtk_window_destroy (GTK_WINDOW (self));
}

void
rowan_window_close_game (RowanWindow *self)
{
  const RowanResponse responses[] = {
    { "cancel", _ ("_Cancel"), ROWAN_RESPONSE_CLOSE },
    { "discard", _ ("_Discard"), ROWAN_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ROWAN_RESPONSE_SUGGESTED | ROWAN_RESPONSE_DEFAULT },
    { NULL },
  };

  if (rowan_document_needs_saving (self->document))
    rowan_alert_choose (GTK_WIDGET (self), _ ("Save This Game?"),
                        _ ("Moves that are not saved will be lost when this window closes."), NULL,
                        responses, close_answered_cb, NULL);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

const RowanWindowAction rowan_window_save_actions[] = {
  { "save", save_game },
  { "save-as", save_game_as },
  { NULL },
};
