/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The questions about a record that are answered by walking its tree. */

#include "core/record/rowan-record.h"

#include "core/rules/rowan-opening-names.h"

#include <string.h>

void
rowan_record_get_position (const RowanRecord *self, RowanNodeId id, RowanPosition *position)
{
  int depth = rowan_record_get_node (self, id)->depth;
  g_autofree RowanMove *moves = g_new (RowanMove, depth);

  for (int i = depth - 1; i >= 0; i--, id = rowan_record_get_node (self, id)->parent)
    moves[i] = rowan_record_get_node (self, id)->move;

  *position = *rowan_record_get_start (self);
  for (int i = 0; i < depth; i++)
    rowan_position_apply (position, moves[i]);
}

RowanOutcome
rowan_record_get_outcome (const RowanRecord *self, RowanNodeId id)
{
  RowanPosition position;

  rowan_record_get_position (self, id, &position);
  return rowan_forfeit_decide (rowan_record_get_node (self, id)->forfeit, position.outcome);
}

gint64
rowan_record_find_time_left_ms (const RowanRecord *self, RowanNodeId id, RowanSide seat)
{
  while (id != ROWAN_ROOT)
    {
      const RowanNode *node = rowan_record_get_node (self, id);

      if (node->seat == seat && node->time_left_ms != ROWAN_NO_TIME)
        return node->time_left_ms;
      id = node->parent;
    }

  return rowan_record_get_time_control (self).base_ms;
}

RowanTurn
rowan_record_get_turn (const RowanRecord *self, RowanNodeId id)
{
  int number = rowan_record_get_node (self, id)->turn;
  RowanTurn turn = { 0 };

  for (RowanNodeId next = id;
       next != ROWAN_ROOT && rowan_record_get_node (self, next)->turn == number;
       next = rowan_record_get_node (self, next)->parent)
    turn.n_moves++;

  for (int i = turn.n_moves - 1; i >= 0; i--, id = rowan_record_get_node (self, id)->parent)
    turn.moves[i] = rowan_record_get_node (self, id)->move;

  return turn;
}

void
rowan_record_get_position_before_turn (const RowanRecord *self,
                                       RowanNodeId id,
                                       RowanPosition *position)
{
  RowanNodeId parent = rowan_record_get_node (self, id)->parent;

  rowan_record_get_position (self, rowan_record_find_turn_start (self, parent), position);
}

GArray *
rowan_record_list_turns (const RowanRecord *self)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (RowanNodeId));

  for (RowanNodeId id = rowan_record_get_node (self, ROWAN_ROOT)->first_child; id != ROWAN_NO_NODE;
       id = rowan_record_get_node (self, id)->first_child)
    if (!rowan_record_get_node (self, id)->is_opening &&
        (rowan_record_get_node (self, id)->ends_turn ||
         rowan_record_get_node (self, id)->first_child == ROWAN_NO_NODE))
      g_array_append_val (turns, id);

  return turns;
}

char *
rowan_record_dup_opening_name (const RowanRecord *self, RowanNodeId id)
{
  RowanPosition position;

  /* A turn of Renju has one stone, after any choices. */
  while (rowan_record_get_node (self, id)->turn > ROWAN_NAMED_OPENING_STONES)
    id = rowan_record_get_node (self, id)->parent;

  rowan_record_get_position (self, id, &position);
  return rowan_position_dup_opening_name (&position);
}

RowanNodeId
rowan_record_find_end (const RowanRecord *self, RowanNodeId id)
{
  while (rowan_record_get_node (self, id)->first_child != ROWAN_NO_NODE)
    id = rowan_record_get_node (self, id)->first_child;

  return id;
}

gboolean
rowan_record_has_branches (const RowanRecord *self)
{
  return rowan_record_count_moves (self) >
         (guint) rowan_record_get_node (self, rowan_record_find_end (self, ROWAN_ROOT))->depth;
}

RowanNodeId
rowan_record_find_turn_start (const RowanRecord *self, RowanNodeId id)
{
  while (!rowan_record_get_node (self, id)->ends_turn)
    id = rowan_record_get_node (self, id)->parent;

  return id;
}

RowanNodeId
rowan_record_find_handover (const RowanRecord *self, RowanNodeId id)
{
  while (!rowan_record_get_node (self, id)->hands_over)
    id = rowan_record_get_node (self, id)->parent;

  return id;
}

RowanNodeId
rowan_record_find_branch (const RowanRecord *self, RowanNodeId id)
{
  while (id != ROWAN_ROOT &&
         rowan_record_get_node (self, rowan_record_get_node (self, id)->parent)->first_child == id)
    id = rowan_record_get_node (self, id)->parent;

  return id != ROWAN_ROOT ? id : ROWAN_NO_NODE;
}

gboolean
rowan_record_descends_from (const RowanRecord *self, RowanNodeId id, RowanNodeId ancestor)
{
  while (id != ROWAN_NO_NODE && id != ancestor)
    id = rowan_record_get_node (self, id)->parent;

  return id == ancestor;
}

RowanNodeId
rowan_record_walk (const RowanRecord *self, RowanNodeId id, RowanNodeId top)
{
  if (rowan_record_get_node (self, id)->first_child != ROWAN_NO_NODE)
    return rowan_record_get_node (self, id)->first_child;

  while (id != top && rowan_record_get_node (self, id)->next_sibling == ROWAN_NO_NODE)
    id = rowan_record_get_node (self, id)->parent;

  return id == top ? ROWAN_NO_NODE : rowan_record_get_node (self, id)->next_sibling;
}

static gboolean
holds_text (const char *text, const char *part)
{
  return part == NULL || g_strcmp0 (text, part) == 0;
}

static gboolean
holds_header (const RowanRecord *self, const RowanRecord *part)
{
  const RowanPosition *start = rowan_record_get_start (self);
  const RowanPosition *other = rowan_record_get_start (part);

  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    if (!holds_text (rowan_record_get_player (self, seat)->name,
                     rowan_record_get_player (part, seat)->name))
      return FALSE;

  return rowan_rules_equal (&start->rules, &other->rules) && start->opening == other->opening &&
         start->side_to_move == other->side_to_move &&
         memcmp (start->grid, other->grid, sizeof start->grid) == 0;
}

gboolean
rowan_record_holds (const RowanRecord *self, const RowanRecord *part)
{
  /* The nodes of @self that match the way to the current one of @part, by depth. */
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (RowanNodeId));

  if (!holds_header (self, part))
    return FALSE;

  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (part, id, ROWAN_ROOT))
    {
      const RowanNode *node = rowan_record_get_node (part, id);
      RowanNodeId twin =
          id == ROWAN_ROOT
              ? ROWAN_ROOT
              : rowan_record_find_child (self, g_array_index (way, RowanNodeId, node->depth - 1),
                                         node->move);

      if (twin == ROWAN_NO_NODE ||
          !holds_text (rowan_record_get_node (self, twin)->comment, node->comment) ||
          !rowan_marks_hold (rowan_record_get_node (self, twin)->marks, node->marks) ||
          (node->forfeit.kind != ROWAN_FORFEIT_NONE &&
           node->forfeit.kind != rowan_record_get_node (self, twin)->forfeit.kind))
        return FALSE;

      g_array_set_size (way, node->depth);
      g_array_append_val (way, twin);
    }
  return TRUE;
}
