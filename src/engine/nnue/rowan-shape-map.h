/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the network sees of a board: for every empty cell, the *shape* that a stone of each side
 * would make there in each direction. A game fills in the map and logs what its stones change, so
 * that the network only has to follow the log. Here a cell is one number, row * stride + column. */

#include "core/rules/rowan-position.h"

/* A shape is a byte: its kind, and below that the details. It is 0 where no stone of the side is of
 * any help. Each game has its own kinds, the later ones nearer to a win. */
#define ROWAN_N_LINE_SHAPES 256
#define ROWAN_KIND_SHIFT 5
#define ROWAN_N_KINDS (ROWAN_N_LINE_SHAPES >> ROWAN_KIND_SHIFT)

/* Both sides' shapes in the first direction, among those of a cell. */
#define ROWAN_ONE_SHAPE_EACH G_GUINT64_CONSTANT (0xff000000ff)

#define ROWAN_MAP_NO_CELL ROWAN_MAX_CELLS
#define ROWAN_MAP_MAX_PLY 128
#define ROWAN_MAP_CHANGES_PER_STONE (1 + ROWAN_N_DIRECTIONS * 2 * ROWAN_MAX_WIN_LENGTH)

typedef struct
{
  guint64 before;
  guint64 after;
  guint16 cell;
  guint8 notes[ROWAN_N_SIDES]; /* for the game's own use */
} RowanShapeChange;

/* One step of the log. */
typedef struct
{
  int last_cells[2];  /* the latest stone, and the one before; or ROWAN_MAP_NO_CELL */
  int changes_end;    /* the step's changes begin where those of the last one end */
  guint8 side;        /* to move */
  guint8 is_mid_turn; /* that side has placed the first of two stones */
  guint8 is_summed;   /* for the network, which catches up only when asked */
} RowanShapeFrame;

typedef struct
{
  int n_cells;
  RowanCell places[ROWAN_MAX_CELLS];

  /* The first player's four shapes in the lower bytes, then the second's; 0 under a stone. */
  guint64 shapes[ROWAN_MAX_CELLS];

  int ply;
  RowanShapeFrame frames[ROWAN_MAP_MAX_PLY + 1];
  RowanShapeChange changes[ROWAN_MAP_MAX_PLY * ROWAN_MAP_CHANGES_PER_STONE];
} RowanShapeMap;

/* Starts with no shapes and an empty log. */
void rowan_shape_map_init (RowanShapeMap *self, int stride, int rows, RowanSide side);

static inline const RowanShapeFrame *
rowan_shape_map_now (const RowanShapeMap *self)
{
  return &self->frames[self->ply];
}
