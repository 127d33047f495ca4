/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Move ordering on 7 × 6: the network, in the vectors of this kernel. */

#include "engine/exact/connect4/kernel/rowan-kernel-node.h"
#include "engine/exact/connect4/kernel/rowan-network-features.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

typedef gint16 Units __attribute__ ((vector_size (sizeof (Lanes)), may_alias));
typedef gint32 Sums __attribute__ ((vector_size (sizeof (Lanes))));

#define N_PARTS ((int) (ROWAN_NETWORK_WIDTH * sizeof (gint16) / sizeof (Units)))
#define FOR_EACH_PART(i) ROWAN_UNROLLED for (int (i) = 0; (i) < N_PARTS; (i)++)
#define FOR_EACH_MOVE_ROW(i) ROWAN_UNROLLED for (int (i) = 0; (i) < ROWAN_NETWORK_MOVE_ROWS; (i)++)

/* The sum of the rows for a position's stones and threats. A node gets its own by correcting that
 * of its nearest ancestor that had moves to order. */
typedef struct
{
  Units sum[N_PARTS];
  Bits stones[2];
  Bits threats[2];
} Ranker;

ROWAN_INLINE const Units *
get_row (int row)
{
  return (const Units *) &rowan_network_data[ROWAN_WEIGHTS_HEADER_LENGTH] + (gsize) row * N_PARTS;
}

/* Clips @units at zero, multiplies them by @weights, and adds neighbours. */
ROWAN_INLINE Sums
weigh (Units units, Units weights)
{
#if N_LANES == 8
  return (Sums) _mm512_madd_epi16 (_mm512_max_epi16 ((__m512i) units, _mm512_setzero_si512 ()),
                                   (__m512i) weights);
#elif N_LANES == 4
  return (Sums) _mm256_madd_epi16 (_mm256_max_epi16 ((__m256i) units, _mm256_setzero_si256 ()),
                                   (__m256i) weights);
#elif defined(__SSE2__)
  return (Sums) _mm_madd_epi16 (_mm_max_epi16 ((__m128i) units, _mm_setzero_si128 ()),
                                (__m128i) weights);
#else
  Sums sums;

  units &= units > 0;
  for (int i = 0; i < 2 * N_LANES; i++)
    sums[i] = units[2 * i] * weights[2 * i] + units[2 * i + 1] * weights[2 * i + 1];
  return sums;
#endif
}

ROWAN_INLINE int
add_up (Sums sums)
{
#if N_LANES == 8
  return _mm512_reduce_add_epi32 ((__m512i) sums);
#else
  int total = 0;

  for (int i = 0; i < 2 * N_LANES; i++)
    total += sums[i];
  return total;
#endif
}

ROWAN_INLINE void
add_rows (Units sum[N_PARTS], int first_row, Bits cells, gint16 sign)
{
  for (; cells != 0; cells &= cells - 1)
    {
      const Units *row = get_row (first_row + find_lowest_bit (cells));

      FOR_EACH_PART (i)
        sum[i] += sign * row[i];
    }
}

ROWAN_INLINE void
update_ranker (Ranker *self, const Ranker *before, const Node *node)
{
  int mover = node->n_empty & 1;
  Units sum[N_PARTS];

  self->stones[mover] = node->mover;
  self->stones[!mover] = node->mover ^ node->occupied;
  self->threats[mover] = node->own_threats;
  self->threats[!mover] = node->their_threats;

  FOR_EACH_PART (i)
    sum[i] = before->sum[i];
  for (int side = 0; side < 2; side++)
    {
      int rows = rowan_network_get_side (side);

      add_rows (sum, rows + ROWAN_ROW_STONE, self->stones[side] ^ before->stones[side], 1);
      add_rows (sum, rows + ROWAN_ROW_THREAT, self->threats[side] & ~before->threats[side], 1);
      add_rows (sum, rows + ROWAN_ROW_THREAT, before->threats[side] & ~self->threats[side], -1);
    }
  FOR_EACH_PART (i)
    self->sum[i] = sum[i];
}

ROWAN_INLINE void
rank_moves (const Search *search,
            const Node *node,
            Children *children,
            const Ranker *before,
            Ranker *ranker)
{
  const Units *weights = get_row (rowan_network_get_side (node->n_empty));
  const Units *target = weights + (gsize) rowan_network_get_target_row (node->target) * N_PARTS;
  const Units *turns_left =
      weights + (gsize) rowan_network_get_turns_left_row (node->n_empty, node->target) * N_PARTS;
  const Units *output = weights + (gsize) ROWAN_ROW_OUTPUT * N_PARTS;
  MoveOrigin origin = { node->mover, node->occupied, node->own_threats, node->their_threats,
                        node->n_empty };
  PerColumn offsets[ROWAN_NETWORK_MOVE_ROWS];
  Units base[N_PARTS];

  for (int i = 0; i * N_LANES < ROWAN_STANDARD_COLUMNS; i++)
    {
      Lanes rows[ROWAN_NETWORK_MOVE_ROWS];

      list_move_rows (&origin, children->moves.lanes[i], children->threats.lanes[i],
                      children->replies.lanes[i], rows);
      FOR_EACH_MOVE_ROW (feature)
        offsets[feature].lanes[i] = rows[feature] * sizeof base;
    }

  update_ranker (ranker, before, node);
  FOR_EACH_PART (i)
    base[i] = ranker->sum[i] + target[i] + turns_left[i];

  FOR_EACH_COLUMN (column, children->open)
    {
      Sums sums = { 0 };

      FOR_EACH_PART (i)
        {
          Units units = base[i];

          FOR_EACH_MOVE_ROW (feature)
            units += *(const Units *) ((const char *) (weights + i) + offsets[feature].of[column]);
          sums += weigh (units, output[i]);
        }
      children->ranks[column] = add_up (sums) >> RANK_COLUMN_BITS;
    }
}
