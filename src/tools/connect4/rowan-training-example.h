/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A RowanMoveSample as the network sees it. */

#include "engine/exact/connect4/kernel/rowan-network.h"
#include "tools/connect4/rowan-move-sample.h"

/* A stone and a threat of each side for every cell, the target and the turns left. */
#define ROWAN_MAX_POSITION_ROWS (3 * ROWAN_STANDARD_CELLS + 2)

typedef struct
{
  int position_rows[ROWAN_MAX_POSITION_ROWS];
  int n_position_rows;
  int output_row;

  /* For each safe move: its rows, and the cheapest proof's cost over that of its own, or 0. */
  int move_rows[ROWAN_STANDARD_COLUMNS][ROWAN_NETWORK_MOVE_ROWS];
  float merits[ROWAN_STANDARD_COLUMNS];
  int n_moves;

  guint32 least_nodes;
} RowanTrainingExample;

void rowan_training_example_init (RowanTrainingExample *self,
                                  const RowanLineShape *shape,
                                  const RowanMoveSample *sample,
                                  gboolean mirror);
