/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/rowan-settings.h"
#include "window/rowan-test-app.h"

#include <glib/gstdio.h>

#define GAME_START "[Rowan Game]\nVersion=1\nRules=gomoku\nMoves="

static void
open_from_outside (GFile *file)
{
  g_application_open (g_application_get_default (), &file, 1, "");
}

static void
test_bad_file_leaves_the_game (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file ("<i>bad.rowan", GAME_START "h8 h9 h8\n");

  rowan_test_start_game (window, ROWAN_GAME_CONNECT4, ROWAN_HUMAN);
  rowan_test_play (window, "d1");
  rowan_test_open (window, file);
  rowan_test_await_widget (NULL, GTK_TYPE_LABEL, "Could Not Open “<i>bad.rowan”");
  rowan_test_press_button ("Close");
  rowan_test_await_moves (window, "d1");
}

static void
test_changed_file_is_asked_about (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file ("shared.rowan", GAME_START "h8\n");

  /* Two writes within one tick of the kernel's clock would get the same time. */
  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  rowan_test_open (window, file);
  rowan_test_await_moves (window, "h8");
  rowan_test_play (window, "h9");
  g_object_unref (rowan_test_write_file ("shared.rowan", GAME_START "a1\n"));

  rowan_test_activate (window, "save", NULL);
  rowan_test_press_button ("Cancel");
  g_assert_true (rowan_test_file_holds (file, "Moves=a1"));

  rowan_test_activate (window, "save", NULL);
  rowan_test_press_button ("Overwrite");
  rowan_test_await_window ("shared.rowan");
  g_assert_true (rowan_test_file_holds (file, "h8 h9"));
}

static void
test_failed_save_says_so (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file ("locked.rowan", GAME_START "h8\n");

  g_chmod (g_file_peek_path (file), 0400);
  rowan_test_open (window, file);
  rowan_test_await_moves (window, "h8");
  rowan_test_play (window, "h9");

  rowan_test_activate (window, "save", NULL);
  rowan_test_await_widget (NULL, GTK_TYPE_LABEL, "Permission denied");
  rowan_test_press_button ("Cancel");
  rowan_test_await_window ("• locked.rowan");
}

static void
test_drop (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file ("dropped.rowan", GAME_START "c3\n");
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (rowan_window_get_messages (window));
  g_autoptr (GObject) target = g_list_model_get_item (controllers, 0);
  g_auto (GValue) value = G_VALUE_INIT;
  g_auto (GStrv) recent = NULL;
  gboolean accepted;

  g_value_take_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array (&file, 1));
  g_signal_emit_by_name (target, "drop", &value, 0.0, 0.0, &accepted);
  g_assert_true (accepted);
  rowan_test_await_moves (window, "c3");

  recent = g_settings_get_strv (rowan_settings_get (), "recent-files");
  g_assert_true (g_str_has_suffix (recent[0], "/dropped.rowan"));
}

static void
test_several_windows (RowanWindow *window)
{
  g_autoptr (GFile) one = rowan_test_write_file ("one.rowan", GAME_START "a1\n");
  g_autoptr (GFile) two = rowan_test_write_file ("two.rowan", GAME_START "b2\n");
  g_autoptr (GFile) three = rowan_test_write_file ("three.rowan", GAME_START "c3\n");
  RowanWindow *second;

  open_from_outside (one);
  g_assert_true (rowan_test_await_window ("one.rowan") == window);
  open_from_outside (two);
  second = rowan_test_await_window ("two.rowan");
  rowan_test_play (second, "h8");
  rowan_test_settle (second);

  gtk_window_close (GTK_WINDOW (second));
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Your changes to “two.rowan” are kept in Games");
  g_assert_cmpuint (rowan_test_count_windows (), ==, 1);
  g_assert_false (rowan_test_file_holds (two, "h8"));

  rowan_test_open (window, two);
  rowan_test_await_moves (window, "b2");
  rowan_test_press_button ("Open Copy");
  rowan_test_await_moves (window, "b2 h8");
  rowan_test_activate (rowan_test_await_window ("• two.rowan"), "save", NULL);
  rowan_test_wait_for (rowan_test_file_holds (two, "b2 h8"));
  rowan_test_open (window, one);
  rowan_test_await_moves (window, "a1");

  open_from_outside (one);
  open_from_outside (three);
  rowan_test_play (rowan_test_await_window ("three.rowan"), "h8");
  g_assert_cmpuint (rowan_test_count_windows (), ==, 2);
}

static void
check_games_came_back (RowanWindow *window)
{
  g_assert_cmpuint (rowan_test_count_windows (), ==, 2);
  rowan_test_await_moves (rowan_test_await_window ("one.rowan"), "a1");
  rowan_test_await_moves (rowan_test_await_window ("• three.rowan"), "c3 h8");
}

/* It goes on from the test before it. */
static void
test_games_come_back (void)
{
  rowan_test_app_run (check_games_came_back);
}

static void
check_only_the_file_is_open (RowanWindow *window)
{
  g_assert_true (rowan_test_await_window ("one.rowan") == window);
  g_assert_cmpuint (rowan_test_count_windows (), ==, 1);
}

static void
test_launch_with_a_file (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "one.rowan", NULL);

  rowan_test_app_run_with_file (check_only_the_file_is_open, path);
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/files/bad-file-leaves-the-game", test_bad_file_leaves_the_game);
  rowan_test_app_add ("/files/changed-file-is-asked-about", test_changed_file_is_asked_about);
  rowan_test_app_add ("/files/failed-save-says-so", test_failed_save_says_so);
  rowan_test_app_add ("/files/drop", test_drop);
  rowan_test_app_add ("/files/several-windows", test_several_windows);
  g_test_add_func ("/files/games-come-back", test_games_come_back);
  g_test_add_func ("/files/launch-with-a-file", test_launch_with_a_file);
  return g_test_run ();
}
