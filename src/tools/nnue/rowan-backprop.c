/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/nnue/rowan-backprop.h"

#include <math.h>
#include <string.h>

#define CHANNELS ROWAN_NET_CHANNELS
#define FEATURES ROWAN_NET_FEATURES
#define HIDDEN ROWAN_NET_HIDDEN
#define N_CELL_SHAPES (ROWAN_N_SIDES * ROWAN_N_DIRECTIONS)

/* One position on its way through the network and back. Outside the layers, features have the first
 * player's half first. */
typedef struct
{
  const RowanQuestion *question;
  RowanFeatures features[ROWAN_MAX_CELLS];
  RowanNetLayers layers;
  RowanNetLayers slopes;
  RowanFeatures policy;
  float policy_slopes[ROWAN_MAX_CELLS];
} Pass;

void
rowan_backprop_begin (RowanBackprop *self)
{
  memset (&self->gradient, 0, sizeof self->gradient);
  memset (self->row_gradient, 0, sizeof self->row_gradient);
  for (int is_renju = 0; is_renju < 2; is_renju++)
    for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
      for (int shape = 0; shape < ROWAN_N_LINE_SHAPES; shape++)
        rowan_net_weights_get_row (&self->weights.named, is_renju, side, shape,
                                   self->rows[is_renju][side][shape]);
}

static void
spread_row (RowanBackprop *self, gboolean is_renju, RowanSide side, int shape)
{
  RowanNetWeights *gradient = &self->gradient.named;
  int kind = shape >> ROWAN_KIND_SHIFT;

  for (int whose = 0; whose < 2; whose++)
    {
      const float *slopes = &self->row_gradient[is_renju][side][shape][(side ^ whose) * CHANNELS];

      for (int i = 0; i < CHANNELS; i++)
        {
          gradient->by_shape[shape][whose][i] += slopes[i];
          gradient->by_kind[kind][whose][i] += slopes[i];
          gradient->in_renju[side][kind][whose][i] += is_renju ? slopes[i] : 0;
        }
    }
}

void
rowan_backprop_end (RowanBackprop *self)
{
  for (int is_renju = 0; is_renju < 2; is_renju++)
    for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
      for (int shape = 1; shape < ROWAN_N_LINE_SHAPES; shape++)
        spread_row (self, is_renju, side, shape);
}

static inline void
add_scaled (float *restrict sum, const float *restrict terms, float factor, int n)
{
  for (int i = 0; i < n; i++)
    sum[i] += factor * terms[i];
}

