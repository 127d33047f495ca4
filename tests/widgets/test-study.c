/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Analysis on the board, the review's graph and the position editor. */

#include "model/players/rowan-thread-searcher.h"
#include "support/rowan-test.h"
#include "ui/board/rowan-board-view.h"
#include "ui/board/rowan-cell-speech.h"
#include "ui/study/rowan-position-dialog.h"
#include "ui/study/rowan-review-graph.h"
#include "widgets/rowan-widget-test.h"

static RowanGameModel *
make_model (RowanGame game, const char *moves)
{
  RowanRules rules = rowan_rules_for_game (game);
  RowanGameModel *model = rowan_game_model_new (&rules);
  RowanRecord *record = rowan_record_new (&rules);

  rowan_game_model_take_record (model, record, rowan_test_add_moves (record, ROWAN_ROOT, moves));
  return model;
}

static RowanMove
stone (const char *cell)
{
  return rowan_stone_at (rowan_test_cell (cell));
}

static void
add_candidate (RowanSearchResult *result, const char *cell, RowanScore score)
{
  result->candidates[result->n_candidates++] = (RowanCandidate){ { 1, { stone (cell) } }, score };
}

static void
test_columns_are_labelled (void)
{
  g_autoptr (RowanGameModel) model = make_model (ROWAN_GAME_CONNECT4, "d1 d2");
  RowanBoardView *view = g_object_new (ROWAN_TYPE_BOARD_VIEW, "model", model, NULL);
  GtkWindow *window = rowan_widget_test_show (GTK_WIDGET (view), 400, 400);
  const RowanScene *scene = rowan_board_view_get_scene (view);
  g_autofree char *description = NULL;
  RowanSearchResult result = { 0 };

  add_candidate (&result, "d3", (RowanScore){ ROWAN_SCORE_EXACT, 16, 5 });
  add_candidate (&result, "c1", (RowanScore){ ROWAN_SCORE_ESTIMATE, 10, 0 });
  add_candidate (&result, "d1", (RowanScore){ ROWAN_SCORE_ESTIMATE, 0, 0 });
  add_candidate (&result, "a1", (RowanScore){ ROWAN_SCORE_EXACT, -18, 3 });
  rowan_board_view_show_candidates (view, &result);
  rowan_widget_test_settle (view);

  /* The occupied d1 could only come from a stale result. */
  g_assert_cmpint (scene->study.n_labels, ==, 3);
  g_assert_cmpstr (scene->study.labels[0].short_text, ==, "W5");
  g_assert_true (scene->study.labels[0].proved);
  g_assert_false (scene->study.labels[1].proved);
  g_assert_cmpstr (scene->study.labels[2].text, ==, "Loss in 3");

  description = rowan_cell_speech_dup_description (scene, rowan_test_cell ("d6"));
  g_assert_cmpstr (description, ==, "Choice 1: Win in 5");

  rowan_game_model_undo (model);
  g_assert_cmpint (scene->study.n_labels, ==, 0);
  gtk_window_destroy (window);
}

static void
test_line_and_threats (void)
{
  g_autoptr (RowanGameModel) model =
      make_model (ROWAN_GAME_CONNECT6, "j10 a1 a2 j11 j12 a3 c1 j13");
  RowanBoardView *view =
      g_object_new (ROWAN_TYPE_BOARD_VIEW, "model", model, "show-threats", TRUE, NULL);
  GtkWindow *window = rowan_widget_test_show (GTK_WIDGET (view), 400, 400);
  const RowanStudy *study = &rowan_board_view_get_scene (view)->study;
  const RowanMove line[] = { stone ("k1"), stone ("k2"), stone ("k3"), stone ("k3"), stone ("k4") };
  RowanThreat threat;

  g_assert_true (
      rowan_study_get_threat (study, rowan_test_cell ("j14"), ROWAN_SIDE_FIRST, &threat));
  g_object_set (view, "show-threats", FALSE, NULL);
  g_assert_false (
      rowan_study_get_threat (study, rowan_test_cell ("j14"), ROWAN_SIDE_FIRST, &threat));

  /* It starts in mid-turn, and ends at the first illegal move. */
  rowan_board_view_show_line (view, rowan_game_model_get_position (model), line,
                              G_N_ELEMENTS (line));
  rowan_widget_test_settle (view);
  g_assert_cmpint (study->line_length, ==, 3);
  g_assert_cmpint (study->line[0].side, ==, ROWAN_SIDE_FIRST);
  g_assert_cmpint (study->line[2].side, ==, ROWAN_SIDE_SECOND);
  g_assert_cmpint (study->line[2].number, ==, 2);

  rowan_board_view_show_line (view, NULL, NULL, 0);
  g_assert_cmpint (study->line_length, ==, 0);
  gtk_window_destroy (window);
}

