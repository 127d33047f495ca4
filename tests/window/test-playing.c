/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-board-view.h"
#include "ui/rowan-settings.h"
#include "ui/sidebar/rowan-move-list-view.h"
#include "window/rowan-test-app.h"

static void
await_text (RowanWindow *window, const char *text)
{
  rowan_test_await_widget (window, GTK_TYPE_LABEL, text);
}

static int
get_depth (RowanWindow *window)
{
  return rowan_game_model_get_cursor_node (rowan_test_get (window, model))->depth;
}

static void
test_first_launch (RowanWindow *window)
{
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "Four in a Row");
  await_text (window, "Your turn");
  await_text (window, "Drop discs and be the first to line up four.");

  rowan_test_press_keys (window, "4");
  rowan_test_wait_for (get_depth (window) == 2);
  rowan_test_press_keys (window, "ctrl+z");
  rowan_test_await_moves (window, "");

  rowan_test_press_keys (window, "ctrl+h ctrl+h");
  rowan_test_wait_for (rowan_hinter_get_turn (rowan_test_get (window, hinter)) != NULL);
  rowan_test_press_keys (window, "Return");
  rowan_test_wait_for (get_depth (window) > 0);
  g_assert_null (rowan_hinter_get_turn (rowan_test_get (window, hinter)));
}

static void
test_whole_game_by_mouse (RowanWindow *window)
{
  const char *const clicks[] = { "a6", "b3", "a1", "b1", "a2", "b6", "a5" };

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_game_model_set_player (rowan_test_get (window, model), ROWAN_SIDE_FIRST, "<b>R & D</b>",
                               ROWAN_HUMAN);
  for (int i = 0; i < (int) G_N_ELEMENTS (clicks); i++)
    {
      rowan_test_click_cell (window, clicks[i]);
      rowan_test_wait_for (get_depth (window) == i + 1);
    }
  await_text (window, "<b>R & D</b> wins");
  await_text (window, "4 in a row, from a1 to a4");

  rowan_test_press_keys (window, "ctrl+z");
  rowan_test_await_moves (window, "a1 b1 a2 b2 a3 b3");
  rowan_test_press_keys (window, "ctrl+shift+z");
  rowan_test_click (rowan_test_await_widget (window, GTK_TYPE_BUTTON, "Rematch"));
  rowan_test_await_moves (window, "");
  g_assert_cmpstr (
      rowan_record_get_player (rowan_game_model_get_record (rowan_test_get (window, model)),
                               ROWAN_SIDE_SECOND)
          ->name,
      ==, "<b>R & D</b>");
}

static void
test_offer_keeps_out_of_the_way (RowanWindow *window)
{
  graphene_rect_t toast;
  GtkWidget *button;

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_messages_offer (rowan_window_get_messages (window), "Again?", "Yes", "win.rematch");
  button = rowan_test_await_widget (window, GTK_TYPE_BUTTON, "Yes");
  rowan_test_settle (window);
  g_assert_true (gtk_widget_compute_bounds (gtk_widget_get_parent (button),
                                            GTK_WIDGET (rowan_test_get_board (window)), &toast));
  g_assert_cmpfloat (toast.origin.y, >=,
                     gtk_widget_get_height (GTK_WIDGET (rowan_test_get_board (window))));

  rowan_test_play (window, "a1");
  rowan_test_wait_for (rowan_test_find (window, GTK_TYPE_BUTTON, "Yes") == NULL);
}

static void
test_keys_leave_the_hidden_board_alone (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1");
  rowan_test_press_keys (window, "alt+2");
  rowan_test_wait_for (rowan_test_find (window, ROWAN_TYPE_BOARD_VIEW, NULL) == NULL);
  rowan_test_press_keys (window, "ctrl+z 7 Home alt+1");
  rowan_test_await_widget (window, ROWAN_TYPE_BOARD_VIEW, NULL);
  rowan_test_press_keys (window, "1");
  rowan_test_await_moves (window, "d1 a1");
}

static void
test_whole_game_by_keyboard (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  rowan_test_press_keys (window, "Return Left space Up Return Right Return Right Down Down Return");
  rowan_test_await_moves (window, "b2 a2 a3 b3 c1");
  await_text (window, "Cross wins");

  rowan_test_press_keys (window, "Home Next Next");
  await_text (window, "Turn 2 of 5");
  rowan_test_press_keys (window, "End Prior");
  await_text (window, "Turn 4 of 5");
}

