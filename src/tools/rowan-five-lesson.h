/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The errors of the network for five in a row on positions, and their gradient. */

#include "engine/variants/five/rowan-five-weights.h"

typedef float RowanFeatures[ROWAN_FIVE_FEATURES];

typedef struct
{
  RowanFiveWeightArray weights;
  RowanFiveWeightArray gradient;
  float promise_share; /* the importance of the choice of stone, beside the value */

  /* The rows of the weights, without Renju's fouls and with them, and their gradient. */
  RowanFeatures rows[2][ROWAN_N_SIDES][ROWAN_N_SHAPES];
  RowanFeatures row_gradient[2][ROWAN_N_SIDES][ROWAN_N_SHAPES];

  /* Totals for the report, in nats. */
  double value_loss;
  double promise_loss;
  int n_values;
  int n_choices;
} RowanLesson;

/* A batch of positions lies between these two. The second completes the gradient. */
void rowan_lesson_begin (RowanLesson *self);
void rowan_lesson_end (RowanLesson *self);

/* Learns that the side to move wins with @chance, and that @best_cell is its best stone unless that
 * is ROWAN_FIVE_NO_CELL. Positions that the search would not evaluate are skipped. */
void rowan_lesson_learn (RowanLesson *self, RowanFiveBoard *board, float chance, int best_cell);
