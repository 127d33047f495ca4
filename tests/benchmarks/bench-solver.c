/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the two things about the solver that no command shows: the exact score of every column, and
 * how soon it stops. Each measurement starts from a new solver. */

#include "engine/connect4/solver-test.h"

#include <stdlib.h>

static int min_stones = 9;
static int max_stones = 14;
static int n_samples = 100;
static int n_threads = 1;
static int seed = 1;
static gboolean measure_stopping;

typedef struct
{
  gint stop;
  gulong delay_us;
  gint64 stopped_us;
} Stopper;

static gint64
time_columns (RowanSolver *solver, GRand *rand)
{
  RowanPosition position =
      solver_test_random_position (rand, 7, 6, g_rand_int_range (rand, min_stones, max_stones + 1));
  gint64 start_us = g_get_monotonic_time ();
  RowanSolverColumns columns;

  rowan_solver_score_columns (solver, &position, NULL, &columns);
  return g_get_monotonic_time () - start_us;
}

static gpointer
stop_later (gpointer data)
{
  Stopper *stopper = data;

  g_usleep (stopper->delay_us);
  stopper->stopped_us = g_get_monotonic_time ();
  g_atomic_int_set (&stopper->stop, TRUE);
  return NULL;
}

static gint64
time_stopping (RowanSolver *solver, GRand *rand)
{
  RowanPosition position =
      g_rand_boolean (rand) ? solver_test_empty_board (7, 6) : solver_test_empty_board (9, 8);
  Stopper stopper = { .delay_us = g_rand_int_range (rand, 0, 40 * G_TIME_SPAN_MILLISECOND) };
  RowanLimits limits = { .stop = &stopper.stop };
  GThread *thread = g_thread_new ("stopper", stop_later, &stopper);
  RowanScoreRange score;
  gint64 end_us;

  solver->use_book = FALSE;
  rowan_solver_solve (solver, &position, &limits, &score);
  end_us = g_get_monotonic_time ();
  g_thread_join (thread);
  return end_us - stopper.stopped_us;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "min-stones", 0, 0, G_OPTION_ARG_INT, &min_stones, "Fewest stones in a position", "N" },
    { "max-stones", 0, 0, G_OPTION_ARG_INT, &max_stones, "Most stones in a position", "N" },
    { "samples", 0, 0, G_OPTION_ARG_INT, &n_samples, "How many measurements", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads, "Threads of the solver", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of the random positions", "N" },
    { "stop", 0, 0, G_OPTION_ARG_NONE, &measure_stopping, "Time stopping, not columns", NULL },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GRand) rand = NULL;
  g_autofree double *times_ms = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || n_samples < 1 || n_threads < 1 ||
      min_stones < 0 || min_stones > max_stones)
    {
      g_printerr ("Wrong options; see --help\n");
      return 2;
    }

  rand = g_rand_new_with_seed (seed);
  times_ms = g_new (double, n_samples);
  for (int i = 0; i < n_samples; i++)
    {
      g_autoptr (RowanSolver) solver = rowan_solver_new ();

      solver->n_threads = n_threads;
      times_ms[i] =
          (double) (measure_stopping ? time_stopping (solver, rand) : time_columns (solver, rand)) /
          G_TIME_SPAN_MILLISECOND;
    }

  qsort (times_ms, n_samples, sizeof *times_ms, compare_times);
  g_print ("%d samples: median %.2f ms, 95%% within %.2f ms, longest %.2f ms\n", n_samples,
           times_ms[n_samples / 2], times_ms[(n_samples * 95 + 99) / 100 - 1],
           times_ms[n_samples - 1]);
  return 0;
}
