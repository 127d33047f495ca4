/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-scene.h"

static void
mark_winning_lines (RowanScene *self)
{
  RowanSegment lines[ROWAN_N_DIRECTIONS];
  int n_lines = rowan_position_get_winning_lines (&self->position, lines);

  for (int i = 0; i < n_lines; i++)
    {
      RowanCell from = lines[i].from;
      RowanCell to = lines[i].to;
      RowanCell step =
          rowan_cell (CLAMP (to.column - from.column, -1, 1), CLAMP (to.row - from.row, -1, 1));

      for (; !rowan_cell_equal (from, to); from = rowan_cell_step (from, step, 1))
        self->spots[from.row][from.column].winning = TRUE;
      self->spots[to.row][to.column].winning = TRUE;
    }
}

void
rowan_scene_init (RowanScene *self, const RowanPosition *position)
{
  *self = (RowanScene){ .position = *position, .preview = ROWAN_NO_CELL, .cursor = ROWAN_NO_CELL };

  mark_winning_lines (self);

  if (position->foul != ROWAN_FOUL_NONE)
    self->spots[position->last_stone.row][position->last_stone.column].forbidden = TRUE;

  if (position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return;

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      self->spots[row][column].forbidden =
          position->grid[row][column] == ROWAN_SIDE_NONE &&
          rowan_position_get_foul (position, rowan_cell (column, row)) != ROWAN_FOUL_NONE;
}

void
rowan_scene_init_from_record (RowanScene *self, const RowanRecord *record, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (record, id);
  int last_turn = node->turn;
  RowanPosition position;

  rowan_record_get_position (record, id, &position);
  rowan_scene_init (self, &position);

  for (; node->depth > 0; node = rowan_record_get_node (record, node->parent))
    if (node->move.kind == ROWAN_MOVE_STONE)
      {
        RowanSpot *spot = &self->spots[node->move.cell.row][node->move.cell.column];

        spot->number = node->turn;
        spot->last_turn = node->turn == last_turn;
      }
}
