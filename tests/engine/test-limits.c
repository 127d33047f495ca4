/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-limits.h"
#include "engine/engine-test.h"

typedef struct
{
  gint stop;
  guint64 nodes; /* when it was raised */
} Stopper;

static gint64
get_allowed_ms (gint64 turn_ms, gint64 clock_left_ms, gint64 increment_ms)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "");
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  RowanLimits limits;

  budget.turn_ms = turn_ms;
  budget.clock_left_ms = clock_left_ms;
  budget.increment_ms = increment_ms;
  limits = rowan_limits_start (&budget, &position, NULL);

  g_assert_cmpint (limits.last_start_us, <=, limits.deadline_us);
  return limits.deadline_us == 0 ? ROWAN_NO_TIME_LIMIT
                                 : (limits.deadline_us - limits.start_us) / 1000;
}

static void
test_turn_time (void)
{
  g_assert_cmpint (get_allowed_ms (ROWAN_NO_TIME_LIMIT, ROWAN_NO_TIME_LIMIT, 0), ==,
                   ROWAN_NO_TIME_LIMIT);
  g_assert_cmpint (get_allowed_ms (0, ROWAN_NO_TIME_LIMIT, 0), ==, 0);
  g_assert_cmpint (get_allowed_ms (10, ROWAN_NO_TIME_LIMIT, 0), ==, 7);
  g_assert_cmpint (get_allowed_ms (50, ROWAN_NO_TIME_LIMIT, 0), ==, 40);
  g_assert_cmpint (get_allowed_ms (100, ROWAN_NO_TIME_LIMIT, 0), ==, 88);
  g_assert_cmpint (get_allowed_ms (200, ROWAN_NO_TIME_LIMIT, 0), ==, 185);
  g_assert_cmpint (get_allowed_ms (2000, ROWAN_NO_TIME_LIMIT, 0), ==, 1950);
  g_assert_cmpint (get_allowed_ms (2000, G_MAXINT64, G_MAXINT64), ==, 1950);
  g_assert_cmpint (get_allowed_ms (2000, -500, 0), ==, 0);
  g_assert_cmpint (get_allowed_ms (ROWAN_NO_TIME_LIMIT, 300, 10000), <, 150);
  g_assert_cmpint (get_allowed_ms (ROWAN_NO_TIME_LIMIT, 60000, 5000), >, 5000);
}

/* Even if every turn of the longest game takes all that it is allowed. */
static void
test_clock_lasts (void)
{
  gint64 left_ms = 60000;

  g_assert_cmpint (get_allowed_ms (ROWAN_NO_TIME_LIMIT, left_ms, 0), >, 2000);
  for (int turn = 0; turn < ROWAN_MAX_CELLS / 2; turn++)
    left_ms -= get_allowed_ms (ROWAN_NO_TIME_LIMIT, left_ms, 0);
  g_assert_cmpint (left_ms, >=, 100);
}

static void
stop_cb (const RowanSearchResult *so_far, gpointer data)
{
  Stopper *stopper = data;

  if (stopper->nodes == 0 && so_far->nodes >= 1000)
    {
      stopper->nodes = so_far->nodes;
      g_atomic_int_set (&stopper->stop, TRUE);
    }
}

static void
test_stop (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT6), "j10 k11 i11");
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 0);
  Stopper stopper = { 0 };
  RowanEngineWatch watch = { &stopper.stop, stop_cb, &stopper };
  RowanSearchResult result;

  rowan_engine_search (engine, &position, &budget, &watch, &result);
  g_assert_cmpuint (result.nodes - stopper.nodes, <, 100);

  /* Stopped before it began, it still answers. */
  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    {
      position = rowan_test_position (rowan_rules_for_game (game), "b1");
      rowan_engine_search (engine, &position, &budget, &watch, &result);
      g_assert_true (rowan_position_play_turn (&position, &result.best.turn, NULL));
    }
}

typedef struct
{
  RowanPosition position;
  RowanBudget budget;
  RowanSearchResult last;
  int n_whole; /* reports with as many candidates as were asked for */
} Follower;

static void
follow_cb (const RowanSearchResult *so_far, gpointer data)
{
  Follower *follower = data;

  engine_test_check_result (&follower->position, &follower->budget, so_far);
  g_assert_cmpint (so_far->elapsed_ms, >=, follower->last.elapsed_ms);
  follower->n_whole += so_far->n_candidates == follower->budget.n_candidates;
  follower->last = *so_far;
}

/* The named games between them use every kind of search. */
static void
test_progress (void)
{
  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    for (int n_candidates = 1; n_candidates <= 3; n_candidates += 2)
      {
        g_autoptr (RowanEngine) engine = rowan_engine_new ();
        Follower follower = { rowan_test_position (rowan_rules_for_game (game), "c1"),
                              engine_test_budget (ROWAN_MAX_LEVEL, 1, 8000) };
        RowanEngineWatch watch = { NULL, follow_cb, &follower };
        RowanSearchResult result;

        follower.budget.n_candidates = n_candidates;
        rowan_engine_search (engine, &follower.position, &follower.budget, &watch, &result);
        g_assert_cmpint (follower.n_whole, >=, 2);
        g_assert_cmpmem (&follower.last.best, sizeof result.best, &result.best, sizeof result.best);
      }
}

static void
test_several_threads (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 8000);
  RowanRules small = rowan_rules_for_game (ROWAN_GAME_TICTACTOE);
  RowanPosition position;

  budget.threads = 3;
  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    {
      position = rowan_test_position (rowan_rules_for_game (game), "c1");
      budget.n_candidates = 1 + game % 2;
      engine_test_search (engine, &position, &budget);
    }

  small.columns = small.rows = 4;
  position = rowan_test_position (small, "");
  budget.max_nodes = 0;
  g_assert_cmpint (rowan_engine_solve (engine, &position, &budget, NULL).value, ==, 6);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/limits/turn-time", test_turn_time);
  g_test_add_func ("/limits/clock-lasts", test_clock_lasts);
  g_test_add_func ("/limits/stop", test_stop);
  g_test_add_func ("/limits/progress", test_progress);
  g_test_add_func ("/limits/several-threads", test_several_threads);
  return g_test_run ();
}
