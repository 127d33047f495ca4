/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/engine-test.h"

#define NODES (g_test_slow () ? 200000 : 15000)

static RowanPosition
open_with (RowanRules rules, RowanOpening opening, const char *moves)
{
  RowanPosition position = rowan_test_position (rules, "");
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  RowanMove move;

  g_assert_true (rowan_position_begin_opening (&position, opening, NULL));
  for (char **word = words; *word != NULL; word++)
    g_assert_true (rowan_move_parse (*word, &move) && rowan_position_play (&position, move, NULL));

  return position;
}

static RowanMove
decide (RowanEngine *engine, const RowanPosition *position, const RowanBudget *budget)
{
  RowanSearchResult result;

  rowan_engine_search (engine, position, budget, NULL, &result);
  g_assert_cmpint (result.n_candidates, ==, 1);
  g_assert_cmpint (result.best.turn.n_moves, ==, 1);
  g_assert_cmpint (result.best.score.kind, ==, ROWAN_SCORE_ESTIMATE);
  g_assert_true (rowan_position_check (position, result.best.turn.moves[0], NULL));
  return result.best.turn.moves[0];
}

static void
test_every_level_and_size (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 4 * ROWAN_MAX_LEVEL; i++)
    {
      RowanRules rules = rowan_rules_for_game (i % 3 ? ROWAN_GAME_GOMOKU : ROWAN_GAME_GOMOKU_EXACT);
      RowanBudget budget = engine_test_budget (1 + i % ROWAN_MAX_LEVEL, i, 0);
      RowanPosition position;

      rules.columns = g_rand_int_range (rand, 5, ROWAN_MAX_SIZE + 1);
      rules.rows = i % 5 == 0 ? ROWAN_MIN_SIZE : g_rand_int_range (rand, 5, ROWAN_MAX_SIZE + 1);
      budget.max_nodes = 2000;
      budget.turn_ms = i % 7 == 0 ? 0 : ROWAN_NO_TIME_LIMIT;
      budget.n_candidates = 1 + i % 2;

      position = open_with (rules, ROWAN_OPENING_SWAP2, "");
      while (position.opening != ROWAN_OPENING_NONE)
        rowan_position_apply (&position, decide (engine, &position, &budget));
    }
}

static void
test_takes_the_better_colour (void)
{
  static const struct
  {
    const char *moves;
    RowanMoveKind choice;
  } cases[] = {
    { "h8 a1 i8", ROWAN_MOVE_TAKE_FIRST },
    { "a1 h8 o15", ROWAN_MOVE_TAKE_SECOND },
    { "h8 a1 i8 two a15 i9", ROWAN_MOVE_TAKE_FIRST },
    { "a1 h8 o15 two i8 a15", ROWAN_MOVE_TAKE_SECOND },
  };
  g_autoptr (RowanEngine) engine = rowan_engine_new ();

  for (int level = ROWAN_MAX_LEVEL - 1; level <= ROWAN_MAX_LEVEL; level++)
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        RowanPosition position = open_with (rowan_rules_for_game (ROWAN_GAME_GOMOKU),
                                            ROWAN_OPENING_SWAP2, cases[i].moves);
        RowanBudget budget = engine_test_budget (level, 1, NODES / 5);

        g_assert_cmpint (decide (engine, &position, &budget).kind, ==, cases[i].choice);
      }
}

/* Three stones at random are mostly far from even. */
static void
test_opens_evenly (void)
{
  int n_openings = g_test_slow () ? 20 : 2;
  int imbalance = 0;

  for (int seed = 0; seed < n_openings; seed++)
    {
      g_autoptr (RowanEngine) opener = rowan_engine_new ();
      g_autoptr (RowanEngine) judge = rowan_engine_new ();
      RowanPosition position =
          open_with (rowan_rules_for_game (ROWAN_GAME_GOMOKU), ROWAN_OPENING_SWAP2, "");
      RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, seed, 3 * NODES);

      while (!rowan_position_awaits_choice (&position))
        rowan_position_apply (&position, decide (opener, &position, &budget));

      rowan_position_leave_opening (&position);
      budget.max_nodes = NODES;
      imbalance += abs (engine_test_search (judge, &position, &budget).best.score.value);
    }

  g_assert_cmpint (imbalance / n_openings, <, ROWAN_MAX_ESTIMATE / 5);
}

static RowanPosition
open_renju (RowanOpening opening, const char *moves)
{
  return open_with (rowan_rules_for_game (ROWAN_GAME_RENJU), opening, moves);
}

static void
test_renju_at_every_level (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();

  for (int i = 0; i < (g_test_slow () ? 40 : 2) * ROWAN_MAX_LEVEL; i++)
    {
      RowanBudget budget = engine_test_budget (1 + i % ROWAN_MAX_LEVEL, i, 1500);
      RowanPosition position = open_renju (
          i / ROWAN_MAX_LEVEL % 2 ? ROWAN_OPENING_TARAGUCHI_10 : ROWAN_OPENING_SOOSORV_8, "");

      budget.turn_ms = i % 3 == 0 ? 0 : ROWAN_NO_TIME_LIMIT;
      while (position.opening != ROWAN_OPENING_NONE)
        rowan_position_apply (&position, decide (engine, &position, &budget));
    }
}

static void
test_renju_roles (void)
{
  static const struct
  {
    RowanOpening opening;
    const char *moves;
    const char *answer;
  } cases[] = {
    { ROWAN_OPENING_SOOSORV_8, "h8 h9 i9", "black" },
    { ROWAN_OPENING_SOOSORV_8, "h8 h9 i9 white a1", "count:8" },
    { ROWAN_OPENING_SOOSORV_8, "h8 h9 i9 white a1 count:1", "black" },
    { ROWAN_OPENING_SOOSORV_8, "h8 h9 i9 white g7 count:3 black offer:j10/a15/i8", "a15" },
    { ROWAN_OPENING_TARAGUCHI_10, "h8 white h9 black i9 white e5", "offer:" },
    { ROWAN_OPENING_TARAGUCHI_10, "h8 white h9 black i9 white e5 black j8", "black" },
    { ROWAN_OPENING_TARAGUCHI_10, "h8 white h9 black j6 white g9 black l4", "white" },
  };
  g_autoptr (RowanEngine) engine = rowan_engine_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanPosition position = open_renju (cases[i].opening, cases[i].moves);
      RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 2 * NODES);
      RowanMove move = decide (engine, &position, &budget);
      g_autofree char *start = g_strndup (rowan_move_name (move).text, strlen (cases[i].answer));

      g_assert_cmpstr (start, ==, cases[i].answer);
    }
}

static void
test_offers_the_best_stone (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position = open_renju (ROWAN_OPENING_SOOSORV_8, "h8 h9 i9 white g9 count:5 black");
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 2 * NODES);
  RowanMove offer = decide (engine, &position, &budget);

  rowan_position_leave_opening (&position);
  g_assert_cmpint (
      rowan_move_find_offer (
          &offer, engine_test_search (engine, &position, &budget).best.turn.moves[0].cell),
      >=, 0);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/opening-play/swap2/every-level-and-size", test_every_level_and_size);
  g_test_add_func ("/opening-play/swap2/takes-the-better-colour", test_takes_the_better_colour);
  g_test_add_func ("/opening-play/swap2/opens-evenly", test_opens_evenly);
  g_test_add_func ("/opening-play/renju/every-level", test_renju_at_every_level);
  g_test_add_func ("/opening-play/renju/roles", test_renju_roles);
  g_test_add_func ("/opening-play/renju/offers-the-best-stone", test_offers_the_best_stone);
  return g_test_run ();
}
