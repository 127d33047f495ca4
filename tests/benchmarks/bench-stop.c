/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a search takes to answer once it is told to stop. Each starts with a cold table. */

#include "engine/rowan-engine.h"
#include "support/rowan-test.h"

#define N_SEARCHES 300
#define LONGEST_WAIT_US 30000

typedef struct
{
  gulong wait_us;
  gint stop;
  gint64 stopped_us;
} Stopper;

static gpointer
stop_later (gpointer data)
{
  Stopper *stopper = data;

  g_usleep (stopper->wait_us);
  stopper->stopped_us = g_get_monotonic_time ();
  g_atomic_int_set (&stopper->stop, TRUE);
  return NULL;
}

/* Negative if the search ended by itself. */
static gint64
measure (GRand *rand, RowanRules rules, int threads)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position = rowan_test_position (rules, "b1");
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  Stopper stopper = { g_rand_int_range (rand, 0, LONGEST_WAIT_US) };
  RowanEngineWatch watch = { &stopper.stop };
  GThread *thread = g_thread_new ("stopper", stop_later, &stopper);
  RowanSearchResult result;
  gint64 answered_us;

  budget.threads = threads;
  budget.use_book = FALSE;
  rowan_engine_search (engine, &position, &budget, &watch, &result);
  answered_us = g_get_monotonic_time ();
  g_thread_join (thread);

  return answered_us - stopper.stopped_us;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
get_ms (const GArray *times, guint index)
{
  return (double) g_array_index (times, gint64, index) / G_TIME_SPAN_MILLISECOND;
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));

  while (times->len < N_SEARCHES)
    {
      RowanRules rules = g_rand_boolean (rand)
                             ? rowan_test_random_rules (rand, ROWAN_MAX_SIZE)
                             : rowan_rules_for_game (g_rand_int_range (rand, 0, ROWAN_N_GAMES));
      gint64 time_us = measure (rand, rules, g_rand_int_range (rand, 1, 3));

      if (time_us >= 0)
        g_array_append_val (times, time_us);
    }

  g_array_sort (times, compare_times);
  g_print ("%d stops: median %.2f ms, 99%% within %.2f ms, longest %.2f ms\n", N_SEARCHES,
           get_ms (times, N_SEARCHES / 2), get_ms (times, N_SEARCHES * 99 / 100 - 1),
           get_ms (times, N_SEARCHES - 1));
  return 0;
}
