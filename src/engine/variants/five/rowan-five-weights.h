/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The numbers of the small network that judges positions and stones. rowan-train-five fits them.
 *
 * Each of the eight shapes on an empty cell stands for a row of numbers. Their sum, less a
 * threshold and without what is negative, gives the cell's *features*: one half as Black sees it
 * and one as White does. The features of all cells, added up, pass through one hidden layer to give
 * the value. That layer also says how much each feature makes a cell worth playing. */

#include "engine/variants/five/rowan-five-board.h"

#define ROWAN_FIVE_CHANNELS 16
#define ROWAN_FIVE_FEATURES (ROWAN_N_SIDES * ROWAN_FIVE_CHANNELS)
#define ROWAN_FIVE_HIDDEN 32

/* Brings the sums of features near 1. */
#define ROWAN_FIVE_INPUT_SCALE 0.25f

/* Distances count up to this, across and up. */
#define ROWAN_FIVE_FAR 5
#define ROWAN_FIVE_N_DISTANCES ((ROWAN_FIVE_FAR + 1) * (ROWAN_FIVE_FAR + 1))

/* A stored weight is a 16-bit number of these parts. */
#define ROWAN_FIVE_WEIGHT_UNIT 2048

typedef float RowanChannels[ROWAN_FIVE_CHANNELS];

/* Nothing but floats, so that it can be treated as an array. An index of two is 0 for one's own
 * shapes and 1 for the opponent's, unless it says otherwise; features have the mover's half first.
 */
typedef struct
{
  RowanChannels by_shape[ROWAN_N_SHAPES][2];
  RowanChannels by_kind[ROWAN_N_KINDS][2];
  RowanChannels in_renju[ROWAN_N_SIDES][ROWAN_N_KINDS][2];
  RowanChannels threshold; /* never negative, so that cells far from the stones count for nothing */

  float hidden[ROWAN_FIVE_FEATURES][ROWAN_FIVE_HIDDEN];
  float hidden_bias[ROWAN_FIVE_HIDDEN];

  /* In log-odds of a win. */
  float value_by_hidden[ROWAN_FIVE_HIDDEN];
  float value_by_feature[ROWAN_FIVE_FEATURES];
  float tempo;

  /* In logarithms of the chance that a stone is the best. */
  float promise[2][ROWAN_FIVE_FEATURES]; /* when free, and when defending */
  float promise_by_hidden[ROWAN_FIVE_HIDDEN][ROWAN_FIVE_FEATURES];
  float promise_by_distance[2][ROWAN_FIVE_N_DISTANCES]; /* from the last two stones */
} RowanFiveWeights;

#define ROWAN_FIVE_N_WEIGHTS (sizeof (RowanFiveWeights) / sizeof (float))

typedef union
{
  RowanFiveWeights named;
  float all[ROWAN_FIVE_N_WEIGHTS];
} RowanFiveWeightArray;

/* The layers after the features. */
typedef struct
{
  float input[ROWAN_FIVE_FEATURES];
  float hidden[ROWAN_FIVE_HIDDEN];
} RowanFiveLayers;

/* The weights that are built in. */
void rowan_five_weights_load (RowanFiveWeightArray *self);

/* What a @shape of @side adds to the features of its cell. */
void rowan_five_weights_get_row (const RowanFiveWeights *self,
                                 gboolean is_renju,
                                 RowanSide side,
                                 int shape,
                                 float row[ROWAN_FIVE_FEATURES]);

/* The functions below add in a fixed order, so that vectors of any width give the same bits. */

G_ALWAYS_INLINE static inline void
rowan_five_layers_activate (RowanFiveLayers *restrict self, const RowanFiveWeights *weights)
{
  float sums[ROWAN_FIVE_HIDDEN];

  for (int j = 0; j < ROWAN_FIVE_HIDDEN; j++)
    sums[j] = weights->hidden_bias[j];
  for (int i = 0; i < ROWAN_FIVE_FEATURES; i++)
#pragma GCC unroll 1
    for (int j = 0; j < ROWAN_FIVE_HIDDEN; j++)
      sums[j] += self->input[i] * weights->hidden[i][j];
  for (int j = 0; j < ROWAN_FIVE_HIDDEN; j++)
    self->hidden[j] = sums[j] > 0 ? sums[j] : 0;
}

G_ALWAYS_INLINE static inline float
rowan_five_layers_get_value (const RowanFiveLayers *self, const RowanFiveWeights *weights)
{
  float lanes[8] = { weights->tempo };

  for (int i = 0; i < ROWAN_FIVE_FEATURES; i += 8)
    for (int j = 0; j < 8; j++)
      lanes[j] += self->input[i + j] * weights->value_by_feature[i + j];
  for (int i = 0; i < ROWAN_FIVE_HIDDEN; i += 8)
    for (int j = 0; j < 8; j++)
      lanes[j] += self->hidden[i + j] * weights->value_by_hidden[i + j];

  return (lanes[0] + lanes[4]) + (lanes[1] + lanes[5]) +
         ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]));
}

/* What each feature adds to the promise of a cell in this position. */
G_ALWAYS_INLINE static inline void
rowan_five_layers_get_promise (const RowanFiveLayers *self,
                               const RowanFiveWeights *weights,
                               gboolean is_defending,
                               float promise[restrict ROWAN_FIVE_FEATURES])
{
  for (int i = 0; i < ROWAN_FIVE_FEATURES; i++)
    promise[i] = weights->promise[is_defending][i];
  for (int j = 0; j < ROWAN_FIVE_HIDDEN; j++)
#pragma GCC unroll 1
    for (int i = 0; i < ROWAN_FIVE_FEATURES; i++)
      promise[i] += self->hidden[j] * weights->promise_by_hidden[j][i];
}

/* The index of a distance. ROWAN_FIVE_NO_CELL is far from everything. */
static inline int
rowan_five_measure (const RowanFiveBoard *board, int from, int to)
{
  int across, up;

  if (from == ROWAN_FIVE_NO_CELL)
    return ROWAN_FIVE_N_DISTANCES - 1;

  across = MIN (ABS (board->slots[from][0].shift - board->slots[to][0].shift) / 2, ROWAN_FIVE_FAR);
  up = MIN (ABS (board->slots[from][0].line - board->slots[to][0].line), ROWAN_FIVE_FAR);
  return MAX (across, up) * (ROWAN_FIVE_FAR + 1) + MIN (across, up);
}
