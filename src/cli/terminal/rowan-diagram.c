/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/terminal/rowan-diagram.h"

#include <unistd.h>

#define MAX_NARROW_COLUMNS 9
#define WIDE_CELL 3
#define ROW_LABEL_WIDTH 2

#define LAST_STONE_COLOR "\033[1;36m"
#define WINNING_COLOR "\033[1;32m"
#define NO_COLOR "\033[0m"

char
rowan_diagram_get_symbol (const RowanRules *rules, RowanSide side)
{
  return (rules->gravity ? "XO " : "X@.")[side];
}

static const char *
choose_color (const RowanPosition *position, RowanCell cell)
{
  if (rowan_position_get (position, cell) == ROWAN_SIDE_NONE)
    return NULL;
  if (rowan_has_won (position, cell.row, cell.column))
    return WINNING_COLOR;
  return rowan_cell_equal (cell, position->last_stone) ? LAST_STONE_COLOR : NULL;
}

static void
append_row (GString *text, const RowanPosition *position, int row, int width, gboolean colored)
{
  for (int column = 0; column < position->rules.columns; column++)
    {
      const char *color = colored ? choose_color (position, rowan_cell (column, row)) : NULL;

      g_string_append_printf (
          text, "%s%*c%s", color != NULL ? color : "", width,
          rowan_diagram_get_symbol (&position->rules, position->grid[row][column]),
          color != NULL ? NO_COLOR : "");
    }
}

static void
draw_frame (GString *text, const RowanPosition *position, gboolean colored)
{
  const RowanRules *rules = &position->rules;
  int width = rules->columns > MAX_NARROW_COLUMNS ? WIDE_CELL : 1;
  g_autofree char *edge = g_strnfill (rules->columns * width, '-');

  g_string_append_printf (text, "+%s+\n", edge);
  for (int row = rules->rows - 1; row >= 0; row--)
    {
      g_string_append_c (text, '|');
      append_row (text, position, row, width, colored);
      g_string_append (text, "|\n");
    }

  g_string_append_printf (text, "+%s+\n ", edge);
  for (int column = 0; column < rules->columns; column++)
    g_string_append_printf (text, "%*d", width, column + 1);
  g_string_append (text, " \n");
}

static void
draw_grid (GString *text,
           const RowanPosition *position,
           RowanDiagramLabels labels,
           gboolean colored)
{
  for (int row = position->rules.rows - 1; row >= 0; row--)
    {
      g_string_append_printf (text, "%*d", ROW_LABEL_WIDTH,
                              labels == ROWAN_DIAGRAM_CELLS ? row + 1 : row);
      append_row (text, position, row, WIDE_CELL, colored);
      g_string_append_c (text, '\n');
    }

  g_string_append_printf (text, "%*s", ROW_LABEL_WIDTH, "");
  for (int column = 0; column < position->rules.columns; column++)
    if (labels == ROWAN_DIAGRAM_CELLS)
      g_string_append_printf (text, "%*c", WIDE_CELL, 'a' + column);
    else
      g_string_append_printf (text, "%*d", WIDE_CELL, column);
  g_string_append_c (text, '\n');
}

char *
rowan_diagram_draw (const RowanPosition *position, RowanDiagramLabels labels, gboolean colored)
{
  GString *text = g_string_new (NULL);

  if (position->rules.gravity)
    draw_frame (text, position, colored);
  else
    draw_grid (text, position, labels, colored);

  return g_string_free (text, FALSE);
}

void
rowan_diagram_print (const RowanPosition *position, RowanDiagramLabels labels)
{
  const char *refusal = g_getenv ("NO_COLOR");
  gboolean colored = isatty (STDOUT_FILENO) && (refusal == NULL || *refusal == '\0') &&
                     g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
  g_autofree char *text = rowan_diagram_draw (position, labels, colored);

  g_print ("%s", text);
}
