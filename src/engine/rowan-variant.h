/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the common search knows about a family of games: how to judge a position, which cells look
 * promising, and how many of them to try. */

#include "engine/rowan-lines.h"

/* The side to move, and the other. */
enum
{
  ROWAN_MOVER,
  ROWAN_WAITER,
};

#define ROWAN_MAX_SHAPES 16

/* The numbers that a tuner can fit. */
typedef struct
{
  /* The value of a position at the start of a turn: a constant, a term for each live window, and
   * one for each of the variant's own shapes. */
  int tempo;
  RowanByMissing window[ROWAN_N_SIDES];
  int shape[ROWAN_N_SIDES][ROWAN_MAX_SHAPES];

  /* The promise of a cell, by the stones left in the turn: a term for each live window through it.
   */
  RowanByMissing cell[ROWAN_MAX_TURN_STONES][ROWAN_N_SIDES];
} RowanWeights;

typedef struct
{
  const RowanWeights *weights;

  /* Adds the shapes of @side to @counts. May be NULL. */
  void (*count_shapes) (const RowanLines *lines, RowanSide side, int counts[ROWAN_MAX_SHAPES]);

  /* How many cells to try, by the stones left in the turn, next to the horizon. */
  int width[ROWAN_MAX_TURN_STONES];
} RowanVariant;

const RowanVariant *rowan_variant_for_rules (const RowanRules *rules);

/* The evaluation counts the windows that miss from one stone to this many. */
int rowan_variant_get_most_missing (const RowanRules *rules);

/* The value of a quiet position for the side to move, at the start of its turn. */
int rowan_variant_evaluate (const RowanVariant *self, const RowanLines *lines);