static int
press_in_graph (GtkWidget *graph, RowanGameModel *model, guint key)
{
  gboolean handled;

  g_signal_emit_by_name (rowan_widget_test_find_controller (graph, "keys"), "key-pressed", key, 0,
                         0, &handled);
  return rowan_game_model_get_cursor_node (model)->turn;
}

static void
test_graph_navigates (void)
{
  /* Ring's first turn, on an edge, is the one that loses. */
  g_autoptr (RowanGameModel) model = make_model (ROWAN_GAME_TICTACTOE, "b2 a2 c3 a1 a3 b3 c1");
  g_autoptr (RowanSearcher) searcher = ROWAN_SEARCHER (rowan_thread_searcher_new ());
  g_autoptr (RowanReview) review = rowan_review_new (model, searcher);
  GtkWidget *graph = g_object_new (ROWAN_TYPE_REVIEW_GRAPH, NULL);
  GtkWindow *window = rowan_widget_test_show (graph, 400, 300);

  rowan_review_graph_set_review (ROWAN_REVIEW_GRAPH (graph), model, review);
  g_signal_connect_swapped (graph, "turn-activated", G_CALLBACK (rowan_game_model_go_to), model);
  rowan_review_start (review);
  while (rowan_review_is_busy (review))
    g_main_context_iteration (NULL, TRUE);
  rowan_widget_test_settle (graph);

  g_assert_cmpint (press_in_graph (graph, model, GDK_KEY_Right), ==, 7);
  g_assert_cmpint (press_in_graph (graph, model, GDK_KEY_Left), ==, 6);
  g_assert_cmpint (press_in_graph (graph, model, GDK_KEY_Up), ==, 2);
  gtk_test_accessible_assert_property (GTK_ACCESSIBLE (graph), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       "Turn 2, Ring: Blunder");

  g_signal_emit_by_name (rowan_widget_test_find_controller (graph, "drag"), "drag-begin", 1.0, 1.0);
  g_assert_cmpuint (rowan_game_model_get_cursor (model), ==, ROWAN_ROOT);

  rowan_game_model_take_record (model, rowan_record_new (rowan_game_model_get_rules (model)),
                                ROWAN_ROOT);
  rowan_widget_test_settle (graph);
  gtk_window_destroy (window);
}

static void
position_chosen_cb (RowanPosition *chosen, const RowanPosition *position, gboolean analyse)
{
  g_assert_true (analyse);
  *chosen = *position;
}

static void
edit (gpointer dialog, const char *name)
{
  RowanCell cell = rowan_test_cell (name);

  g_signal_emit_by_name (rowan_widget_test_find_id (dialog, "board"), "cell-activated",
                         (int) cell.column, (int) cell.row);
}

static void
test_position_editor (void)
{
  RowanPosition start =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT4), "a1 a2 b1 b2 c1");
  GtkWindow *window = rowan_widget_test_show (gtk_label_new (""), 360, 294);
  RowanPositionDialog *dialog = rowan_position_dialog_present (GTK_WIDGET (window), &start);
  GtkWidget *analyse = rowan_widget_test_find_id (dialog, "analyse_button");
  RowanPosition chosen = { 0 };

  g_signal_connect_swapped (dialog, "position-chosen", G_CALLBACK (position_chosen_cb), &chosen);
  rowan_widget_test_settle (dialog);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (dialog)), <=, 360);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (dialog)), <=, 294);

  edit (dialog, "d5");
  g_assert_false (gtk_widget_get_sensitive (analyse));
  g_assert_nonnull (
      strstr (gtk_label_get_text (rowan_widget_test_find_id (dialog, "message")), "winning line"));

  /* The yellow disc above falls into its place. */
  edit (dialog, "a1");
  g_object_set (rowan_widget_test_find_id (dialog, "second_button"), "active", TRUE, NULL);
  edit (dialog, "c1");
  g_signal_emit_by_name (analyse, "clicked");

  g_assert_cmpint (chosen.n_stones, ==, 5);
  g_assert_cmpint (chosen.side_to_move, ==, ROWAN_SIDE_SECOND);
  g_assert_cmpint (rowan_position_get (&chosen, rowan_test_cell ("a1")), ==, ROWAN_SIDE_SECOND);
  g_assert_cmpint (rowan_position_get (&chosen, rowan_test_cell ("c1")), ==, ROWAN_SIDE_SECOND);
  g_assert_cmpint (rowan_position_get (&chosen, rowan_test_cell ("d1")), ==, ROWAN_SIDE_FIRST);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  rowan_widget_test_init (&argc, &argv);
  g_test_add_func ("/study/columns-are-labelled", test_columns_are_labelled);
  g_test_add_func ("/study/line-and-threats", test_line_and_threats);
  g_test_add_func ("/study/graph-navigates", test_graph_navigates);
  g_test_add_func ("/study/position-editor", test_position_editor);
  return g_test_run ();
}
