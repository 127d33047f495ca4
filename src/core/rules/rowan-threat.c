/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-threat.h"

#define NO_THREAT G_MAXUINT8

/* A run of win-length cells that a side can still win on. */
typedef struct
{
  int n_empty;
  RowanCell empty[ROWAN_MAX_WIN_LENGTH];
  int cost; /* in stones, with those that gravity needs below it */
} Window;

/* One side's threats, at [row][column]. */
typedef struct
{
  guint8 kinds[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE];
  guint8 is_promising[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE]; /* in a window that lacks two stones */
  int n_winning_cells;
} Survey;

static int
count_drops (const RowanPosition *position, RowanCell cell)
{
  return cell.row - rowan_position_find_landing (position, cell.column).row + 1;
}

static gboolean
read_window (const RowanPosition *position,
             RowanSide side,
             RowanCell first,
             RowanCell direction,
             Window *window)
{
  const RowanRules *rules = &position->rules;

  if (!rowan_rules_overline_wins (rules, side) &&
      (rowan_position_holds (position, rowan_cell_step (first, direction, -1), side) ||
       rowan_position_holds (position, rowan_cell_step (first, direction, rules->win_length),
                             side)))
    return FALSE;

  *window = (Window){ 0 };
  for (int i = 0; i < rules->win_length; i++)
    {
      RowanCell cell = rowan_cell_step (first, direction, i);

      if (rowan_position_holds (position, cell, side))
        continue;
      if (!rowan_position_holds (position, cell, ROWAN_SIDE_NONE))
        return FALSE;

      window->empty[window->n_empty++] = cell;
      if (!rules->gravity)
        window->cost++;
      else if (direction.column == 0)
        window->cost = MAX (window->cost, count_drops (position, cell));
      else
        window->cost += count_drops (position, cell);
    }

  return TRUE;
}

static void
note_window (Survey *self, const Window *window, int turn_stones)
{
  for (int i = 0; i < window->n_empty; i++)
    {
      RowanCell cell = window->empty[i];
      guint8 *kind = &self->kinds[cell.row][cell.column];

      if (window->cost <= turn_stones)
        {
          self->n_winning_cells += *kind != ROWAN_THREAT_WIN;
          *kind = ROWAN_THREAT_WIN;
        }
      else if (window->n_empty == 1)
        *kind = MIN (*kind, ROWAN_THREAT_WAITING);
      else if (window->n_empty == 2)
        self->is_promising[cell.row][cell.column] = TRUE;
    }
}

static void
survey_windows (Survey *self, const RowanPosition *position, RowanSide side)
{
  Window window;

  *self = (Survey){ 0 };
  memset (self->kinds, NO_THREAT, sizeof self->kinds);

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
        if (read_window (position, side, rowan_cell (column, row), rowan_directions[i], &window))
          note_window (self, &window, position->rules.turn_stones);
}

static gboolean
makes_double_threat (const RowanPosition *position, RowanSide side, RowanCell cell)
{
  RowanPosition trial = *position;
  Survey survey;

  trial.side_to_move = side;
  if (!rowan_position_play (&trial, rowan_stone_at (cell), NULL))
    return FALSE;

  survey_windows (&survey, &trial, side);
  return survey.n_winning_cells >= 2;
}

static void
add_threats (GArray *threats, const RowanPosition *position, RowanSide side)
{
  gboolean doubles_matter;
  Survey survey;

  survey_windows (&survey, position, side);
  doubles_matter = position->rules.turn_stones == 1 && survey.n_winning_cells == 0;

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      {
        RowanThreat threat = { rowan_cell (column, row), side, ROWAN_THREAT_DOUBLE };

        if (survey.kinds[row][column] != NO_THREAT)
          threat.kind = survey.kinds[row][column];
        else if (!doubles_matter || !survey.is_promising[row][column] ||
                 !makes_double_threat (position, side, threat.cell))
          continue;

        g_array_append_val (threats, threat);
      }
}

GArray *
rowan_position_list_threats (const RowanPosition *self)
{
  GArray *threats = g_array_new (FALSE, FALSE, sizeof (RowanThreat));

  if (self->outcome == ROWAN_OUTCOME_UNFINISHED)
    for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
      add_threats (threats, self, side);

  return threats;
}
