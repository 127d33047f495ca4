/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-net.h"

#include "engine/common/rowan-value.h"

#include <math.h>
#include <pthread.h>

#define FEATURES ROWAN_NET_FEATURES
#define FEATURE_UNIT ROWAN_POLICY_UNIT
#define FACTOR_BITS 9
#define LARGEST_FACTOR 8000.0f

/* These are compiled once for each set of vector instructions. */
#define KERNEL G_ALWAYS_INLINE static inline

typedef gint16 Row[FEATURES] __attribute__ ((aligned (64)));

struct _RowanNetTables
{
  Row rows[ROWAN_N_SIDES][ROWAN_N_SHAPES];
  Row bias;
  RowanNetWeightArray weights;
  int policy_by_distance[2][ROWAN_NET_N_DISTANCES];
};

struct _RowanNetKernel
{
  int (*evaluate) (RowanNet *);
  void (*rate) (RowanNet *, gboolean, const int *, int, int *);
};

static RowanNetTables all_tables[ROWAN_N_NET_GAMES];

static void
prepare_tables (RowanNetTables *self, RowanNetGame game)
{
  const RowanNetWeights *weights = &self->weights.named;
  float row[FEATURES];

  rowan_net_weights_load (&self->weights, game);
  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    for (int shape = 0; shape < ROWAN_N_SHAPES; shape++)
      {
        rowan_net_weights_get_row (weights, game == ROWAN_NET_RENJU, side, shape, row);
        for (int i = 0; i < FEATURES; i++)
          self->rows[side][shape][i] = (gint16) lrintf (row[i] * FEATURE_UNIT);
      }

  for (int i = 0; i < FEATURES; i++)
    self->bias[i] = (gint16) -lrintf (weights->threshold[i % ROWAN_NET_CHANNELS] * FEATURE_UNIT);
  for (int age = 0; age < 2; age++)
    for (int i = 0; i < ROWAN_NET_N_DISTANCES; i++)
      self->policy_by_distance[age][i] =
          (int) lrintf (weights->policy_by_distance[age][i] * ROWAN_POLICY_UNIT);
}

static void
prepare_all_tables (void)
{
  for (RowanNetGame game = 0; game < ROWAN_N_NET_GAMES; game++)
    prepare_tables (&all_tables[game], game);
}

KERNEL gint16
get_feature (const RowanNetTables *tables, guint64 shapes, int feature)
{
  gint16 sum = tables->bias[feature];

#pragma GCC unroll 8
  for (int i = 0; i < ROWAN_N_SIDES * ROWAN_N_DIRECTIONS; i++)
    sum += tables->rows[i / ROWAN_N_DIRECTIONS][shapes >> 8 * i & 0xff][feature];

  return sum > 0 ? sum : 0;
}

KERNEL void
sum_root (RowanNet *self)
{
  const RowanShapeMap *map = self->map;
  guint16 sums[FEATURES] = { 0 };

  for (int cell = 0; cell < map->n_cells; cell++)
#pragma GCC unroll 1
    for (int i = 0; i < FEATURES; i++)
      sums[i] += get_feature (self->tables, map->shapes[cell], i);

  memcpy (self->sums[map->ply], sums, sizeof sums);
}

KERNEL void
sum_changes (RowanNet *self, int ply)
{
  const RowanShapeMap *map = self->map;
  guint16 sums[FEATURES];

  memcpy (sums, self->sums[ply - 1], sizeof sums);
  for (int j = map->frames[ply - 1].changes_end; j < map->frames[ply].changes_end; j++)
    {
      guint64 before = map->changes[j].before;
      guint64 after = map->changes[j].after;

#pragma GCC unroll 1
      for (int i = 0; i < FEATURES; i++)
        sums[i] += get_feature (self->tables, after, i) - get_feature (self->tables, before, i);
    }

  memcpy (self->sums[ply], sums, sizeof sums);
}

KERNEL void
catch_up (RowanNet *self)
{
  RowanShapeMap *map = self->map;
  int ply = map->ply;

  while (ply >= 0 && !map->frames[ply].is_summed)
    ply--;

  if (ply < 0)
    sum_root (self);
  else
    while (ply++ < map->ply)
      {
        sum_changes (self, ply);
        map->frames[ply].is_summed = TRUE;
      }

  map->frames[map->ply].is_summed = TRUE;
}

