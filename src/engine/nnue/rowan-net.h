/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Runs the network of rowan-net-weights.h on a map, with the features in 16-bit integers. Every
 * choice of vector instructions gives the same numbers. */

#include "engine/common/rowan-value.h"
#include "engine/common/rowan-vectors.h"
#include "engine/nnue/rowan-net-weights.h"

#define ROWAN_NET_FEATURE_UNIT ROWAN_POLICY_UNIT

typedef struct _RowanNet RowanNet;
typedef gint16 RowanNetRow[ROWAN_NET_FEATURES] __attribute__ ((aligned (64)));

/* The weights, in the form that a kernel reads. */
typedef struct
{
  RowanNetRow rows[ROWAN_N_SIDES][ROWAN_N_LINE_SHAPES];
  RowanNetRow bias;
  RowanNetWeightArray weights;
  int policy_by_distance[2][ROWAN_NET_N_DISTANCES];
} RowanNetTables;

/* rowan-net-kernel.c, compiled for one set of vector instructions. */
typedef struct
{
  int (*evaluate) (RowanNet *self);
  void (*rate) (
      RowanNet *self, gboolean is_defending, const int *cells, int n_cells, int *policies);
} RowanNetKernel;

extern const RowanNetKernel rowan_net_kernel_portable, rowan_net_kernel_avx2;

struct _RowanNet
{
  RowanShapeMap *map;
  const RowanNetTables *tables;
  const RowanNetKernel *kernel;

  /* The features of all cells, by ply. They may wrap around on the way. */
  guint16 sums[ROWAN_MAP_MAX_PLY + 1][ROWAN_NET_FEATURES];
};

/* A map can serve only one network. */
void rowan_net_init (RowanNet *self, RowanShapeMap *map, RowanNetGame game, RowanVectors vectors);

/* The value for the side to move, on the scale of rowan-value.h. */
int rowan_net_evaluate (RowanNet *self);

/* Gives each of the empty @cells its policy. Only the differences mean anything. */
void rowan_net_rate (
    RowanNet *self, gboolean is_defending, const int *cells, int n_cells, int *policies);
