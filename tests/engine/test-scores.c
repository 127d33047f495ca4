/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever is marked as proved has to be true. */

#include "engine/engine-test.h"

#define SCORE_FIELD 4
#define PLENTY_OF_NODES 20000000

static int
count_empty (const RowanPosition *position)
{
  return rowan_rules_count_cells (&position->rules) - position->n_stones;
}

/* The score for @side by plain minimax over the core's rules. */
static int
minimax (const RowanPosition *position, RowanSide side)
{
  RowanSide winner = rowan_outcome_get_winner (position->outcome);
  int sign = position->side_to_move == side ? 1 : -1;
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);
  int best = -G_MAXINT;

  if (position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return winner == ROWAN_SIDE_NONE
               ? 0
               : (winner == side ? 1 : -1) * ((count_empty (position) + 2) / 2);

  for (int i = 0; i < n_cells + rowan_rules_allow_passing (&position->rules); i++)
    {
      RowanPosition next = *position;
      int score;

      rowan_position_apply (&next, i < n_cells ? rowan_stone_at (cells[i]) : ROWAN_PASS);
      score = sign * minimax (&next, side);
      best = MAX (best, score);
    }

  return sign * best;
}

static int
solve (RowanEngine *engine, const RowanPosition *position)
{
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 0);
  RowanScore score = rowan_engine_solve (engine, position, &budget, NULL);

  g_assert_cmpint (score.kind, ==, ROWAN_SCORE_EXACT);
  return score.value;
}

static void
check_claim (RowanScore claim, int truth)
{
  if (claim.kind == ROWAN_SCORE_EXACT)
    g_assert_cmpint (claim.value, ==, truth);
  else if (rowan_score_is_win (claim))
    g_assert_cmpint (claim.value, <=, truth);
  else if (rowan_score_is_loss (claim))
    g_assert_cmpint (claim.value, >=, truth);
  else
    g_assert_cmpint (claim.kind, ==, ROWAN_SCORE_ESTIMATE);
}

static void
test_against_minimax (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (RowanEngine) engine = rowan_engine_new ();

  for (int i = 0; i < (g_test_slow () ? 20000 : 400); i++)
    {
      RowanRules rules = rowan_test_random_rules (rand, 6);
      int n_empty = rowan_rules_allow_passing (&rules) ? 4 : 6 + rules.gravity;
      RowanPosition position = engine_test_fill (rand, rules, n_empty);
      RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, i, PLENTY_OF_NODES);
      RowanSearchResult result;
      int truth;

      if (count_empty (&position) > n_empty)
        continue;

      truth = minimax (&position, position.side_to_move);
      g_assert_cmpint (solve (engine, &position), ==, truth);

      budget.n_candidates = 1 + i % 3;
      result = engine_test_search (engine, &position, &budget);
      g_assert_cmpint (result.best.score.value, ==, truth);
      for (int j = 0; j < result.n_candidates; j++)
        {
          RowanPosition next = position;

          rowan_position_play_turn (&next, &result.candidates[j].turn, NULL);
          g_assert_cmpint (result.candidates[j].score.kind, ==, ROWAN_SCORE_EXACT);
          g_assert_cmpint (result.candidates[j].score.value, ==,
                           minimax (&next, position.side_to_move));
        }
    }
}

/* Returns whether the selective search proved a win or a loss that takes several turns. */
static gboolean
check_selective_search (RowanEngine *engine,
                        const RowanPosition *position,
                        const RowanBudget *budget)
{
  RowanSearchResult result = engine_test_search (engine, position, budget);

  for (int i = 0; i < result.n_candidates; i++)
    {
      RowanPosition next = *position;

      rowan_position_play_turn (&next, &result.candidates[i].turn, NULL);
      if (result.candidates[i].score.kind != ROWAN_SCORE_ESTIMATE)
        check_claim (result.candidates[i].score, next.outcome == ROWAN_OUTCOME_UNFINISHED
                                                     ? -solve (engine, &next)
                                                     : minimax (&next, position->side_to_move));
    }

  if (result.best.score.kind != ROWAN_SCORE_ESTIMATE && budget->n_candidates == 1)
    check_claim (result.best.score, solve (engine, position));
  return result.best.score.turns >= 2;
}

static void
test_proofs_under_random_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  int n_proofs = 0;

  for (int i = 0; i < (g_test_slow () ? 20000 : 500); i++)
    {
      RowanPosition position = engine_test_fill (rand, rowan_test_random_rules (rand, 6), 14);
      RowanBudget budget =
          engine_test_budget (i % 2 == 0 ? 6 : g_rand_int_range (rand, 1, 6), i, 0);

      budget.n_candidates = i % 5 == 0 ? 3 : 1;
      if (count_empty (&position) <= 16)
        n_proofs += check_selective_search (engine, &position, &budget);
    }

  g_assert_cmpint (n_proofs, >=, 15);
}

