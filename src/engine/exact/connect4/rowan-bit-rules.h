/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules as bit operations, written once for integers and for vectors of them. Before including
 * this, define:
 *
 *   Bits     the integer type of a board
 *   Lanes    Bits, or a vector of Bits
 *   Masks    a struct with rows, and with floor, cells and even_rows as Bits
 */

#pragma once

#include "engine/common/rowan-vectors.h"

ROWAN_INLINE Lanes
complete_along (Lanes stones, int step)
{
  Lanes pairs = stones & (stones << step);
  Lanes pair_before = pairs << step;
  Lanes pair_after = pairs >> (2 * step);

  return (pair_before & ((stones << (3 * step)) | (stones >> step))) |
         (pair_after & ((stones >> (3 * step)) | (stones << step)));
}

/* The empty cells that would complete a line of @stones. */
ROWAN_INLINE Lanes
find_threats (Masks masks, Lanes stones, Lanes occupied)
{
  Lanes vertical = (stones << 1) & (stones << 2) & (stones << 3);

  return (vertical | complete_along (stones, masks.rows) | complete_along (stones, masks.rows + 1) |
          complete_along (stones, masks.rows + 2)) &
         (masks.cells ^ occupied);
}

ROWAN_INLINE Lanes
fours_along (Lanes stones, int step)
{
  Lanes pairs = stones & (stones >> step);

  return pairs & (pairs >> (2 * step));
}

/* One end of every line of four in @stones. */
ROWAN_INLINE Lanes
find_fours (Masks masks, Lanes stones)
{
  return fours_along (stones, 1) | fours_along (stones, masks.rows) |
         fours_along (stones, masks.rows + 1) | fours_along (stones, masks.rows + 2);
}

ROWAN_INLINE Lanes
find_playable (Masks masks, Lanes occupied)
{
  return (occupied + masks.floor) & masks.cells;
}

/* All ones where @bits is zero, and zero elsewhere. */
ROWAN_INLINE Lanes
where_zero (Lanes bits)
{
  return __builtin_choose_expr(sizeof (bits == 0) == sizeof bits, (Lanes) (bits == 0),
                               -(Lanes) (bits == 0));
}

/* The moves after which the side with @threats cannot win at once. */
ROWAN_INLINE Lanes
find_safe_moves (Masks masks, Lanes occupied, Lanes threats)
{
  Lanes playable = find_playable (masks, occupied);
  Lanes forced = playable & threats;
  Lanes moves = (playable & where_zero (forced)) | (forced & where_zero (forced & (forced - 1)));

  return moves & ~(threats >> 1);
}

/* In each column, the cells under the lowest of @marks; all of them if it has none. */
ROWAN_INLINE Lanes
cells_below (Masks masks, Lanes marks)
{
  Lanes capped = marks | (masks.floor << masks.rows);

  return (capped - masks.floor) & ~capped;
}

/* Every column that holds one of @marks. */
ROWAN_INLINE Lanes
whole_columns (Masks masks, Lanes marks)
{
  Lanes roofs = (marks + masks.cells) & (masks.floor << masks.rows);

  return roofs - (roofs >> masks.rows);
}
