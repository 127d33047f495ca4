/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the engine shows beside its turn: the score of an only move, and the line of a proof. */

#include "engine/engine-test.h"

/* White has to block the four, and then loses by force. */
static void
test_only_move (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU),
                                                "a1 o1 a2 o3 a3 o5 h8 o7 i8 m1 j9 k1 j10 c15 a4");
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 0);

  budget.explains = TRUE;
  g_assert_true (rowan_score_is_loss (engine_test_search (engine, &position, &budget).best.score));
}

static void
test_only_move_is_quick (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "a1 h8 a2 i9 a3 o1 a4");
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 40000);
  RowanSearchResult quick = engine_test_search (engine, &position, &budget);

  g_assert_cmpint (quick.depth, >=, 5);
  g_assert_cmpuint (quick.nodes, <, 11000);
  budget.explains = TRUE;
  g_assert_cmpuint (engine_test_search (engine, &position, &budget).nodes, >=, 40000);
}

/* Returns whether @candidate is a proved win or loss. */
static gboolean
check_line (RowanPosition position, const RowanCandidate *candidate)
{
  RowanSide side = position.side_to_move;

  if (!rowan_score_is_win (candidate->score) && !rowan_score_is_loss (candidate->score))
    return FALSE;

  for (int i = 0; i < candidate->line_length; i++)
    rowan_position_apply (&position, candidate->line[i]);
  g_assert_cmpint (rowan_outcome_get_winner (position.outcome), ==,
                   candidate->score.value > 0 ? side : rowan_side_other (side));
  return TRUE;
}

static void
test_proved_lines_end (gconstpointer data)
{
  RowanRules rules = rowan_rules_for_game (GPOINTER_TO_INT (data));
  int n_proved = 0;

  for (int seed = 0; seed < (g_test_slow () ? 60 : 3); seed++)
    {
      g_autoptr (RowanEngine) engine = rowan_engine_new ();
      RowanBudget weak = engine_test_budget (4, seed, 0);
      RowanPosition position = rowan_test_position (rules, "");

      while (position.outcome == ROWAN_OUTCOME_UNFINISHED && position.n_stones < 50)
        {
          RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, seed, 3000);
          RowanSearchResult result;

          budget.explains = TRUE;
          budget.n_candidates = 1 + seed % 3;
          if (position.n_stones >= (rules.gravity ? 16 : 4))
            {
              result = engine_test_search (engine, &position, &budget);
              for (int i = 0; i < result.n_candidates; i++)
                n_proved += check_line (position, &result.candidates[i]);
            }

          result = engine_test_search (engine, &position, &weak);
          position = rowan_position_after_turn (&position, &result.best.turn);
        }
    }

  g_assert_cmpint (n_proved, >=, 5);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/lines/only-move/is-searched", test_only_move);
  g_test_add_func ("/lines/only-move/is-quick", test_only_move_is_quick);
  for (RowanGame game = ROWAN_GAME_CONNECT4; game <= ROWAN_GAME_RENJU; game++)
    {
      g_autofree char *path = g_strconcat ("/lines/end/", rowan_game_get_id (game), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (game), test_proved_lines_end);
    }

  return g_test_run ();
}
