/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/variants/five/rowan-five-evaluator.h"

#include "engine/rowan-value.h"

#include <math.h>
#include <pthread.h>

#define FEATURES ROWAN_FIVE_FEATURES
#define FEATURE_UNIT ROWAN_PROMISE_UNIT
#define FACTOR_BITS 9
#define LARGEST_FACTOR 8000.0f

/* These are compiled once for each set of vector instructions. */
#define KERNEL G_ALWAYS_INLINE static inline

typedef gint16 Row[FEATURES] __attribute__ ((aligned (64)));

struct _RowanFiveNetwork
{
  Row rows[ROWAN_N_SIDES][ROWAN_N_SHAPES];
  Row bias;
  RowanFiveWeightArray weights;
  int promise_by_distance[2][ROWAN_FIVE_N_DISTANCES];
};

struct _RowanFiveKernel
{
  int (*evaluate) (RowanFiveEvaluator *, RowanFiveBoard *);
  void (*rate) (RowanFiveEvaluator *, RowanFiveBoard *, gboolean, const int *, int, int *);
};

/* Without Renju's fouls, and with them. */
static RowanFiveNetwork networks[2];

static void
prepare_network (RowanFiveNetwork *self, gboolean is_renju)
{
  const RowanFiveWeights *weights = &self->weights.named;
  float row[FEATURES];

  rowan_five_weights_load (&self->weights);
  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    for (int shape = 0; shape < ROWAN_N_SHAPES; shape++)
      {
        rowan_five_weights_get_row (weights, is_renju, side, shape, row);
        for (int i = 0; i < FEATURES; i++)
          self->rows[side][shape][i] = (gint16) lrintf (row[i] * FEATURE_UNIT);
      }

  for (int i = 0; i < FEATURES; i++)
    self->bias[i] = (gint16) -lrintf (weights->threshold[i % ROWAN_FIVE_CHANNELS] * FEATURE_UNIT);
  for (int age = 0; age < 2; age++)
    for (int i = 0; i < ROWAN_FIVE_N_DISTANCES; i++)
      self->promise_by_distance[age][i] =
          (int) lrintf (weights->promise_by_distance[age][i] * ROWAN_PROMISE_UNIT);
}

static void
prepare_networks (void)
{
  prepare_network (&networks[FALSE], FALSE);
  prepare_network (&networks[TRUE], TRUE);
}

KERNEL gint16
get_feature (const RowanFiveNetwork *network, guint64 shapes, int feature)
{
  gint16 sum = network->bias[feature];

#pragma GCC unroll 8
  for (int i = 0; i < ROWAN_N_SIDES * ROWAN_N_DIRECTIONS; i++)
    sum += network->rows[i / ROWAN_N_DIRECTIONS][shapes >> 8 * i & 0xff][feature];

  return sum > 0 ? sum : 0;
}

KERNEL void
sum_root (RowanFiveEvaluator *self, const RowanFiveBoard *board)
{
  guint16 sums[FEATURES] = { 0 };

  for (int cell = 0; cell < board->n_cells; cell++)
#pragma GCC unroll 1
    for (int i = 0; i < FEATURES; i++)
      sums[i] += get_feature (self->network, board->shapes[cell], i);

  memcpy (self->sums[board->ply], sums, sizeof sums);
}

KERNEL void
sum_changes (RowanFiveEvaluator *self, const RowanFiveBoard *board, int ply)
{
  guint16 sums[FEATURES];

  memcpy (sums, self->sums[ply - 1], sizeof sums);
  for (int j = board->frames[ply - 1].changes_end; j < board->frames[ply].changes_end; j++)
    {
      guint64 before = board->changes[j].before;
      guint64 after = board->changes[j].after;

#pragma GCC unroll 1
      for (int i = 0; i < FEATURES; i++)
        sums[i] += get_feature (self->network, after, i) - get_feature (self->network, before, i);
    }

  memcpy (self->sums[ply], sums, sizeof sums);
}

KERNEL void
catch_up (RowanFiveEvaluator *self, RowanFiveBoard *board)
{
  int ply = board->ply;

  while (ply >= 0 && !board->frames[ply].is_summed)
    ply--;

  if (ply < 0)
    sum_root (self, board);
  else
    while (ply++ < board->ply)
      {
        sum_changes (self, board, ply);
        board->frames[ply].is_summed = TRUE;
      }

  board->frames[board->ply].is_summed = TRUE;
}

