/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-puzzles.h"
#include "ui/learn/rowan-exercise-view.h"
#include "ui/learn/rowan-learn-card.h"
#include "ui/learn/rowan-learn-overview.h"
#include "window/rowan-test-app.h"

static RowanExercise *
await_exercise (RowanWindow *window, RowanExerciseState state)
{
  RowanExerciseView *view = rowan_test_await_widget (window, ROWAN_TYPE_EXERCISE_VIEW, NULL);

  rowan_test_wait_for (rowan_exercise_get_state (rowan_exercise_view_get_exercise (view)) == state);
  return rowan_exercise_view_get_exercise (view);
}

static const RowanScene *
get_scene (RowanWindow *window)
{
  return rowan_board_view_get_scene (rowan_test_await_widget (window, ROWAN_TYPE_BOARD_VIEW, NULL));
}

static void
open_card (RowanWindow *window, const char *text)
{
  GtkWidget *card = rowan_test_await_widget (window, ROWAN_TYPE_LEARN_CARD, text);

  g_assert_true (gtk_widget_grab_focus (card));
  rowan_test_press_keys (window, "Return");
  await_exercise (window, ROWAN_EXERCISE_ASKING);
}

/* Answers with @key, and goes on with Enter. */
static void
pass_step (RowanWindow *window, const char *key)
{
  await_exercise (window, ROWAN_EXERCISE_ASKING);
  rowan_test_press_keys (window, key);
  await_exercise (window, ROWAN_EXERCISE_SOLVED);
  rowan_test_press_keys (window, "Return");
}

static void
test_lesson_by_keyboard (RowanWindow *window)
{
  RowanProgress *progress = rowan_test_get (window, progress);

  rowan_test_press_keys (window, "alt+3");
  open_card (window, "Block a Line");

  rowan_test_press_keys (window, "7");
  await_exercise (window, ROWAN_EXERCISE_REFUTED);
  g_assert_cmpint (get_scene (window)->position.outcome, ==, ROWAN_OUTCOME_SECOND);
  rowan_test_press_keys (window, "ctrl+z");

  pass_step (window, "3");
  pass_step (window, "2");
  g_assert_false (rowan_progress_is_learnt (progress, rowan_lessons_get (ROWAN_GAME_CONNECT4, 1)));
  pass_step (window, "4");
  await_exercise (window, ROWAN_EXERCISE_FINISHED);
  g_assert_true (rowan_progress_is_learnt (progress, rowan_lessons_get (ROWAN_GAME_CONNECT4, 1)));

  rowan_test_press_keys (window, "alt+p");
  g_assert_cmpint (
      rowan_exercise_get_puzzle (await_exercise (window, ROWAN_EXERCISE_ASKING))->theme, ==,
      ROWAN_PUZZLE_THEME_BLOCK);

  /* The keyboard goes back to where it was, and no key has reached the game on Play. */
  rowan_test_press_keys (window, "Escape");
  rowan_test_wait_for (gtk_window_get_focus (GTK_WINDOW (window)) ==
                       rowan_test_find (window, ROWAN_TYPE_LEARN_CARD, "Block a Line"));
  g_assert_cmpint (rowan_game_model_get_position (rowan_test_get (window, model))->n_stones, ==, 0);
}

