/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Finds forcing turns: those after which the opponent needs every stone of a turn to block. With
 * one stone a turn they are fours, and with two, double threats. */

#include "engine/common/rowan-window-counts.h"

#define ROWAN_MAX_FORCING_TURNS 48

/* The stones of a turn, padded with ROWAN_NO_POINT. */
typedef struct
{
  guint16 points[ROWAN_MAX_TURN_STONES];
  gboolean follows; /* it builds on the turn before */
  int policy;       /* how much it leaves for the turns after it */
} RowanForcingTurn;

typedef struct
{
  int n_turns;

  RowanForcingTurn turns[ROWAN_MAX_FORCING_TURNS]; /* the most promising first */
} RowanForcingTurns;

/* Lists up to @max_turns forcing turns for the side to move, which must not be able to win at once.
 * Each also blocks the opponent's own threats. If one of them cannot be blocked at all, it is
 * listed alone. @favourite promises more if it is among them. Turns that don't build on @previous,
 * which may be NULL, promise less; with @must_follow they are left out. */
void rowan_forcing_list (RowanForcingTurns *self,
                         const RowanWindowCounts *board,
                         const RowanForcingTurn *previous,
                         const RowanForcingTurn *favourite,
                         gboolean must_follow,
                         int max_turns);
