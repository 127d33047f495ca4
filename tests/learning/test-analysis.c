/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learning/rowan-test-study.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-test-table.h"
#include "model/study/rowan-analysis.h"
#include "model/wording/rowan-score-text.h"

static void
assert_threats (RowanGame game, const char *moves, const char *expected)
{
  static const char *const kinds[] = { "win", "double", "waiting" };
  RowanPosition position = rowan_test_position (rowan_rules_for_game (game), moves);
  g_autoptr (GArray) threats = rowan_position_list_threats (&position);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < threats->len; i++)
    {
      const RowanThreat *threat = &g_array_index (threats, RowanThreat, i);

      g_string_append_printf (text, "%s%d:%s:%s", i > 0 ? " " : "", threat->side + 1,
                              rowan_cell_name (threat->cell).text, kinds[threat->kind]);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_threats (void)
{
  assert_threats (ROWAN_GAME_CONNECT4, "a1 a2 b1 b2 c1 c2", "1:d1:win 2:d2:waiting");
  assert_threats (ROWAN_GAME_CONNECT4, "c1 c2 d1", "1:b1:double 1:e1:double");
  assert_threats (ROWAN_GAME_CONNECT4, "a1 a2 b1 b2 c1 c2 d1", "");
  assert_threats (ROWAN_GAME_GOMOKU, "h8 a1 i8 a3 j8", "1:g8:double 1:k8:double");
  assert_threats (ROWAN_GAME_CONNECT6, "a1 s19 s17 b1 c1 s15 s10 d1", "1:e1:win 1:f1:win");
  assert_threats (ROWAN_GAME_GOMOKU, "a1 a9 b1 c9 c1 e9 d1 o9 f1", "1:e1:win");
  assert_threats (ROWAN_GAME_GOMOKU_EXACT, "a1 a9 b1 c9 c1 e9 d1 o9 f1", "");

  /* d4 would make two fours, which Renju forbids. */
  assert_threats (ROWAN_GAME_GOMOKU, "a4 o1 b4 o3 c4 o15 d1 o13 d2 m1 d3", "1:d4:double");
  assert_threats (ROWAN_GAME_RENJU, "a4 o1 b4 o3 c4 o15 d1 o13 d2 m1 d3", "");
}

static void
test_winning_cells_win (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_threats = 0;

  for (int i = 0; i < 200; i++)
    {
      RowanRules rules = rowan_test_random_rules (rand, 7);
      RowanPosition position;

      rules.first_turn_stones = rules.turn_stones = 1;
      for (rowan_position_init (&position, &rules); position.outcome == ROWAN_OUTCOME_UNFINISHED;
           rowan_position_apply (&position, rowan_test_random_move (rand, &position)))
        {
          g_autoptr (GArray) threats = rowan_position_list_threats (&position);
          RowanCell cells[ROWAN_MAX_CELLS];
          int balance = 0;

          for (int j = rowan_position_list_playable (&position, cells) - 1; j >= 0; j--)
            {
              RowanPosition next = position;

              rowan_position_apply (&next, rowan_stone_at (cells[j]));
              if (next.outcome == rowan_outcome_won_by (position.side_to_move))
                balance += 1 + cells[j].row * ROWAN_MAX_SIZE + cells[j].column;
            }

          n_threats += balance > 0;
          for (guint j = 0; j < threats->len; j++)
            {
              const RowanThreat *threat = &g_array_index (threats, RowanThreat, j);

              if (threat->side == position.side_to_move && threat->kind == ROWAN_THREAT_WIN)
                balance -= 1 + threat->cell.row * ROWAN_MAX_SIZE + threat->cell.column;
            }
          g_assert_cmpint (balance, ==, 0);
        }
    }

  g_assert_cmpint (n_threats, >, 100);
}

static void
assert_label (RowanScore score, const char *expected)
{
  g_autofree char *label = rowan_describe_score (score);

  g_assert_cmpstr (label, ==, expected);
}

static void
test_labels (void)
{
  assert_label ((RowanScore){ ROWAN_SCORE_EXACT, 7, 5 }, "Win in 5");
  assert_label ((RowanScore){ ROWAN_SCORE_BOUND, -7, 3 }, "Loss in 3");
  assert_label ((RowanScore){ ROWAN_SCORE_EXACT, 0, 0 }, "Draw");
  assert_label ((RowanScore){ ROWAN_SCORE_ESTIMATE, 0, 0 }, "Even");
  assert_label ((RowanScore){ ROWAN_SCORE_ESTIMATE, 999, 0 }, "Much better");
  assert_label ((RowanScore){ ROWAN_SCORE_ESTIMATE, -300, 0 }, "Worse");
}

static void
assert_cell (RowanAnalysis *analysis, const char *cell)
{
  g_assert_cmpstr (rowan_move_name (rowan_analysis_get_result (analysis)->best.turn.moves[0]).text,
                   ==, cell);
}

static void
report (RowanTestSearcher *searcher, guint request, const char *cell, int depth)
{
  RowanSearchResult so_far = { .n_candidates = 1, .depth = depth, .elapsed_ms = depth };

  so_far.best.turn = (RowanTurn){ 1, { rowan_stone_at (rowan_test_cell (cell)) } };
  rowan_searcher_report (g_queue_peek_nth (&searcher->requests, request), &so_far);
}

static void
test_stops_and_keeps (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  g_autoptr (RowanAnalysis) analysis =
      rowan_analysis_new (table.model, ROWAN_SEARCHER (table.searcher));
  GQueue *requests = &table.searcher->requests;
  int n_results = 0;

  rowan_test_table_play (&table, "h8");
  g_assert_cmpuint (requests->length, ==, 0);

  rowan_analysis_set_active (analysis, TRUE);
  g_assert_cmpint (table.searcher->last_budget.turn_ms, <, 20000);
  g_assert_cmpint (table.searcher->last_budget.n_candidates, ==, 3);
  g_signal_connect_swapped (analysis, "notify::result", G_CALLBACK (rowan_test_count), &n_results);
  report (table.searcher, 0, "g9", 4);
  report (table.searcher, 0, "h9", 5);
  assert_cell (analysis, "h9");
  g_assert_cmpint (n_results, ==, 2);
  g_assert_cmpuint (requests->length, ==, 1);

  /* Hidden: the answer that was on its way is dropped, and nothing more is asked. */
  rowan_analysis_set_active (analysis, FALSE);
  g_assert_false (rowan_analysis_is_busy (analysis));
  report (table.searcher, 0, "a1", 9);
  rowan_test_searcher_answer (table.searcher, "a1");
  g_assert_cmpuint (requests->length, ==, 0);
  g_assert_null (rowan_analysis_get_result (analysis));

  rowan_analysis_set_active (analysis, TRUE);
  report (table.searcher, 0, "a1", 2);
  assert_cell (analysis, "h9");
  report (table.searcher, 0, "j9", 6);
  assert_cell (analysis, "j9");
  rowan_test_searcher_answer (table.searcher, "i9");
  g_assert_false (rowan_analysis_is_busy (analysis));

  rowan_game_model_undo (table.model);
  g_assert_null (rowan_analysis_get_result (analysis));
  rowan_game_model_redo (table.model);
  rowan_test_searcher_answer (table.searcher, "a1");
  assert_cell (analysis, "i9");
  g_assert_false (rowan_analysis_is_busy (analysis));

  /* Findings do not pile up from game to game. */
  rowan_game_model_take_record (
      table.model, rowan_record_new (rowan_game_model_get_rules (table.model)), ROWAN_ROOT);
  rowan_test_table_play (&table, "h8");
  g_assert_null (rowan_analysis_get_result (analysis));
  rowan_analysis_set_active (analysis, FALSE);
  while (requests->length > 0)
    rowan_test_searcher_answer (table.searcher, "a1");
}

/* Each column's label, once the analysis has ended by itself. */
static void
assert_columns (const char *moves, const char *expected)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_CONNECT4, moves);
  RowanSearcher *searcher = rowan_thread_searcher_new ();
  RowanAnalysis *analysis = rowan_analysis_new (model, searcher);
  g_autoptr (GString) text = g_string_new (NULL);
  const RowanSearchResult *result;

  rowan_analysis_set_active (analysis, TRUE);
  while (rowan_analysis_is_busy (analysis))
    g_main_context_iteration (NULL, TRUE);

  result = rowan_analysis_get_result (analysis);
  for (int column = 0; column < 7; column++)
    for (int i = 0; i < result->n_candidates; i++)
      if (result->candidates[i].turn.moves[0].cell.column == column)
        {
          g_autofree char *label = rowan_describe_score (result->candidates[i].score);

          g_string_append_printf (text, "%s;", label);
        }

  g_assert_cmpstr (text->str, ==, expected);
  g_assert_finalize_object (analysis);
  rowan_test_release (searcher);
}

