/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The types of one kernel. Each lane of a vector holds the board after a move in one column.
 *
 * The build defines one of KERNEL_STANDARD (7 × 6), KERNEL_NARROW (64 bits) and KERNEL_WIDE.
 */

#pragma once

#include "engine/exact/connect4/kernel/rowan-kernel.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#if defined(KERNEL_WIDE)
#define N_LANES 1
#elif defined(__AVX512F__)
#define N_LANES 8
#elif defined(__AVX2__)
#define N_LANES 4
#else
#define N_LANES 2
#endif

#ifdef KERNEL_WIDE
typedef RowanBits Bits;
typedef RowanBits Lanes;
#else
typedef guint64 Bits;
typedef guint64 Lanes __attribute__ ((vector_size (N_LANES * sizeof (guint64))));
#endif

typedef struct
{
  int columns;
  int rows;
  Bits floor;
  Bits cells;
  Bits even_rows;
} Masks;

#include "engine/exact/connect4/rowan-bit-rules.h"

#ifdef KERNEL_STANDARD
#define MAX_COLUMNS 8
#define ENTRY_WORDS 1
#else
#define MAX_COLUMNS 32
#define ENTRY_WORDS 2
#endif

/* One value for each column, to be written as vectors and read one by one. */
typedef union
{
  Lanes lanes[MAX_COLUMNS / N_LANES];
  Bits of[MAX_COLUMNS];
} PerColumn;

ROWAN_INLINE Masks
get_masks (const RowanLineShape *shape G_GNUC_UNUSED)
{
#ifdef KERNEL_STANDARD
  const Bits floor = 0x40810204081;

  return (Masks){ ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS, floor, floor * 0x3f, floor * 0x2a };
#else
  return (Masks){ shape->columns, shape->rows, (Bits) shape->floor, (Bits) shape->cells,
                  (Bits) shape->even_rows };
#endif
}

/* Bit i is set if lane i is zero. */
ROWAN_INLINE guint
list_zero_lanes (Lanes lanes)
{
#if N_LANES == 8
  return _mm512_testn_epi64_mask ((__m512i) lanes, (__m512i) lanes);
#elif N_LANES == 4
  return _mm256_movemask_pd ((__m256d) (lanes == 0));
#elif N_LANES == 2
  return (lanes[0] == 0) | (lanes[1] == 0) << 1;
#else
  return lanes == 0;
#endif
}

ROWAN_INLINE int
count_bits (Bits bits)
{
  return __builtin_popcountll ((guint64) bits) +
         __builtin_popcountll ((guint64) ((RowanBits) bits >> 64));
}

ROWAN_INLINE int
find_lowest_bit (Bits bits)
{
  if (sizeof bits == sizeof (guint64) || (guint64) bits != 0)
    return __builtin_ctzll ((guint64) bits);
  return 64 + __builtin_ctzll ((guint64) ((RowanBits) bits >> 64));
}

#ifndef KERNEL_WIDE
ROWAN_INLINE Lanes
count_lane_bits (Lanes bits)
{
#if N_LANES == 8
  return (Lanes) _mm512_popcnt_epi64 ((__m512i) bits);
#elif N_LANES == 4
  const __m256i counts =
      _mm256_broadcastsi128_si256 (_mm_setr_epi8 (0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  __m256i low = _mm256_shuffle_epi8 (counts, (__m256i) (bits & 0x0f0f0f0f0f0f0f0f));
  __m256i high = _mm256_shuffle_epi8 (counts, (__m256i) ((bits >> 4) & 0x0f0f0f0f0f0f0f0f));

  return (Lanes) _mm256_sad_epu8 (_mm256_add_epi8 (low, high), _mm256_setzero_si256 ());
#else
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
  bits += bits >> 8;
  bits += bits >> 16;
  return (bits + (bits >> 32)) & 0xff;
#endif
}
#endif
