/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening, saving and closing. */

#include "config.h"

#include "ui/rowan-window-private.h"

#include "model/rowan-file.h"
#include "model/rowan-observe.h"
#include "ui/rowan-file-filters.h"
#include "ui/rowan-recent.h"

#include <glib/gi18n.h>

void
rowan_window_report_unreadable (RowanWindow *self, GFile *file, const GError *error)
{
  g_autofree char *name = rowan_file_dup_display_name (file);
  /* Translators: %s is a file's name. */
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    rowan_recent_remove (file);
  rowan_window_alert (self, heading, error->message);
}

void
rowan_window_show_file (RowanWindow *self, RowanStoredGame *stored)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_ref (stored->game->warnings);
  g_autoptr (GString) text = g_string_new (NULL);

  rowan_recent_add (stored->file);
  rowan_window_replace_game (self, stored);

  for (guint i = 0; i < warnings->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", (const char *) warnings->pdata[i]);
  if (text->len > 0)
    rowan_window_alert (self, _ ("About This File"), text->str);
}

static void
read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanWindow *self = ROWAN_WINDOW (source);
  g_autoptr (GFile) file = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (RowanStoredGame) stored = rowan_stored_game_read_finish (result, &error);

  if (stored == NULL)
    rowan_window_report_unreadable (self, file, error);
  else if (!self->is_closed)
    rowan_window_show_file (self, g_steal_pointer (&stored));
}

static void
open_here (RowanWindow *self, GFile *file)
{
  rowan_stored_game_read_async (file, self, read_cb, g_object_ref (file));
}

/* One file takes this window; several get a window each. */
static void
open_files (RowanWindow *self, GPtrArray *files)
{
  if (files->len == 1)
    open_here (self, files->pdata[0]);
  else if (files->len > 1)
    g_application_open (G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))),
                        (GFile **) files->pdata, (int) files->len, "");
}

static void
files_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanWindow *self = ROWAN_WINDOW (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) chosen = rowan_choose_files_to_open_finish (result, &error);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  if (error != NULL)
    rowan_window_alert (self, _ ("Could Not Choose a File"), error->message);
  if (chosen == NULL || self->is_closed)
    return;

  for (guint i = 0; i < g_list_model_get_n_items (chosen); i++)
    g_ptr_array_add (files, g_list_model_get_item (chosen, i));
  open_files (self, files);
}

static void
open_chosen (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (GListModel) filters = rowan_file_filters_for_opening ();

  rowan_choose_files_to_open (GTK_WINDOW (self), _ ("Open Game"), filters, files_chosen_cb, NULL);
}

static void
open_uri (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  open_here (self, file);
}

static gboolean
drop_cb (RowanWindow *self, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);
  open_files (self, files);

  return files->len > 0;
}

void
rowan_window_accept_drops (RowanWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  rowan_observe (target, "drop", drop_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self->toast_overlay), GTK_EVENT_CONTROLLER (target));
}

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
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = rowan_choose_file_to_save_finish (result, &error);

  if (error != NULL)
    rowan_window_alert (save->window, _ ("Could Not Choose a File"), error->message);
  if (file == NULL || save->window->is_closed)
    return;

  g_set_object (&save->file, file);
  write_file (g_steal_pointer (&save), TRUE);
}

static void
choose_destination (Save *save)
{
  g_autoptr (GListModel) filters = rowan_file_filters_for_saving ();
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
    rowan_table_remark (save->window->table, text);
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
  if (save->file != NULL)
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

const RowanWindowAction rowan_window_file_actions[] = {
  { "open", open_chosen },
  { "open-uri", open_uri, NULL, "s" },
  { "save", save_game },
  { "save-as", save_game_as },
  { NULL },
};
