/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a stone on an empty cell would make, in games of five in a row. The tables are generated
 * from the rules.
 *
 * A side's pair of halves around a cell gives the *kind* of line that its stone would make. The
 * four kinds are the cell's *crossing*, which gives its *threat*. */

#include "engine/common/rowan-lines.h"

#define ROWAN_FIVE 5

#define ROWAN_KIND_BITS 3
#define ROWAN_N_KINDS (1 << ROWAN_KIND_BITS)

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

/* What a crossing says about a black stone in Renju. */
typedef enum
{
  ROWAN_ALLOWED,
  ROWAN_SUSPECT, /* forbidden if two of its threes are real */
  ROWAN_FORBIDDEN,
} RowanLegality;

typedef struct
{
  guint8 kinds[ROWAN_N_SIDES][ROWAN_N_HALF_PAIRS];

  /* The cells that would then make five, as bits; the cell itself is bit ROWAN_FIVE. */
  guint16 five_cells[ROWAN_N_SIDES][ROWAN_N_HALF_PAIRS];

  guint8 threats[ROWAN_N_SIDES][ROWAN_N_CROSSINGS];
  guint8 legalities[ROWAN_N_CROSSINGS];
} RowanFivePatterns;

/* Generated on first use, and kept. */
const RowanFivePatterns *rowan_five_patterns_get (RowanOverline overline);

static inline RowanKind
rowan_crossing_get_kind (int crossing, int direction)
{
  return crossing >> ROWAN_KIND_BITS * direction & (ROWAN_N_KINDS - 1);
}
