/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-match.h"

/* The score of a game and its rematches, as a plain value. Its arrays go by the seats of the
 * latest game. */
typedef struct
{
  guint n_rematches;
  guint wins[ROWAN_N_SIDES];
  guint draws;
  int levels[ROWAN_N_SIDES];
} RowanSeries;

/* @earlier with the game of @match, if that has ended. Other players begin another series. */
RowanSeries rowan_series_add (const RowanSeries *earlier, RowanMatch *match);

/* What a rematch starts from, with the seats swapped. */
RowanSeries rowan_series_swap (const RowanSeries *self);

/* The seat that has won the game of @match, wherever its cursor is; or ROWAN_SIDE_NONE. */
RowanSide rowan_series_get_winner (RowanMatch *match);
