/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A board as its rows, columns and diagonals, for looking things up by what lies around a cell.
 * Here a cell is one number, row * stride + column.
 *
 * A line has two bits a cell, one for each side that could use it. A *stretch* is eleven cells of a
 * line. For one side, the five cells on either hand of the middle are a *half*. A half ends at the
 * first cell that its side cannot use, which leaves few of them. */

#include "core/rules/rowan-position.h"

#define ROWAN_LINE_WALL 0
#define ROWAN_LINE_EMPTY 3
#define ROWAN_N_CONTENTS 4

#define ROWAN_HALF_CELLS 5
#define ROWAN_HALF_BITS (2 * ROWAN_HALF_CELLS)
#define ROWAN_HALF_MASK ((1 << ROWAN_HALF_BITS) - 1)
#define ROWAN_N_HALVES 64
#define ROWAN_N_HALF_PAIRS (ROWAN_N_HALVES * ROWAN_N_HALVES)

/* A stone changes its own cell, and those that have it in a half. */
#define ROWAN_CHANGES_PER_STONE (1 + ROWAN_N_DIRECTIONS * 2 * ROWAN_HALF_CELLS)

#define ROWAN_LINES_PER_DIRECTION (2 * ROWAN_MAX_SIZE)

#define ROWAN_NO_INDEX ROWAN_MAX_CELLS
#define ROWAN_MAX_TRAIL 128

/* Where a cell lies on one of its lines. */
typedef struct
{
  guint8 line;
  guint8 shift;
} RowanLineSlot;

/* By the bits of five cells. The first player's half is in the lower 16 bits. */
typedef struct
{
  guint32 lower[1 << ROWAN_HALF_BITS]; /* times ROWAN_N_HALVES */
  guint32 upper[1 << ROWAN_HALF_BITS];
} RowanHalves;

typedef struct
{
  const RowanHalves *halves;
  int n_cells; /* with the walls that a wide stride leaves */
  int steps[ROWAN_N_DIRECTIONS];
  RowanLineSlot slots[ROWAN_MAX_CELLS][ROWAN_N_DIRECTIONS];

  /* Each is a ring of 32 cells; those beyond the board are walls. The last has nothing else. */
  guint64 bits[ROWAN_N_DIRECTIONS * ROWAN_LINES_PER_DIRECTION + 1];
} RowanLines;

/* A stretch as one side sees it, a bit for each cell, with a stone of its own in the middle. */
typedef struct
{
  guint stones;
  guint usable;
  int win_length;
  gboolean is_exact; /* longer lines do not win */
} RowanStretch;

typedef struct
{
  guint16 cell;
  guint16 side;
} RowanTrailStone;

/* The stones that were placed since some position, and whose turn it is after them. */
typedef struct
{
  int length;
  RowanSide side;
  gboolean is_mid_turn; /* that side has placed the first of two stones */
  RowanTrailStone stones[ROWAN_MAX_TRAIL];
} RowanTrail;

void rowan_lines_init (RowanLines *self, const RowanPosition *position, int stride);

RowanStretch rowan_stretch_from_halves (int pair, int win_length, gboolean is_exact);

/* The stones in the window that starts at cell @first, or 0 if no win can be made there. */
int rowan_stretch_count_window (const RowanStretch *self, int first);

/* Turns a ring so that the cell at @shift has @n_below cells below it. */
static inline guint64
rowan_line_turn (guint64 line, int shift, int n_below)
{
  guint turn = shift - 2 * n_below;

  return line >> (turn & 63) | line << (-turn & 63);
}

/* In the lowest bits. */
static inline guint64
rowan_lines_get_stretch (const RowanLines *self, int cell, int direction)
{
  RowanLineSlot slot = self->slots[cell][direction];

  return rowan_line_turn (self->bits[slot.line], slot.shift, ROWAN_HALF_CELLS);
}

/* Each side's pair of halves in @stretch. */
static inline guint32
rowan_halves_find (const RowanHalves *self, guint64 stretch)
{
  return self->lower[stretch & ROWAN_HALF_MASK] +
         self->upper[stretch >> (ROWAN_HALF_BITS + 2) & ROWAN_HALF_MASK];
}

static inline guint32
rowan_lines_find_halves (const RowanLines *self, int cell, int direction)
{
  return rowan_halves_find (self->halves, rowan_lines_get_stretch (self, cell, direction));
}

static inline int
rowan_halves_of (guint32 pairs, RowanSide side)
{
  return (guint16) (pairs >> 16 * side);
}

/* A wall, empty, or 1 << the side of its stone. */
static inline int
rowan_lines_get_content (const RowanLines *self, int cell)
{
  RowanLineSlot slot = self->slots[cell][0];

  return (int) (self->bits[slot.line] >> slot.shift & ROWAN_LINE_EMPTY);
}

static inline RowanCell
rowan_lines_get_place (const RowanLines *self, int cell)
{
  return rowan_cell (self->slots[cell][0].shift / 2, self->slots[cell][1].shift / 2);
}

/* Puts a stone on the lines, or takes it off. */
static inline void
rowan_lines_toggle (RowanLines *self, RowanSide side, int cell)
{
#pragma GCC unroll 4
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    self->bits[self->slots[cell][i].line] ^= (guint64) (2 - side) << self->slots[cell][i].shift;
}
