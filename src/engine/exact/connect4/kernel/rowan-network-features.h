/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the network sees of a move, for the kernels and the trainer alike.
 *
 * A threat is an empty cell that would complete a line. A pair is a line that holds two stones or
 * more of one side and none of the other, and a prospect is an empty cell of a pair. A side's own
 * rows are those that it gets when the board fills up by following: odd for the side that started.
 */

#include "engine/exact/connect4/kernel/rowan-kernel-lanes.h"
#include "engine/exact/connect4/kernel/rowan-network.h"

/* The position before a move. */
typedef struct
{
  Bits mover;
  Bits occupied;
  Bits own_threats;
  Bits their_threats;
  int n_empty;
} MoveOrigin;

/* One side after the move. */
typedef struct
{
  Lanes threats;
  Lanes prospects;
  Lanes n_pairs;
  Lanes n_zugzwang_lines; /* lines that it would get if the other side followed up */
  Lanes usable;           /* cells that the other side's threats do not cut off */
  Bits own_rows;
} Outlook;

ROWAN_INLINE Lanes
at_most (Lanes values, guint64 limit)
{
#if N_LANES == 8
  return (Lanes) _mm512_min_epu64 ((__m512i) values, _mm512_set1_epi64 ((gint64) limit));
#elif N_LANES == 4
  return (Lanes) _mm256_min_epu32 ((__m256i) values, _mm256_set1_epi64x ((gint64) limit));
#else
  Lanes excess = values - limit;

  return limit + (excess & -(excess >> 63));
#endif
}

/* 1 where there are any @bits, else 0. */
ROWAN_INLINE Lanes
any (Lanes bits)
{
  return -bits >> 63;
}

ROWAN_INLINE Lanes
count_up_to_two (Lanes bits)
{
  return any (bits) + any (bits & (bits - 1));
}

ROWAN_INLINE Lanes
index_lowest_cell (Lanes bits)
{
  bits |= (Bits) 1 << ROWAN_NETWORK_NO_CELL;
  return count_lane_bits ((bits - 1) & ~bits);
}

/* Lines start in the left half of the board, and the two diagonals in different rows, so one word
 * has room for all three directions. */
ROWAN_INLINE Lanes
count_lines (Lanes falling, Lanes level, Lanes rising)
{
  return count_lane_bits (falling | rising | (level << 32));
}

ROWAN_INLINE Lanes
find_pairs_along (Lanes stones, Lanes available, int step)
{
  Lanes both = stones & (stones >> step);
  Lanes either = stones | (stones >> step);

  return fours_along (available, step) &
         (both | (both >> (2 * step)) | (either & (either >> (2 * step))));
}

ROWAN_INLINE Lanes
cover_lines_along (Lanes starts, int step)
{
  starts |= starts << step;
  return starts | (starts << (2 * step));
}

ROWAN_INLINE Outlook
get_outlook (
    Masks masks, Lanes stones, Lanes occupied, Lanes threats, Lanes other_threats, Bits own_rows)
{
  int level = masks.rows + 1;
  Lanes empty = masks.cells ^ occupied;
  Lanes playable = find_playable (masks, occupied);
  Lanes reach = cells_below (masks, other_threats & ~own_rows & ~playable);
  Lanes share = stones | (empty & reach & (own_rows | playable));
  Lanes falling_pairs = find_pairs_along (stones, stones | empty, level - 1);
  Lanes level_pairs = find_pairs_along (stones, stones | empty, level);
  Lanes rising_pairs = find_pairs_along (stones, stones | empty, level + 1);

  return (Outlook){
    .threats = threats,
    .prospects = empty & (cover_lines_along (falling_pairs, level - 1) |
                          cover_lines_along (level_pairs, level) |
                          cover_lines_along (rising_pairs, level + 1)),
    .n_pairs = count_lines (falling_pairs, level_pairs, rising_pairs),
    .n_zugzwang_lines = count_lines (fours_along (share, level - 1), fours_along (share, level),
                                     fours_along (share, level + 1)),
    .usable = reach & ~(other_threats << 1),
    .own_rows = own_rows,
  };
}

