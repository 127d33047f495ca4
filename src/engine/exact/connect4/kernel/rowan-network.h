/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The network that orders moves on 7 × 6. It never decides a score.
 *
 * It has one hidden layer. Each feature of the position and of the move adds a row of weights; the
 * sum is clipped at zero and weighed by the mover's output row. rowan-train-network makes the
 * weights.
 */

#include "engine/common/rowan-weights.h"
#include "engine/exact/connect4/rowan-bitboard.h"

#define ROWAN_NETWORK_WIDTH 64

/* How many rows a move adds to those of the position before it. */
#define ROWAN_NETWORK_MOVE_ROWS 11

/* Targets further from a draw than this share a row. */
#define ROWAN_NETWORK_MAX_TARGET 10

/* Where each feature's rows begin. Each side has its own set of them all; rowan-network-features.h
 * says what they mean. */
enum
{
  ROWAN_ROW_STONE = 0,
  ROWAN_ROW_THREAT = ROWAN_ROW_STONE + ROWAN_STANDARD_BITS,
  ROWAN_ROW_TARGET = ROWAN_ROW_THREAT + ROWAN_STANDARD_BITS,
  ROWAN_ROW_TURNS_LEFT = ROWAN_ROW_TARGET + 2 * ROWAN_NETWORK_MAX_TARGET + 1,
  ROWAN_ROW_MOBILITY = ROWAN_ROW_TURNS_LEFT + ROWAN_STANDARD_CELLS / 2 + 1,
  ROWAN_ROW_ZUGZWANG_LINES = ROWAN_ROW_MOBILITY + 8 * 8,
  ROWAN_ROW_OWN_PAIRS = ROWAN_ROW_ZUGZWANG_LINES + 8 * 8,
  ROWAN_ROW_THEIR_PAIRS = ROWAN_ROW_OWN_PAIRS + 16,
  ROWAN_ROW_THREAT_PARITY = ROWAN_ROW_THEIR_PAIRS + 16,
  ROWAN_ROW_PROSPECT_PARITY = ROWAN_ROW_THREAT_PARITY + 3 * 3 * 3 * 3,
  ROWAN_ROW_THREAT_TACTICS = ROWAN_ROW_PROSPECT_PARITY + 3 * 3 * 3 * 3,
  ROWAN_ROW_PROSPECT_TACTICS = ROWAN_ROW_THREAT_TACTICS + (1 << 6),
  ROWAN_ROW_OUTPUT = ROWAN_ROW_PROSPECT_TACTICS + (1 << 7),
  ROWAN_ROWS_PER_SIDE,
  ROWAN_N_ROWS = 2 * ROWAN_ROWS_PER_SIDE,
};

/* A bit that is no cell. Its rows are zero, so it can stand for "no threat" without a branch. */
#define ROWAN_NETWORK_NO_CELL (ROWAN_STANDARD_BITS - 1)

#define ROWAN_NETWORK_FORMAT                                                                       \
  ((RowanWeightsFormat){ { ROWAN_WEIGHTS_MAGIC, 1, ROWAN_N_ROWS, ROWAN_NETWORK_WIDTH },            \
                         (gsize) ROWAN_N_ROWS * ROWAN_NETWORK_WIDTH })

/* The build makes these from network.bin, aligned to 64 bytes. */
extern const gint16 rowan_network_data[];
extern const gsize rowan_network_data_length;

/* Where the rows of the side that moves with @n_empty cells left begin. */
static inline int
rowan_network_get_side (int n_empty)
{
  return (n_empty & 1) * ROWAN_ROWS_PER_SIDE;
}

static inline int
rowan_network_get_target_row (int target)
{
  return ROWAN_ROW_TARGET + ROWAN_NETWORK_MAX_TARGET +
         CLAMP (target, -ROWAN_NETWORK_MAX_TARGET, ROWAN_NETWORK_MAX_TARGET);
}

static inline int
rowan_network_get_turns_left_row (int n_empty, int target)
{
  return ROWAN_ROW_TURNS_LEFT + MAX (rowan_count_stones_to_decide (n_empty, target), 0) / 2;
}
