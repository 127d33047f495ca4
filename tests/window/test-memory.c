/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Memory stays flat over many games in one window. ROWAN_GAMES says how many. */

#include "model/players/rowan-thread-searcher.h"
#include "ui/rowan-settings.h"
#include "window/rowan-test-app.h"

#include <malloc.h>
#include <string.h>

#define DEFAULT_GAMES 40
#define GAMES_A_ROUND 10

/* Ten games may not show everything that is loaded on first use. */
#define WARMING_GAMES 20
#define KIB 1024

/* The toolkit's caches fill slowly. A game leaves a line in the player's record, and libadwaita 1.9
 * leaks two breakpoints for each dialog. */
#define HEAP_SLACK_KIB 192
#define HEAP_KIB_A_GAME 2
#define RESIDENT_SLACK_KIB (8 * KIB)

static const char *const titles[] = { "Four in a Row", "Connect6", "Gomoku", "Renju",
                                      "Tic-Tac-Toe" };

typedef struct
{
  int heap_kib;
  int resident_kib;
} Usage;

static int
get_resident_kib (void)
{
  static const char label[] = "\nRss:";
  g_autofree char *text = NULL;
  const char *line;

  g_assert_true (g_file_get_contents ("/proc/self/smaps_rollup", &text, NULL, NULL));
  line = strstr (text, label);
  g_assert_nonnull (line);
  return (int) g_ascii_strtoll (line + strlen (label), NULL, 10);
}

/* The rows of the move list and the searches' tables depend on how the last game went. So this
 * measures an empty board in a window that is left alone, without the wait. */
static Usage
measure (RowanWindow *window)
{
  struct mallinfo2 heap;

  rowan_test_activate (window, "toggle-analysis", NULL);
  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, 0);
  for (guint i = 0; i < rowan_test_get (window, searchers)->len; i++)
    {
      RowanThreadSearcher *searcher = rowan_test_get (window, searchers)->pdata[i];

      rowan_thread_searcher_set_keep_ms (searcher, 0);
      rowan_test_wait_for (!rowan_thread_searcher_has_tables (searcher));
      rowan_thread_searcher_set_keep_ms (searcher, ROWAN_THREAD_SEARCHER_KEEP_MS);
    }
  rowan_test_settle (window);

  /* The C library returns freed pages when it sees fit, several MiB at a time. */
  malloc_trim (0);
  heap = mallinfo2 ();
  return (Usage){ (int) ((heap.uordblks + heap.hblkhd) / KIB), get_resident_kib () };
}

static gboolean
is_over (RowanWindow *window)
{
  return rowan_match_get_state (rowan_test_get (window, match)) == ROWAN_MATCH_OVER;
}

static void
play_to_the_end (RowanWindow *window, GRand *rand)
{
  while (!is_over (window))
    {
      RowanMove move = rowan_test_random_move (
          rand, rowan_game_model_get_position (rowan_test_get (window, model)));

      rowan_test_activate (window, "play", g_variant_new_string (rowan_move_name (move).text));
      rowan_test_wait_for (rowan_match_get_state (rowan_test_get (window, match)) !=
                           ROWAN_MATCH_THINKING);
    }
  rowan_test_settle (window);
}

/* Begins in the dialog, and ends with a look back. */
static void
play_game (RowanWindow *window, const char *title, GRand *rand)
{
  rowan_test_activate (window, "new-game", NULL);
  rowan_test_press_button (title);
  rowan_test_press_button ("Start");
  rowan_test_wait_for (!rowan_dialog_is_showing (GTK_WINDOW (window)));
  g_assert_false (is_over (window));
  play_to_the_end (window, rand);

  rowan_test_activate (window, "review", NULL);
  rowan_test_wait_for (rowan_review_count_graded (rowan_test_get (window, review)) > 0);
  rowan_test_activate (window, "cancel-review", NULL);

  rowan_test_activate (window, "undo", NULL);
  rowan_test_activate (window, "hint", NULL);
  rowan_test_activate (window, "toggle-analysis", NULL);
  rowan_test_wait_for (rowan_hinter_get_text (rowan_test_get (window, hinter)) != NULL &&
                       rowan_analysis_get_result (rowan_test_get (window, analysis)) != NULL);
  rowan_test_settle (window);
}

static void
test_many_games (RowanWindow *window)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_games = rowan_test_get_number ("ROWAN_GAMES", DEFAULT_GAMES);
  Usage first = { 0 };
  Usage last = { 0 };

  g_settings_set_int (rowan_settings_get (), "second-player", 4);
  rowan_match_set_pace (rowan_test_get (window, match), 0);
  for (guint i = 0; i < rowan_test_get (window, searchers)->len; i++)
    rowan_thread_searcher_set_seed (rowan_test_get (window, searchers)->pdata[i], 1);

  for (guint n_played = 1; n_played <= n_games; n_played++)
    {
      int busy_kib;

      play_game (window, titles[(n_played - 1) % G_N_ELEMENTS (titles)], rand);
      if (n_played % GAMES_A_ROUND != 0)
        continue;

      busy_kib = get_resident_kib ();
      last = measure (window);
      if (n_played == WARMING_GAMES)
        first = last;
      g_test_message ("After %3u games: heap %d KiB, resident %d KiB, with the tables %d KiB",
                      n_played, last.heap_kib, last.resident_kib, busy_kib);
    }

  g_assert_cmpuint (n_games, >=, WARMING_GAMES + GAMES_A_ROUND);
  g_assert_cmpint (last.heap_kib - first.heap_kib, <,
                   HEAP_SLACK_KIB + HEAP_KIB_A_GAME * (n_games - WARMING_GAMES));
  g_assert_cmpint (last.resident_kib - first.resident_kib, <, RESIDENT_SLACK_KIB);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/memory/many-games", test_many_games);
  return g_test_run ();
}
