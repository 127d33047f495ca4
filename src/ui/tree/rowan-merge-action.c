/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tree/rowan-merge-action.h"

#include "model/storage/rowan-file.h"
#include "model/tree/rowan-merger.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-encoding-dialog.h"
#include "ui/files/rowan-file-filters.h"
#include "ui/rowan-messages.h"

#include <glib/gi18n.h>

/* On the page: the file whose encoding is being asked for. */
#define FILE_KEY "file-to-merge"

#define MAX_WARNINGS_SHOWN 4

typedef struct
{
  RowanPlayPage *page;
  GFile *file;
  const char *encoding;
  guint64 revision; /* of the game that was merged into */
  RowanMerger *merger;
} Merge;

static void
merge_free (Merge *self)
{
  g_object_unref (self->page);
  g_object_unref (self->file);
  g_clear_pointer (&self->merger, rowan_merger_free);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Merge, merge_free)

static void start (RowanPlayPage *page, GFile *file, const char *encoding);

static void
answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Merge) self = data;
  RowanGameModel *model = rowan_play_page_get_model (self->page);

  if (!g_str_equal (rowan_alert_choose_finish (result), "merge") ||
      rowan_play_page_is_closed (self->page))
    return;

  /* What has been played meanwhile must not be lost. */
  if (rowan_game_model_get_revision (model) != self->revision)
    {
      start (self->page, self->file, self->encoding);
      return;
    }

  rowan_game_model_take_extended (model, g_steal_pointer (&self->merger->record));
  rowan_play_area_remark (rowan_play_page_get_area (self->page), _ ("Merged"));
}

static char *
describe (const RowanMerger *merger)
{
  GString *text = g_string_new (NULL);

  /* Translators: what merging a file would add to the game. */
  g_string_printf (text, _ ("New moves: %u\nNew comments: %u\nNew labels and marks: %u"),
                   merger->counts.n_moves, merger->counts.n_comments, merger->counts.n_marks);
  /* The last ones are about the file as a whole. */
  for (guint i = MAX (merger->warnings->len, MAX_WARNINGS_SHOWN) - MAX_WARNINGS_SHOWN;
       i < merger->warnings->len; i++)
    g_string_append_printf (text, "\n\n%s", (char *) merger->warnings->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
encoding_chosen_cb (gpointer page, const char *encoding)
{
  start (page, g_object_get_data (page, FILE_KEY), encoding);
}

static void
merged_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  const RowanResponse responses[] = {
    { "cancel", _ ("_Cancel"), ROWAN_RESPONSE_CLOSE },
    { "merge", _ ("_Merge"), ROWAN_RESPONSE_SUGGESTED | ROWAN_RESPONSE_DEFAULT },
    { NULL },
  };
  g_autoptr (Merge) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = rowan_file_dup_display_name (self->file);
  g_autofree char *heading = NULL;
  g_autofree char *body = NULL;
  GtkWidget *page = GTK_WIDGET (self->page);

  self->merger = rowan_merger_new_finish (result, &error);
  if (rowan_play_page_is_closed (self->page))
    return;

  /* Translators: %s is a file's name. */
  heading = g_strdup_printf (
      error == NULL ? _ ("Merge “%s” Into This Game?") : _ ("Could Not Merge “%s”"), name);
  if (error != NULL)
    rowan_messages_alert (page, heading, error->message);
  else if (self->merger->has_misfits && self->encoding == NULL)
    {
      g_object_set_data_full (G_OBJECT (page), FILE_KEY, g_object_ref (self->file), g_object_unref);
      rowan_encoding_dialog_present (
          page, self->file, _ ("Choose the encoding in which the names and comments look right."),
          encoding_chosen_cb);
    }
  else
    {
      body = describe (self->merger);
      rowan_alert_choose (page, heading, body, NULL, responses, answered_cb,
                          g_steal_pointer (&self));
    }
}

static void
start (RowanPlayPage *page, GFile *file, const char *encoding)
{
  RowanGameModel *model = rowan_play_page_get_model (page);
  Merge *self = g_new (Merge, 1);

  if (rowan_match_can_pause (rowan_play_page_get_match (page)))
    rowan_match_set_paused (rowan_play_page_get_match (page), TRUE);

  *self = (Merge){ g_object_ref (page), g_object_ref (file), encoding,
                   rowan_game_model_get_revision (model) };
  rowan_merger_new_async (rowan_game_model_get_record (model), file, encoding, merged_cb, self);
}

void
rowan_merge_file (RowanPlayPage *page, GFile *file)
{
  start (page, file, NULL);
}

static void
files_chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanPlayPage) page = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) chosen = rowan_choose_files_to_open_finish (result, &error);
  g_autoptr (GFile) file = chosen != NULL ? g_list_model_get_item (chosen, 0) : NULL;

  if (error != NULL)
    rowan_messages_alert (page, _ ("Could Not Choose a File"), error->message);
  else if (file != NULL && g_list_model_get_n_items (chosen) > 1)
    rowan_messages_alert (page, _ ("Choose One File"), _ ("Files are merged one at a time."));
  else if (file != NULL && !rowan_play_page_is_closed (page))
    rowan_merge_file (page, file);
}

void
rowan_merge_choose_file (RowanPlayPage *page)
{
  g_autoptr (GListModel) filters = rowan_file_filters_for_opening ();

  rowan_choose_files_to_open (rowan_play_page_get_window (page), _ ("Merge Into This Game"),
                              filters, files_chosen_cb, g_object_ref (page));
}
