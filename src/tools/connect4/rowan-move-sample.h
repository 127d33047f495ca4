/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What rowan-sample-moves writes and rowan-train-network reads, in the machine's own layout. */

#include "engine/exact/connect4/rowan-bitboard.h"

/* A 7 × 6 position that scores at least @target, and how many nodes each column needs to prove it:
 * zero if the column fails or costs much more than the cheapest. */
typedef struct
{
  guint64 mover;
  guint64 occupied;
  gint32 target;
  guint32 nodes[ROWAN_STANDARD_COLUMNS];
} RowanMoveSample;
