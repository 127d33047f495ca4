/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/rowan-cell-speech.h"
#include "ui/files/rowan-export-actions.h"
#include "ui/tree/rowan-merge-action.h"
#include "window/rowan-test-app.h"

#define BOOK                                                                                       \
  "(;RU[renju];B[hh]LB[hg:a][ig:c](;W[hg]C[Zoë’s line];B[ig])(;W[ih])(;W[ig]C[zoe again]))"

static void
open_book (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file ("book.sgf", BOOK);

  rowan_test_open (window, file);
  rowan_test_await_moves (window, "h8 h9 i9");
  rowan_test_press_keys (window, "Home Next");
  rowan_test_await_moves (window, "h8");
}

static gboolean
is_called (RowanWindow *window, const char *cell, const char *expected)
{
  g_autofree char *name = rowan_cell_speech_dup_name (
      rowan_board_view_get_scene (rowan_test_get_board (window)), rowan_test_cell (cell));

  return g_str_equal (name, expected);
}

static void
test_branches (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_RENJU, ROWAN_HUMAN);
  rowan_test_play (window, "h8 h9");
  rowan_test_activate (window, "undo", NULL);
  g_assert_true (is_called (window, "h9", "h9, empty"));

  open_book (window);
  g_assert_true (is_called (window, "h9", "h9, empty, next move, a"));
  g_assert_true (is_called (window, "i9", "i9, empty, variation, c"));
  rowan_test_press_keys (window, "Next alt+Down");
  rowan_test_await_moves (window, "h8 i8");

  /* It is the main line, turned. The stones stay where they are seen. */
  rowan_test_await_widget (window, GTK_TYPE_BUTTON, "Also Reached in 1 Other Way");
  {
    graphene_point_t before =
        rowan_board_view_locate_cell (rowan_test_get_board (window), rowan_test_cell ("i8"));
    graphene_point_t after;

    rowan_test_press_keys (window, "ctrl+j");
    rowan_test_await_moves (window, "h8 h9");
    after = rowan_board_view_locate_cell (rowan_test_get_board (window), rowan_test_cell ("h9"));
    g_assert_true (graphene_point_near (&before, &after, 0.5F));
  }

  rowan_test_click_cell (window, "i9");
  rowan_test_await_moves (window, "h8 h9 i9");
  rowan_test_press_keys (window, "Delete");
  rowan_test_await_moves (window, "h8 h9");
  rowan_test_press_keys (window, "ctrl+z");
  rowan_test_await_moves (window, "h8 h9 i9");
}

static void
test_keys_follow_a_turned_board (RowanWindow *window)
{
  rowan_test_start_game (window, ROWAN_GAME_GOMOKU, ROWAN_HUMAN);
  rowan_test_press_keys (window, "ctrl+bracketright Right Return");
  rowan_test_await_moves (window, "h9");
}

static void
test_marks_are_kept (RowanWindow *window)
{
  GFile *kept;

  open_book (window);
  rowan_test_press_keys (window, "Left ctrl+1");
  rowan_test_wait_for (is_called (window, "g8", "g8, empty, triangle"));
  rowan_test_press_keys (window, "ctrl+l");
  gtk_editable_set_text (rowan_test_await_widget (NULL, GTK_TYPE_ENTRY, NULL), "<b>");
  rowan_test_press_button ("Apply");
  rowan_test_wait_for (is_called (window, "g8", "g8, empty, triangle, <b>"));
  rowan_test_wait_for ((kept = rowan_keeper_get_kept_file (rowan_test_get (window, keeper),
                                                           rowan_test_get (window, document))) !=
                           NULL &&
                       rowan_test_file_holds (kept, "g8 triangle \"<b>\""));
}

static void
test_find (RowanWindow *window)
{
  open_book (window);
  rowan_test_press_keys (window, "ctrl+f z o e Return");
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "1 of 2");
  rowan_test_await_moves (window, "h8 h9");
  rowan_test_press_keys (window, "Return");
  rowan_test_await_moves (window, "h8 i9");
}

static void
test_merge (RowanWindow *window)
{
  g_autoptr (GFile) file =
      rowan_test_write_file ("more.sgf", "(;B[hh]LB[aa:new];W[aa])(;B[hh];W[bb])");
  GFile *kept;

  open_book (window);
  rowan_merge_file (rowan_test_find (window, ROWAN_TYPE_PLAY_PAGE, NULL), file);
  rowan_test_press_button ("Merge");
  rowan_test_wait_for (is_called (window, "a15", "a15, empty, variation, new"));
  g_assert_true (is_called (window, "b14", "b14, empty, variation"));
  rowan_test_wait_for ((kept = rowan_keeper_get_kept_file (rowan_test_get (window, keeper),
                                                           rowan_test_get (window, document))) !=
                           NULL &&
                       rowan_test_file_holds (kept, "Moves=b14"));
}

static void
test_export (RowanWindow *window)
{
  RowanPlayPage *page = rowan_test_find (window, ROWAN_TYPE_PLAY_PAGE, NULL);
  g_autoptr (GFile) library = rowan_test_write_file ("out.lib", "");
  g_autoptr (GFile) diagram = rowan_test_write_file ("out.pdf", "");
  g_autofree char *data = NULL;
  gsize size = 0;

  open_book (window);
  rowan_export_figure (page, diagram, "pdf", &ROWAN_FIGURE_DEFAULT);
  rowan_test_wait_for (rowan_test_file_holds (diagram, "%PDF"));

  rowan_export_game (page, library, "lib");
  gtk_widget_activate (
      rowan_test_await_widget (NULL, ADW_TYPE_ACTION_ROW, "Western European (CP1252)"));
  rowan_test_wait_for (rowan_test_file_holds (library, "RenLib"));
  g_assert_true (g_file_load_contents (library, NULL, &data, &size, NULL, NULL));
  g_assert_nonnull (memchr (data, 0xeb, size));
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/tree/branches", test_branches);
  rowan_test_app_add ("/tree/keys-follow-a-turned-board", test_keys_follow_a_turned_board);
  rowan_test_app_add ("/tree/marks-are-kept", test_marks_are_kept);
  rowan_test_app_add ("/tree/find", test_find);
  rowan_test_app_add ("/tree/merge", test_merge);
  rowan_test_app_add ("/tree/export", test_export);
  return g_test_run ();
}
