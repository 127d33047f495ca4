/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/tree/rowan-comment-search.h"

#include <string.h>

typedef struct
{
  RowanRecord *record;
  GStrv words;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  rowan_record_free (search->record);
  g_strfreev (search->words);
  g_free (search);
}

static void
append_folded (GString *folded, const char *text)
{
  g_autofree char *plain =
      g_str_is_ascii (text) ? NULL : g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);
  g_autofree char *small = plain != NULL ? g_utf8_casefold (plain, -1) : g_ascii_strdown (text, -1);

  for (const char *next = small; *next != '\0'; next = g_utf8_next_char (next))
    if (!g_unichar_ismark (g_utf8_get_char (next)))
      g_string_append_unichar (folded, g_utf8_get_char (next));
  g_string_append_c (folded, ' ');
}

static gboolean
matches (const RowanNode *node, char **words, GString *folded)
{
  g_string_truncate (folded, 0);
  if (node->comment != NULL)
    append_folded (folded, node->comment);
  for (guint i = 0; i < rowan_marks_count (node->marks); i++)
    if (node->marks->items[i].label != NULL)
      append_folded (folded, node->marks->items[i].label);

  for (; *words != NULL; words++)
    if (strstr (folded->str, *words) == NULL)
      return FALSE;

  return folded->len > 0;
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Search *search = data;
  g_autoptr (GString) folded = g_string_new (NULL);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (RowanNodeId));

  for (RowanNodeId id = ROWAN_ROOT;
       id != ROWAN_NO_NODE && !g_cancellable_is_cancelled (cancellable);
       id = rowan_record_walk (search->record, id, ROWAN_ROOT))
    if (matches (rowan_record_get_node (search->record, id), search->words, folded))
      g_array_append_val (found, id);

  g_task_return_pointer (task, found, (GDestroyNotify) g_array_unref);
}

void
rowan_comment_search_async (const RowanRecord *record,
                            const char *text,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  g_autoptr (GString) folded = g_string_new (NULL);
  Search *search = g_new (Search, 1);

  append_folded (folded, text);
  *search = (Search){ rowan_record_copy (record), g_strsplit (folded->str, " ", -1) };
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, search_in_thread);
}

GArray *
rowan_comment_search_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
