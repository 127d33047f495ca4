/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/files/rowan-save-actions.h"

#include "model/storage/rowan-file.h"
#include "model/storage/rowan-interchange.h"
#include "ui/compat/rowan-compat.h"
#include "ui/files/rowan-export-actions.h"
#include "ui/files/rowan-recent.h"
#include "ui/rowan-actions.h"

#include <glib/gi18n.h>

typedef struct
{
  RowanPlayPage *page;
  GFile *file;
} Save;

static void
save_free (Save *save)
{
  g_object_unref (save->page);
  g_object_unref (save->file);
  g_free (save);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Save, save_free)

static void write_file (RowanPlayPage *page, GFile *file);

static void
destination_chosen_cb (RowanPlayPage *page, GFile *file, const char *extension)
{
  const char *foreign = rowan_interchange_get_foreign_extension (file);

  /* Whoever types "game.sgf" means SGF. */
  if (foreign != NULL)
    rowan_export_game (page, file, foreign);
  else
    write_file (page, file);
}

static void
save_as (RowanPlayPage *page)
{
  rowan_export_choose_file (page, _ ("Save Game"), _ ("Rowan Games"), &ROWAN_FILE_EXTENSION[1],
                            destination_chosen_cb);
}

static void
failure_answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Save) save = data;
  const char *response = rowan_alert_choose_finish (result);

  if (rowan_play_page_is_closed (save->page))
    return;

  /* Another game may have been opened since, which is not to go into that file. */
  if (g_str_equal (response, "save-as"))
    save_as (save->page);
  else if (g_str_equal (response, "overwrite") &&
           rowan_document_holds_file (rowan_play_page_get_document (save->page), save->file))
    write_file (save->page, save->file);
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

  rowan_alert_choose (GTK_WIDGET (save->page), heading, error->message, NULL, responses,
                      failure_answered_cb, save);
}

static void
report_success (const Save *save)
{
  g_autofree char *name = rowan_file_dup_display_name (save->file);
  /* Translators: %s is a file's name. */
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);

  rowan_recent_add (save->file);
  if (!rowan_play_page_is_closed (save->page))
    rowan_play_area_remark (rowan_play_page_get_area (save->page), text);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Save) save = data;
  g_autoptr (GError) error = NULL;

  if (rowan_document_save_finish (ROWAN_DOCUMENT (source), result, &error))
    report_success (save);
  else if (!rowan_play_page_is_closed (save->page))
    report_failure (g_steal_pointer (&save), error);

  g_application_release (g_application_get_default ());
}

/* A @file is overwritten. Without one the game's own is written, unless it has changed. */
static void
write_file (RowanPlayPage *page, GFile *file)
{
  RowanDocument *document = rowan_play_page_get_document (page);
  Save *save = g_new (Save, 1);

  *save = (Save){ g_object_ref (page),
                  g_object_ref (file != NULL ? file : rowan_document_get_file (document)) };
  g_application_hold (g_application_get_default ());
  rowan_document_save_async (document, file, written_cb, save);
}

static void
save_game (RowanPlayPage *page)
{
  RowanDocument *document = rowan_play_page_get_document (page);

  if (rowan_document_get_file (document) != NULL && !rowan_document_is_imported (document))
    write_file (page, NULL);
  else
    save_as (page);
}

static const RowanAction actions[] = {
  { "save", G_CALLBACK (save_game), NULL, "play" },
  { "save-as", G_CALLBACK (save_as), NULL, "play" },
};

void
rowan_save_actions_add (RowanPlayPage *page)
{
  rowan_actions_add (rowan_play_page_get_window (page), actions, G_N_ELEMENTS (actions), page);
}
