/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/engine-test.h"

#define FILL_TRIES 20

RowanBudget
engine_test_budget (int level, guint32 seed, guint64 nodes)
{
  RowanBudget budget = rowan_budget_for_level (level);

  budget.turn_ms = ROWAN_NO_TIME_LIMIT;
  budget.max_nodes = level == ROWAN_MAX_LEVEL ? nodes : 0;
  budget.table_mb = 4;
  budget.has_seed = TRUE;
  budget.seed = seed;
  return budget;
}

static void
check_candidate (const RowanPosition *position, const RowanCandidate *candidate)
{
  g_autoptr (GError) error = NULL;
  RowanPosition next = *position;

  rowan_position_play_turn (&next, &candidate->turn, &error);
  g_assert_no_error (error);

  g_assert_cmpint (candidate->line_length, >=, candidate->turn.n_moves);
  for (int i = 0; i < candidate->turn.n_moves; i++)
    g_assert_true (rowan_move_equal (candidate->line[i], candidate->turn.moves[i]));
  for (int i = candidate->turn.n_moves; i < candidate->line_length; i++)
    {
      rowan_position_play (&next, candidate->line[i], &error);
      g_assert_no_error (error);
    }
}

void
engine_test_check_result (const RowanPosition *position,
                          const RowanBudget *budget,
                          const RowanSearchResult *result)
{
  g_assert_cmpint (result->n_candidates, >=, 1);
  g_assert_cmpint (result->n_candidates, <=, budget->n_candidates);
  for (int i = 0; i < result->n_candidates; i++)
    check_candidate (position, &result->candidates[i]);
}

RowanSearchResult
engine_test_search (RowanEngine *engine, const RowanPosition *position, const RowanBudget *budget)
{
  RowanSearchResult result;

  rowan_engine_search (engine, position, budget, NULL, &result);
  engine_test_check_result (position, budget, &result);
  return result;
}

/* Without gravity the winning stones lie on one line, near the stone @previous. */
static gboolean
wins_with (const RowanPosition *position, int stones, RowanCell previous)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);

  for (int i = 0; i < n_cells; i++)
    {
      int across = cells[i].column - previous.column;
      int up = cells[i].row - previous.row;
      RowanPosition next;

      if (!position->rules.gravity && !rowan_cell_is_none (previous) &&
          (across < 0 || MAX (across, ABS (up)) >= position->rules.win_length ||
           (across != 0 && up != 0 && across != ABS (up))))
        continue;

      next = *position;
      rowan_position_apply (&next, rowan_stone_at (cells[i]));
      if (next.outcome == rowan_outcome_won_by (position->side_to_move) ||
          (stones > 1 && wins_with (&next, stones - 1, cells[i])))
        return TRUE;
    }

  return FALSE;
}

int
engine_test_count_winning_stones (const RowanPosition *position)
{
  for (int stones = 1; stones <= position->stones_left; stones++)
    if (wins_with (position, stones, ROWAN_NO_CELL))
      return stones;

  return 0;
}

RowanPosition
engine_test_fill (GRand *rand, RowanRules rules, int n_empty)
{
  RowanPosition position;
  int n_failures = 0;

  rowan_position_init (&position, &rules);
  while (position.n_stones < rowan_rules_count_cells (&rules) - n_empty && n_failures < FILL_TRIES)
    {
      RowanPosition next = position;

      rowan_position_apply (&next, rowan_test_random_move (rand, &position));
      n_failures = next.outcome == ROWAN_OUTCOME_UNFINISHED ? 0 : n_failures + 1;
      if (n_failures == 0)
        position = next;
    }

  return position;
}

gint64
engine_test_number (const char *text)
{
  gint64 number = 0;

  g_assert_true (g_ascii_string_to_signed (text, 10, G_MININT64, G_MAXINT64, &number, NULL));
  return number;
}

RowanRules
engine_test_small_board (GStrv fields)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_TICTACTOE);

  rules.columns = (int) engine_test_number (fields[0]);
  rules.rows = (int) engine_test_number (fields[1]);
  rules.win_length = (int) engine_test_number (fields[2]);
  rules.gravity = g_str_equal (fields[3], "yes");
  return rules;
}

RowanPosition
engine_test_set_up (RowanRules rules, GStrv fields)
{
  g_autoptr (GError) error = NULL;
  RowanPosition position;
  RowanCell cell;

  rowan_position_init (&position, &rules);
  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    {
      g_auto (GStrv) words = g_strsplit (fields[side], " ", -1);

      for (char **word = words; *word != NULL && rowan_cell_parse (*word, &cell); word++)
        rowan_position_put (&position, cell, side);
    }

  rowan_position_finish_set_up (&position,
                                rowan_outcome_get_winner (rowan_outcome_from_id (fields[2])),
                                rules.turn_stones, &error);
  g_assert_no_error (error);
  return position;
}