static void
test_puzzles (RowanWindow *window)
{
  g_autoptr (GPtrArray) puzzles =
      rowan_puzzles_list_theme (ROWAN_GAME_RENJU, ROWAN_PUZZLE_THEME_FINISH);
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (puzzles->pdata[0]);
  RowanCell cell = g_array_index (answers, RowanTurn, 0).moves[0].cell;

  rowan_test_start_game (window, ROWAN_GAME_RENJU, ROWAN_HUMAN);
  g_assert_null (rowan_test_find (window, ROWAN_TYPE_LEARN_OVERVIEW, NULL));
  rowan_test_press_keys (window, "ctrl+u");
  rowan_test_await_widget (window, ROWAN_TYPE_LEARN_OVERVIEW, NULL);
  rowan_test_settle (window);
  rowan_test_press_keys (window, "Right");
  rowan_test_wait_for (gtk_window_get_focus (GTK_WINDOW (window)) ==
                       rowan_test_find (window, ROWAN_TYPE_LEARN_CARD, "Block in One"));
  rowan_test_press_keys (window, "Left Return");
  g_assert_true (rowan_exercise_get_puzzle (await_exercise (window, ROWAN_EXERCISE_ASKING)) ==
                 puzzles->pdata[0]);
  g_assert_cmpint (get_scene (window)->zoom.columns, >, 0);
  g_assert_cmpint (get_scene (window)->zoom.columns, <, 15);

  g_signal_emit_by_name (rowan_test_find (window, ROWAN_TYPE_BOARD_VIEW, NULL), "cell-activated",
                         cell.column, cell.row);
  await_exercise (window, ROWAN_EXERCISE_SOLVED);
  rowan_test_press_keys (window, "Escape");
  open_card (window, "1 of 12 solved");
  g_assert_true (rowan_exercise_get_puzzle (await_exercise (window, ROWAN_EXERCISE_ASKING)) ==
                 puzzles->pdata[1]);

  gtk_menu_button_popup (rowan_test_find (rowan_test_find (window, ROWAN_TYPE_EXERCISE_VIEW, NULL),
                                          GTK_TYPE_MENU_BUTTON, NULL));
  rowan_test_press_button ("9");
  rowan_test_wait_for (rowan_exercise_get_puzzle (await_exercise (window, ROWAN_EXERCISE_ASKING)) ==
                       puzzles->pdata[8]);
  g_assert_null (rowan_test_find (window, GTK_TYPE_POPOVER, NULL));
}

static void
test_own_mistake_and_record (RowanWindow *window)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  RowanRecord *record = rowan_record_new (&rules);
  g_autofree char *origin = g_strconcat ("Four in a Row against ", rowan_level_get_name (4), NULL);

  /* Whatever the player does now, the computer has two ways to win. */
  rowan_record_set_player (record, ROWAN_SIDE_SECOND, NULL, 4);
  rowan_test_add_moves (record, ROWAN_ROOT, "a1 d1 a2 e1 g1 c1");
  rowan_session_start (rowan_window_get_session (window), record);
  rowan_test_press_keys (window, "7");
  rowan_test_wait_for (rowan_game_model_get_outcome (rowan_test_get (window, model)) ==
                       ROWAN_OUTCOME_SECOND);

  rowan_test_press_keys (window, "alt+3");
  open_card (window, origin);
  g_assert_nonnull (
      rowan_exercise_get_puzzle (await_exercise (window, ROWAN_EXERCISE_ASKING))->record);

  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, 1);
  rowan_test_play (window, "b2");
  rowan_test_wait_for (rowan_game_model_get_position (rowan_test_get (window, model))->n_stones ==
                       2);
  rowan_match_resign (rowan_test_get (window, match));
  rowan_test_activate (window, "record", NULL);
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Won 0, drawn 0, lost 1");
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Results by day");
}

static void
assert_fits (RowanWindow *window, GtkWidget *widget)
{
  graphene_rect_t bounds;

  rowan_test_settle (window);
  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=,
                     gtk_widget_get_width (GTK_WIDGET (window)));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=,
                     gtk_widget_get_height (GTK_WIDGET (window)));
}

static void
test_smallest_window (RowanWindow *window)
{
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 294);
  rowan_test_wait_for (gtk_widget_get_width (GTK_WIDGET (window)) <= 360);
  rowan_test_press_keys (window, "alt+3");
  assert_fits (window, rowan_test_await_widget (window, ROWAN_TYPE_LEARN_OVERVIEW, NULL));

  open_card (window, "Planning Ahead");
  assert_fits (window, rowan_test_await_widget (window, GTK_TYPE_BUTTON, "Skip"));
  g_assert_cmpint (gtk_widget_get_width (rowan_test_find (window, ROWAN_TYPE_BOARD_VIEW, NULL)), >=,
                   180);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/learn-page/lesson-by-keyboard", test_lesson_by_keyboard);
  rowan_test_app_add ("/learn-page/puzzles", test_puzzles);
  rowan_test_app_add ("/learn-page/own-mistake-and-record", test_own_mistake_and_record);
  rowan_test_app_add ("/learn-page/smallest-window", test_smallest_window);
  return g_test_run ();
}
