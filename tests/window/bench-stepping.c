/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Steps through a library in the real window: down a random line, back up a random way, and so on.
 * Each step is timed from the command to the end of the frame that shows it, without the wait for
 * the frame clock. Run it under support/with-display.sh, with the library's path. */

#include "window/rowan-test-app.h"

#include <stdlib.h>

#define N_STEPS 600
#define LEAST_MOVES 1000

static char *path;
static gint64 frame_start_us;
static gint64 painting_us;

static void
before_paint_cb (void)
{
  frame_start_us = g_get_monotonic_time ();
}

static void
after_paint_cb (void)
{
  painting_us += g_get_monotonic_time () - frame_start_us;
}

static RowanNodeId
pick_child (GRand *rand, const RowanRecord *record, RowanNodeId parent)
{
  RowanNodeId chosen = ROWAN_NO_NODE;
  int n_seen = 0;

  for (RowanNodeId id = rowan_record_get_node (record, parent)->first_child; id != ROWAN_NO_NODE;
       id = rowan_record_get_node (record, id)->next_sibling)
    if (g_rand_int_range (rand, 0, ++n_seen) == 0)
      chosen = id;

  return chosen;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report (const char *name, double *times_ms)
{
  qsort (times_ms, N_STEPS, sizeof *times_ms, compare_times);
  g_print ("%-22s median %.1f ms, 95%% %.1f, longest %.1f\n", name, times_ms[N_STEPS / 2],
           times_ms[N_STEPS * 95 / 100], times_ms[N_STEPS - 1]);
}

static void
step_through (RowanWindow *window)
{
  RowanGameModel *model = rowan_test_get (window, model);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  double commands_ms[N_STEPS];
  double totals_ms[N_STEPS];
  int n_back = 0;

  rowan_test_open (window, file);
  rowan_test_wait_for (rowan_record_count_moves (rowan_game_model_get_record (model)) >
                       LEAST_MOVES);
  rowan_test_activate (window, "go-first", NULL);
  rowan_test_settle (window);
  g_signal_connect (clock, "before-paint", before_paint_cb, NULL);
  g_signal_connect (clock, "after-paint", after_paint_cb, NULL);

  for (int i = 0; i < N_STEPS; i++)
    {
      const RowanNode *node = rowan_game_model_get_cursor_node (model);
      RowanNodeId id = pick_child (rand, rowan_game_model_get_record (model),
                                   rowan_game_model_get_cursor (model));
      gint64 start_us = g_get_monotonic_time ();

      if (id == ROWAN_NO_NODE && n_back == 0)
        n_back = g_rand_int_range (rand, 1, node->depth + 1);
      rowan_test_activate (window, "go-to", g_variant_new_uint32 (n_back > 0 ? node->parent : id));
      n_back -= n_back > 0;
      commands_ms[i] = (double) (g_get_monotonic_time () - start_us) / 1000;

      painting_us = 0;
      rowan_test_await_frame (window);
      totals_ms[i] = commands_ms[i] + (double) painting_us / 1000;
    }

  g_print ("%u moves, %d steps\n", rowan_record_count_moves (rowan_game_model_get_record (model)),
           N_STEPS);
  report ("The command", commands_ms);
  report ("With layout and paint", totals_ms);
}

int
main (int argc, char **argv)
{
  path = argv[argc - 1];
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/stepping", step_through);
  return g_test_run ();
}
