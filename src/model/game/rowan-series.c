/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/rowan-series.h"

static const RowanRecord *
get_record (RowanMatch *match)
{
  return rowan_game_model_get_record (rowan_match_get_model (match));
}

static RowanOutcome
get_outcome (RowanMatch *match)
{
  return rowan_record_get_outcome (get_record (match), rowan_match_get_live_node (match));
}

RowanSide
rowan_series_get_winner (RowanMatch *match)
{
  RowanSide colour = rowan_outcome_get_winner (get_outcome (match));
  RowanPosition position;

  if (colour == ROWAN_SIDE_NONE)
    return ROWAN_SIDE_NONE;

  rowan_record_get_position (get_record (match), rowan_match_get_live_node (match), &position);
  return rowan_position_get_seat (&position, colour);
}

RowanSeries
rowan_series_add (const RowanSeries *earlier, RowanMatch *match)
{
  RowanSeries series = { 0 };
  RowanSide winner = rowan_series_get_winner (match);

  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    series.levels[seat] = rowan_record_get_player (get_record (match), seat)->level;
  if (memcmp (series.levels, earlier->levels, sizeof series.levels) == 0)
    series = *earlier;

  if (winner != ROWAN_SIDE_NONE)
    series.wins[winner]++;
  else if (get_outcome (match) == ROWAN_OUTCOME_DRAW)
    series.draws++;
  return series;
}

RowanSeries
rowan_series_swap (const RowanSeries *self)
{
  return (RowanSeries){ self->n_rematches + 1,
                        { self->wins[1], self->wins[0] },
                        self->draws,
                        { self->levels[1], self->levels[0] } };
}
