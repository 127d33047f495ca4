/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Games page, by pointer and keyboard. */

#include "model/library/rowan-library-scan.h"
#include "ui/games/rowan-game-row.h"
#include "ui/games/rowan-games-page.h"
#include "window/rowan-test-app.h"

#include <glib/gstdio.h>
#include <pty.h>

#define WON "Moves=d1 e1 d2 e2 d3 e3 d4\n"

static void
add_game (const char *name, const char *keys, int day)
{
  g_autoptr (GFile) folder = rowan_place_get_folder (ROWAN_PLACE_LIBRARY);
  g_autofree char *path = g_strdup_printf ("%s/%s.rowan", g_file_peek_path (folder), name);
  g_autofree char *text = g_strdup_printf (
      "[Rowan Game]\nRules=connect4\n%s[Rowan Library]\nPlayed=2020-05-%02dT12:00:00Z\n", keys,
      day);

  g_assert_no_errno (g_mkdir_with_parents (g_file_peek_path (folder), 0700));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static guint
count_files (RowanPlace place)
{
  g_autoptr (GPtrArray) names = rowan_place_list (place, NULL);

  return names->len;
}

static guint
count_found (const char *search)
{
  g_autoptr (GPtrArray) rows = rowan_library_scan_and_list (search, NULL);

  return rows->len;
}

static RowanGamesPage *
show_games (RowanWindow *window)
{
  rowan_test_activate (window, "page", g_variant_new_string ("games"));
  return rowan_test_await_widget (window, ROWAN_TYPE_GAMES_PAGE, NULL);
}

static void
await_count (RowanGamesPage *page, guint n_games)
{
  RowanLibrary *library = rowan_games_page_get_library (page);
  gboolean is_busy;

  rowan_test_wait_for ((g_object_get (library, "busy", &is_busy, NULL), !is_busy) &&
                       g_list_model_get_n_items (rowan_library_get_games (library)) == n_games);
  rowan_test_settle (page);
}

static void
test_continuing (RowanWindow *window)
{
  RowanGamesPage *page;

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1 e1");
  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  g_assert_null (rowan_test_find (window, ROWAN_TYPE_GAMES_PAGE, NULL));

  page = show_games (window);
  await_count (page, 1);
  rowan_test_click (rowan_test_await_widget (page, ROWAN_TYPE_GAME_ROW, "Red against Yellow"));
  rowan_test_await_moves (window, "d1 e1");
  g_assert_false (gtk_widget_get_mapped (GTK_WIDGET (page)));

  rowan_test_play (window, "a1");
  show_games (window);
  rowan_test_wait_for (count_found ("four") == 1 && count_files (ROWAN_PLACE_LIBRARY) == 1);
}

static void
test_typing_searches (RowanWindow *window)
{
  RowanGamesPage *page;

  add_game ("a", "FirstPlayer=<b>Ann</b> & co\nMoves=a1\n", 1);
  add_game ("b", "FirstPlayer=Bob\nMoves=b1\n", 2);
  page = show_games (window);
  await_count (page, 2);
  rowan_test_await_widget (page, ROWAN_TYPE_GAME_ROW, "<b>Ann</b> & co against Yellow");

  rowan_test_press_keys (window, "Down z z");
  rowan_test_await_widget (page, ADW_TYPE_STATUS_PAGE, "No Games Found");
  rowan_test_press_keys (window, "Escape");
  await_count (page, 2);
  rowan_test_press_keys (window, "Down a n n");
  await_count (page, 1);
  rowan_test_press_keys (window, "Down Return");
  rowan_test_await_moves (window, "a1");
}

static void
test_removing (RowanWindow *window)
{
  RowanGamesPage *page;

  add_game ("a", WON, 1);
  add_game ("b", WON, 2);
  add_game ("c", WON, 3);
  page = show_games (window);
  await_count (page, 3);

  /* The focus stays in the list. */
  rowan_test_press_keys (window, "Down Delete");
  await_count (page, 2);
  rowan_test_press_keys (window, "Delete");
  await_count (page, 1);
  rowan_test_press_keys (window, "ctrl+z");
  await_count (page, 2);

  gtk_widget_activate_action (GTK_WIDGET (page), "games.remove-all", NULL);
  rowan_test_press_button ("Remove All");
  rowan_test_await_widget (page, ADW_TYPE_STATUS_PAGE, "No Games Yet");
  g_assert_cmpuint (count_files (ROWAN_PLACE_REMOVED), ==, 3);

  gtk_widget_activate_action (GTK_WIDGET (page), "page.show-removed", NULL);
  await_count (page, 3);
  gtk_widget_activate_action (GTK_WIDGET (page), "games.restore-all", NULL);
  rowan_test_await_widget (page, ADW_TYPE_STATUS_PAGE, "No Removed Games");
  g_assert_cmpuint (count_found (NULL), ==, 3);
}

static void
test_deleting (RowanWindow *window)
{
  RowanGamesPage *page;

  add_game ("a", WON, 1);
  add_game ("b", WON, 2);
  page = show_games (window);
  await_count (page, 2);
  rowan_test_press_keys (window, "Down Delete");
  await_count (page, 1);

  gtk_widget_activate_action (GTK_WIDGET (page), "games.delete-all", NULL);
  g_assert_cmpuint (count_files (ROWAN_PLACE_REMOVED), ==, 1);
  rowan_test_press_button ("Delete");
  rowan_test_wait_for (count_files (ROWAN_PLACE_REMOVED) == 0);
  g_assert_cmpuint (count_files (ROWAN_PLACE_LIBRARY), ==, 1);
}

static void
rename_first (RowanWindow *window, RowanGamesPage *page, const char *title)
{
  rowan_test_press_keys (window, "Down F2");
  gtk_editable_set_text (rowan_test_await_widget (NULL, GTK_TYPE_ENTRY, NULL), title);
  rowan_test_press_button ("Rename");
  rowan_test_await_widget (page, ROWAN_TYPE_GAME_ROW, title);
}

static void
test_renaming (RowanWindow *window)
{
  RowanGamesPage *page;

  add_game ("a", WON, 1);
  page = show_games (window);
  await_count (page, 1);
  rename_first (window, page, "<i>Final</i> / 100%");
  g_assert_cmpuint (count_found ("100%"), ==, 1);
}

static void
test_renaming_an_open_game (RowanWindow *window)
{
  RowanGamesPage *page;

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1");
  page = show_games (window);
  await_count (page, 1);
  rename_first (window, page, "Sunday");

  rowan_test_play (window, "a1 d2 a2 d3 a3 d4");
  show_games (window);
  rowan_test_await_widget (page, ROWAN_TYPE_GAME_ROW, "Red beat Yellow");
  g_assert_cmpuint (count_found ("sunday"), ==, 1);
  g_assert_cmpuint (count_files (ROWAN_PLACE_LIBRARY), ==, 1);
}

static void
test_removing_an_open_game (RowanWindow *window)
{
  RowanGamesPage *page;

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1");
  page = show_games (window);
  await_count (page, 1);

  /* The move that is not written yet goes with it. */
  rowan_match_play (rowan_test_get (window, match), rowan_stone_at (rowan_test_cell ("e1")), NULL);
  rowan_test_press_keys (window, "Down Delete");
  rowan_test_await_widget (page, ADW_TYPE_STATUS_PAGE, "No Games Yet");
  rowan_test_await_moves (window, "");

  rowan_test_press_keys (window, "ctrl+z");
  await_count (page, 1);
  rowan_test_press_keys (window, "Down Return");
  rowan_test_await_moves (window, "d1 e1");
  g_assert_cmpuint (count_files (ROWAN_PLACE_LIBRARY), ==, 1);
}

static void
test_recent_files (RowanWindow *window)
{
  g_autoptr (GFile) file =
      rowan_test_write_file ("own.rowan", "[Rowan Game]\nRules=connect4\n" WON);
  RowanGamesPage *page;

  g_object_set (gtk_settings_get_default (), "gtk-recent-files-enabled", TRUE, NULL);
  rowan_test_open (window, file);
  rowan_test_await_moves (window, "d1 e1 d2 e2 d3 e3 d4");
  page = show_games (window);
  rowan_test_await_widget (page, ROWAN_TYPE_GAME_ROW, "own.rowan");

  rowan_test_press_keys (window, "Down Delete");
  await_count (page, 0);
  g_assert_true (g_file_query_exists (file, NULL));
  rowan_test_press_keys (window, "ctrl+z");
  rowan_test_await_widget (page, ROWAN_TYPE_GAME_ROW, "own.rowan");
}

static void
test_scrolling_lists_more (RowanWindow *window)
{
  RowanGamesPage *page;
  GtkAdjustment *scroll;

  add_game ("oldest", "Title=Oldest\n" WON, 1);
  for (int i = 0; i < 40; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d", i);

      add_game (name, WON, 2);
    }

  page = show_games (window);
  scroll =
      gtk_scrollable_get_vadjustment (rowan_test_await_widget (page, GTK_TYPE_LIST_VIEW, NULL));
  rowan_test_wait_for ((gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll)),
                        rowan_test_find (page, ROWAN_TYPE_GAME_ROW, "Oldest") != NULL));
}

