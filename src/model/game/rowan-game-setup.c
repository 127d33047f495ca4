/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/rowan-game-setup.h"

RowanRecord *
rowan_game_setup_create_record (const RowanGameSetup *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  RowanPosition start;
  RowanRecord *record;

  if (self->start != NULL)
    start = *self->start;
  else
    {
      rowan_position_init (&start, &self->rules);
      rowan_position_begin_opening (&start, self->opening, NULL);
    }

  start.hides_fouls = self->hides_fouls && start.rules.game == ROWAN_GAME_RENJU;
  record = rowan_record_new_from_position (&start);
  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    rowan_record_set_player (record, seat, self->players[seat].name, self->players[seat].level);
  rowan_record_set_time_control (record, self->clock);
  rowan_record_set_date (record, today);
  return record;
}