KERNEL void
activate (RowanFiveEvaluator *self, RowanFiveBoard *board, RowanFiveLayers *layers)
{
  catch_up (self, board);
  for (int half = 0; half < ROWAN_N_SIDES; half++)
    {
      const guint16 *sums = &self->sums[board->ply][(half ^ board->side) * ROWAN_FIVE_CHANNELS];

#pragma GCC unroll 1
      for (int i = 0; i < ROWAN_FIVE_CHANNELS; i++)
        layers->input[half * ROWAN_FIVE_CHANNELS + i] =
            sums[i] * (ROWAN_FIVE_INPUT_SCALE / FEATURE_UNIT);
    }

  rowan_five_layers_activate (layers, &self->network->weights.named);
}

KERNEL int
evaluate (RowanFiveEvaluator *self, RowanFiveBoard *board)
{
  RowanFiveLayers layers;
  float value;

  activate (self, board, &layers);
  value = rowan_five_layers_get_value (&layers, &self->network->weights.named) *
          ROWAN_VALUE_PER_LOG_ODDS;
  return (int) CLAMP (value, -ROWAN_FIVE_MAX_EVALUATION, ROWAN_FIVE_MAX_EVALUATION);
}

KERNEL void
rate (RowanFiveEvaluator *self,
      RowanFiveBoard *board,
      gboolean is_defending,
      const int *cells,
      int n_cells,
      int *restrict promises)
{
  const RowanFiveNetwork *network = self->network;
  const int *last_cells = rowan_five_board_now (board)->last_cells;
  RowanFiveLayers layers;
  float promise[FEATURES];
  gint16 factors[FEATURES];

  activate (self, board, &layers);
  rowan_five_layers_get_promise (&layers, &network->weights.named, is_defending, promise);
  for (int half = 0; half < ROWAN_N_SIDES; half++)
    {
      const float *source = &promise[(half ^ board->side) * ROWAN_FIVE_CHANNELS];

#pragma GCC unroll 1
      for (int i = 0; i < ROWAN_FIVE_CHANNELS; i++)
        {
          float factor = source[i] * (1 << FACTOR_BITS);

          factor = factor < LARGEST_FACTOR ? factor : LARGEST_FACTOR;
          factor = factor > -LARGEST_FACTOR ? factor : -LARGEST_FACTOR;
          factors[half * ROWAN_FIVE_CHANNELS + i] = (gint16) factor;
        }
    }

  for (int j = 0; j < n_cells; j++)
    {
      guint64 shapes = board->shapes[cells[j]];
      int sum = 0;

#pragma GCC unroll 1
      for (int i = 0; i < FEATURES; i++)
        sum += get_feature (network, shapes, i) * factors[i];

      promises[j] =
          (sum >> FACTOR_BITS) +
          network->promise_by_distance[0][rowan_five_measure (board, last_cells[0], cells[j])] +
          network->promise_by_distance[1][rowan_five_measure (board, last_cells[1], cells[j])];
    }
}

#define DEFINE_KERNEL(name, ...)                                                                   \
  __VA_ARGS__ static int evaluate_##name (RowanFiveEvaluator *self, RowanFiveBoard *board)         \
  {                                                                                                \
    return evaluate (self, board);                                                                 \
  }                                                                                                \
  __VA_ARGS__ static void rate_##name (RowanFiveEvaluator *self, RowanFiveBoard *board,            \
                                       gboolean is_defending, const int *cells, int n_cells,       \
                                       int *promises)                                              \
  {                                                                                                \
    rate (self, board, is_defending, cells, n_cells, promises);                                    \
  }

DEFINE_KERNEL (portable, )
#ifdef __x86_64__
DEFINE_KERNEL (avx2, __attribute__ ((target ("avx2,bmi,bmi2"))))
DEFINE_KERNEL (avx512, __attribute__ ((target ("avx512bw,avx512dq,avx512vl,bmi,bmi2"))))
#endif

static const RowanFiveKernel kernels[] = {
  [ROWAN_VECTORS_PORTABLE] = { evaluate_portable, rate_portable },
#ifdef __x86_64__
  [ROWAN_VECTORS_AVX2] = { evaluate_avx2, rate_avx2 },
  [ROWAN_VECTORS_AVX512] = { evaluate_avx512, rate_avx512 },
#endif
};

void
rowan_five_evaluator_init (RowanFiveEvaluator *self,
                           const RowanFiveBoard *board,
                           RowanVectors vectors)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, prepare_networks);
  self->network = &networks[board->is_renju];
  self->kernel = &kernels[vectors];
}

int
rowan_five_evaluate (RowanFiveEvaluator *self, RowanFiveBoard *board)
{
  return self->kernel->evaluate (self, board);
}

void
rowan_five_rate (RowanFiveEvaluator *self,
                 RowanFiveBoard *board,
                 gboolean is_defending,
                 const int *cells,
                 int n_cells,
                 int *promises)
{
  self->kernel->rate (self, board, is_defending, cells, n_cells, promises);
}