static guint
count_moves (const RowanIndexRow *row)
{
  g_autoptr (RowanSummary) summary = rowan_index_row_restore (row);

  return rowan_record_count_moves (summary->record);
}

static void
test_window_and_terminal_at_once (RowanWindow *window)
{
  g_autofree char *program =
      g_test_build_filename (G_TEST_BUILT, "..", "src", "cli", "rowan-cli", NULL);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GFile) folder = rowan_place_get_folder (ROWAN_PLACE_LIBRARY);
  g_autoptr (GFile) file = g_file_get_child (folder, "shared.rowan");
  g_autoptr (GSubprocess) terminal = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  const char typed[] = "1\n2\n1\n2\n1\n2\n1\n";
  RowanGamesPage *page;
  int keyboard;
  int line;

  add_game ("shared", "Moves=d1 e1\n", 1);
  rowan_test_open (window, file);
  rowan_test_await_moves (window, "d1 e1");
  page = show_games (window);

  g_assert_no_errno (openpty (&keyboard, &line, NULL, NULL, NULL));
  g_subprocess_launcher_take_stdin_fd (launcher, line);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME", g_get_user_state_dir (), TRUE);
  terminal =
      g_subprocess_launcher_spawn (launcher, NULL, program, "play", g_file_peek_path (file), NULL);

  /* Both have the game, and go on with it in their own ways. */
  g_assert_cmpint (write (keyboard, typed, 2), ==, 2);
  rowan_test_wait_for (rowan_test_file_holds (file, "a1"));
  g_assert_cmpint (write (keyboard, typed + 2, strlen (typed + 2)), ==, strlen (typed + 2));
  rowan_test_play (window, "d2 e2 d3 e3 d4");
  show_games (window);
  g_assert_true (g_subprocess_wait_check (terminal, NULL, NULL));
  close (keyboard);

  await_count (page, 2);
  rows = rowan_library_scan_and_list (NULL, NULL);
  g_assert_cmpuint (rows->len, ==, 2);
  g_assert_cmpuint (count_moves (rows->pdata[0]) + count_moves (rows->pdata[1]), ==, 7 + 9);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/games/continuing", test_continuing);
  rowan_test_app_add ("/games/typing-searches", test_typing_searches);
  rowan_test_app_add ("/games/removing", test_removing);
  rowan_test_app_add ("/games/deleting", test_deleting);
  rowan_test_app_add ("/games/renaming", test_renaming);
  rowan_test_app_add ("/games/renaming-an-open-game", test_renaming_an_open_game);
  rowan_test_app_add ("/games/removing-an-open-game", test_removing_an_open_game);
  rowan_test_app_add ("/games/recent-files", test_recent_files);
  rowan_test_app_add ("/games/scrolling-lists-more", test_scrolling_lists_more);
  rowan_test_app_add ("/games/window-and-terminal-at-once", test_window_and_terminal_at_once);
  return g_test_run ();
}
