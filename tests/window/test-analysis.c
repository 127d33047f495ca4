/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/analysis/rowan-explorer-panel.h"
#include "ui/analysis/rowan-win-panel.h"
#include "ui/rowan-engines.h"
#include "ui/rowan-settings.h"
#include "window/rowan-test-app.h"

#define GAMES                                                                                      \
  "(;GM[4]SZ[15]RU[gomoku]PB[Ann]PW[Bob]RE[B+R];B[hh];W[hg];B[jf])"                                \
  "(;GM[3];B[aa])"                                                                                 \
  "(;GM[4]SZ[15]RU[gomoku]PB[Cat]PW[Dan]RE[0];B[hh];W[ih];B[aa])"

/* It reports a score only for an empty board. */
#define ENGINE                                                                                     \
  "while read -r command rest; do case $command in START*) echo OK;;"                              \
  " BEGIN*) echo 'MESSAGE Depth 33-40 | Eval 200 | Node 5K | H8'; echo 7,7;;"                      \
  " TURN*|DONE*) echo 0,0;; esac; done"

static void
await_label (RowanWindow *window, const char *text)
{
  rowan_test_await_widget (window, GTK_TYPE_LABEL, text);
}

static int
count_numbered (RowanWindow *window)
{
  return rowan_board_view_get_scene (rowan_test_get_board (window))->study.line_length;
}

static void
test_deep_analysis (RowanWindow *window)
{
  RowanAnalysis *analysis = rowan_test_get (window, analysis);

  rowan_test_start_game (window, ROWAN_GAME_GOMOKU, ROWAN_HUMAN);
  rowan_test_play (window, "h8 h9 j10");
  rowan_test_activate (window, "toggle-analysis", NULL);
  g_settings_set_int (rowan_settings_get (), "analysis-lines", 7);
  rowan_test_wait_for (rowan_board_view_get_scene (rowan_test_get_board (window))->study.n_labels ==
                       7);

  rowan_analysis_set_unlimited (analysis, TRUE);
  g_assert_true (rowan_analysis_is_busy (analysis));
  rowan_analysis_set_unlimited (analysis, FALSE);
  g_assert_false (rowan_analysis_is_busy (analysis));
  g_assert_cmpint (rowan_analysis_get_result (analysis)->n_candidates, ==, 7);
}

static void
test_other_engine (RowanWindow *window)
{
  g_autofree char *script = g_shell_quote (ENGINE);
  g_autofree char *command = g_strconcat ("sh -c ", script, NULL);
  RowanAnalysis *analysis = rowan_test_get (window, analysis);
  RowanReview *review = rowan_test_get (window, review);

  rowan_engines_add (&(RowanEngineConfig){ "Other", "gomocup", command });
  g_settings_set_string (rowan_settings_get (), "analysis-engine", "Other");
  rowan_test_start_game (window, ROWAN_GAME_GOMOKU, ROWAN_HUMAN);
  rowan_test_activate (window, "toggle-analysis", NULL);
  rowan_test_wait_for (rowan_analysis_get_result (analysis) != NULL &&
                       !rowan_analysis_is_busy (analysis));
  g_assert_cmpint (rowan_analysis_get_result (analysis)->depth, ==, 33);

  rowan_test_play (window, "h8");
  await_label (window, "No score");
  rowan_test_activate (window, "toggle-analysis", NULL);

  /* Rowan's own search stands in for the missing score. */
  rowan_review_start (review);
  rowan_test_wait_for (!rowan_review_is_busy (review));
  g_assert_cmpint (rowan_game_model_get_cursor_node (rowan_test_get (window, model))
                       ->verdict->played.line_length,
                   >, 2);
}

static void
test_forced_win (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_GOMOKU, ROWAN_HUMAN);
  rowan_test_play (window, "h8 a1 i8 a5 j9 o1 j10 o5");
  rowan_test_press_keys (window, "ctrl+shift+f");
  await_label (window, "Black wins by threats in 3 turns.");
  g_assert_cmpint (count_numbered (window), ==, 5);

  rowan_test_click (rowan_test_await_widget (window, GTK_TYPE_TOGGLE_BUTTON, "By Fours"));
  await_label (window, "There is no win by fours for Black.");
  g_assert_cmpint (count_numbered (window), ==, 0);

  rowan_test_play (window, "j8");
  await_label (window, "If it were Black’s turn: Black wins by fours in 2 turns.");
  rowan_test_start_game (window, ROWAN_GAME_GOMOKU, ROWAN_HUMAN);
  g_assert_null (rowan_test_find (window, ROWAN_TYPE_WIN_PANEL, NULL));
  g_assert_cmpint (count_numbered (window), ==, 0);
}

static void
open_collection (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file ("league.sgf", GAMES);
  GtkWidget *list;

  rowan_test_open (window, file);
  list = rowan_test_await_widget (NULL, GTK_TYPE_LIST_VIEW, "Ann – Bob · 1-0 · 3 moves");
  g_signal_emit_by_name (list, "activate", 2);
  await_label (window, "3 of 3");
  rowan_test_wait_for (!rowan_dialog_is_showing (GTK_WINDOW (window)));
}

static void
test_next_game (RowanWindow *window)
{
  open_collection (window);
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "next-game"));
  rowan_test_press_keys (window, "ctrl+Prior");
  rowan_test_await_moves (window, "h8 h9 j10");
  rowan_test_press_keys (window, "ctrl+Next");
  rowan_test_await_moves (window, "h8 i8 a15");
}

static void
test_explorer (RowanWindow *window)
{
  open_collection (window);
  rowan_test_activate (window, "add-to-library", NULL);
  await_label (NULL, "Added 2 games. 1 could not be read.");
  rowan_test_press_button ("Close");
  rowan_test_wait_for (!rowan_dialog_is_showing (GTK_WINDOW (window)));

  rowan_test_start_game (window, ROWAN_GAME_GOMOKU, ROWAN_HUMAN);
  rowan_test_activate (window, "toggle-explorer", NULL);
  await_label (window, "2 games: Black won 1, White won 0, 1 drawn");
  rowan_test_press_button ("h8");
  rowan_test_press_button ("g8");
  rowan_test_await_moves (window, "h8 g8");

  rowan_test_await_widget (window, ROWAN_TYPE_EXPLORER_PANEL, "f6");
  rowan_test_press_button ("Ann beat Bob");
  await_label (window, "1 of 2");
  rowan_test_await_moves (window, "h8 h9");
  g_assert_nonnull (rowan_test_find (window, ROWAN_TYPE_EXPLORER_PANEL, NULL));

  rowan_test_activate (window, "page", g_variant_new_string ("games"));
  await_label (window, "A collection of 2 games");

  /* Delete on one of its games must not remove the collection. */
  rowan_test_press_keys (window, "c a t");
  rowan_test_await_widget (window, GTK_TYPE_LIST_VIEW, "Cat drew with Dan");
  rowan_test_wait_for (rowan_test_find (window, GTK_TYPE_LABEL, "A collection of 2 games") == NULL);
  rowan_test_press_keys (window, "Down Delete Return");
  await_label (window, "2 of 2");
  rowan_test_await_moves (window, "h8 i8 a15");
  await_label (window, "1 game: Black won 0, White won 0, 1 drawn");
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/analysis/deep", test_deep_analysis);
  rowan_test_app_add ("/analysis/other-engine", test_other_engine);
  rowan_test_app_add ("/analysis/forced-win", test_forced_win);
  rowan_test_app_add ("/analysis/next-game", test_next_game);
  rowan_test_app_add ("/analysis/explorer", test_explorer);
  return g_test_run ();
}