static inline float
multiply (const float *a, const float *b, int n)
{
  float sum = 0;

  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

/* Converts between the first player's half first and the mover's. */
static inline void
turn_to_mover (const RowanShapeMap *map, const float *from, float *restrict to)
{
  for (int half = 0; half < ROWAN_N_SIDES; half++)
    memcpy (&to[half * CHANNELS], &from[(half ^ rowan_shape_map_now (map)->side) * CHANNELS],
            sizeof (RowanChannels));
}

static inline int
get_shape (const RowanShapeMap *map, int cell, int index)
{
  return (int) (map->shapes[cell] >> 8 * index & 0xff);
}

static void
go_forward (const RowanBackprop *self, Pass *pass)
{
  const RowanShapeMap *map = pass->question->map;
  RowanFeatures total = { 0 };
  RowanFeatures bias;

  for (int i = 0; i < FEATURES; i++)
    bias[i] = -self->weights.named.threshold[i % CHANNELS];

  for (int cell = 0; cell < map->n_cells; cell++)
    if (map->shapes[cell] != 0)
      {
#pragma GCC unroll 1
        for (int i = 0; i < FEATURES; i++)
          {
            float sum = bias[i];

#pragma GCC unroll 8
            for (int j = 0; j < N_CELL_SHAPES; j++)
              sum += self->rows[pass->question->is_renju][j / ROWAN_N_DIRECTIONS]
                               [get_shape (map, cell, j)][i];
            pass->features[cell][i] = MAX (sum, 0);
            total[i] += pass->features[cell][i] * ROWAN_NET_INPUT_SCALE;
          }
      }

  turn_to_mover (map, total, pass->layers.input);
  rowan_net_layers_activate (&pass->layers, &self->weights.named);
}

static void
learn_value (RowanBackprop *self, Pass *pass, float chance)
{
  const RowanNetWeights *weights = &self->weights.named;
  RowanNetWeights *gradient = &self->gradient.named;
  float value = CLAMP (rowan_net_layers_get_value (&pass->layers, weights), -15, 15);
  float error = 1 / (1 + expf (-value)) - chance;

  self->value_loss += log1pf (expf (value)) - chance * value;
  self->n_values++;

  gradient->tempo += error;
  add_scaled (gradient->value_by_feature, pass->layers.input, error, FEATURES);
  add_scaled (gradient->value_by_hidden, pass->layers.hidden, error, HIDDEN);
  add_scaled (pass->slopes.input, weights->value_by_feature, error, FEATURES);
  add_scaled (pass->slopes.hidden, weights->value_by_hidden, error, HIDDEN);
}

/* Turns policies into the chances that they stand for. */
static void
normalise (float *policies, int n)
{
  float top = -G_MAXFLOAT;
  float total = 0;

  for (int i = 0; i < n; i++)
    top = MAX (top, policies[i]);
  for (int i = 0; i < n; i++)
    total += policies[i] = expf (MAX (policies[i] - top, -30));
  for (int i = 0; i < n; i++)
    policies[i] /= total;
}

static void
learn_choice (RowanBackprop *self, Pass *pass, int best_cell)
{
  const RowanShapeMap *map = pass->question->map;
  const RowanNetWeights *weights = &self->weights.named;
  const int *last_cells = rowan_shape_map_now (map)->last_cells;
  RowanNetWeights *gradient = &self->gradient.named;
  const int *cells = pass->question->cells;
  float chances[ROWAN_MAX_CELLS];
  int n_cells = pass->question->n_cells;
  gboolean is_defending = pass->question->is_defending;
  RowanFeatures slopes = { 0 };
  RowanFeatures turned;
  int best = -1;

  rowan_net_layers_get_policy (&pass->layers, weights, is_defending, turned);
  turn_to_mover (map, turned, pass->policy);
  for (int i = 0; i < n_cells; i++)
    {
      chances[i] = multiply (pass->features[cells[i]], pass->policy, FEATURES);
      for (int age = 0; age < 2; age++)
        chances[i] +=
            weights->policy_by_distance[age][rowan_net_measure (map, last_cells[age], cells[i])];
      best = cells[i] == best_cell ? i : best;
    }
  if (best < 0)
    return;

  normalise (chances, n_cells);
  self->policy_loss -= logf (chances[best]);
  self->n_choices++;

  for (int i = 0; i < n_cells; i++)
    {
      float error = self->policy_share * (chances[i] - (float) (i == best));

      pass->policy_slopes[cells[i]] = error;
      add_scaled (slopes, pass->features[cells[i]], error, FEATURES);
      for (int age = 0; age < 2; age++)
        gradient->policy_by_distance[age][rowan_net_measure (map, last_cells[age], cells[i])] +=
            error;
    }

  turn_to_mover (map, slopes, turned);
  add_scaled (gradient->policy[is_defending], turned, 1, FEATURES);
  add_scaled (gradient->mid_turn_policy, turned, pass->layers.mid_turn, FEATURES);
  for (int j = 0; j < HIDDEN; j++)
    {
      add_scaled (gradient->policy_by_hidden[j], turned, pass->layers.hidden[j], FEATURES);
      pass->slopes.hidden[j] += multiply (weights->policy_by_hidden[j], turned, FEATURES);
    }
}

static void
go_back (RowanBackprop *self, Pass *pass)
{
  const RowanShapeMap *map = pass->question->map;
  RowanNetWeights *gradient = &self->gradient.named;
  RowanFeatures bias_slopes = { 0 };
  RowanFeatures total_slopes;

  for (int j = 0; j < HIDDEN; j++)
    pass->slopes.hidden[j] = pass->layers.hidden[j] > 0 ? pass->slopes.hidden[j] : 0;
  add_scaled (gradient->hidden_bias, pass->slopes.hidden, 1, HIDDEN);
  add_scaled (gradient->mid_turn_bias, pass->slopes.hidden, pass->layers.mid_turn, HIDDEN);
  for (int i = 0; i < FEATURES; i++)
    {
      add_scaled (gradient->hidden[i], pass->slopes.hidden, pass->layers.input[i], HIDDEN);
      pass->slopes.input[i] +=
          multiply (self->weights.named.hidden[i], pass->slopes.hidden, HIDDEN);
    }

  turn_to_mover (map, pass->slopes.input, total_slopes);
  for (int cell = 0; cell < map->n_cells; cell++)
    if (map->shapes[cell] != 0)
      {
        RowanFeatures slopes;

#pragma GCC unroll 1
        for (int i = 0; i < FEATURES; i++)
          slopes[i] =
              (float) (pass->features[cell][i] > 0) * (total_slopes[i] * ROWAN_NET_INPUT_SCALE +
                                                       pass->policy_slopes[cell] * pass->policy[i]);

        add_scaled (bias_slopes, slopes, 1, FEATURES);
        for (guint64 shapes = map->shapes[cell]; shapes != 0;)
          {
            int j = __builtin_ctzll (shapes) / 8;

            shapes &= ~(G_GUINT64_CONSTANT (0xff) << 8 * j);
            add_scaled (self->row_gradient[pass->question->is_renju][j / ROWAN_N_DIRECTIONS]
                                          [get_shape (map, cell, j)],
                        slopes, 1, FEATURES);
          }
      }

  for (int i = 0; i < FEATURES; i++)
    gradient->threshold[i % CHANNELS] -= bias_slopes[i];
}

void
rowan_backprop_learn (RowanBackprop *self, const RowanQuestion *question)
{
  static Pass pass;

  pass.question = question;
  pass.layers.mid_turn = rowan_shape_map_now (question->map)->is_mid_turn;
  pass.slopes = (RowanNetLayers){ 0 };
  memset (pass.policy_slopes, 0, question->map->n_cells * sizeof (float));

  go_forward (self, &pass);
  learn_value (self, &pass, question->chance);
  if (question->best_cell != ROWAN_MAP_NO_CELL)
    learn_choice (self, &pass, question->best_cell);
  go_back (self, &pass);
}
