/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures the longest time that the window's main loop goes without running a 1 ms timer: while
 * level 8 plays itself with animations and sounds on, or, given a file, while that opens, its
 * move list scrolls and a change is kept. Run it under support/with-display.sh. */

#include "ui/sidebar/rowan-move-list-view.h"
#include "window/rowan-test-app.h"

#define SECONDS_A_GAME 8
#define SECONDS_TO_KEEP 6
#define SCROLL_STEPS 60

static const char *path;
static gint64 last_beat;
static gint64 longest_gap_us;

static gboolean
beat_cb (gpointer data)
{
  gint64 now = g_get_monotonic_time ();

  longest_gap_us = MAX (longest_gap_us, now - last_beat);
  last_beat = now;
  return G_SOURCE_CONTINUE;
}

static void
begin (void)
{
  last_beat = g_get_monotonic_time ();
  longest_gap_us = 0;
}

static void
run_for (gint64 duration_us)
{
  gint64 end = g_get_monotonic_time () + duration_us;

  while (g_get_monotonic_time () < end)
    g_main_context_iteration (NULL, TRUE);
}

static void
report (RowanWindow *window, const char *what)
{
  g_print ("%-9s %3d turns, longest stall %.1f ms\n", what,
           rowan_game_model_get_cursor_node (rowan_test_get (window, model))->turn,
           (double) longest_gap_us / G_TIME_SPAN_MILLISECOND);
}

static void
measure_game (RowanWindow *window, RowanGame game)
{
  rowan_test_start_game (window, game, ROWAN_MAX_LEVEL);
  rowan_test_settle (window);

  begin ();
  rowan_game_model_set_player (rowan_test_get (window, model), ROWAN_SIDE_FIRST, NULL,
                               ROWAN_MAX_LEVEL);
  run_for (SECONDS_A_GAME * G_TIME_SPAN_SECOND);
  report (window, rowan_game_get_id (game));
}

static void
measure_file (RowanWindow *window)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  GtkAdjustment *scroll;

  begin ();
  rowan_test_open (window, file);
  rowan_test_wait_for (rowan_document_holds_file (rowan_test_get (window, document), file));
  run_for (G_TIME_SPAN_SECOND);
  report (window, "opening");

  scroll = gtk_scrolled_window_get_vadjustment (
      rowan_test_await_widget (rowan_test_await_widget (window, ROWAN_TYPE_MOVE_LIST_VIEW, NULL),
                               GTK_TYPE_SCROLLED_WINDOW, NULL));
  begin ();
  for (int i = SCROLL_STEPS; i >= 0; i--)
    {
      gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll) * i / SCROLL_STEPS);
      run_for (G_TIME_SPAN_SECOND / SCROLL_STEPS);
    }
  report (window, "scrolling");

  begin ();
  rowan_game_model_set_comment (rowan_test_get (window, model), ROWAN_ROOT, "Changed");
  run_for (SECONDS_TO_KEEP * G_TIME_SPAN_SECOND);
  report (window, "keeping");
}

static void
measure (RowanWindow *window)
{
  guint beat_id = g_timeout_add (1, beat_cb, NULL);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  if (path != NULL)
    {
      measure_file (window);
    }
  else
    {
      measure_game (window, ROWAN_GAME_CONNECT4);
      measure_game (window, ROWAN_GAME_CONNECT6);
      measure_game (window, ROWAN_GAME_RENJU);
    }

  g_source_remove (beat_id);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  path = argv[1];
  rowan_test_app_run (measure);
  return 0;
}
