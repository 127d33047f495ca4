/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-net.h"

#include <math.h>
#include <pthread.h>

static RowanNetTables all_tables[ROWAN_N_NET_GAMES];

static void
prepare_tables (RowanNetTables *self, RowanNetGame game)
{
  const RowanNetWeights *weights = &self->weights.named;
  float row[ROWAN_NET_FEATURES];

  rowan_net_weights_load (&self->weights, game);
  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    for (int shape = 0; shape < ROWAN_N_LINE_SHAPES; shape++)
      {
        rowan_net_weights_get_row (weights, game == ROWAN_NET_RENJU, side, shape, row);
        for (int i = 0; i < ROWAN_NET_FEATURES; i++)
          self->rows[side][shape][i] = (gint16) lrintf (row[i] * ROWAN_NET_FEATURE_UNIT);
      }

  for (int i = 0; i < ROWAN_NET_FEATURES; i++)
    self->bias[i] =
        (gint16) -lrintf (weights->threshold[i % ROWAN_NET_CHANNELS] * ROWAN_NET_FEATURE_UNIT);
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

void
rowan_net_init (RowanNet *self, RowanShapeMap *map, RowanNetGame game, RowanVectors vectors)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, prepare_all_tables);
  self->map = map;
  self->tables = &all_tables[game];
  self->kernel = &rowan_net_kernel_portable;
#ifdef __x86_64__
  if (vectors >= ROWAN_VECTORS_AVX2)
    self->kernel = &rowan_net_kernel_avx2;
#endif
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
