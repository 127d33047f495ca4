/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stopping, resuming, progress and threads. */

#include "engine/connect4/solver-test.h"

/* Far more than any of these tests should search, so that a limit that fails ends in an assertion.
 */
#define SAFETY_NODES 50000000

static void
assert_holds (RowanScoreRange range, int score)
{
  g_assert_cmpint (range.lower, <=, score);
  g_assert_cmpint (range.upper, >=, score);
}

/* An interrupted search must prove nothing false, and leave nothing false in the table. */
static void
test_interrupted (gconstpointer threads)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RowanSolver) calm = solver_test_new_solver (2);
  g_autoptr (RowanSolver) solver = solver_test_new_solver (2);
  int n_interruptions = 0;

  solver->n_threads = GPOINTER_TO_UINT (threads);
  for (int round = 0; round < 16; round++)
    {
      RowanPosition position = round % 2 == 0 ? solver_test_random_position (rand, 7, 6, 15)
                                              : solver_test_random_position (rand, 6, 5, 5);
      int score = solver_test_solve (calm, &position);
      RowanLimits limits = { .max_nodes = 100 };
      RowanSolverChoice choice;

      while (!rowan_solver_choose (solver, &position, &limits, NULL, &choice))
        {
          RowanPosition after = solver_test_drop (&position, choice.column);

          assert_holds (choice.score, score);
          g_assert_cmpint (-solver_test_solve (calm, &after), >=, choice.score.lower);
          limits.max_nodes *= 3;
          n_interruptions++;
        }
      g_assert_cmpint (choice.score.lower, ==, score);
    }
  g_assert_cmpint (n_interruptions, >, 30);
}

typedef struct
{
  gint stop;
  guint64 nodes;
} Stopper;

static void
stop_cb (const RowanSolverProgress *progress, gpointer data)
{
  Stopper *stopper = data;

  assert_holds (progress->score, -2);
  stopper->nodes = progress->nodes;
  g_atomic_int_set (&stopper->stop, TRUE);
}

static void
test_stop (gconstpointer threads)
{
  g_autoptr (RowanSolver) solver = solver_test_new_solver (2);
  RowanPosition position = solver_test_empty_board (8, 8);
  Stopper stopper = { 0 };
  RowanLimits limits = { &stopper.stop, .max_nodes = SAFETY_NODES };
  RowanScoreRange score;

  solver->n_threads = GPOINTER_TO_UINT (threads);
  solver->progress = stop_cb;
  solver->user_data = &stopper;
  g_assert_false (rowan_solver_solve (solver, &position, &limits, &score));
  assert_holds (score, -2);
  g_assert_cmpuint (stopper.nodes, >, 0);
  g_assert_cmpuint (rowan_solver_get_nodes (solver), <,
                    GPOINTER_TO_UINT (threads) == 1 ? stopper.nodes + 200 : SAFETY_NODES);
}

static void
test_deadline (void)
{
  g_autoptr (RowanSolver) solver = solver_test_new_solver (2);
  RowanPosition position = solver_test_empty_board (8, 8);
  RowanLimits limits = { .deadline_us = g_get_monotonic_time () + 5000, .max_nodes = SAFETY_NODES };
  RowanSolverColumns columns;

  g_assert_false (rowan_solver_score_columns (solver, &position, &limits, &columns));
  g_assert_cmpint (g_get_monotonic_time (), >=, limits.deadline_us);
  g_assert_cmpuint (rowan_solver_get_nodes (solver), <, SAFETY_NODES);
  g_assert_cmpint (columns.scores[0].lower, <, columns.scores[0].upper);
}

static void
test_table_is_kept (void)
{
  g_autoptr (RowanSolver) solver = solver_test_new_solver (2);
  RowanPosition position = solver_test_empty_board (5, 5);
  guint64 cold_nodes;

  g_assert_cmpint (solver_test_solve (solver, &position), ==, 0);
  cold_nodes = rowan_solver_get_nodes (solver);

  solver->table_mb = 2;
  g_assert_cmpint (solver_test_solve (solver, &position), ==, 0);
  g_assert_cmpuint (rowan_solver_get_nodes (solver), <, cold_nodes / 10);

  solver->table_mb = 1;
  g_assert_cmpint (solver_test_solve (solver, &position), ==, 0);
  g_assert_cmpuint (rowan_solver_get_nodes (solver), >, cold_nodes / 2);
}

static void
keep_columns_cb (const RowanSolverProgress *progress, gpointer reports)
{
  g_array_append_vals (reports, progress->columns, 1);
}

static void
test_columns_arrive_one_by_one (void)
{
  g_autoptr (RowanSolver) solver = solver_test_new_solver (2);
  g_autoptr (GArray) reports = g_array_new (FALSE, FALSE, sizeof (RowanSolverColumns));
  RowanPosition position = solver_test_empty_board (5, 4);
  RowanSolverColumns columns;
  guint counts_seen = 0;

  solver->progress = keep_columns_cb;
  solver->user_data = reports;
  g_assert_true (rowan_solver_score_columns (solver, &position, NULL, &columns));
  for (guint i = 0; i < reports->len; i++)
    {
      const RowanScoreRange *scores = g_array_index (reports, RowanSolverColumns, i).scores;
      int n_exact = 0;

      for (int column = 0; column < 5; column++)
        {
          assert_holds (scores[column], columns.scores[column].lower);
          n_exact += scores[column].lower == scores[column].upper;
        }
      counts_seen |= 1U << n_exact;
    }
  g_assert_cmphex (counts_seen, ==, (1U << 6) - 1);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_data_func ("/solver/limits/interrupted/alone", GUINT_TO_POINTER (1), test_interrupted);
  g_test_add_data_func ("/solver/limits/interrupted/threads", GUINT_TO_POINTER (3),
                        test_interrupted);
  g_test_add_data_func ("/solver/limits/stop/alone", GUINT_TO_POINTER (1), test_stop);
  g_test_add_data_func ("/solver/limits/stop/threads", GUINT_TO_POINTER (3), test_stop);
  g_test_add_func ("/solver/limits/deadline", test_deadline);
  g_test_add_func ("/solver/limits/table-is-kept", test_table_is_kept);
  g_test_add_func ("/solver/limits/columns-arrive-one-by-one", test_columns_arrive_one_by_one);
  return g_test_run ();
}
