/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Runs the network of rowan-net-weights.h on a map, with the features in 16-bit integers. Every
 * choice of vector instructions gives the same numbers. */

#include "engine/common/rowan-value.h"
#include "engine/common/rowan-vectors.h"
#include "engine/nnue/rowan-net-weights.h"

typedef struct _RowanNetTables RowanNetTables;
typedef struct _RowanNetKernel RowanNetKernel;

typedef struct
{
  RowanShapeMap *map;
  const RowanNetTables *tables;
  const RowanNetKernel *kernel;

  /* The features of all cells, by ply. They may wrap around on the way. */
  guint16 sums[ROWAN_MAP_MAX_PLY + 1][ROWAN_NET_FEATURES];
} RowanNet;

/* A map can serve only one network. */
void rowan_net_init (RowanNet *self, RowanShapeMap *map, RowanNetGame game, RowanVectors vectors);

/* The value for the side to move, on the scale of rowan-value.h. */
int rowan_net_evaluate (RowanNet *self);

/* Gives each of the empty @cells its policy. Only the differences mean anything. */
void rowan_net_rate (
    RowanNet *self, gboolean is_defending, const int *cells, int n_cells, int *policies);
