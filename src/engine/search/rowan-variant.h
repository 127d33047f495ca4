/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the common search knows about a family of games: how to judge a position, which cells look
 * promising, and how many of them to try. */

#include "engine/common/rowan-window-counts.h"

/* The side to move, and the other. */
enum
{
  ROWAN_MOVER,
  ROWAN_WAITER,
};

/* The promise of a cell, by the stones left in the turn: a term for each live window through it. */
typedef struct
{
  RowanByMissing cell[ROWAN_MAX_TURN_STONES][ROWAN_N_SIDES];
} RowanPromises;

typedef struct
{
  /* The value of a position at the start of a turn: a constant, and a term for each live window. */
  int tempo;
  RowanByMissing window[ROWAN_N_SIDES];

  /* What else the position is worth to @side. May be NULL. */
  int (*add_value) (const RowanWindowCounts *lines, RowanSide side);

  const RowanPromises *promises;

  /* How many cells to try, by the stones left in the turn, next to the horizon. */
  int width[ROWAN_MAX_TURN_STONES];
} RowanVariant;

const RowanVariant *rowan_variant_for_rules (const RowanRules *rules);

/* The value of a quiet position for the side to move, at the start of its turn. */
int rowan_variant_evaluate (const RowanVariant *self, const RowanWindowCounts *lines);