static void
test_stops_when_proved (void)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "b2 b1 a1 c3 a3 a2");
  RowanSearcher *searcher = rowan_thread_searcher_new ();
  RowanAnalysis *analysis = rowan_analysis_new (model, searcher);

  rowan_analysis_set_active (analysis, TRUE);
  while (rowan_analysis_is_busy (analysis))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (rowan_analysis_get_result (analysis)->elapsed_ms, <, 10000);
  assert_cell (analysis, "c1");
  g_assert_finalize_object (analysis);
  rowan_test_release (searcher);
}

static void
test_every_column (void)
{
  assert_columns ("c1 c2 d1 d2 e1",
                  "Loss in 1;Loss in 1;Loss in 1;Loss in 1;Loss in 1;Loss in 1;Loss in 1;");
  assert_columns ("c1 c2 d1 d2 e1 e2",
                  "Win in 2;Win in 1;Win in 2;Win in 2;Win in 2;Win in 1;Win in 2;");
}

static void
test_variation (void)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_CONNECT4, "d1 d2 d3");
  const RowanRecord *record = rowan_game_model_get_record (model);
  RowanNodeId end = rowan_game_model_get_cursor (model);
  RowanMove line[] = { rowan_stone_at (rowan_test_cell ("d1")),
                       rowan_stone_at (rowan_test_cell ("c1")),
                       rowan_stone_at (rowan_test_cell ("c2")),
                       rowan_stone_at (rowan_test_cell ("c1")) };
  guint64 revision = rowan_game_model_get_revision (model);
  g_autoptr (GError) error = NULL;
  int n_played = 0;

  g_signal_connect_swapped (model, "stone-played", G_CALLBACK (rowan_test_count), &n_played);
  g_assert_false (rowan_game_model_add_variation (model, ROWAN_ROOT, line, 4, &error));
  g_assert_nonnull (error);
  g_assert_cmpuint (rowan_game_model_get_revision (model), ==, revision);

  g_assert_true (rowan_game_model_add_variation (model, ROWAN_ROOT, line, 3, NULL));
  g_assert_cmpuint (rowan_record_count_moves (record), ==, 5);
  g_assert_cmpuint (rowan_record_find_end (record, ROWAN_ROOT), ==, end);
  g_assert_true (rowan_move_equal (rowan_game_model_get_cursor_node (model)->move, line[2]));
  g_assert_cmpint (n_played, ==, 0);

  revision = rowan_game_model_get_revision (model);
  g_assert_true (rowan_game_model_add_variation (model, ROWAN_ROOT, line, 2, NULL));
  g_assert_cmpuint (rowan_game_model_get_revision (model), ==, revision);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/analysis/threats", test_threats);
  g_test_add_func ("/analysis/winning-cells-win", test_winning_cells_win);
  g_test_add_func ("/analysis/labels", test_labels);
  g_test_add_func ("/analysis/stops-and-keeps", test_stops_and_keeps);
  g_test_add_func ("/analysis/stops-when-proved", test_stops_when_proved);
  g_test_add_func ("/analysis/variation", test_variation);
  g_test_add_func ("/analysis/every-column", test_every_column);
  return g_test_run ();
}