static void
test_renju (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_RENJU, ROWAN_HUMAN);
  rowan_test_play (window, "g8 a1 i8 a3 h7 a5 h9 a7");
  rowan_test_click_cell (window, "h8");
  await_text (window, "Cell h8 is forbidden to Black: it makes a double three");

  rowan_test_press_button ("Pass");
  await_text (window, "Black passed.");
  rowan_test_press_button ("Pass");
  await_text (window, "Both players passed");
}

static void
test_offers_and_draw (RowanWindow *window)
{
  RowanGameSetup setup = { rowan_rules_for_game (ROWAN_GAME_RENJU), ROWAN_OPENING_SOOSORV_8 };
  const RowanScene *scene =
      rowan_board_view_get_scene (rowan_test_await_widget (window, ROWAN_TYPE_BOARD_VIEW, NULL));

  rowan_game_model_take_record (rowan_test_get (window, model),
                                rowan_game_setup_create_record (&setup), ROWAN_ROOT);
  rowan_test_play (window, "h8 h9 h7 white h6");
  rowan_test_press_keys (window, "2");
  rowan_test_press_button ("Black");
  rowan_test_await_moves (window, "h8 h9 h7 white h6 count:2 black");

  rowan_test_settle (window);
  rowan_test_click_cell (window, "g8");
  rowan_test_wait_for (scene->offers.count == 1);
  rowan_test_settle (window);
  rowan_test_click_cell (window, "i7");
  rowan_test_wait_for (rowan_scene_get_spot (scene, rowan_test_cell ("g8"))->glows);
  rowan_test_play (window, "g9");
  rowan_test_await_moves (window, "h8 h9 h7 white h6 count:2 black offer:g8/g9");

  rowan_test_play (window, "g9");
  rowan_test_activate (window, "offer-draw", NULL);
  rowan_test_press_button ("Accept Draw");
  await_text (window, "The players agreed to a draw");
}

static void
test_swap2 (RowanWindow *window)
{
  g_settings_set_int (rowan_settings_get (), "second-player", ROWAN_HUMAN);
  rowan_test_activate (window, "new-game", NULL);
  rowan_test_press_button ("Gomoku");
  adw_combo_row_set_selected (rowan_test_await_widget (NULL, ADW_TYPE_COMBO_ROW, "Opening Rule"),
                              1);
  rowan_test_press_button ("Start");
  rowan_test_wait_for (!rowan_dialog_is_showing (GTK_WINDOW (window)));

  rowan_test_play (window, "h8 h9 i8");
  await_text (window, "Player 2 to play");
  rowan_test_press_button ("Add Two");
  rowan_test_activate (window, "undo", NULL);
  rowan_test_press_keys (window, "alt+b");
  await_text (window, "Player 2 took Black.");
}

static void
test_variations (RowanWindow *window)
{
  const RowanRecord *record;

  rowan_test_start_game (window, ROWAN_GAME_CONNECT6, ROWAN_HUMAN);
  record = rowan_game_model_get_record (rowan_test_get (window, model));
  rowan_test_play (window, "j10 a1 a2 k10 l10");
  rowan_test_click (rowan_test_await_widget (window, GTK_TYPE_BUTTON, "j10"));
  await_text (window, "Turn 1 of 3");

  rowan_test_activate (window, "play-from-here", NULL);
  rowan_test_play (window, "b1 b2");
  rowan_test_click (rowan_test_await_widget (window, GTK_TYPE_BUTTON, "a1 a2 …"));
  rowan_test_await_moves (window, "j10 a1 a2");
  rowan_test_press_button ("Make Main Line");
  g_assert_cmpint (
      rowan_record_get_node (record, rowan_record_find_end (record, ROWAN_ROOT))->depth, ==, 5);

  rowan_test_press_button ("b1 b2");
  rowan_test_activate (window, "delete-moves", NULL);
  g_assert_cmpuint (rowan_record_count_moves (record), ==, 5);
  await_text (window, "2 moves deleted. Undo brings them back.");
  rowan_test_press_keys (window, "ctrl+z");
  rowan_test_await_moves (window, "j10 b1 b2");
}

