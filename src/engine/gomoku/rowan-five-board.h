/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A board for five in a row that knows the crossing and the threat of both sides on every empty
 * cell. Here a cell is one number, row * columns + column. */

#include "engine/gomoku/rowan-five-patterns.h"

/* Rounded up, so that threats can be scanned 64 at a time. */
#define ROWAN_FIVE_CELL_ROOM 704

/* The cells of each threat from a double three up are counted in this many bits of a census. */
#define ROWAN_FIVE_CENSUS_BITS 12

/* What a cell had before a stone changed it. */
typedef struct
{
  guint32 crossings;
  guint16 cell;
  guint8 threats[ROWAN_N_SIDES];
} RowanFiveChange;

/* The state after a stone. */
typedef struct
{
  guint64 census[ROWAN_N_SIDES];
  guint64 key;
  int changes_end; /* its changes begin where those of the stone before end */
} RowanFiveFrame;

typedef struct
{
  const RowanFivePatterns *patterns;
  gboolean is_renju;
  int columns;
  int n_cells;
  guint64 reach; /* the cells of a stretch whose kinds a stone in its middle can change */

  int n_stones;
  RowanLines lines;
  RowanTrail trail; /* the stones that can be undone, and the side to move */

  /* Both are 0 under a stone. The first player's crossing is in the lower 16 bits. */
  guint32 crossings[ROWAN_MAX_CELLS];
  guint8 threats[ROWAN_N_SIDES][ROWAN_FIVE_CELL_ROOM];

  RowanFiveFrame frames[ROWAN_MAX_TRAIL + 1];
  RowanFiveChange changes[ROWAN_MAX_TRAIL * ROWAN_CHANGES_PER_STONE];
} RowanFiveBoard;

void rowan_five_board_init (RowanFiveBoard *self, const RowanPosition *position);

/* Places a stone for the side to move. At most ROWAN_MAX_TRAIL can wait to be undone. */
void rowan_five_board_play (RowanFiveBoard *self, int cell);
void rowan_five_board_undo (RowanFiveBoard *self);

/* The key that the position would have after a stone on @cell. */
guint64 rowan_five_board_get_key_after (const RowanFiveBoard *self, int cell);

/* Lists the cells on which @side makes at least @threat, or with ROWAN_SIDE_NONE either side does;
 * returns how many. */
int
rowan_five_board_list (const RowanFiveBoard *self, RowanSide side, RowanMakes threat, int *cells);

/* Lists the cells where @side would make five next, after a stone on @cell; returns how many. */
int
rowan_five_board_list_sequels (const RowanFiveBoard *self, RowanSide side, int cell, int *cells);

/* For a cell that is ROWAN_SUSPECT. Leaves the board as it was. */
gboolean rowan_five_board_has_two_threes (RowanFiveBoard *self, int cell);

static inline const RowanFiveFrame *
rowan_five_board_now (const RowanFiveBoard *self)
{
  return &self->frames[self->trail.length];
}

static inline int
rowan_five_board_index (const RowanFiveBoard *self, RowanCell cell)
{
  return cell.row * self->columns + cell.column;
}

static inline gboolean
rowan_five_board_is_empty (const RowanFiveBoard *self, int cell)
{
  return rowan_lines_get_content (&self->lines, cell) == ROWAN_LINE_EMPTY;
}

/* Whether @side makes at least @threat anywhere. For a double three and above. */
static inline gboolean
rowan_five_board_offers (const RowanFiveBoard *self, RowanSide side, RowanMakes threat)
{
  return rowan_five_board_now (self)->census[side] >>
             (threat - ROWAN_MAKES_DOUBLE_THREE) * ROWAN_FIVE_CENSUS_BITS !=
         0;
}

static inline RowanLegality
rowan_five_board_get_legality (const RowanFiveBoard *self, RowanSide side, int cell)
{
  if (!self->is_renju || side != ROWAN_SIDE_FIRST)
    return ROWAN_ALLOWED;
  return self->patterns->legalities[(guint16) self->crossings[cell]];
}

/* Whether the side to move may play the empty @cell. */
static inline gboolean
rowan_five_board_allows (RowanFiveBoard *self, int cell)
{
  RowanLegality legality = rowan_five_board_get_legality (self, self->trail.side, cell);

  return legality == ROWAN_ALLOWED ||
         (legality == ROWAN_SUSPECT && !rowan_five_board_has_two_threes (self, cell));
}
