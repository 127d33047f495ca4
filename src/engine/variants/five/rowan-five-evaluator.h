/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Runs the network of rowan-five-weights.h on a board, with the features in 16-bit integers. Every
 * choice of vector instructions gives the same numbers. */

#include "engine/solver/rowan-kernel.h"
#include "engine/variants/five/rowan-five-weights.h"

/* A promise is in these parts of a natural logarithm. */
#define ROWAN_PROMISE_UNIT 128

#define ROWAN_FIVE_MAX_EVALUATION 6000

typedef struct _RowanFiveNetwork RowanFiveNetwork;
typedef struct _RowanFiveKernel RowanFiveKernel;

typedef struct
{
  const RowanFiveNetwork *network;
  const RowanFiveKernel *kernel;

  /* The features of all cells, by ply. They may wrap around on the way. */
  guint16 sums[ROWAN_FIVE_MAX_PLY + 1][ROWAN_FIVE_FEATURES];
} RowanFiveEvaluator;

/* An evaluator serves one board, and a board has one evaluator. */
void rowan_five_evaluator_init (RowanFiveEvaluator *self,
                                const RowanFiveBoard *board,
                                RowanVectors vectors);

/* The value for the side to move, on the scale of rowan-value.h. */
int rowan_five_evaluate (RowanFiveEvaluator *self, RowanFiveBoard *board);

/* Gives each of the empty @cells its promise. Only the differences mean anything. */
void rowan_five_rate (RowanFiveEvaluator *self,
                      RowanFiveBoard *board,
                      gboolean is_defending,
                      const int *cells,
                      int n_cells,
                      int *promises);
