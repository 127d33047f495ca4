/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Proves wins by runs of forcing turns, trying every defence. */

#include "engine/search/rowan-forcing.h"
#include "engine/search/rowan-worker.h"

/* The relevance zone of a proof: the proof stands if the defender has up to @spare_stones more, as
 * long as they all lie outside @cells. */
typedef struct
{
  int spare_stones;
  RowanPointSet cells;
  RowanPointSet core; /* the part of it that the attacker needs; the rest gives counter-threats */
} RowanZone;

/* Looks for a win for the side to move. Each step of @effort, from 0, doubles the nodes that it may
 * take. Returns the value of the win, which may come sooner than that says, or 0 if it finds none.
 * @zone may be NULL, or else must come empty, with its number of stones. */
int rowan_threats_find_win (RowanWorker *worker, int effort, RowanZone *zone);

/* The same, but goes on to look for a win in fewer turns, and gives the first one in @turn. A win
 * in this very turn needs no search, and is not reported. */
int rowan_threats_find_short_win (RowanWorker *worker, int effort, RowanForcingTurn *turn);

void rowan_forcing_turn_play (const RowanForcingTurn *self, RowanWindowCounts *board);
