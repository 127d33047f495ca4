/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-shape-map.h"

#include <string.h>

void
rowan_shape_map_init (RowanShapeMap *self, int stride, int rows, RowanSide side)
{
  memset (self->shapes, 0, sizeof self->shapes);
  self->n_cells = 0;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < stride; column++)
      self->places[self->n_cells++] = rowan_cell (column, row);

  self->ply = 0;
  self->frames[0] = (RowanShapeFrame){ { ROWAN_MAP_NO_CELL, ROWAN_MAP_NO_CELL }, .side = side };
}
