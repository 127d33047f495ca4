/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tests that open GTK's file chooser, whose leaks keep them apart from the rest. */

#include "window/rowan-test-app.h"

#define SGF "(;FF[4]GM[4]SZ[15];B[hh];W[ih])"

static void
choose_destination (GFile *file)
{
  GtkWindow *chooser = rowan_test_await_widget (NULL, GTK_TYPE_DIALOG, NULL);

  rowan_test_settle (chooser);
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (chooser)), g_file_peek_path (file));
  rowan_test_settle (chooser);
  rowan_test_press_button ("Save");
}

static void
test_save_and_reopen (RowanWindow *window)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "first.rowan", NULL);

  rowan_test_start_game (window, ROWAN_GAME_CONNECT6, ROWAN_HUMAN);
  rowan_test_play (window, "j10 k11 k10");
  rowan_test_activate (window, "undo", NULL);

  rowan_test_press_keys (window, "ctrl+s");
  choose_destination (file);
  rowan_test_await_window ("first.rowan");

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_open (window, file);
  rowan_test_await_moves (window, "j10 k11");
  g_assert_true (rowan_match_can_redo (rowan_test_get (window, match)));

  rowan_test_activate (window, "play-from-here", NULL);
  rowan_test_play (window, "a1");
  rowan_test_await_window ("• first.rowan");
  rowan_test_press_keys (window, "ctrl+s");
  rowan_test_await_window ("first.rowan");
  g_assert_true (rowan_test_file_holds (file, "j10 k11 a1"));
}

static void
test_import_is_saved_apart (RowanWindow *window)
{
  g_autoptr (GFile) original = rowan_test_write_file ("club.sgf", SGF);
  g_autoptr (GFile) saved = g_file_new_build_filename (g_get_home_dir (), "club.rowan", NULL);

  rowan_test_open (window, original);
  rowan_test_await_moves (window, "h8 i8");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "club.sgf");
  rowan_test_play (window, "a1");

  rowan_test_activate (window, "save", NULL);
  choose_destination (saved);
  rowan_test_wait_for (rowan_test_file_holds (saved, "h8 i8 a1"));
  g_assert_true (rowan_test_file_holds (original, SGF));
}

static void
test_export (RowanWindow *window)
{
  g_autoptr (GFile) psq = g_file_new_build_filename (g_get_home_dir (), "out.psq", NULL);
  g_autoptr (GFile) svg = g_file_new_build_filename (g_get_home_dir (), "out.svg", NULL);

  rowan_test_start_game (window, ROWAN_GAME_GOMOKU, ROWAN_HUMAN);
  rowan_test_play (window, "h8");
  rowan_game_model_set_comment (rowan_test_get (window, model), 1, "No room for this");

  rowan_test_activate (window, "export", g_variant_new_string ("psq"));
  choose_destination (psq);
  rowan_test_await_widget (NULL, GTK_TYPE_LABEL, "Exported “out.psq”");
  rowan_test_press_button ("Close");
  g_assert_true (rowan_test_file_holds (psq, "8,8,"));

  rowan_test_activate (window, "export", g_variant_new_string ("svg"));
  choose_destination (svg);
  rowan_test_wait_for (rowan_test_file_holds (svg, "</svg>"));
  g_assert_true (rowan_document_needs_keeping (rowan_test_get (window, document)));
}

static void
test_clocks_wait (RowanWindow *window)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "timed.rowan", NULL);
  const RowanGameSetup setup = { .rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4),
                                 .clock = { 600000 } };
  RowanClock *clock = rowan_match_get_clock (rowan_test_get (window, match));

  rowan_session_start_game (rowan_window_get_session (window), &setup);
  rowan_test_play (window, "d1");
  g_assert_true (rowan_clock_get_running (clock));

  rowan_test_activate (window, "save-as", NULL);
  rowan_test_await_widget (NULL, GTK_TYPE_DIALOG, NULL);
  g_assert_false (rowan_clock_get_running (clock));
  choose_destination (file);
  rowan_test_wait_for (rowan_clock_get_running (clock));
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/chooser/save-and-reopen", test_save_and_reopen);
  rowan_test_app_add ("/chooser/import-is-saved-apart", test_import_is_saved_apart);
  rowan_test_app_add ("/chooser/export", test_export);
  rowan_test_app_add ("/chooser/clocks-wait", test_clocks_wait);
  return g_test_run ();
}
