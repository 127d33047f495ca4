/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Finds forcing turns: those after which the opponent needs every stone of a turn to block. With
 * one stone a turn they are fours, and with two, double threats. */

#include "engine/rowan-lines.h"

#define ROWAN_MAX_FORCING_TURNS 48

/* The stones of a turn, padded with ROWAN_NO_POINT. */
typedef struct
{
  guint16 points[ROWAN_MAX_TURN_STONES];
  int promise;
} RowanForcingTurn;

typedef struct
{
  int n_turns;
  gboolean has_more;                               /* some were left out for want of room */
  RowanForcingTurn turns[ROWAN_MAX_FORCING_TURNS]; /* the most promising first */
} RowanForcingTurns;

/* Lists up to @max_turns forcing turns for the side to move, which must not be able to win at once.
 * Each also blocks the opponent's own threats. If one of them cannot be blocked at all, it is
 * listed alone. With @follows, only turns that build on one of its stones are listed. */
void rowan_forcing_list (RowanForcingTurns *self,
                         const RowanLines *lines,
                         const RowanForcingTurn *follows,
                         int max_turns);
