/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The numbers of the small network that judges positions and stones. rowan-train-eval fits them.
 *
 * Each of the eight shapes on an empty cell stands for a row of numbers. Their sum, less a
 * threshold and without what is negative, gives the cell's *features*: one half as each side sees
 * it. The features of all cells, added up, pass through one hidden layer to give
 * the value. That layer also says how much each feature makes a cell worth playing. */

#include "engine/common/rowan-vectors.h"
#include "engine/common/rowan-weights.h"
#include "engine/nnue/rowan-shape-map.h"

#define ROWAN_NET_CHANNELS 16
#define ROWAN_NET_FEATURES (ROWAN_N_SIDES * ROWAN_NET_CHANNELS)
#define ROWAN_NET_HIDDEN 32

/* Brings the sums of features near 1. */
#define ROWAN_NET_INPUT_SCALE 0.25f

/* Distances count up to this, across and up. */
#define ROWAN_NET_FAR 5
#define ROWAN_NET_N_DISTANCES ((ROWAN_NET_FAR + 1) * (ROWAN_NET_FAR + 1))

/* A stored weight is a 16-bit number of these parts. */
#define ROWAN_NET_WEIGHT_UNIT 2048

/* Renju's weights are those of five in a row, with a part that only it uses. */
typedef enum
{
  ROWAN_NET_FIVE,
  ROWAN_NET_RENJU,
  ROWAN_NET_CONNECT6,
  ROWAN_N_NET_GAMES,
} RowanNetGame;

typedef float RowanChannels[ROWAN_NET_CHANNELS];

/* Nothing but floats, so that it can be treated as an array. An index of two is 0 for one's own
 * shapes and 1 for the opponent's, unless it says otherwise; features have the mover's half first.
 */
typedef struct
{
  RowanChannels by_shape[ROWAN_N_LINE_SHAPES][2];
  RowanChannels by_kind[ROWAN_N_KINDS][2];
  RowanChannels in_renju[ROWAN_N_SIDES][ROWAN_N_KINDS][2];
  RowanChannels threshold; /* never negative, so that cells far from the stones count for nothing */

  float hidden[ROWAN_NET_FEATURES][ROWAN_NET_HIDDEN];
  float hidden_bias[ROWAN_NET_HIDDEN];

  /* In log-odds of a win. */
  float value_by_hidden[ROWAN_NET_HIDDEN];
  float value_by_feature[ROWAN_NET_FEATURES];
  float tempo;

  /* In logarithms of the chance that a stone is the best. */
  float policy[2][ROWAN_NET_FEATURES]; /* when free, and when defending */
  float policy_by_hidden[ROWAN_NET_HIDDEN][ROWAN_NET_FEATURES];
  float policy_by_distance[2][ROWAN_NET_N_DISTANCES]; /* from the last two stones */

  /* Added between the two stones of a turn. */
  float mid_turn_bias[ROWAN_NET_HIDDEN];
  float mid_turn_policy[ROWAN_NET_FEATURES];
} RowanNetWeights;

#define ROWAN_NET_N_WEIGHTS (sizeof (RowanNetWeights) / sizeof (float))

/* The version, which comes before the sizes, rises when the weights change their order or meaning.
 */
#define ROWAN_NET_FORMAT                                                                           \
  ((RowanWeightsFormat){ { ROWAN_WEIGHTS_MAGIC, 1, ROWAN_N_LINE_SHAPES, ROWAN_NET_CHANNELS,        \
                           ROWAN_NET_HIDDEN, ROWAN_NET_N_DISTANCES },                              \
                         ROWAN_NET_N_WEIGHTS })

typedef union
{
  RowanNetWeights named;
  float all[ROWAN_NET_N_WEIGHTS];
} RowanNetWeightArray;

/* The layers after the features. */
typedef struct
{
  float input[ROWAN_NET_FEATURES];
  float hidden[ROWAN_NET_HIDDEN];
  float mid_turn; /* a further input, 0 or 1 */
} RowanNetLayers;

/* The weights that are built in. */
void rowan_net_weights_load (RowanNetWeightArray *self, RowanNetGame game);

/* What a @shape of @side adds to the features of its cell. */
void rowan_net_weights_get_row (const RowanNetWeights *self,
                                gboolean is_renju,
                                RowanSide side,
                                int shape,
                                float row[ROWAN_NET_FEATURES]);

/* The functions below add in a fixed order, so that vectors of any width give the same bits. */

ROWAN_INLINE void
rowan_net_layers_activate (RowanNetLayers *self, const RowanNetWeights *weights)
{
  RowanFloats sums[ROWAN_NET_HIDDEN / ROWAN_N_FLOATS];

  ROWAN_FOR_EACH_VECTOR (j, ROWAN_NET_HIDDEN)
    sums[j] = ROWAN_FLOATS (weights->hidden_bias, j) +
              self->mid_turn * ROWAN_FLOATS (weights->mid_turn_bias, j);
  for (int i = 0; i < ROWAN_NET_FEATURES; i++)
    {
      ROWAN_FOR_EACH_VECTOR (j, ROWAN_NET_HIDDEN)
        sums[j] += self->input[i] * ROWAN_FLOATS (weights->hidden[i], j);
    }
  ROWAN_FOR_EACH_VECTOR (j, ROWAN_NET_HIDDEN)
    ROWAN_FLOATS (self->hidden, j) = (RowanFloats) ((RowanInts) sums[j] & (sums[j] > 0));
}

ROWAN_INLINE float
rowan_net_layers_get_value (const RowanNetLayers *self, const RowanNetWeights *weights)
{
  float lanes[8] = { weights->tempo };

  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
    ROWAN_FLOATS (lanes, i % (8 / ROWAN_N_FLOATS)) +=
        ROWAN_FLOATS (self->input, i) * ROWAN_FLOATS (weights->value_by_feature, i);
  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_HIDDEN)
    ROWAN_FLOATS (lanes, i % (8 / ROWAN_N_FLOATS)) +=
        ROWAN_FLOATS (self->hidden, i) * ROWAN_FLOATS (weights->value_by_hidden, i);

  return (lanes[0] + lanes[4]) + (lanes[1] + lanes[5]) +
         ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]));
}

/* What each feature adds to the policy of a cell in this position. */
ROWAN_INLINE void
rowan_net_layers_get_policy (const RowanNetLayers *self,
                             const RowanNetWeights *weights,
                             gboolean is_defending,
                             float policy[ROWAN_NET_FEATURES])
{
  RowanFloats sums[ROWAN_NET_FEATURES / ROWAN_N_FLOATS];

  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
    sums[i] = ROWAN_FLOATS (weights->policy[is_defending], i) +
              self->mid_turn * ROWAN_FLOATS (weights->mid_turn_policy, i);
  for (int j = 0; j < ROWAN_NET_HIDDEN; j++)
    {
      ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
        sums[i] += self->hidden[j] * ROWAN_FLOATS (weights->policy_by_hidden[j], i);
    }
  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
    ROWAN_FLOATS (policy, i) = sums[i];
}

/* The index of a distance. ROWAN_MAP_NO_CELL is far from everything. */
static inline int
rowan_net_measure (const RowanShapeMap *map, int from, int to)
{
  int across, up;

  if (from == ROWAN_MAP_NO_CELL)
    return ROWAN_NET_N_DISTANCES - 1;

  across = MIN (ABS (map->places[from].column - map->places[to].column), ROWAN_NET_FAR);
  up = MIN (ABS (map->places[from].row - map->places[to].row), ROWAN_NET_FAR);
  return MAX (across, up) * (ROWAN_NET_FAR + 1) + MIN (across, up);
}
