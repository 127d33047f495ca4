/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-symmetry.h"

/* The width of a board's shadow, as a share of its shorter side. A layout leaves room for it. */
#define ROWAN_SHADOW_SHARE 0.022

typedef struct
{
  double x;
  double y;
} RowanPoint;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} RowanBox;

/* A block of cells. One without columns stands for the whole board. */
typedef struct
{
  int column; /* of its bottom left cell */
  int row;
  int columns;
  int rows;
} RowanRegion;

static inline gboolean
rowan_region_contains (RowanRegion self, RowanCell cell)
{
  return cell.column >= self.column && cell.column < self.column + self.columns &&
         cell.row >= self.row && cell.row < self.row + self.rows;
}

/* Where @self comes to lie. */
RowanRegion rowan_region_turn (RowanRegion self, const RowanRules *rules, RowanSymmetry symmetry);

/* The room that a board is given. */
typedef struct
{
  int width; /* in device pixels, like the height */
  int height;
  double scale;      /* device pixels to a logical one */
  double text_scale; /* 1, or more under large text */
  gboolean coordinates;
  gboolean compact;       /* a thumbnail: no room is kept for a disc waiting above the frame */
  RowanRegion zoom;       /* the part to show; only a board of stones can be cut */
  RowanSymmetry symmetry; /* how the board is turned, coordinates and all */
} RowanViewport;

/* Where everything goes. All lengths are device pixels, and cells are a whole number of them, so
 * that lines and sprites stay sharp at any scale. */
typedef struct
{
  RowanRules rules;
  RowanViewport viewport;
  RowanLook look;
  RowanRegion shown; /* in places, which are cells as they lie once the board is turned */
  int cell;          /* the side of one */
  int line;          /* the width of a grid line */
  double middle;     /* from a cell's edge to its centre, placed so that a grid line is sharp */
  RowanBox grid;     /* the cells that are shown */
  RowanBox board;    /* the face of the frame or of the wood */
  int edge;          /* the board's thickness, seen below its face */
  int headroom;      /* above a frame, for the waiting disc; or 0 */
  double label_size; /* 0 if coordinates are off, or would be too small to read */
} RowanLayout;

void rowan_layout_init (RowanLayout *self, const RowanRules *rules, const RowanViewport *viewport);

gboolean rowan_layout_equal (const RowanLayout *a, const RowanLayout *b);

/* Where all the cells would lie, were none cut off. */
RowanBox rowan_layout_get_whole_grid (const RowanLayout *self);

/* The centre of @cell, which may lie off the board. */
RowanPoint rowan_layout_locate (const RowanLayout *self, RowanCell cell);

/* The same for a place. */
RowanPoint rowan_layout_locate_place (const RowanLayout *self, RowanCell place);

/* The cell at @point, or ROWAN_NO_CELL. A frame's columns reach from the headroom to its foot. */
RowanCell rowan_layout_pick (const RowanLayout *self, RowanPoint point);
