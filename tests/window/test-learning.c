/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/rowan-exercise-view.h"
#include "ui/rowan-settings.h"
#include "ui/study/rowan-line-button.h"
#include "ui/study/rowan-review-graph.h"
#include "window/rowan-test-app.h"

static RowanBoardView *
await_exercise_board (void)
{
  return rowan_test_await_widget (rowan_test_await_widget (NULL, ROWAN_TYPE_EXERCISE_VIEW, NULL),
                                  ROWAN_TYPE_BOARD_VIEW, NULL);
}

static void
answer (RowanBoardView *board, RowanCell cell)
{
  gboolean is_interactive = FALSE;

  rowan_test_wait_for (
      (g_object_get (board, "interactive", &is_interactive, NULL), is_interactive));
  g_signal_emit_by_name (board, "cell-activated", cell.column, cell.row);
}

static RowanPosition
get_position_on (RowanBoardView *board)
{
  g_autoptr (RowanGameModel) model = NULL;

  g_object_get (board, "model", &model, NULL);
  return *rowan_game_model_get_position (model);
}

static void
review_a_lost_game (RowanWindow *window)
{
  /* Answering the centre on an edge is the one error of this game. */
  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  rowan_test_play (window, "b2 b1 a1 c3 a3 a2 c1");
  rowan_test_press_button ("Review");
  rowan_test_wait_for (rowan_review_count_graded (rowan_test_get (window, review)) == 7);

  rowan_test_press_button ("Details");
  rowan_test_press_button ("Deciding Turn");
  rowan_test_await_moves (window, "b2 b1");
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Turn 2: Blunder");
}

static void
test_review_and_retry (RowanWindow *window)
{
  RowanBoardView *board;

  review_a_lost_game (window);
  rowan_test_press_button ("Retry Mistakes");
  board = await_exercise_board ();
  g_assert_null (rowan_test_find (NULL, ROWAN_TYPE_LINE_BUTTON, NULL));
  g_assert_cmpint (get_position_on (board).n_stones, ==, 1);

  answer (board, rowan_test_cell ("c3"));
  rowan_test_press_button ("Next");
  rowan_test_press_button ("Done");
  rowan_test_wait_for (rowan_test_find (NULL, ROWAN_TYPE_EXERCISE_VIEW, NULL) == NULL);
}

static void
test_review_shows_the_punishment (RowanWindow *window)
{
  review_a_lost_game (window);
  rowan_test_press_button ("Could go on");
  g_assert_cmpint (rowan_game_model_get_outcome (rowan_test_get (window, model)), ==,
                   ROWAN_OUTCOME_FIRST);
}

static void
test_warn_me (RowanWindow *window)
{
  g_settings_set_boolean (rowan_settings_get (), "warn-me", TRUE);
  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  rowan_test_play (window, "a1 b2 a2 c1");
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Careful! Cross can win now.");
  g_assert_true (rowan_scene_get_spot (rowan_board_view_get_scene (rowan_test_get_board (window)),
                                       rowan_test_cell ("a3"))
                     ->glows);

  rowan_test_press_button ("Take Back");
  rowan_test_await_moves (window, "a1 b2 a2");
  g_assert_null (rowan_test_find (window, GTK_TYPE_BUTTON, "Take Back"));
}

static void
test_marks_and_graph_follow_undo (RowanWindow *window)
{
  const RowanScene *scene = rowan_board_view_get_scene (rowan_test_get_board (window));
  GtkAccessible *graph;

  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  rowan_test_play (window, "b2 b1 a1 c3");
  rowan_game_model_set_player (rowan_test_get (window, model), ROWAN_SIDE_SECOND, NULL,
                               ROWAN_MIN_LEVEL);
  rowan_test_activate (window, "review-details", NULL);
  graph = rowan_test_await_widget (window, ROWAN_TYPE_REVIEW_GRAPH, NULL);
  gtk_test_accessible_assert_property (graph, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 4.0);
  g_assert_false (rowan_scene_get_spot (scene, rowan_test_cell ("b1"))->last_turn);

  rowan_test_activate (window, "undo", NULL);
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Your turn");
  gtk_test_accessible_assert_property (graph, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 2.0);
  g_assert_true (rowan_scene_get_spot (scene, rowan_test_cell ("b1"))->last_turn);
  g_assert_false (rowan_scene_get_spot (scene, rowan_test_cell ("c3"))->last_turn);
}

