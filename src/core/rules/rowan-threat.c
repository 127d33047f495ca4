/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-threat.h"

#include "core/rules/rowan-line.h"

#define NO_THREAT G_MAXUINT8

/* One side's threats, at [row][column]. */
typedef struct
{
  guint8 kinds[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE];
  guint8 is_promising[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE]; /* in a line that lacks two stones */
  int n_winning_cells;
} Survey;

static void
note_line (Survey *self, const RowanLine *line, int turn_stones)
{
  for (int i = 0; i < line->n_empty; i++)
    {
      RowanCell cell = line->empty[i];
      guint8 *kind = &self->kinds[cell.row][cell.column];

      if (line->cost <= turn_stones)
        {
          self->n_winning_cells += *kind != ROWAN_THREAT_WIN;
          *kind = ROWAN_THREAT_WIN;
        }
      else if (line->n_empty == 1)
        *kind = MIN (*kind, ROWAN_THREAT_WAITING);
      else if (line->n_empty == 2)
        self->is_promising[cell.row][cell.column] = TRUE;
    }
}

static void
survey_lines (Survey *self, const RowanPosition *position, RowanSide side)
{
  int turn_stones = position->rules.turn_stones;
  g_autoptr (GArray) lines = rowan_lines_list (position, side, MAX (2, turn_stones));

  *self = (Survey){ 0 };
  memset (self->kinds, NO_THREAT, sizeof self->kinds);

  for (guint i = 0; i < lines->len; i++)
    note_line (self, &g_array_index (lines, RowanLine, i), turn_stones);
}

static gboolean
makes_double_threat (const RowanPosition *position, RowanSide side, RowanCell cell)
{
  RowanPosition trial = *position;
  Survey survey;

  trial.side_to_move = side;
  if (!rowan_position_play (&trial, rowan_stone_at (cell), NULL))
    return FALSE;

  survey_lines (&survey, &trial, side);
  return survey.n_winning_cells >= 2;
}

static void
add_threats (GArray *threats, const RowanPosition *position, RowanSide side)
{
  gboolean doubles_matter;
  Survey survey;

  survey_lines (&survey, position, side);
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
