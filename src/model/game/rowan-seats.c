/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/rowan-seats.h"

#include "core/rules/rowan-opening.h"

gboolean
rowan_seats_is_human (const RowanRecord *record, RowanSeat seat)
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
rowan_seats_is_sole_human (const RowanRecord *record, RowanSeat seat)
{
  return rowan_seats_is_human (record, seat) &&
         !rowan_seats_is_human (record, rowan_side_other (seat));
}

/* Whether Undo and Redo stop just before the move @id. */
static gboolean
stops_before (const RowanRecord *record, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (record, id);
  int n_humans = rowan_seats_count_humans (record);

  if (n_humans == ROWAN_N_SIDES)
    return TRUE;

  return rowan_record_get_node (record, node->parent)->hands_over &&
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

static RowanRecord *
seat_players (RowanRecord *game, const RowanRecord *record, gboolean swap_sides)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");

  for (RowanSeat seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    {
      const RowanPlayer *player = rowan_record_get_player (record, seat);

      rowan_record_set_player (game, swap_sides ? rowan_side_other (seat) : seat, player->name,
                               player->level);
    }

  rowan_record_set_time_control (game, rowan_record_get_time_control (record));
  rowan_record_set_date (game, today);
  return game;
}

RowanRecord *
rowan_seats_new_game (const RowanRecord *record, const RowanRules *rules, gboolean swap_sides)
{
  RowanPosition start;

  rowan_position_init (&start, rules);
  if (rowan_record_get_start (record)->opening != ROWAN_OPENING_NONE &&
      rowan_rules_allow_swap2 (rules))
    rowan_position_begin_swap2 (&start);

  return seat_players (rowan_record_new_from_position (&start), record, swap_sides);
}

RowanRecord *
rowan_seats_new_game_from (const RowanRecord *record, const RowanPosition *start)
{
  return seat_players (rowan_record_new_from_position (start), record, FALSE);
}
