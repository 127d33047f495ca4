/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a stone on an empty cell would make, in games of five in a row. The tables are generated
 * from the rules.
 *
 * A line of the board has two bits a cell, one for each side that could use it. For one side, the
 * five cells on either hand of a cell are a *half*, and two halves give the cell's *shape* on that
 * line. Its four shapes give its *threat*. */

#include "core/rules/rowan-position.h"
#include "engine/nnue/rowan-shape-map.h"

#define ROWAN_FIVE 5

/* A half ends at the first cell that its side cannot use, which leaves few of them. */
#define ROWAN_N_HALVES 64
#define ROWAN_HALF_BITS (2 * ROWAN_FIVE)
#define ROWAN_HALF_MASK ((1 << ROWAN_HALF_BITS) - 1)

/* The details of a shape tell how many ways there are to go on to five. */
typedef enum
{
  ROWAN_KIND_SLIGHT,
  ROWAN_KIND_OPEN_TWO,
  ROWAN_KIND_THREE,
  ROWAN_KIND_OPEN_THREE,
  ROWAN_KIND_FOUR,
  ROWAN_KIND_OPEN_FOUR, /* or, where that is allowed, two fours on one line */
  ROWAN_KIND_FIVE,
  ROWAN_KIND_FOUL,
} RowanKind;

G_STATIC_ASSERT (ROWAN_KIND_FOUL + 1 == ROWAN_N_KINDS);

#define ROWAN_N_CROSSINGS (ROWAN_N_KINDS * ROWAN_N_KINDS * ROWAN_N_KINDS * ROWAN_N_KINDS)

typedef enum
{
  ROWAN_MAKES_NOTHING,
  ROWAN_MAKES_SOMETHING,
  ROWAN_MAKES_DOUBLE_THREE, /* never for Black in Renju */
  ROWAN_MAKES_FOUR,
  ROWAN_MAKES_FOUR_AND_MORE,
  ROWAN_MAKES_OPEN_FOUR, /* or a double four: two ways to five */
  ROWAN_MAKES_FIVE,
} RowanMakes;

/* What four shapes say about a black stone in Renju. */
typedef enum
{
  ROWAN_ALLOWED,
  ROWAN_SUSPECT, /* forbidden if two of its threes are real */
  ROWAN_FORBIDDEN,
} RowanLegality;

typedef struct
{
  guint16 lower_halves[1 << ROWAN_HALF_BITS][ROWAN_N_SIDES]; /* times ROWAN_N_HALVES */
  guint8 upper_halves[1 << ROWAN_HALF_BITS][ROWAN_N_SIDES];
  guint8 shapes[ROWAN_N_SIDES][ROWAN_N_HALVES * ROWAN_N_HALVES];

  /* The cells that would then make five, as bits; the cell itself is bit ROWAN_FIVE. */
  guint16 five_cells[ROWAN_N_SIDES][ROWAN_N_HALVES * ROWAN_N_HALVES];

  guint8 threats[ROWAN_N_SIDES][ROWAN_N_CROSSINGS];
  guint8 legalities[ROWAN_N_CROSSINGS];
} RowanFivePatterns;

/* Generated on first use, and kept. */
const RowanFivePatterns *rowan_five_patterns_get (RowanOverline overline);

/* The index of the two halves of @side in @stretch: eleven cells, with the cell in the middle. */
static inline int
rowan_five_patterns_find (const RowanFivePatterns *self, RowanSide side, guint64 stretch)
{
  return self->lower_halves[stretch & ROWAN_HALF_MASK][side] +
         self->upper_halves[stretch >> (ROWAN_HALF_BITS + 2) & ROWAN_HALF_MASK][side];
}

/* @shapes has a byte for each direction. */
static inline RowanKind
rowan_shapes_get_kind (guint32 shapes, int direction)
{
  return shapes >> (8 * direction + ROWAN_KIND_SHIFT) & (ROWAN_N_KINDS - 1);
}

/* The four kinds of @shapes as one index. */
static inline int
rowan_shapes_cross (guint32 shapes)
{
  guint32 kinds = shapes >> ROWAN_KIND_SHIFT & 0x07070707;
  guint32 pairs = (kinds | kinds >> 5) & 0x003f003f;

  return (int) ((pairs | pairs >> 10) & (ROWAN_N_CROSSINGS - 1));
}
