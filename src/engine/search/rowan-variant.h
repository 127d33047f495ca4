/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the general search knows about a family of games: how to judge a position, which cells look
 * promising, and how many of them to try. */

#include "engine/common/rowan-window-counts.h"

/* The side to move, and the other. */
enum
{
  ROWAN_MOVER,
  ROWAN_WAITER,
};

typedef struct
{
  /* The value of a position at the start of a turn: a constant, and a term for each live window. */
  int tempo;
  RowanByMissing window[ROWAN_N_SIDES];

  /* What else the position is worth to @side. May be NULL. */
  int (*add_value) (const RowanWindowCounts *board, RowanSide side);

  /* The policy of a cell, by the stones left in the turn: a term for each live window through it.
   */
  const RowanByMissing (*policy)[ROWAN_N_SIDES];

  /* How many cells to try, by the stones left in the turn, next to the horizon. */
  int width[ROWAN_MAX_TURN_STONES];
} RowanVariant;

const RowanVariant *rowan_variant_for_rules (const RowanRules *rules);
