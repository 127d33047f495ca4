/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-line.h"

static int
count_drops (const RowanPosition *position, RowanCell cell)
{
  return cell.row - rowan_position_find_landing (position, cell.column).row + 1;
}

gboolean
rowan_line_read (RowanLine *self, const RowanPosition *position)
{
  const RowanRules *rules = &position->rules;

  if (!rowan_rules_overline_wins (rules, self->side) &&
      (rowan_position_holds (position, rowan_cell_step (self->first, self->direction, -1),
                             self->side) ||
       rowan_position_holds (position,
                             rowan_cell_step (self->first, self->direction, rules->win_length),
                             self->side)))
    return FALSE;

  self->n_empty = self->cost = 0;
  for (int i = 0; i < rules->win_length; i++)
    {
      RowanCell cell = rowan_cell_step (self->first, self->direction, i);

      if (rowan_position_holds (position, cell, self->side))
        continue;
      if (!rowan_position_holds (position, cell, ROWAN_SIDE_NONE))
        return FALSE;

      self->empty[self->n_empty++] = cell;
      if (!rules->gravity)
        self->cost++;
      else if (self->direction.column == 0)
        self->cost = MAX (self->cost, count_drops (position, cell));
      else
        self->cost += count_drops (position, cell);
    }

  return TRUE;
}

static void
add_line (GArray *lines, RowanLine line, const RowanPosition *position, int max_empty)
{
  if (rowan_line_read (&line, position) && line.n_empty <= max_empty)
    g_array_append_val (lines, line);
}

GArray *
rowan_lines_list (const RowanPosition *position, RowanSide side, int max_empty)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (RowanLine));

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
        add_line (lines, (RowanLine){ side, rowan_cell (column, row), rowan_directions[i] },
                  position, max_empty);

  return lines;
}

GArray *
rowan_lines_narrow (const GArray *lines, const RowanPosition *position, int max_empty)
{
  GArray *left = g_array_new (FALSE, FALSE, sizeof (RowanLine));

  for (guint i = 0; i < lines->len; i++)
    add_line (left, g_array_index (lines, RowanLine, i), position, max_empty);
  return left;
}