static void
test_comments (RowanWindow *window)
{
  g_autofree char *shown = NULL;
  GtkTextView *editor;

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1 d2");
  rowan_game_model_set_comment (rowan_test_get (window, model), 1, "Best");
  rowan_test_activate (window, "go-previous", NULL);
  editor = rowan_test_await_widget (window, GTK_TYPE_TEXT_VIEW, NULL);
  g_object_get (gtk_text_view_get_buffer (editor), "text", &shown, NULL);
  g_assert_cmpstr (shown, ==, "Best");

  /* In the text, these keys are the text's. */
  gtk_widget_grab_focus (GTK_WIDGET (editor));
  rowan_test_press_keys (window, "End x ctrl+z ctrl+z ctrl+z 4");
  rowan_test_wait_for (
      g_strcmp0 (rowan_game_model_get_cursor_node (rowan_test_get (window, model))->comment,
                 "Best4") == 0);
  rowan_test_await_moves (window, "d1");
}

static void
test_preferences (RowanWindow *window)
{
  GtkSpinButton *spinner;
  RowanRules changed;

  rowan_test_press_keys (window, "ctrl+comma");
  spinner =
      rowan_test_await_widget (rowan_test_await_widget (NULL, ADW_TYPE_ACTION_ROW, "Board Width"),
                               GTK_TYPE_SPIN_BUTTON, NULL);
  gtk_spin_button_set_value (spinner, 9);
  g_assert_cmpint (rowan_game_model_get_rules (rowan_test_get (window, model))->columns, ==, 9);

  rowan_game_model_set_player (rowan_test_get (window, model), ROWAN_SIDE_SECOND, NULL,
                               ROWAN_HUMAN);
  /* No action gets past the dialog. */
  g_assert_true (rowan_match_play (rowan_test_get (window, match),
                                   rowan_stone_at (rowan_test_cell ("i1")), NULL));
  gtk_spin_button_set_value (spinner, 8);
  rowan_test_await_moves (window, "i1");
  changed = rowan_settings_get_rules ();
  g_assert_cmpint (changed.columns, ==, 8);

  rowan_dialog_close (GTK_WIDGET (spinner));
  rowan_test_wait_for (!rowan_dialog_is_showing (GTK_WINDOW (window)));
  rowan_test_press_button ("Start It");
  g_assert_true (
      rowan_rules_equal (rowan_game_model_get_rules (rowan_test_get (window, model)), &changed));
}

static void
test_new_game_while_thinking (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_CONNECT6, ROWAN_MAX_LEVEL);
  rowan_test_play (window, "j10");
  rowan_test_press_keys (window, "ctrl+n");
  rowan_test_press_button ("Start");

  await_text (window, "Your turn");
  rowan_test_await_moves (window, "");
  g_assert_cmpint (rowan_game_model_get_rules (rowan_test_get (window, model))->game, ==,
                   ROWAN_GAME_CONNECT4);
}

static void
test_players_and_resigning (RowanWindow *window)
{
  rowan_test_press_button ("You");
  gtk_editable_set_text (rowan_test_await_widget (NULL, GTK_TYPE_ENTRY, NULL), "Robin");
  rowan_test_press_button ("Apply");
  await_text (window, "Robin");

  rowan_test_activate (window, "resign", NULL);
  rowan_test_press_button ("Resign");
  await_text (window, "Novice wins");
  await_text (window, "You resigned");
}

static void
start (RowanWindow *window, RowanGame game, int opponent, gint64 clock_ms)
{
  const RowanGameSetup setup = {
    .rules = rowan_rules_for_game (game),
    .clock = { clock_ms },
    .players = { { ROWAN_HUMAN, "Ann" }, { opponent, opponent == ROWAN_HUMAN ? "Bo" : NULL } }
  };

  rowan_session_start_game (rowan_window_get_session (window), &setup);
}

static void
test_series (RowanWindow *window)
{
  start (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN, 0);
  rowan_test_play (window, "a1 b1 a2 b2 a3");
  rowan_test_press_button ("Rematch");
  await_text (window, "Sides swapped: Bo starts.");
  await_text (window, "0 – 1");

  rowan_test_play (window, "a1 b1 a2 b2 c3 b3");
  await_text (window, "0 – 2");
  rowan_test_activate (window, "undo", NULL);
  await_text (window, "0 – 1");
  rowan_test_play (window, "a3 c1 c2 b3");
  await_text (window, "1 draw");
  rowan_test_press_button ("Rematch");
  await_text (window, "1 – 0");
  await_text (window, "1 draw");

  start (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN, 0);
  g_assert_null (rowan_test_find (window, GTK_TYPE_LABEL, "1 draw"));
  g_assert_cmpuint (rowan_session_get_series (rowan_window_get_session (window)).wins[0], ==, 0);
}

static void
win_against (RowanWindow *window, int level)
{
  rowan_test_play (window, "a1 b1 a2 b2 a3 b3");
  rowan_game_model_set_player (rowan_test_get (window, model), ROWAN_SIDE_SECOND, NULL, level);
  rowan_test_play (window, "a4");
  await_text (window, "You win!");
}