/* Boards on which double threats, and single ones with their zones, really decide the game. */
static void
test_proofs_with_two_stones (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT6);
  int n_proofs = 0;

  rules.win_length = 5;
  rules.columns = rules.rows = 7;

  for (int i = 0; i < (g_test_slow () ? 3000 : 150); i++)
    {
      RowanBudget budget = engine_test_budget (6, i, 0);
      RowanPosition position;

      rules.overline = i % 4 == 0 ? ROWAN_OVERLINE_IGNORED : ROWAN_OVERLINE_WINS;
      position = engine_test_fill (rand, rules, g_rand_int_range (rand, 30, 38));
      if (engine_test_search (engine, &position, &budget).best.score.turns <= 3)
        n_proofs += check_selective_search (engine, &position, &budget);
    }

  g_assert_cmpint (n_proofs, >=, 10);
}

static void
test_small_boards (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("mnk/small-boards.txt");
  g_autoptr (RowanEngine) engine = rowan_engine_new ();

  for (int i = 0; lines != NULL && lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], " ", -1);
      RowanPosition position = rowan_test_position (engine_test_small_board (fields), "");

      g_assert_cmpint (solve (engine, &position), ==, engine_test_number (fields[SCORE_FIELD]));
    }
}

static void
test_every_column (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT4),
                                                "d1 d2 d3 d4 d5 d6 c1 c2 c3 c4 c5 c6 a1 b1 g1 g2");
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, PLENTY_OF_NODES);
  RowanSearchResult result;

  budget.n_candidates = ROWAN_MAX_CANDIDATES;
  result = engine_test_search (engine, &position, &budget);
  g_assert_cmpint (result.n_candidates, ==, 5);

  for (int i = 0; i < result.n_candidates; i++)
    {
      RowanPosition next = position;

      rowan_position_play_turn (&next, &result.candidates[i].turn, NULL);
      g_assert_cmpint (result.candidates[i].score.kind, ==, ROWAN_SCORE_EXACT);
      g_assert_cmpint (result.candidates[i].score.value, ==, -solve (engine, &next));
      g_assert_cmpint (result.candidates[i].score.value, <=,
                       result.candidates[MAX (i - 1, 0)].score.value);
    }
}

static void
test_too_large (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 5000);
  RowanPosition position;

  rules.columns = rules.rows = 10;
  position = rowan_test_position (rules, "e1");
  g_assert_cmpint (rowan_engine_solve (engine, &position, &budget, NULL).kind, ==,
                   ROWAN_SCORE_ESTIMATE);
  g_assert_cmpint (engine_test_search (engine, &position, &budget).best.score.kind, ==,
                   ROWAN_SCORE_ESTIMATE);
}

static void
test_turns_to_the_win (void)
{
  static const struct
  {
    RowanGame game;
    const char *moves;
    int turns; /* negative for a loss */
  } cases[] = {
    { ROWAN_GAME_CONNECT4, "d1 d2 e1 e2", 2 },
    { ROWAN_GAME_CONNECT4, "d1 d2 e1 e2 f1", -1 },
    { ROWAN_GAME_TICTACTOE, "b2 b1", 3 },
    { ROWAN_GAME_TICTACTOE, "b2 b1 a1", -2 },
    { ROWAN_GAME_GOMOKU, "h8 a1 i8 a3 j8 a5", 2 },
    { ROWAN_GAME_CONNECT6, "j10 a1 a19 k10 l10 s1 s19 m10 c3", 0 },
    { ROWAN_GAME_CONNECT6, "j10 a1 a19 k10 l10 s1 s19 m10 c3 s10 a10", 1 },
  };
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 5000);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanPosition position =
          rowan_test_position (rowan_rules_for_game (cases[i].game), cases[i].moves);
      RowanScore score = engine_test_search (engine, &position, &budget).best.score;

      g_assert_cmpint (score.value < 0 ? -score.turns : score.turns, ==, cases[i].turns);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/scores/against-minimax", test_against_minimax);
  g_test_add_func ("/scores/proofs/random-rules", test_proofs_under_random_rules);
  g_test_add_func ("/scores/proofs/two-stones", test_proofs_with_two_stones);
  g_test_add_func ("/scores/small-boards", test_small_boards);
  g_test_add_func ("/scores/too-large", test_too_large);
  g_test_add_func ("/scores/turns-to-the-win", test_turns_to_the_win);
  g_test_add_func ("/scores/every-column", test_every_column);
  return g_test_run ();
}
