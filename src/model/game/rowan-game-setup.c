/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/rowan-game-setup.h"

RowanRecord *
rowan_game_setup_create_record (const RowanGameSetup *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  RowanPosition empty;
  RowanRecord *record;

  rowan_position_init (&empty, self->start != NULL ? &self->start->rules : &self->rules);
  rowan_position_begin_opening (&empty, self->opening, NULL);

  record = rowan_record_new_from_position (self->start != NULL ? self->start : &empty);
  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    rowan_record_set_player (record, seat, self->players[seat].name, self->players[seat].level);
  rowan_record_set_time_control (record, self->clock);
  rowan_record_set_date (record, today);
  return record;
}
