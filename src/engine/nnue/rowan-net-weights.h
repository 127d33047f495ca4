/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The numbers of the network that judges positions and stones. rowan-train-eval fits them.
 *
 * Each of the eight shapes on a cell stands for a row of numbers. Their sum, less a threshold and
 * without what is negative, gives the cell's *features*: one half as each side sees it. The
 * features of all cells, added up, pass through two hidden layers to give the value. The first of
 * those also says how much each feature makes a cell worth playing. */

#include "engine/common/rowan-vectors.h"
#include "engine/common/rowan-weights.h"
#include "engine/nnue/rowan-net-shapes.h"

#define ROWAN_NET_CHANNELS 32
#define ROWAN_NET_FEATURES (ROWAN_N_SIDES * ROWAN_NET_CHANNELS)
#define ROWAN_NET_HIDDEN 32
#define ROWAN_NET_SECOND 16

/* Brings the sums of features near 1. */
#define ROWAN_NET_INPUT_SCALE 0.25f

/* The policy knows how far a cell is from this many of the last stones, up to ROWAN_NET_FAR across
 * and up. */
#define ROWAN_NET_RECENT 2
#define ROWAN_NET_FAR 5
#define ROWAN_NET_N_DISTANCES ((ROWAN_NET_FAR + 1) * (ROWAN_NET_FAR + 1))

/* A *mode* is the rule of the side to move, or this between the two stones of a turn. */
#define ROWAN_NET_MID_TURN ROWAN_N_NET_RULES
#define ROWAN_NET_N_MODES (ROWAN_NET_MID_TURN + 1)

/* A stored weight is a 16-bit number of these parts. */
#define ROWAN_NET_WEIGHT_UNIT 2048

typedef float RowanFeatures[ROWAN_NET_FEATURES];

/* What comes after the features, of which the mover's half is first. */
typedef struct
{
  float hidden[ROWAN_NET_FEATURES][ROWAN_NET_HIDDEN];
  float hidden_bias[ROWAN_NET_HIDDEN];
  float hidden_by_mode[ROWAN_NET_N_MODES][ROWAN_NET_HIDDEN];
  float second[ROWAN_NET_HIDDEN][ROWAN_NET_SECOND];
  float second_bias[ROWAN_NET_SECOND];

  /* In log-odds of a win. */
  float value_by_hidden[ROWAN_NET_HIDDEN];
  float value_by_second[ROWAN_NET_SECOND];
  float tempo[ROWAN_NET_N_MODES];

  /* In logarithms of the chance that a stone is the best. */
  RowanFeatures policy[2]; /* when free, and when defending */
  RowanFeatures policy_by_mode[ROWAN_NET_N_MODES];
  RowanFeatures policy_by_hidden[ROWAN_NET_HIDDEN];
  float policy_by_distance[ROWAN_NET_RECENT][ROWAN_NET_N_DISTANCES];
} RowanNetHead;

/* Nothing but floats, so that it can be treated as an array. A shape's row is the sum of the first
 * three, and begins with the half of the shape's own side. */
typedef struct
{
  RowanFeatures by_shape[ROWAN_NET_N_SHAPES];
  RowanFeatures by_family[ROWAN_NET_N_FAMILIES];
  RowanFeatures by_rule[ROWAN_N_NET_RULES][ROWAN_NET_N_FAMILIES];

  /* Never negative, so that cells far from the stones count for nothing. */
  float threshold[ROWAN_NET_CHANNELS];

  RowanNetHead head;
} RowanNetWeights;

#define ROWAN_NET_N_WEIGHTS (sizeof (RowanNetWeights) / sizeof (float))

/* The version, which comes before the sizes, rises when the weights change their order or meaning.
 */
#define ROWAN_NET_FORMAT                                                                           \
  ((RowanWeightsFormat){ { ROWAN_WEIGHTS_MAGIC, 2, ROWAN_NET_N_SHAPES, ROWAN_NET_CHANNELS,         \
                           ROWAN_NET_HIDDEN, ROWAN_NET_SECOND, ROWAN_NET_N_DISTANCES },            \
                         ROWAN_NET_N_WEIGHTS })

typedef union
{
  RowanNetWeights named;
  float all[ROWAN_NET_N_WEIGHTS];
} RowanNetWeightArray;

typedef struct
{
  int mode;
  float hidden[ROWAN_NET_HIDDEN];
  float second[ROWAN_NET_SECOND];
} RowanNetLayers;

