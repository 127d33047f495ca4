/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fills a library with random games, then times the Games page until it is drawn: with no index,
 * with one, and after a search. Run it under support/with-display.sh, with the number of games. */

#include "formats/native/rowan-keyfile.h"
#include "ui/games/rowan-game-row.h"
#include "ui/games/rowan-games-page.h"
#include "window/rowan-test-app.h"

#include <glib/gstdio.h>

#define N_RUNS 5
#define MAX_MOVES 60
#define N_NAMES 500

static guint n_games = 10000;
static gint64 last_beat;
static gint64 longest_gap_us;
static gint64 launched_us;

static void
write_game (GRand *rand, const char *folder, guint number)
{
  RowanRules rules = rowan_rules_for_game (g_rand_int_range (rand, 0, ROWAN_N_GAMES));
  g_autoptr (RowanSavedGame) game = rowan_saved_game_new (rowan_record_new (&rules));
  g_autofree char *name = g_strdup_printf ("Player%03d", g_rand_int_range (rand, 0, N_NAMES));
  g_autofree char *path = g_strdup_printf ("%s/%06u.rowan", folder, number);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_utc (1600000000 + number * 1800LL);
  g_autofree char *played = g_date_time_format_iso8601 (time);
  RowanPosition position = *rowan_record_get_start (game->record);
  g_autoptr (GBytes) bytes = NULL;

  for (int i = 0; i < MAX_MOVES && position.outcome == ROWAN_OUTCOME_UNFINISHED; i++)
    game->cursor = rowan_record_add (game->record, game->cursor, &position,
                                     rowan_test_random_move (rand, &position), NULL);
  rowan_record_set_player (game->record, ROWAN_SIDE_FIRST, name, ROWAN_HUMAN);
  rowan_record_set_player (game->record, ROWAN_SIDE_SECOND, NULL,
                           g_rand_int_range (rand, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL + 1));
  rowan_record_add_extra (game->record, ROWAN_KEPT_GROUP, ROWAN_KEPT_PLAYED, played);

  bytes = rowan_keyfile_write (game);
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static gboolean
beat_cb (gpointer data)
{
  gint64 now = g_get_monotonic_time ();

  longest_gap_us = MAX (longest_gap_us, now - last_beat);
  last_beat = now;
  return G_SOURCE_CONTINUE;
}

static double
ms_since (gint64 start_us)
{
  return (double) (g_get_monotonic_time () - start_us) / G_TIME_SPAN_MILLISECOND;
}

static void
set_cb (gboolean *flag)
{
  *flag = TRUE;
}

static void
await_signal (gpointer object, const char *name)
{
  gboolean has_come = FALSE;
  gulong id = g_signal_connect_swapped (object, name, G_CALLBACK (set_cb), &has_come);

  while (!has_come)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (object, id);
}

static void
await_drawn_games (RowanGamesPage *page)
{
  await_signal (rowan_library_get_games (rowan_games_page_get_library (page)), "items-changed");
  await_signal (gtk_widget_get_frame_clock (GTK_WIDGET (page)), "after-paint");
}

static void
await_rest (RowanGamesPage *page)
{
  gboolean is_busy;

  while (g_object_get (rowan_games_page_get_library (page), "busy", &is_busy, NULL), is_busy)
    g_main_context_iteration (NULL, TRUE);
}

static RowanGamesPage *
time_page (RowanWindow *window)
{
  double launch_ms = ms_since (launched_us);
  RowanGamesPage *page;
  gint64 start;
  guint beat_id;

  rowan_test_settle (window);
  start = g_get_monotonic_time ();
  rowan_test_activate (window, "page", g_variant_new_string ("games"));
  page = rowan_test_await_widget (window, ROWAN_TYPE_GAMES_PAGE, NULL);
  await_drawn_games (page);
  g_print ("launch %4.0f ms, page drawn %4.0f ms, ", launch_ms, ms_since (start));

  last_beat = g_get_monotonic_time ();
  longest_gap_us = 0;
  beat_id = g_timeout_add (1, beat_cb, NULL);
  await_rest (page);
  g_source_remove (beat_id);
  g_print ("index whole %5.0f ms, longest stall meanwhile %3.0f ms", ms_since (start),
           (double) longest_gap_us / G_TIME_SPAN_MILLISECOND);
  return page;
}

static void
time_launch (RowanWindow *window)
{
  g_print ("no games: launch %4.0f ms\n", ms_since (launched_us));
}

static void
time_cold (RowanWindow *window)
{
  g_print ("no index: ");
  time_page (window);
  g_print ("\n");
}

static void
time_warm (RowanWindow *window)
{
  static const char *const searches[] = { "player123", "renju", "nothing at all",
                                          "player04 master" };
  RowanGamesPage *page;

  g_print ("indexed:  ");
  page = time_page (window);
  g_print (", searches");
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      GtkEditable *entry = rowan_test_find (page, GTK_TYPE_SEARCH_ENTRY, NULL);
      gint64 start;

      rowan_test_settle (page);
      start = g_get_monotonic_time ();
      gtk_editable_set_text (entry, searches[i]);
      await_drawn_games (page);
      g_print (" %.0f", ms_since (start));
      await_rest (page);
    }
  g_print (" ms\n");
}

static void
launch (RowanWindowTest test)
{
  launched_us = g_get_monotonic_time ();
  rowan_test_app_run (test);
}

static void
measure (void)
{
  g_autoptr (GFile) folder = rowan_place_get_folder (ROWAN_PLACE_LIBRARY);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int run = 0; run <= N_RUNS; run++)
    launch (time_launch);

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  for (guint number = 0; number < n_games; number++)
    write_game (rand, g_file_peek_path (folder), number);

  launch (time_cold);
  for (int run = 0; run < N_RUNS; run++)
    launch (time_warm);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  if (argc > 1)
    n_games = g_ascii_strtoull (argv[1], NULL, 10);

  measure ();
  return 0;
}
