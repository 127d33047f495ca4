/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The errors of the network on positions, and their gradient. */

#include "engine/nnue/rowan-net-weights.h"

typedef float RowanFeatures[ROWAN_NET_FEATURES];

typedef struct
{
  RowanNetWeightArray weights;
  RowanNetWeightArray gradient;
  float policy_share; /* the importance of the choice of stone, beside the value */

  /* The rows of the weights, without Renju's fouls and with them, and their gradient. */
  RowanFeatures rows[2][ROWAN_N_SIDES][ROWAN_N_LINE_SHAPES];
  RowanFeatures row_gradient[2][ROWAN_N_SIDES][ROWAN_N_LINE_SHAPES];

  /* Totals for the report, in nats. */
  double value_loss;
  double policy_loss;
  int n_values;
  int n_choices;
} RowanBackprop;

/* A position, and the right answers to it. */
typedef struct
{
  const RowanShapeMap *map;
  gboolean is_renju;
  float chance; /* that the side to move wins */

  const int *cells; /* from which the search would choose */
  int n_cells;
  gboolean is_defending;
  int best_cell; /* or ROWAN_MAP_NO_CELL */
} RowanQuestion;

/* A batch of positions lies between these two. The second completes the gradient. */
void rowan_backprop_begin (RowanBackprop *self);
void rowan_backprop_end (RowanBackprop *self);

void rowan_backprop_learn (RowanBackprop *self, const RowanQuestion *question);
