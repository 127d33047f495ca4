/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-lines.h"

#include <pthread.h>
#include <string.h>

#define WALL_LINE (ROWAN_N_DIRECTIONS * ROWAN_LINES_PER_DIRECTION)

static RowanHalves halves;

/* A half has a bit for each usable cell, the nearest lowest, set for a stone; and a 1 above them.
 */
static guint32
encode_half (int cells, RowanSide side, gboolean is_upper)
{
  guint32 half = 0;
  int length = 0;

  for (; length < ROWAN_HALF_CELLS; length++)
    {
      int cell =
          cells >> 2 * (is_upper ? length : ROWAN_HALF_CELLS - 1 - length) & ROWAN_LINE_EMPTY;

      if ((cell >> side & 1) == 0)
        break;
      half |= (cell != ROWAN_LINE_EMPTY) << length;
    }

  return half | 1 << length;
}

static void
generate_halves (void)
{
  for (int cells = 0; cells <= ROWAN_HALF_MASK; cells++)
    for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
      {
        halves.lower[cells] |= encode_half (cells, side, FALSE) * ROWAN_N_HALVES << 16 * side;
        halves.upper[cells] |= encode_half (cells, side, TRUE) << 16 * side;
      }
}

static void
lay_out_cell (RowanLines *self, int cell, RowanCell place, guint64 content)
{
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    {
      RowanCell step = rowan_directions[i];
      int across = place.row * step.column - place.column * step.row;
      int line = (across + ROWAN_LINES_PER_DIRECTION) % ROWAN_LINES_PER_DIRECTION;
      RowanLineSlot slot = { content == ROWAN_LINE_WALL ? WALL_LINE
                                                        : i * ROWAN_LINES_PER_DIRECTION + line,
                             2 * (step.column != 0 ? place.column : place.row) };

      self->slots[cell][i] = slot;
      self->bits[slot.line] |= content << slot.shift;
    }
}

void
rowan_lines_init (RowanLines *self, const RowanPosition *position, int stride)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, generate_halves);
  memset (self->bits, 0, sizeof self->bits);
  self->halves = &halves;
  self->n_cells = 0;
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    self->steps[i] = rowan_directions[i].row * stride + rowan_directions[i].column;

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < stride; column++)
      {
        RowanCell place = rowan_cell (column, row);
        guint64 content = ROWAN_LINE_WALL;

        if (column < position->rules.columns)
          {
            RowanSide side = rowan_position_get (position, place);

            content = side == ROWAN_SIDE_NONE ? ROWAN_LINE_EMPTY : 1 << side;
          }
        lay_out_cell (self, self->n_cells++, place, content);
      }
}

static void
add_half (RowanStretch *self, guint half, int step)
{
  for (int cell = ROWAN_HALF_CELLS + step; half > 1; cell += step, half >>= 1)
    {
      self->usable |= 1u << cell;
      self->stones |= (half & 1) << cell;
    }
}

RowanStretch
rowan_stretch_from_halves (int pair, int win_length, gboolean is_exact)
{
  RowanStretch self = { 1u << ROWAN_HALF_CELLS, 1u << ROWAN_HALF_CELLS, win_length, is_exact };

  add_half (&self, pair / ROWAN_N_HALVES, -1);
  add_half (&self, pair % ROWAN_N_HALVES, 1);
  return self;
}

int
rowan_stretch_count_window (const RowanStretch *self, int first)
{
  guint window = ((1u << self->win_length) - 1) << first;
  guint neighbours = (window << 1 | window >> 1) & ~window;

  if ((self->usable & window) != window || (self->is_exact && (self->stones & neighbours) != 0))
    return 0;
  return __builtin_popcount (self->stones & window);
}
