/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver's board, in the widest form; each kernel narrows it.
 *
 * Bit (rows + 1) * column + row is a cell. The spare bit above each column, the roof, stops lines
 * and carries from running into the next column.
 */

#pragma once

#include "core/rules/rowan-position.h"

#define ROWAN_FOUR 4
#define ROWAN_STANDARD_COLUMNS 7
#define ROWAN_STANDARD_ROWS 6
#define ROWAN_STANDARD_CELLS (ROWAN_STANDARD_COLUMNS * ROWAN_STANDARD_ROWS)
#define ROWAN_STANDARD_BITS (ROWAN_STANDARD_CELLS + ROWAN_STANDARD_COLUMNS)
#define ROWAN_BITBOARD_BITS 128

__extension__ typedef unsigned __int128 RowanBits;

typedef struct
{
  int columns;
  int rows;
  RowanBits floor;     /* the bottom row */
  RowanBits cells;     /* every row */
  RowanBits even_rows; /* counted down from the top row, which is one of them */
  guint8 lines_through[ROWAN_BITBOARD_BITS];
} RowanLineShape;

typedef struct
{
  RowanBits mover;
  RowanBits occupied;
  int n_empty;
} RowanBitboard;

void rowan_shape_init (RowanLineShape *self, int columns, int rows);
gboolean rowan_shape_is_standard (const RowanLineShape *self);
RowanBits rowan_shape_get_column (const RowanLineShape *self, int column);
RowanBits rowan_shape_mirror (const RowanLineShape *self, RowanBits bits);

/* The column that comes @rank-th, from 0, going outwards from the centre. */
int rowan_shape_get_central_column (const RowanLineShape *self, int rank);

RowanBitboard rowan_bitboard_new_empty (const RowanLineShape *shape);
RowanBitboard rowan_bitboard_from_position (const RowanLineShape *shape,
                                            const RowanPosition *position);

/* The cell where a stone dropped in @column lands, or 0 if it is full. */
RowanBits
rowan_bitboard_find_landing (const RowanBitboard *self, const RowanLineShape *shape, int column);

RowanBitboard rowan_bitboard_play (const RowanBitboard *self, RowanBits cell);

/* The empty cells that would complete a line of @stones. */
RowanBits rowan_bitboard_find_threats (const RowanBitboard *self,
                                       const RowanLineShape *shape,
                                       RowanBits stones);

/* The playable cells that win at once. */
RowanBits rowan_bitboard_find_wins (const RowanBitboard *self, const RowanLineShape *shape);

/* The playable cells after which the opponent cannot win at once. */
RowanBits rowan_bitboard_find_safe_moves (const RowanBitboard *self, const RowanLineShape *shape);

/* The score for winning with a stone played while @n_empty cells are empty. */
static inline int
rowan_score_for_win (int n_empty)
{
  return (n_empty + 1) / 2;
}

/* About how many more stones it takes, at most, to learn whether the score is at least @target. */
static inline int
rowan_count_stones_to_decide (int n_empty, int target)
{
  return n_empty - ABS (2 * target - 1);
}
