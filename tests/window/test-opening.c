/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text Encoding, long collections, and what the clipboard keeps. */

#include "window/rowan-test-app.h"

#include <sys/stat.h>

/* "Игрок" in CP1251. */
#define CYRILLIC "\xc8\xe3\xf0\xee\xea"

static const RowanRecord *
get_record (RowanWindow *window)
{
  return rowan_game_model_get_record (rowan_test_get (window, model));
}

static gboolean
is_first_player (RowanWindow *window, const char *name)
{
  return g_strcmp0 (rowan_record_get_player (get_record (window), ROWAN_SIDE_FIRST)->name, name) ==
         0;
}

static GtkListBoxRow *
await_preview (const char *preview)
{
  return GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (
      rowan_test_await_widget (NULL, GTK_TYPE_LABEL, preview), GTK_TYPE_LIST_BOX_ROW));
}

static void
choose (GtkListBoxRow *row)
{
  g_signal_emit_by_name (gtk_widget_get_parent (GTK_WIDGET (row)), "row-activated", row);
}

static void
test_encoding (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file (
      "old.rowan", "[Rowan Game]\nRules=renju\nFirstPlayer=<" CYRILLIC "&\nMoves=h8\n");

  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "choose-encoding"));
  rowan_test_open (window, file);
  rowan_test_await_moves (window, "h8");
  choose (await_preview ("<Игрок&"));
  rowan_test_wait_for (is_first_player (window, "<Игрок&"));
  g_assert_true (rowan_document_is_imported (rowan_test_get (window, document)));

  rowan_test_wait_for (rowan_test_find (NULL, ADW_TYPE_ACTION_ROW, "Cyrillic (CP1251)") == NULL);
  rowan_test_activate (window, "choose-encoding", NULL);
  g_assert_true (gtk_list_box_row_is_selected (
      rowan_test_await_widget (NULL, ADW_TYPE_ACTION_ROW, "Cyrillic (CP1251)")));
  choose (await_preview ("<Èãðîê&"));
  rowan_test_wait_for (is_first_player (window, "<Èãðîê&"));
}

static void
test_pasted_text_is_decoded_already (RowanWindow *window)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)),
                          "(;CA[gb2312]RU[renju]PB[甲队];B[hh])");
  rowan_test_activate (window, "paste", NULL);
  rowan_test_wait_for (is_first_player (window, "甲队"));
}

static void
test_search (RowanWindow *window)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GFile) file = NULL;
  GtkWidget *list;

  for (int i = 0; i < 2000; i++)
    g_string_append_printf (text, "(;RU[renju]PB[Ann %d]PW[Bo];B[hh])", i);
  file = rowan_test_write_file ("many.sgf", text->str);

  rowan_test_open (window, file);
  list = rowan_test_await_widget (NULL, GTK_TYPE_LIST_VIEW, NULL);
  gtk_editable_set_text (rowan_test_await_widget (
                             gtk_widget_get_parent (gtk_widget_get_ancestor (list, GTK_TYPE_STACK)),
                             GTK_TYPE_SEARCH_ENTRY, NULL),
                         "1987 bO");
  rowan_test_wait_for (g_list_model_get_n_items (
                           G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list)))) == 1);
  g_signal_emit_by_name (list, "activate", 0);
  rowan_test_wait_for (is_first_player (window, "Ann 1987"));
}

static void
test_copying_loses_nothing (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file (
      "whole.rowan",
      "[Rowan Game]\nRules=gomoku\nOpening=swap2\nFirstPlayer=Ann\nSecondLevel=3\nMine=1\n"
      "Moves=h8 h9 j10 black i9\nResigned 5=second\n");

  rowan_test_open (window, file);
  rowan_test_await_moves (window, "h8 h9 j10 black i9");
  rowan_test_activate (window, "copy", NULL);
  rowan_test_await_widget (window, GTK_TYPE_LABEL, "Game copied");
  rowan_test_start_game (window, ROWAN_GAME_TICTACTOE, ROWAN_HUMAN);
  rowan_test_activate (window, "paste", NULL);

  rowan_test_await_moves (window, "h8 h9 j10 black i9");
  g_assert_true (is_first_player (window, "Ann"));
  g_assert_cmpint (rowan_record_get_player (get_record (window), ROWAN_SIDE_SECOND)->level, ==, 3);
  g_assert_cmpstr (rowan_record_find_extra (get_record (window), "Rowan Game", "Mine"), ==, "1");
  g_assert_cmpint (rowan_game_model_get_outcome (rowan_test_get (window, model)), ==,
                   ROWAN_OUTCOME_FIRST);
}

static void
test_pipe (RowanWindow *window)
{
  g_autoptr (GFile) file = rowan_test_write_file ("pipe.sgf", "");

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_no_errno (mkfifo (g_file_peek_path (file), S_IRUSR | S_IWUSR));
  rowan_test_open (window, file);
  rowan_test_await_widget (NULL, GTK_TYPE_LABEL, "Could Not Open “pipe.sgf”");
  rowan_test_press_button ("Close");
}

int
main (int argc, char **argv)
{
  rowan_test_app_init (&argc, &argv);
  rowan_test_app_add ("/opening/encoding", test_encoding);
  rowan_test_app_add ("/opening/pasted-text-is-decoded-already",
                      test_pasted_text_is_decoded_already);
  rowan_test_app_add ("/opening/search", test_search);
  rowan_test_app_add ("/opening/copying-loses-nothing", test_copying_loses_nothing);
  rowan_test_app_add ("/opening/pipe", test_pipe);
  return g_test_run ();
}
