/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/rowan-puzzle-tools.h"

#include "model/study/rowan-grading.h"
#include "tools/puzzles/rowan-checker.h"

enum
{
  FLIP_COLUMNS = 1 << 0,
  FLIP_ROWS = 1 << 1,
  TRANSPOSE = 1 << 2,
  N_SYMMETRIES = 1 << 3,
};

static RowanCell
transform (const RowanRules *rules, RowanCell cell, int symmetry)
{
  int column = (symmetry & FLIP_COLUMNS) != 0 ? rules->columns - 1 - cell.column : cell.column;
  int row = (symmetry & FLIP_ROWS) != 0 ? rules->rows - 1 - cell.row : cell.row;
  RowanCell flipped = rowan_cell (column, row);

  return (symmetry & TRANSPOSE) != 0 ? (RowanCell){ flipped.row, flipped.column } : flipped;
}

/* Each stone by its distance from the first, or under gravity from the corner. */
static char *
describe (const RowanPosition *position, int symmetry)
{
  const RowanRules *rules = &position->rules;
  RowanCell origin = rules->gravity ? rowan_cell (0, 0) : ROWAN_NO_CELL;
  GString *text = g_string_new (rowan_game_get_id (rules->game));

  for (int row = 0; row < rules->rows; row++)
    for (int column = 0; column < rules->columns; column++)
      {
        RowanSide side =
            rowan_position_get (position, transform (rules, rowan_cell (column, row), symmetry));

        if (side == ROWAN_SIDE_NONE)
          continue;
        if (rowan_cell_is_none (origin))
          origin = rowan_cell (column, row);
        g_string_append_printf (text, " %d,%d,%d", column - origin.column, row - origin.row,
                                side == position->side_to_move);
      }

  return g_string_free (text, FALSE);
}

char *
rowan_position_dup_shape (const RowanPosition *position)
{
  int n_symmetries = position->rules.gravity ? FLIP_ROWS : N_SYMMETRIES;
  char *least = describe (position, 0);

  for (int symmetry = 1; symmetry < n_symmetries; symmetry++)
    {
      g_autofree char *text = describe (position, symmetry);

      if (strcmp (text, least) < 0)
        {
          g_free (least);
          least = g_steal_pointer (&text);
        }
    }

  return least;
}

static gboolean
has_answer (const RowanPuzzle *puzzle, const RowanPosition *position, const RowanTurn *turn)
{
  for (guint i = 0; i < puzzle->n_answers; i++)
    if (rowan_grading_is_same_turn (position, &puzzle->answers[i], turn))
      return TRUE;

  return FALSE;
}

const char *
rowan_puzzle_find_fault (const RowanPuzzle *puzzle)
{
  g_autoptr (GArray) faster = NULL;
  g_autoptr (GArray) wins = NULL;
  RowanPosition position;

  if (!rowan_puzzle_get_position (puzzle, &position))
    return "its moves are illegal, or end the game";

  for (guint i = 0; i < puzzle->n_answers; i++)
    {
      RowanPosition trial = position;

      if (!rowan_position_play_turn (&trial, &puzzle->answers[i], NULL))
        return "an answer is illegal";
    }

  faster = rowan_checker_list_wins (&position, puzzle->turns - 1);
  if (faster->len > 0)
    return "there is a faster win";

  wins = rowan_checker_list_wins (&position, puzzle->turns);
  for (guint i = 0; i < wins->len; i++)
    if (!has_answer (puzzle, &position, &g_array_index (wins, RowanTurn, i)))
      return "an answer is missing";

  return wins->len == puzzle->n_answers ? NULL : "an answer does not win in time";
}
