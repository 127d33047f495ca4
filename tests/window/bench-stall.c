/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures the longest time that the window's main loop goes without running a 1 ms timer, while
 * level 8 plays itself with animations and sounds on. Run it under support/with-display.sh. */

#include "ui/rowan-settings.h"
#include "window/rowan-test-app.h"

#define SECONDS_A_GAME 8

typedef struct
{
  gint64 last_beat;
  gint64 longest_gap_us;
} Pulse;

static gboolean
beat_cb (gpointer data)
{
  Pulse *pulse = data;
  gint64 now = g_get_monotonic_time ();

  pulse->longest_gap_us = MAX (pulse->longest_gap_us, now - pulse->last_beat);
  pulse->last_beat = now;
  return G_SOURCE_CONTINUE;
}

static void
measure_game (RowanWindow *window, RowanGame game)
{
  Pulse pulse = { 0 };
  gint64 end;
  guint beat_id;

  rowan_test_start_game (window, game, ROWAN_MAX_LEVEL);
  rowan_test_settle (window);

  pulse.last_beat = g_get_monotonic_time ();
  end = pulse.last_beat + SECONDS_A_GAME * G_TIME_SPAN_SECOND;
  beat_id = g_timeout_add (1, beat_cb, &pulse);
  rowan_game_model_set_player (window->model, ROWAN_SIDE_FIRST, NULL, ROWAN_MAX_LEVEL);
  while (pulse.last_beat < end)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (beat_id);

  g_print ("%-9s %2d turns, longest stall %.1f ms\n", rowan_game_get_id (game),
           rowan_game_model_get_cursor_node (window->model)->turn,
           (double) pulse.longest_gap_us / G_TIME_SPAN_MILLISECOND);
}

static void
measure (RowanWindow *window)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  measure_game (window, ROWAN_GAME_CONNECT4);
  measure_game (window, ROWAN_GAME_CONNECT6);
  measure_game (window, ROWAN_GAME_RENJU);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_run (measure);
  return 0;
}
