/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/connect4/solver-test.h"

#define MAX_RETREAT 12

RowanPosition
solver_test_empty_board (int columns, int rows)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  RowanPosition position;

  rules.columns = columns;
  rules.rows = rows;
  rowan_position_init (&position, &rules);
  return position;
}

RowanPosition
solver_test_position (const char *digits)
{
  RowanPosition position = solver_test_empty_board (7, 6);

  for (; g_ascii_isdigit (*digits); digits++)
    position = solver_test_drop (&position, *digits - '1');
  return position;
}

RowanPosition
solver_test_drop (const RowanPosition *position, int column)
{
  RowanPosition after = *position;

  g_assert_true (
      rowan_position_play (&after, rowan_position_aim (position, rowan_cell (column, 0)), NULL));
  return after;
}

static gboolean
can_win_at_once (const RowanPosition *position)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);

  for (int i = 0; i < n_cells; i++)
    if (solver_test_drop (position, cells[i].column).outcome ==
        rowan_outcome_won_by (position->side_to_move))
      return TRUE;
  return FALSE;
}

/* Lists the columns after which the opponent cannot win at once. */
static int
list_safe_columns (const RowanPosition *position, int columns[ROWAN_MAX_SIZE])
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);
  int n_safe = 0;

  for (int i = 0; i < n_cells; i++)
    {
      RowanPosition after = solver_test_drop (position, cells[i].column);

      if (!can_win_at_once (&after))
        columns[n_safe++] = cells[i].column;
    }
  return n_safe;
}

RowanPosition
solver_test_random_position (GRand *rand, int columns, int rows, int n_stones)
{
  g_autofree RowanPosition *line = g_new (RowanPosition, n_stones + 1);
  int depth = 0;

  g_assert_cmpint (n_stones, <, columns * rows);
  line[0] = solver_test_empty_board (columns, rows);
  while (depth < n_stones)
    {
      int safe[ROWAN_MAX_SIZE];
      int n_safe = list_safe_columns (&line[depth], safe);

      if (n_safe == 0)
        {
          depth -= g_rand_int_range (rand, 1, MIN (depth, MAX_RETREAT) + 1);
          continue;
        }
      line[depth + 1] = solver_test_drop (&line[depth], safe[g_rand_int_range (rand, 0, n_safe)]);
      depth++;
    }
  return line[depth];
}

RowanSolver *
solver_test_new_solver (gsize table_mb)
{
  RowanSolver *solver = rowan_solver_new ();

  solver->use_book = FALSE;
  solver->table_mb = table_mb;
  return solver;
}

int
solver_test_solve (RowanSolver *solver, const RowanPosition *position)
{
  RowanScoreRange score;

  g_assert_true (rowan_solver_solve (solver, position, NULL, &score));
  g_assert_cmpint (score.lower, ==, score.upper);
  return score.lower;
}
