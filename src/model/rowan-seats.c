/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rowan-seats.h"

gboolean
rowan_seats_is_human (const RowanRecord *record, RowanSide side)
{
  return rowan_record_get_player (record, side)->level == ROWAN_HUMAN;
}

int
rowan_seats_count_humans (const RowanRecord *record)
{
  return rowan_seats_is_human (record, ROWAN_SIDE_FIRST) +
         rowan_seats_is_human (record, ROWAN_SIDE_SECOND);
}

gboolean
rowan_seats_is_sole_human (const RowanRecord *record, RowanSide side)
{
  return rowan_seats_is_human (record, side) &&
         !rowan_seats_is_human (record, rowan_side_other (side));
}

/* Whether Undo and Redo stop just before the move @id. */
static gboolean
stops_before (const RowanRecord *record, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (record, id);
  int n_humans = rowan_seats_count_humans (record);

  if (n_humans == ROWAN_N_SIDES)
    return TRUE;

  return rowan_record_get_node (record, node->parent)->ends_turn &&
         (n_humans == 0 || rowan_seats_is_human (record, node->side));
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

RowanRecord *
rowan_seats_new_game (const RowanRecord *record, const RowanRules *rules, gboolean swap_sides)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  RowanRecord *game = rowan_record_new (rules);

  for (RowanSide side = ROWAN_SIDE_FIRST; side < ROWAN_N_SIDES; side++)
    {
      const RowanPlayer *player = rowan_record_get_player (record, side);

      rowan_record_set_player (game, swap_sides ? rowan_side_other (side) : side, player->name,
                               player->level);
    }

  rowan_record_set_time_control (game, rowan_record_get_time_control (record));
  rowan_record_set_date (game, today);
  return game;
}
