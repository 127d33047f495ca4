/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-text-preview.h"

#include "core/rowan-text.h"
#include "formats/rowan-collection.h"
#include "model/storage/rowan-file.h"

#include <string.h>

/* The start of a file is usually enough, so more of it is read only while that shows nothing. */
#define FIRST_BYTES ((gsize) 16 * 1024)
#define GROWTH 16

#define MAX_CHARACTERS 60
#define LEAD_BYTES 12 /* of plain text before the first character that tells */
#define MAX_GAMES 2000

static gboolean
is_full (const GString *preview)
{
  return g_utf8_strlen (preview->str, -1) >= MAX_CHARACTERS;
}

static void
add_text (GString *preview, const char *text)
{
  const char *first = text;
  g_autofree char *part = NULL;
  g_autofree char *line = NULL;

  while (first != NULL && *first != '\0' && (guchar) *first <= G_MAXINT8)
    first++;
  if (first == NULL || *first == '\0' || is_full (preview))
    return;

  text = first - MIN (first - text, LEAD_BYTES);
  part = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_CHARACTERS));
  line = rowan_text_to_line (part);
  if (strstr (preview->str, line) == NULL)
    g_string_append_printf (preview, "%s%s", preview->len > 0 ? " · " : "", line);
}

static void
add_record (GString *preview, const RowanRecord *record)
{
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    add_text (preview, rowan_record_get_player (record, side)->name);
  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    add_text (preview, rowan_record_get_info (record, info));
  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (record, id, ROWAN_ROOT))
    {
      const RowanNode *node = rowan_record_get_node (record, id);

      add_text (preview, node->comment);
      for (guint i = 0; i < rowan_marks_count (node->marks); i++)
        add_text (preview, node->marks->items[i].label);
    }
}

/* Returns the label of the first game, or NULL if there is none. */
static char *
add_games (GString *preview, GBytes *bytes, const char *name, const char *encoding)
{
  g_autoptr (RowanCollection) collection = rowan_collection_new_full (bytes, name, encoding, NULL);
  guint n_games = collection != NULL ? MIN (rowan_collection_count (collection), MAX_GAMES) : 0;
  char *label = NULL;

  for (guint i = 0; i < n_games && !is_full (preview); i++)
    {
      g_autoptr (RowanSavedGame) game = rowan_collection_read (collection, i, NULL, NULL, NULL);

      if (game != NULL)
        add_record (preview, game->record);
      if (game != NULL && label == NULL)
        label = preview->len > 0 ? g_strdup ("") : rowan_collection_dup_label (collection, i);
    }

  return label;
}

static void
preview_in_thread (GTask *task, gpointer file, gpointer encoding, GCancellable *cancellable)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GString) preview = g_string_new (NULL);
  g_autofree char *label = NULL;
  gboolean has_more = TRUE;

  for (gsize size = FIRST_BYTES; has_more && preview->len == 0; size *= GROWTH)
    {
      /* It reads one byte more, and half a pair would spoil UTF-16. */
      g_autoptr (GBytes) bytes =
          rowan_file_read (file, MIN (size, ROWAN_MAX_FILE_BYTES) - 1, NULL, cancellable, NULL);

      has_more = bytes != NULL && g_bytes_get_size (bytes) == size;
      g_free (label);
      label = bytes != NULL ? add_games (preview, bytes, name, encoding) : NULL;
    }

  g_task_return_pointer (
      task, preview->len > 0 ? g_strdup (preview->str) : g_steal_pointer (&label), g_free);
}

void
rowan_text_preview_async (GFile *file,
                          const char *encoding,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_task_data (task, (gpointer) encoding, NULL);
  g_task_run_in_thread (task, preview_in_thread);
}

char *
rowan_text_preview_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
