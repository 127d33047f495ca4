/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A bound that needs no search: what the side that has just moved gets by following up.
 *
 * The follower answers every stone by playing on top of it, and so claims every second cell of each
 * column. With an even number of empty cells those are the even rows, counted from the top. Where
 * such a cell is playable at once, the opponent may take it; but these loose cells come in pairs,
 * and the follower then takes the other. With an odd number of empty cells the follower needs a
 * threat in an odd row: its column never fills, so there the follower can claim the odd rows
 * instead.
 *
 * The opponent gets no cell above a claimed threat. If all the other cells make no line for the
 * opponent, the follower cannot lose.
 */

#include "engine/exact/connect4/kernel/rowan-kernel-node.h"

/* Zero in the lanes where the follower, who has @threats, cannot lose. */
ROWAN_INLINE Lanes
find_follow_up_flaws (
    Masks masks, Bits opponent, Lanes occupied, Lanes threats, int n_empty, Lanes *claimed)
{
  Lanes playable = find_playable (masks, occupied);
  Lanes waiting = threats & ~playable;
  Lanes rows = (Lanes){ 0 } + masks.even_rows;
  Lanes flaws = { 0 };
  Lanes theirs;

  if (n_empty % 2 != 0)
    {
      Lanes odd = waiting & cells_below (masks, waiting & masks.even_rows);

      flaws = where_zero (odd);
      rows ^= whole_columns (masks, odd & -odd);
    }
  *claimed = rows & ~occupied & ~playable;
  theirs = opponent | (cells_below (masks, waiting & rows) & ~occupied & ~*claimed);
  return flaws | find_fours (masks, theirs);
}

ROWAN_INLINE Bits
get_first_lane (Lanes lanes)
{
  PerColumn values = { .lanes = { lanes } };

  return values.of[0];
}

/* The least that a follower who cannot lose will score. */
ROWAN_INLINE int
score_follow_up (Masks masks, Bits stones, Bits threats, Bits claimed)
{
  const Lanes zero = { 0 };
  Bits two_below_top = (masks.cells >> 1) & (masks.cells >> 2);

  /* The opponent can fill all but the cells from just under each claimed threat upwards. */
  if ((threats & claimed) != 0)
    {
      Bits frozen = masks.cells & ~get_first_lane (cells_below (masks, zero + (threats & claimed)));

      return count_bits (frozen | (frozen >> 1)) / 2;
    }

  /* A line that stays clear of the top two rows is complete while two cells are still empty. */
  return (get_first_lane (find_fours (masks, zero + (stones | claimed))) != 0) +
         (get_first_lane (find_fours (masks, zero + (stones | (claimed & two_below_top)))) != 0);
}
