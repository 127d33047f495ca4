/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A board for five in a row that knows the shapes and the threat of both sides on every empty cell.
 * Here a cell is one number, row * columns + column. */

#include "engine/gomoku/rowan-five-patterns.h"
#include "engine/nnue/rowan-net-weights.h"

/* Rounded up, so that threats can be scanned 64 at a time. */
#define ROWAN_FIVE_CELL_ROOM 704

#define ROWAN_FIVE_LINES_PER_DIRECTION (2 * ROWAN_MAX_SIZE)

/* The cells of each threat from a double three up are counted in this many bits of a census. */
#define ROWAN_FIVE_CENSUS_BITS 12

/* Where a cell lies on one of its lines. */
typedef struct
{
  guint8 line;
  guint8 shift;
} RowanFiveSlot;

/* The state after a stone. */
typedef struct
{
  guint64 census[ROWAN_N_SIDES];
  guint64 key;
} RowanFiveFrame;

typedef struct
{
  const RowanFivePatterns *patterns;
  gboolean is_renju;
  int columns;
  int n_cells;
  int steps[ROWAN_N_DIRECTIONS];
  guint64 reach; /* the cells of a stretch whose shapes a stone in its middle can change */
  RowanFiveSlot slots[ROWAN_MAX_CELLS][ROWAN_N_DIRECTIONS];

  RowanSide side;
  int n_stones;

  /* Each is a ring of 32 cells; those beyond the board are walls, which neither side can use. */
  guint64 lines[ROWAN_N_DIRECTIONS * ROWAN_FIVE_LINES_PER_DIRECTION];

  guint8 threats[ROWAN_N_SIDES][ROWAN_FIVE_CELL_ROOM]; /* 0 under a stone */

  RowanFiveFrame frames[ROWAN_MAP_MAX_PLY + 1];
  RowanShapeMap map; /* its notes are the threats before each change */
} RowanFiveBoard;

void rowan_five_board_init (RowanFiveBoard *self, const RowanPosition *position);

/* Places a stone for the side to move. At most ROWAN_MAP_MAX_PLY can wait to be undone. */
void rowan_five_board_play (RowanFiveBoard *self, int cell);
void rowan_five_board_undo (RowanFiveBoard *self);

/* Makes the stones played so far permanent. */
void rowan_five_board_commit (RowanFiveBoard *self);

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
  return &self->frames[self->map.ply];
}

static inline RowanNetGame
rowan_five_board_get_game (const RowanFiveBoard *self)
{
  return self->is_renju ? ROWAN_NET_RENJU : ROWAN_NET_FIVE;
}

static inline int
rowan_five_board_index (const RowanFiveBoard *self, RowanCell cell)
{
  return cell.row * self->columns + cell.column;
}

static inline gboolean
rowan_five_board_is_empty (const RowanFiveBoard *self, int cell)
{
  RowanFiveSlot slot = self->slots[cell][0];

  return (self->lines[slot.line] >> slot.shift & 3) == 3;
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
  return self->patterns->legalities[rowan_shapes_cross ((guint32) self->map.shapes[cell])];
}

/* Whether the side to move may play the empty @cell. */
static inline gboolean
rowan_five_board_allows (RowanFiveBoard *self, int cell)
{
  RowanLegality legality = rowan_five_board_get_legality (self, self->side, cell);

  return legality == ROWAN_ALLOWED ||
         (legality == ROWAN_SUSPECT && !rowan_five_board_has_two_threes (self, cell));
}