/* The weights that are built in. */
void rowan_net_weights_load (RowanNetWeightArray *self, RowanNetRule rule);

/* The functions below add in a fixed order, so that vectors of any width give the same bits. */

ROWAN_INLINE void
rowan_net_weights_get_row (
    const RowanNetWeights *self, RowanNetRule rule, int shape, int family, RowanFeatures row)
{
  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
    ROWAN_FLOATS (row, i) = ROWAN_FLOATS (self->by_shape[shape], i) +
                            ROWAN_FLOATS (self->by_family[family], i) +
                            ROWAN_FLOATS (self->by_rule[rule][family], i);
}

ROWAN_INLINE RowanFloats
rowan_net_rectify (RowanFloats sums)
{
  return (RowanFloats) ((RowanInts) sums & (sums > 0));
}

/* Completes the first hidden layer, which so far has only what the features give it. */
ROWAN_INLINE void
rowan_net_layers_activate (RowanNetLayers *self, const RowanNetHead *head)
{
  ROWAN_FOR_EACH_VECTOR (j, ROWAN_NET_HIDDEN)
    ROWAN_FLOATS (self->hidden, j) =
        rowan_net_rectify (ROWAN_FLOATS (self->hidden, j) + ROWAN_FLOATS (head->hidden_bias, j) +
                           ROWAN_FLOATS (head->hidden_by_mode[self->mode], j));
}

/* Also fills in the second layer. */
ROWAN_INLINE float
rowan_net_layers_get_value (RowanNetLayers *self, const RowanNetHead *head)
{
  RowanFloats sums[2][ROWAN_NET_SECOND / ROWAN_N_FLOATS] = { 0 };
  float lanes[8] = { head->tempo[self->mode] };

  /* In two sums, which need not wait for each other. */
  for (int i = 0; i < ROWAN_NET_HIDDEN; i += 2)
    {
      ROWAN_FOR_EACH_VECTOR (j, ROWAN_NET_SECOND)
        {
          sums[0][j] += self->hidden[i] * ROWAN_FLOATS (head->second[i], j);
          sums[1][j] += self->hidden[i + 1] * ROWAN_FLOATS (head->second[i + 1], j);
        }
    }

  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_HIDDEN)
    ROWAN_FLOATS (lanes, i % (8 / ROWAN_N_FLOATS)) +=
        ROWAN_FLOATS (self->hidden, i) * ROWAN_FLOATS (head->value_by_hidden, i);
  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_SECOND)
    {
      ROWAN_FLOATS (self->second, i) =
          rowan_net_rectify (sums[0][i] + sums[1][i] + ROWAN_FLOATS (head->second_bias, i));
      ROWAN_FLOATS (lanes, i % (8 / ROWAN_N_FLOATS)) +=
          ROWAN_FLOATS (self->second, i) * ROWAN_FLOATS (head->value_by_second, i);
    }

  return (lanes[0] + lanes[4]) + (lanes[1] + lanes[5]) +
         ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]));
}

/* What each feature adds to the policy of a cell in this position. */
ROWAN_INLINE void
rowan_net_layers_get_policy (const RowanNetLayers *self,
                             const RowanNetHead *head,
                             gboolean is_defending,
                             RowanFeatures policy)
{
  RowanFloats sums[ROWAN_NET_FEATURES / ROWAN_N_FLOATS];

  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
    sums[i] = ROWAN_FLOATS (head->policy[is_defending], i) +
              ROWAN_FLOATS (head->policy_by_mode[self->mode], i);
  for (int j = 0; j < ROWAN_NET_HIDDEN; j++)
    {
      ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
        sums[i] += self->hidden[j] * ROWAN_FLOATS (head->policy_by_hidden[j], i);
    }
  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
    ROWAN_FLOATS (policy, i) = sums[i];
}

/* How many of the last stones the policy looks at. The opponent's two stones of a turn come in no
 * order, so in Connect6 it is only the mover's first. */
static inline int
rowan_net_count_recent (int mode, int n_stones)
{
  if (mode == ROWAN_NET_CONNECT6)
    return 0;
  return MIN (n_stones, mode == ROWAN_NET_MID_TURN ? 1 : ROWAN_NET_RECENT);
}

/* The index of a distance. */
static inline int
rowan_net_measure (int across, int up)
{
  across = MIN (ABS (across), ROWAN_NET_FAR);
  up = MIN (ABS (up), ROWAN_NET_FAR);
  return MAX (across, up) * (ROWAN_NET_FAR + 1) + MIN (across, up);
}
