/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The errors of the network on positions, and their gradient. */

#include "engine/nnue/rowan-net-weights.h"
#include "tools/nnue/rowan-training-games.h"

/* The rows of the weights under one rule, and their gradient. */
typedef struct
{
  _Alignas(ROWAN_VECTOR_BYTES) RowanFeatures rows[ROWAN_NET_N_SHAPES];
  RowanFeatures gradient[ROWAN_NET_N_SHAPES];
  RowanNetShapes shapes; /* has none until an example needs them */
} RowanBackpropRows;

typedef struct
{
  _Alignas(ROWAN_VECTOR_BYTES) RowanNetWeightArray weights;
  _Alignas(ROWAN_VECTOR_BYTES) RowanNetWeightArray gradient;
  RowanBackpropRows rules[ROWAN_N_NET_RULES];
  float policy_share; /* the importance of the choice of stone, beside the value */

  /* Totals for the report, in nats. */
  double value_loss;
  double policy_loss;
  int n_values;
  int n_choices;
} RowanBackprop;

/* Replaces the gradient by that of @examples, and adds to the totals. */
void rowan_backprop_learn (RowanBackprop *self, const RowanExample *examples, guint n_examples);
