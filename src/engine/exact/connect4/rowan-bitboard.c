/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-bitboard.h"

typedef RowanBits Bits;
typedef RowanBits Lanes;
typedef struct
{
  int rows;
  Bits floor;
  Bits cells;
} Masks;

#include "engine/exact/connect4/rowan-bit-rules.h"

static Masks
get_masks (const RowanLineShape *shape)
{
  return (Masks){ shape->rows, shape->floor, shape->cells };
}

static int
get_index (const RowanLineShape *self, RowanCell cell)
{
  return (self->rows + 1) * cell.column + cell.row;
}

static void
count_lines_from (RowanLineShape *self, RowanCell start)
{
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    {
      RowanCell end = rowan_cell_step (start, rowan_directions[i], ROWAN_FOUR - 1);

      if (end.column < 0 || end.column >= self->columns || end.row < 0 || end.row >= self->rows)
        continue;
      for (int step = 0; step < ROWAN_FOUR; step++)
        self->lines_through[get_index (self, rowan_cell_step (start, rowan_directions[i], step))]++;
    }
}

void
rowan_shape_init (RowanLineShape *self, int columns, int rows)
{
  *self = (RowanLineShape){ .columns = columns, .rows = rows };
  for (int column = 0; column < columns; column++)
    for (int row = 0; row < rows; row++)
      {
        RowanBits cell = (RowanBits) 1 << get_index (self, rowan_cell (column, row));

        self->cells |= cell;
        if (row == 0)
          self->floor |= cell;
        if ((rows - 1 - row) % 2 == 0)
          self->even_rows |= cell;
        count_lines_from (self, rowan_cell (column, row));
      }
}

gboolean
rowan_shape_is_standard (const RowanLineShape *self)
{
  return self->columns == ROWAN_STANDARD_COLUMNS && self->rows == ROWAN_STANDARD_ROWS;
}

RowanBits
rowan_shape_get_column (const RowanLineShape *self, int column)
{
  return (((RowanBits) 1 << self->rows) - 1) << ((self->rows + 1) * column);
}

RowanBits
rowan_shape_mirror (const RowanLineShape *self, RowanBits bits)
{
  int stride = self->rows + 1;
  RowanBits mirrored = 0;

  for (int column = 0; column < self->columns; column++, bits >>= stride)
    mirrored = (mirrored << stride) | (bits & ((1U << stride) - 1));
  return mirrored;
}

int
rowan_shape_get_central_column (const RowanLineShape *self, int rank)
{
  return self->columns / 2 + (rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2);
}

RowanBitboard
rowan_bitboard_new_empty (const RowanLineShape *shape)
{
  return (RowanBitboard){ .n_empty = shape->columns * shape->rows };
}

RowanBitboard
rowan_bitboard_from_position (const RowanLineShape *shape, const RowanPosition *position)
{
  RowanBitboard board = rowan_bitboard_new_empty (shape);

  for (int column = 0; column < shape->columns; column++)
    for (int row = 0; row < shape->rows; row++)
      {
        RowanSide side = rowan_position_get (position, rowan_cell (column, row));
        RowanBits cell = (RowanBits) 1 << get_index (shape, rowan_cell (column, row));

        if (side == ROWAN_SIDE_NONE)
          continue;
        board.occupied |= cell;
        board.n_empty--;
        if (side == position->side_to_move)
          board.mover |= cell;
      }
  return board;
}

RowanBits
rowan_bitboard_find_landing (const RowanBitboard *self, const RowanLineShape *shape, int column)
{
  return find_playable (get_masks (shape), self->occupied) & rowan_shape_get_column (shape, column);
}

RowanBitboard
rowan_bitboard_play (const RowanBitboard *self, RowanBits cell)
{
  return (RowanBitboard){ self->mover ^ self->occupied, self->occupied | cell, self->n_empty - 1 };
}

RowanBits
rowan_bitboard_find_threats (const RowanBitboard *self,
                             const RowanLineShape *shape,
                             RowanBits stones)
{
  return find_threats (get_masks (shape), stones, self->occupied);
}

RowanBits
rowan_bitboard_find_wins (const RowanBitboard *self, const RowanLineShape *shape)
{
  return rowan_bitboard_find_threats (self, shape, self->mover) &
         find_playable (get_masks (shape), self->occupied);
}

RowanBits
rowan_bitboard_find_safe_moves (const RowanBitboard *self, const RowanLineShape *shape)
{
  return find_safe_moves (get_masks (shape), self->occupied,
                          rowan_bitboard_find_threats (self, shape, self->mover ^ self->occupied));
}
