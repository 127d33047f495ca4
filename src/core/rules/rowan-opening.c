/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rules/rowan-opening.h"

#include <glib/gi18n.h>

gboolean
rowan_rules_allow_swap2 (const RowanRules *rules)
{
  return (rules->game == ROWAN_GAME_GOMOKU || rules->game == ROWAN_GAME_GOMOKU_EXACT) &&
         rowan_rules_differ_in_size_at_most (rules);
}

void
rowan_position_begin_swap2 (RowanPosition *self)
{
  g_return_if_fail (rowan_rules_allow_swap2 (&self->rules) && self->n_stones == 0);

  self->opening = ROWAN_OPENING_SWAP2_FIRST_STONES;
}

gboolean
rowan_opening_check (const RowanPosition *position, RowanMoveKind kind, GError **error)
{
  gboolean is_choice = rowan_move_kind_is_choice (kind);
  const char *problem = NULL;

  if (!rowan_position_awaits_choice (position))
    problem = is_choice ? _ ("There is no colour to choose now") : NULL;
  else if (!is_choice ||
           (kind == ROWAN_MOVE_PLACE_TWO && position->opening == ROWAN_OPENING_SWAP2_LAST_CHOICE))
    problem = _ ("A colour has to be chosen first");

  if (problem != NULL)
    g_set_error_literal (error, ROWAN_ERROR, ROWAN_ERROR_NOT_A_MOVE, problem);
  return problem == NULL;
}

void
rowan_opening_advance (RowanPosition *position, RowanMoveKind kind)
{
  if (kind == ROWAN_MOVE_PLACE_TWO)
    {
      position->opening = ROWAN_OPENING_SWAP2_MORE_STONES;
    }
  else if (rowan_move_kind_is_choice (kind))
    {
      RowanSide taken = kind == ROWAN_MOVE_TAKE_FIRST ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND;

      position->swapped = taken != rowan_position_get_seat_to_move (position);
      position->opening = ROWAN_OPENING_NONE;
    }
  else if (position->opening != ROWAN_OPENING_NONE &&
           position->n_stones == ROWAN_SWAP2_FIRST_STONES)
    {
      position->opening = ROWAN_OPENING_SWAP2_CHOICE;
    }
  else if (position->opening != ROWAN_OPENING_NONE && position->n_stones == ROWAN_SWAP2_ALL_STONES)
    {
      position->opening = ROWAN_OPENING_SWAP2_LAST_CHOICE;
    }
}

/* What is said of a choice goes to the stone before it. */
static void
copy_notes (RowanRecord *copy, RowanNodeId id, const RowanNode *node)
{
  const char *earlier = rowan_record_get_node (copy, id)->comment;
  g_autofree char *comment =
      earlier != NULL ? g_strjoin ("\n", earlier, node->comment, NULL) : g_strdup (node->comment);

  rowan_record_set_comment (copy, id, comment);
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
      if (node->move.kind == ROWAN_MOVE_STONE)
        twin = rowan_record_add (copy, twin, &position, node->move, NULL);

      copy_notes (copy, twin, node);
      g_array_append_val (g_array_set_size (path, node->depth), twin);
    }

  return copy;
}