/* From 0 to 8: how many usable @cells lie in the side's own rows, and how many in the others. */
ROWAN_INLINE Lanes
classify_parity (const Outlook *side, Lanes cells)
{
  Lanes in_other_rows = count_up_to_two (cells & side->usable & ~side->own_rows);

  return count_up_to_two (cells & side->usable & side->own_rows) + (in_other_rows << 1) +
         in_other_rows;
}

ROWAN_INLINE Lanes
combine_parities (Lanes own, Lanes theirs)
{
  return own + (theirs << 3) + theirs;
}

/* The rows that each lane's @move adds, counted from the start of the mover's set. @threats are the
 * mover's after it, and @replies the opponent's safe ones. */
ROWAN_INLINE void
list_move_rows (const MoveOrigin *origin,
                Lanes move,
                Lanes threats,
                Lanes replies,
                Lanes rows[ROWAN_NETWORK_MOVE_ROWS])
{
  Masks masks = get_masks (NULL);
  Bits own_rows = origin->n_empty % 2 != 0 ? masks.even_rows : masks.cells ^ masks.even_rows;
  Lanes occupied = origin->occupied | move;
  Lanes playable = find_playable (masks, occupied);
  Lanes their_threats = origin->their_threats & ~move;
  Lanes new_threats = threats & ~origin->own_threats;
  Outlook own =
      get_outlook (masks, origin->mover | move, occupied, threats, their_threats, own_rows);
  Outlook theirs = get_outlook (masks, (Lanes){ 0 } + (origin->mover ^ origin->occupied), occupied,
                                their_threats, threats, masks.cells ^ own_rows);

  rows[0] = ROWAN_ROW_STONE + index_lowest_cell (move);
  rows[1] = ROWAN_ROW_THREAT + index_lowest_cell (new_threats);
  rows[2] = ROWAN_ROW_THREAT + index_lowest_cell (new_threats & (new_threats - 1));
  rows[3] = ROWAN_ROW_MOBILITY + count_lane_bits (replies) +
            (count_lane_bits (playable & masks.even_rows) << 3);
  rows[4] = ROWAN_ROW_ZUGZWANG_LINES + at_most (own.n_zugzwang_lines, 7) +
            (at_most (theirs.n_zugzwang_lines, 7) << 3);
  rows[5] = ROWAN_ROW_OWN_PAIRS + at_most (own.n_pairs, 15);
  rows[6] = ROWAN_ROW_THEIR_PAIRS + at_most (theirs.n_pairs, 15);
  rows[7] = ROWAN_ROW_THREAT_PARITY + combine_parities (classify_parity (&own, own.threats),
                                                        classify_parity (&theirs, theirs.threats));
  rows[8] =
      ROWAN_ROW_PROSPECT_PARITY + combine_parities (classify_parity (&own, own.prospects),
                                                    classify_parity (&theirs, theirs.prospects));
  rows[9] =
      ROWAN_ROW_THREAT_TACTICS +
      (any (threats & playable) | any (threats & (playable << 1)) << 1 |
       any (threats & (threats << 1) & own.usable) << 2 |
       any (their_threats & (playable << 1)) << 3 | any (origin->own_threats & (move << 1)) << 4 |
       any (theirs.prospects & playable & ((theirs.prospects | their_threats) >> 1)) << 5);
  rows[10] = ROWAN_ROW_PROSPECT_TACTICS +
             (at_most (count_lane_bits (own.prospects & playable), 3) |
              at_most (count_lane_bits (theirs.prospects & playable), 3) << 2 |
              any (own.prospects & playable & ((own.prospects | threats) >> 1)) << 4 |
              any (theirs.prospects & (move << 1)) << 5 | any (own.prospects & (move << 1)) << 6);
}