static void
test_a_win_offers_the_next_opponent (RowanWindow *window)
{
  start (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN, 0);
  win_against (window, 3);
  rowan_test_click (rowan_test_await_widget (window, GTK_TYPE_BUTTON, "Next: Club Player"));
  rowan_test_await_moves (window, "");
  await_text (window, "Level 4");
  g_assert_cmpint (rowan_settings_get_opponent (ROWAN_GAME_CONNECT4), ==, 4);

  rowan_match_resign (rowan_test_get (window, match));
  g_assert_cmpint (rowan_session_get_next_level (rowan_window_get_session (window)), ==, 0);

  start (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN, 0);
  win_against (window, ROWAN_MAX_LEVEL);
  g_assert_cmpint (rowan_session_get_next_level (rowan_window_get_session (window)), ==, 0);
}

static gboolean
clock_runs (RowanWindow *window)
{
  return rowan_clock_get_running (rowan_match_get_clock (rowan_test_get (window, match)));
}

static void
test_dialogs_stop_the_clocks (RowanWindow *window)
{
  const char *const dialogs[][2] = { { "preferences", "Sounds" },
                                     { "new-game", "Computer" },
                                     { "shortcuts", "Choose a Cell" } };

  start (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN, 600000);
  rowan_test_play (window, "d1");
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      GtkWidget *label;

      g_assert_true (clock_runs (window));
      rowan_test_activate (window, dialogs[i][0], NULL);
      label = rowan_test_await_widget (NULL, GTK_TYPE_LABEL, dialogs[i][1]);
      g_assert_false (clock_runs (window));
      rowan_dialog_close (label);
      rowan_test_wait_for (clock_runs (window));
    }

  rowan_test_activate (window, "resign", NULL);
  rowan_test_await_widget (NULL, GTK_TYPE_BUTTON, "Keep Playing");
  g_assert_false (clock_runs (window));
  rowan_test_press_button ("Keep Playing");
  rowan_test_wait_for (clock_runs (window));
}

static gint64 skipped_us;

static gint64
get_later_time (void)
{
  return g_get_monotonic_time () + skipped_us;
}

static void
test_a_refusal_is_not_why_time_ran_out (RowanWindow *window)
{
  RowanClock *clock = rowan_match_get_clock (rowan_test_get (window, match));

  rowan_clock_set_time_source (clock, get_later_time);
  start (window, ROWAN_GAME_RENJU, ROWAN_HUMAN, 600000);
  rowan_test_play (window, "g8 a1 i8 a3 h7 a5 h9 a7");
  rowan_test_activate (window, "play", g_variant_new_string ("h8"));
  await_text (window, "Cell h8 is forbidden to Black: it makes a double three");

  skipped_us = G_TIME_SPAN_HOUR;
  rowan_clock_tick (clock);
  await_text (window, "Ann ran out of time");
}

static void
test_smallest_window (RowanWindow *window)
{
  GtkWidget *board = rowan_test_find (window, ROWAN_TYPE_BOARD_VIEW, NULL);

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 294);
  rowan_test_wait_for (gtk_widget_get_width (GTK_WIDGET (window)) <= 360);
  rowan_test_wait_for (rowan_test_find (window, ROWAN_TYPE_MOVE_LIST_VIEW, NULL) == NULL);

  rowan_test_click_cell (window, "g1");
  rowan_test_await_moves (window, "g1");
  g_assert_cmpint (gtk_widget_get_width (board), >=, 190);
  g_assert_cmpint (gtk_widget_get_width (
                       GTK_WIDGET (rowan_test_await_widget (window, ADW_TYPE_HEADER_BAR, NULL))),
                   <=, 360);

  rowan_test_press_keys (window, "F9");
  rowan_test_await_widget (window, GTK_TYPE_BUTTON, "g1");
  rowan_test_press_keys (window, "F9");
  g_assert_true (g_settings_get_boolean (rowan_settings_get (), "show-sidebar"));
}

static void
assert_fits (RowanWindow *window)
{
  GtkWidget *content =
      adw_bin_get_child (ADW_BIN (rowan_test_await_widget (window, ROWAN_TYPE_ADAPTIVE_BIN, NULL)));

  rowan_test_settle (window);
  g_assert_cmpint (gtk_widget_get_width (content), <=, gtk_widget_get_width (GTK_WIDGET (window)));
  g_assert_cmpint (gtk_widget_get_height (content), <=,
                   gtk_widget_get_height (GTK_WIDGET (window)));
}

