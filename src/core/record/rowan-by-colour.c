/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/record/rowan-by-colour.h"

/* What is said of a choice goes to the stone before it. */
static void
copy_notes (RowanRecord *copy, RowanNodeId id, const RowanNode *node)
{
  const char *earlier = rowan_record_get_node (copy, id)->comment;
  g_autofree char *comment =
      earlier != NULL ? g_strjoin ("\n", earlier, node->comment, NULL) : g_strdup (node->comment);

  rowan_record_set_comment (copy, id, comment);
  for (guint i = 0; i < rowan_marks_count (node->marks); i++)
    rowan_record_add_mark (copy, id, node->marks->items[i]);
  if (node->forfeit.kind != ROWAN_FORFEIT_NONE)
    rowan_record_set_forfeit (copy, id, node->forfeit);
  if (!node->is_opening)
    rowan_record_set_time_left (copy, id, node->time_left_ms);
}

RowanRecord *
rowan_record_copy_by_colour (const RowanRecord *record)
{
  g_autoptr (GArray) path =
      g_array_new (FALSE, TRUE, sizeof (RowanNodeId)); /* in the copy, by depth */
  RowanPosition end;
  RowanRecord *copy;

  if (rowan_record_get_start (record)->opening == ROWAN_OPENING_NONE)
    return rowan_record_copy (record);

  copy = rowan_record_new (rowan_record_get_rules (record));
  rowan_record_get_position (record, rowan_record_find_end (record, ROWAN_ROOT), &end);
  rowan_record_copy_header (copy, record, end.swapped);
  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (record, id, ROWAN_ROOT))
    {
      const RowanNode *node = rowan_record_get_node (record, id);
      RowanNodeId twin =
          id != ROWAN_ROOT ? g_array_index (path, RowanNodeId, node->depth - 1) : ROWAN_ROOT;
      RowanPosition position;

      rowan_record_get_position (copy, twin, &position);
      if (id != ROWAN_ROOT && !rowan_move_kind_is_choice (node->move.kind))
        twin = rowan_record_add (copy, twin, &position, node->move, NULL);

      copy_notes (copy, twin, node);
      g_array_append_val (g_array_set_size (path, node->depth), twin);
    }

  return copy;
}
