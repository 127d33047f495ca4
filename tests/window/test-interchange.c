/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/rowan-engines.h"
#include "ui/rowan-settings.h"
#include "window/rowan-test-app.h"

#define SGF "(;FF[4]GM[4]SZ[15];B[hh];W[ih])"

static void
choose_line (guint index)
{
  g_signal_emit_by_name (rowan_test_await_widget (NULL, GTK_TYPE_LIST_VIEW, NULL), "activate",
                         index);
}

static void
test_guessed_rules_can_be_changed (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file ("bare.sgf", SGF);

  rowan_test_open (window, file);
  rowan_test_press_button ("Change");
  rowan_test_wait_for (gtk_widget_is_focus (gtk_widget_get_parent (rowan_test_await_widget (
      rowan_test_await_widget (NULL, GTK_TYPE_LIST_VIEW, NULL), GTK_TYPE_LABEL, "Gomoku"))));
  choose_line (ROWAN_GAME_RENJU);
  rowan_test_wait_for (rowan_game_model_get_rules (rowan_test_get (window, model))->game ==
                       ROWAN_GAME_RENJU);
  rowan_test_await_moves (window, "h8 i8");
}

static void
test_stated_result_is_told (RowanWindow *window)
{
  g_autoptr (GFile) file =
      rowan_test_write_file ("club.sgf", "(;GM[4]SZ[15]RU[Renju]RE[W+];B[hh];W[ih])");

  rowan_test_open (window, file);
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Stated result: White wins");
}

static void
test_collection (RowanWindow *window)
{
  g_autoptr (GFile) file =
      rowan_test_write_file ("many.sgf", SGF "(;GM[4]SZ[15];B[aa])(;GM[4]SZ[15];B[bb])");

  rowan_test_open (window, file);
  choose_line (2);
  rowan_test_await_moves (window, "b14");

  rowan_test_activate (window, "choose-game", NULL);
  choose_line (1);
  rowan_test_await_moves (window, "a15");
}

static void
test_copy_and_paste (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_CONNECT6, ROWAN_HUMAN);
  rowan_test_play (window, "j10 k11 k10");
  rowan_test_press_keys (window, "ctrl+c");
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Game copied");

  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  rowan_test_press_keys (window, "ctrl+v");
  rowan_test_await_moves (window, "j10 k11 k10");
  g_assert_cmpint (rowan_game_model_get_rules (rowan_test_get (window, model))->game, ==,
                   ROWAN_GAME_CONNECT6);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "Dear diary");
  rowan_test_activate (window, "paste", NULL);
  rowan_test_await_widget (NULL, GTK_TYPE_LABEL, "Could Not Paste a Game");
  rowan_test_press_button ("Close");
  rowan_test_await_moves (window, "j10 k11 k10");
}

static void
seat_first_engine (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_GOMOKU, ROWAN_HUMAN);
  rowan_test_activate (window, "edit-player", g_variant_new_uint32 (ROWAN_SIDE_SECOND));
  gtk_drop_down_set_selected (rowan_test_await_widget (NULL, GTK_TYPE_DROP_DOWN, NULL),
                              ROWAN_MAX_LEVEL + 1);
  rowan_test_press_button ("Apply");
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Engine");
}

static void
test_engine_plays (RowanWindow *window)
{
  g_autofree char *program =
      g_shell_quote (g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "pbrain-rowan", NULL));
  g_autofree char *command = g_strconcat (program, " --level 1", NULL);
  g_autoptr (RowanDocumentState) stored = NULL;
  AdwExpanderRow *adding;

  rowan_test_activate (window, "preferences", NULL);
  adding = rowan_test_await_widget (NULL, ADW_TYPE_EXPANDER_ROW, "Add an Engine");
  adw_expander_row_set_expanded (adding, TRUE);
  gtk_editable_set_text (rowan_test_await_widget (adding, ADW_TYPE_ENTRY_ROW, "Command"), command);
  rowan_test_press_button ("Add");
  rowan_test_await_widget (adding, GTK_TYPE_LABEL, "Give the engine a name");
  gtk_editable_set_text (rowan_test_await_widget (adding, ADW_TYPE_ENTRY_ROW, "Name"), "<Twin>");
  rowan_test_press_button ("Add");
  rowan_test_await_widget (NULL, ADW_TYPE_ACTION_ROW, "<Twin>");
  rowan_dialog_close (GTK_WIDGET (adding));

  seat_first_engine (window);
  rowan_test_play (window, "h8");
  rowan_test_wait_for (rowan_game_model_get_position (rowan_test_get (window, model))->n_stones ==
                       2);
  g_assert_cmpstr (
      rowan_record_get_player (rowan_game_model_get_record (rowan_test_get (window, model)),
                               ROWAN_SIDE_SECOND)
          ->name,
      ==, "<Twin>");

  /* A saved game keeps the name, but starts no program. */
  stored = rowan_document_snapshot (rowan_test_get (window, document));
  rowan_session_load (rowan_window_get_session (window), stored);
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "<Twin> has not been started");
  rowan_test_play (window, "a1");
  g_assert_cmpint (rowan_match_get_state (rowan_test_get (window, match)), ==, ROWAN_MATCH_PAUSED);

  rowan_test_press_button ("Start Engine");
  rowan_test_wait_for (rowan_game_model_get_position (rowan_test_get (window, model))->n_stones ==
                       4);
  g_assert_null (rowan_test_find (window, GTK_TYPE_LABEL, "<Twin> has not been started"));
}

static void
test_dead_engine_leaves_the_game (RowanWindow *window)
{
  RowanRules renju = rowan_rules_for_game (ROWAN_GAME_RENJU);

  rowan_engines_add (&(RowanEngineConfig){ "Dead", "connect6", "false" });
  g_assert_null (rowan_engines_new_searcher ("Dead", &renju));
  rowan_engines_add (&(RowanEngineConfig){ "Dead", "gomocup", "'unclosed" });
  g_assert_null (rowan_engines_new_searcher ("Dead", &renju));

  rowan_engines_add (&(RowanEngineConfig){ "Dead", "gomocup", "false" });
  seat_first_engine (window);
  rowan_test_play (window, "h8");
  rowan_test_await_widget (NULL, GTK_TYPE_LABEL, "The Engine Gave No Answer");
  rowan_test_press_button ("Close");
  g_assert_cmpint (rowan_match_get_state (rowan_test_get (window, match)), ==, ROWAN_MATCH_PAUSED);

  g_settings_set_string (rowan_settings_get (), "hint-engine", "Dead");
  rowan_test_activate (window, "hint", NULL);
  rowan_test_press_button ("Close");
  g_assert_null (rowan_hinter_get_turn (rowan_test_get (window, hinter)));
  rowan_test_await_moves (window, "h8");
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/interchange/guessed-rules-can-be-changed",
                      test_guessed_rules_can_be_changed);
  rowan_test_app_add ("/interchange/stated-result-is-told", test_stated_result_is_told);
  rowan_test_app_add ("/interchange/collection", test_collection);
  rowan_test_app_add ("/interchange/copy-and-paste", test_copy_and_paste);
  rowan_test_app_add ("/interchange/engine-plays", test_engine_plays);
  rowan_test_app_add ("/interchange/dead-engine-leaves-the-game", test_dead_engine_leaves_the_game);
  return g_test_run ();
}