KERNEL void
activate (RowanNet *self, RowanNetLayers *layers)
{
  const RowanShapeMap *map = self->map;

  catch_up (self);
  layers->mid_turn = rowan_shape_map_now (map)->is_mid_turn;
  for (int half = 0; half < ROWAN_N_SIDES; half++)
    {
      const guint16 *sums =
          &self->sums[map->ply][(half ^ rowan_shape_map_now (map)->side) * ROWAN_NET_CHANNELS];

#pragma GCC unroll 1
      for (int i = 0; i < ROWAN_NET_CHANNELS; i++)
        layers->input[half * ROWAN_NET_CHANNELS + i] =
            sums[i] * (ROWAN_NET_INPUT_SCALE / FEATURE_UNIT);
    }

  rowan_net_layers_activate (layers, &self->tables->weights.named);
}

KERNEL int
evaluate (RowanNet *self)
{
  RowanNetLayers layers;
  float value;

  activate (self, &layers);
  value =
      rowan_net_layers_get_value (&layers, &self->tables->weights.named) * ROWAN_VALUE_PER_LOG_ODDS;
  return (int) CLAMP (value, -ROWAN_VALUE_MAX_LEARNT, ROWAN_VALUE_MAX_LEARNT);
}

KERNEL void
rate (RowanNet *self, gboolean is_defending, const int *cells, int n_cells, int *restrict policies)
{
  const RowanNetTables *tables = self->tables;
  const RowanShapeMap *map = self->map;
  const int *last_cells = rowan_shape_map_now (map)->last_cells;
  RowanNetLayers layers;
  float policy[FEATURES];
  gint16 factors[FEATURES];

  activate (self, &layers);
  rowan_net_layers_get_policy (&layers, &tables->weights.named, is_defending, policy);
  for (int half = 0; half < ROWAN_N_SIDES; half++)
    {
      const float *source = &policy[(half ^ rowan_shape_map_now (map)->side) * ROWAN_NET_CHANNELS];

#pragma GCC unroll 1
      for (int i = 0; i < ROWAN_NET_CHANNELS; i++)
        {
          float factor = source[i] * (1 << FACTOR_BITS);

          factor = factor < LARGEST_FACTOR ? factor : LARGEST_FACTOR;
          factor = factor > -LARGEST_FACTOR ? factor : -LARGEST_FACTOR;
          factors[half * ROWAN_NET_CHANNELS + i] = (gint16) factor;
        }
    }

  for (int j = 0; j < n_cells; j++)
    {
      guint64 shapes = map->shapes[cells[j]];
      int sum = 0;

#pragma GCC unroll 1
      for (int i = 0; i < FEATURES; i++)
        sum += get_feature (tables, shapes, i) * factors[i];

      policies[j] =
          (sum >> FACTOR_BITS) +
          tables->policy_by_distance[0][rowan_net_measure (map, last_cells[0], cells[j])] +
          tables->policy_by_distance[1][rowan_net_measure (map, last_cells[1], cells[j])];
    }
}

#define DEFINE_KERNEL(name, ...)                                                                   \
  __VA_ARGS__ static int evaluate_##name (RowanNet *self) { return evaluate (self); }              \
  __VA_ARGS__ static void rate_##name (RowanNet *self, gboolean is_defending, const int *cells,    \
                                       int n_cells, int *policies)                                 \
  {                                                                                                \
    rate (self, is_defending, cells, n_cells, policies);                                           \
  }

DEFINE_KERNEL (portable, )
#ifdef __x86_64__
DEFINE_KERNEL (avx2, __attribute__ ((target ("avx2,bmi,bmi2"))))
DEFINE_KERNEL (avx512, __attribute__ ((target ("avx512bw,avx512dq,avx512vl,bmi,bmi2"))))
#endif

static const RowanNetKernel kernels[] = {
  [ROWAN_VECTORS_PORTABLE] = { evaluate_portable, rate_portable },
#ifdef __x86_64__
  [ROWAN_VECTORS_AVX2] = { evaluate_avx2, rate_avx2 },
  [ROWAN_VECTORS_AVX512] = { evaluate_avx512, rate_avx512 },
#endif
};

void
rowan_net_init (RowanNet *self, RowanShapeMap *map, RowanNetGame game, RowanVectors vectors)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, prepare_all_tables);
  self->map = map;
  self->tables = &all_tables[game];
  self->kernel = &kernels[vectors];
}

int
rowan_net_evaluate (RowanNet *self)
{
  return self->kernel->evaluate (self);
}

void
rowan_net_rate (RowanNet *self, gboolean is_defending, const int *cells, int n_cells, int *policies)
{
  self->kernel->rate (self, is_defending, cells, n_cells, policies);
}