static void
test_fullest_screens_fit (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file (
      "swap2.rowan", "[Rowan Game]\nVersion=1\nRules=gomoku\nOpening=swap2\nMoves=h8 h9 j8\n");

  gtk_window_set_default_size (GTK_WINDOW (window), 360, 294);
  rowan_test_wait_for (gtk_widget_get_width (GTK_WIDGET (window)) <= 360);
  rowan_test_open (window, file);
  rowan_test_await_widget (window, GTK_TYPE_BUTTON, "Add Two");
  assert_fits (window);

  /* A win with three buttons, clocks and the score of a series. */
  start (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN, 600000);
  rowan_game_model_set_player (rowan_test_get (window, model), ROWAN_SIDE_FIRST, NULL, 3);
  rowan_test_activate (window, "rematch", NULL);
  rowan_game_model_set_player (rowan_test_get (window, model), ROWAN_SIDE_SECOND, NULL,
                               ROWAN_HUMAN);
  win_against (window, 3);
  await_text (window, "1 – 0");
  assert_fits (window);
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 640);
  rowan_test_await_widget (window, ADW_TYPE_VIEW_SWITCHER_BAR, NULL);
  assert_fits (window);
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 294);
  rowan_test_wait_for (gtk_widget_get_height (GTK_WIDGET (window)) <= 294);

  /* A variation with its buttons and a comment. */
  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1 d2");
  rowan_test_activate (window, "undo", NULL);
  rowan_test_play (window, "c1");
  rowan_game_model_set_comment (rowan_test_get (window, model), 2, "Better");
  rowan_test_activate (window, "go-to", g_variant_new_uint32 (2));
  rowan_test_activate (window, "show-sidebar", NULL);
  rowan_test_await_widget (window, GTK_TYPE_BUTTON, "Make Main Line");
  rowan_test_await_widget (window, GTK_TYPE_TEXT_VIEW, NULL);
  assert_fits (window);
}

/* The status bar has its widest buttons while the player looks back. */
static void
test_board_fits_beside_the_sidebar (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1 d2");
  rowan_test_activate (window, "go-previous", NULL);
  rowan_test_await_widget (window, GTK_TYPE_BUTTON, "Back to Game");

  for (int width = 840; width >= 640; width -= 20)
    {
      gtk_window_set_default_size (GTK_WINDOW (window), width, 520);
      rowan_test_wait_for (gtk_widget_get_width (GTK_WIDGET (window)) <= width);
      assert_fits (window);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/playing/first-launch", test_first_launch);
  rowan_test_app_add ("/playing/whole-game-by-mouse", test_whole_game_by_mouse);
  rowan_test_app_add ("/playing/whole-game-by-keyboard", test_whole_game_by_keyboard);
  rowan_test_app_add ("/playing/offer-keeps-out-of-the-way", test_offer_keeps_out_of_the_way);
  rowan_test_app_add ("/playing/keys-leave-the-hidden-board-alone",
                      test_keys_leave_the_hidden_board_alone);
  rowan_test_app_add ("/playing/renju", test_renju);
  rowan_test_app_add ("/playing/offers-and-draw", test_offers_and_draw);
  rowan_test_app_add ("/playing/swap2", test_swap2);
  rowan_test_app_add ("/playing/variations", test_variations);
  rowan_test_app_add ("/playing/comments", test_comments);
  rowan_test_app_add ("/playing/preferences", test_preferences);
  rowan_test_app_add ("/playing/new-game-while-thinking", test_new_game_while_thinking);
  rowan_test_app_add ("/playing/players-and-resigning", test_players_and_resigning);
  rowan_test_app_add ("/playing/series", test_series);
  rowan_test_app_add ("/playing/a-win-offers-the-next-opponent",
                      test_a_win_offers_the_next_opponent);
  rowan_test_app_add ("/playing/dialogs-stop-the-clocks", test_dialogs_stop_the_clocks);
  rowan_test_app_add ("/playing/a-refusal-is-not-why-time-ran-out",
                      test_a_refusal_is_not_why_time_ran_out);
  rowan_test_app_add ("/playing/smallest-window", test_smallest_window);
  rowan_test_app_add ("/playing/fullest-screens-fit", test_fullest_screens_fit);
  rowan_test_app_add ("/playing/board-fits-beside-the-sidebar", test_board_fits_beside_the_sidebar);
  return g_test_run ();
}
