/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-position-state.h"

const RowanCell rowan_directions[ROWAN_N_DIRECTIONS] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };

void
rowan_position_put (RowanPosition *self, RowanCell cell, RowanSide side)
{
  g_return_if_fail (rowan_rules_contain (&self->rules, cell));

  self->n_stones +=
      (side != ROWAN_SIDE_NONE) - (rowan_position_get (self, cell) != ROWAN_SIDE_NONE);
  self->grid[cell.row][cell.column] = side;
}

int
rowan_position_measure_line (const RowanPosition *self,
                             RowanCell cell,
                             RowanSide side,
                             RowanCell direction,
                             RowanSegment *segment)
{
  int behind = 0;
  int ahead = 0;

  while (rowan_position_holds (self, rowan_cell_step (cell, direction, -behind - 1), side))
    behind++;
  while (rowan_position_holds (self, rowan_cell_step (cell, direction, ahead + 1), side))
    ahead++;

  if (segment != NULL)
    *segment = (RowanSegment){ rowan_cell_step (cell, direction, -behind),
                               rowan_cell_step (cell, direction, ahead) };
  return behind + 1 + ahead;
}
