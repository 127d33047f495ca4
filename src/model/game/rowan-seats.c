/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/rowan-seats.h"

gboolean
rowan_seats_is_human (const RowanRecord *record, RowanSide seat)
{
  return rowan_record_get_player (record, seat)->level == ROWAN_HUMAN;
}

int
rowan_seats_count_humans (const RowanRecord *record)
{
  return rowan_seats_is_human (record, ROWAN_SIDE_FIRST) +
         rowan_seats_is_human (record, ROWAN_SIDE_SECOND);
}

gboolean
rowan_seats_is_sole_human (const RowanRecord *record, RowanSide seat)
{
  return rowan_seats_is_human (record, seat) &&
         !rowan_seats_is_human (record, rowan_side_other (seat));
}

gboolean
rowan_seats_is_you (const RowanRecord *record, RowanSide seat)
{
  return rowan_seats_is_sole_human (record, seat) &&
         rowan_record_get_player (record, seat)->name == NULL;
}

/* Whether Undo and Redo stop just before the move @id. */
static gboolean
stops_before (const RowanRecord *record, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (record, id);
  int n_humans = rowan_seats_count_humans (record);

  if (n_humans == ROWAN_N_SIDES)
    return TRUE;

  return (rowan_record_get_node (record, node->parent)->hands_over ||
          node->move.kind == ROWAN_MOVE_OFFER) &&
         (n_humans == 0 || rowan_seats_is_human (record, node->seat));
}

RowanNodeId
rowan_seats_find_undo_stop (RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  RowanNodeId id = rowan_game_model_get_cursor (model);

  while (id != ROWAN_ROOT && !stops_before (record, id))
    id = rowan_record_get_node (record, id)->parent;

  return rowan_record_get_node (record, id)->parent;
}

RowanNodeId
rowan_seats_find_redo_stop (RowanGameModel *model)
{
  RowanNodeId stop = ROWAN_NO_NODE;
  RowanNodeId next = rowan_game_model_get_next (model, rowan_game_model_get_cursor (model));

  while (next != ROWAN_NO_NODE &&
         (stop == ROWAN_NO_NODE || !stops_before (rowan_game_model_get_record (model), next)))
    {
      stop = next;
      next = rowan_game_model_get_next (model, stop);
    }

  return stop;
}