static void
test_analysis (RowanWindow *window)
{
  const RowanRecord *record;

  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  record = rowan_game_model_get_record (rowan_test_get (window, model));
  rowan_test_play (window, "a1 b1 a2 b2 c3");
  rowan_test_activate (window, "go-previous", NULL);

  rowan_test_press_keys (window, "ctrl+a");
  rowan_test_press_button ("Win in 1");
  rowan_test_await_moves (window, "a1 b1 a2 b2 a3");
  g_assert_cmpuint (rowan_record_find_branch (
                        record, rowan_game_model_get_cursor (rowan_test_get (window, model))),
                    !=, ROWAN_NO_NODE);

  gtk_widget_set_visible (GTK_WIDGET (window), FALSE);
  g_assert_false (rowan_analysis_get_active (rowan_test_get (window, analysis)));
  gtk_window_present (GTK_WINDOW (window));
  rowan_test_wait_for (rowan_analysis_get_active (rowan_test_get (window, analysis)));
}

static void
test_set_up_position (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  rowan_test_play (window, "a1 b1 a2 b2");
  rowan_test_press_keys (window, "ctrl+e");
  rowan_test_press_button ("Analyse");

  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Win in 1");
  g_assert_cmpint (
      rowan_record_get_start (rowan_game_model_get_record (rowan_test_get (window, model)))
          ->n_stones,
      ==, 4);
  g_assert_true (rowan_document_needs_keeping (rowan_test_get (window, document)));
}

static void
check_damage_is_reported (RowanWindow *window)
{
  rowan_test_await_widget (NULL, GTK_TYPE_LABEL, "Problem With Your Record");
  rowan_test_press_button ("Close");
  rowan_test_await_widget (window, ROWAN_TYPE_BOARD_VIEW, NULL);
}

static void
test_damaged_progress (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "rowan", NULL);
  g_autofree char *path = g_build_filename (folder, "progress.ini", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, "\1\2 not a key-file", -1, NULL));
  rowan_test_app_run (check_damage_is_reported);
}

static void
test_vanished_line_gives_up_the_focus (RowanWindow *window)
{
  GtkWidget *line;

  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  rowan_test_activate (window, "toggle-analysis", NULL);
  line = rowan_test_await_widget (window, ROWAN_TYPE_LINE_BUTTON, NULL);
  g_assert_true (gtk_widget_grab_focus (line));

  rowan_test_play (window, "b2");
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)),
                                         GTK_WIDGET (rowan_test_get_board (window))));
}

static void
assert_focus_is_usable_in_sidebar (RowanWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  g_assert_nonnull (focus);
  g_assert_true (gtk_widget_get_mapped (focus) && gtk_widget_is_sensitive (focus));
  g_assert_true (gtk_widget_is_ancestor (
      focus, GTK_WIDGET (rowan_test_await_widget (window, ROWAN_TYPE_SIDEBAR, NULL))));
}

static void
test_covered_board_leaves_the_focus_in_the_sidebar (RowanWindow *window)
{
  gpointer line;

  gtk_window_set_default_size (GTK_WINDOW (window), 360, 600);
  rowan_test_wait_for (rowan_adaptive_bin_get_narrow (
      rowan_test_await_widget (window, ROWAN_TYPE_ADAPTIVE_BIN, NULL)));
  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  rowan_test_activate (window, "toggle-analysis", NULL);
  g_object_set (rowan_test_await_widget (window, ROWAN_TYPE_SPLIT_VIEW, NULL), "show-sidebar", TRUE,
                NULL);

  line = rowan_test_await_widget (window, ROWAN_TYPE_LINE_BUTTON, NULL);
  g_assert_true (gtk_widget_grab_focus (line));
  rowan_test_play (window, "b2");
  assert_focus_is_usable_in_sidebar (window);

  line = rowan_test_await_widget (window, ROWAN_TYPE_LINE_BUTTON, NULL);
  g_assert_true (gtk_widget_grab_focus (line));
  rowan_test_activate (window, "toggle-analysis", NULL);
  assert_focus_is_usable_in_sidebar (window);

  rowan_test_press_keys (window, "shift+Tab");
  g_assert_cmpstr (
      gtk_actionable_get_action_name (GTK_ACTIONABLE (gtk_window_get_focus (GTK_WINDOW (window)))),
      ==, "win.go-previous");
  rowan_test_activate (window, "go-previous", NULL);
  assert_focus_is_usable_in_sidebar (window);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/learning/warn-me", test_warn_me);
  rowan_test_app_add ("/learning/review-and-retry", test_review_and_retry);
  rowan_test_app_add ("/learning/review-shows-the-punishment", test_review_shows_the_punishment);
  rowan_test_app_add ("/learning/marks-and-graph-follow-undo", test_marks_and_graph_follow_undo);
  rowan_test_app_add ("/learning/analysis", test_analysis);
  rowan_test_app_add ("/learning/set-up-position", test_set_up_position);
  g_test_add_func ("/learning/damaged-progress", test_damaged_progress);
  rowan_test_app_add ("/learning/vanished-line-gives-up-the-focus",
                      test_vanished_line_gives_up_the_focus);
  rowan_test_app_add ("/learning/covered-board-leaves-the-focus-in-the-sidebar",
                      test_covered_board_leaves_the_focus_in_the_sidebar);
  return g_test_run ();
}
