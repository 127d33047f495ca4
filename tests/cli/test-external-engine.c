/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/rowan-engine-report.h"
#include "model/players/rowan-external-engine.h"
#include "model/players/rowan-protocol-client.h"
#include "support/rowan-test.h"

typedef struct
{
  gboolean is_done;
  RowanSearchResult result;
  GError *error;
} Answer;

static void
searched_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Answer *answer = data;

  g_assert_false (answer->is_done);
  answer->is_done = TRUE;
  rowan_searcher_search_finish (ROWAN_SEARCHER (source), result, &answer->result, &answer->error);
}

static RowanSearcher *
create_searcher (RowanProtocol protocol, const char *program)
{
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "..", "src", "cli", program, NULL);

  return ROWAN_SEARCHER (
      rowan_external_engine_new (protocol, (const char *[]){ path, "--level=6", NULL }));
}

static void
ask (RowanSearcher *searcher,
     RowanGame game,
     const char *moves,
     GCancellable *cancellable,
     Answer *answer)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (game), moves);
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);

  *answer = (Answer){ 0 };
  rowan_searcher_search_async (searcher, &position, &budget, cancellable, searched_cb, answer);
}

static void
await (const Answer *answer)
{
  while (!answer->is_done)
    g_main_context_iteration (NULL, TRUE);
}

static void
expect_turn (Answer *answer, const char *cells)
{
  g_autofree char *turn = NULL;

  await (answer);
  g_assert_no_error (answer->error);
  turn = rowan_turn_to_string (&answer->result.best.turn);
  g_assert_cmpstr (turn, ==, cells);
}

static void
expect_error (Answer *answer, GQuark domain, int code)
{
  await (answer);
  g_assert_error (answer->error, domain, code);
  g_clear_error (&answer->error);
}

static void
test_no_stale_answer (void)
{
  RowanSearcher *searcher = create_searcher (ROWAN_PROTOCOL_GOMOCUP, "pbrain-rowan");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Answer dropped;
  Answer answer;

  ask (searcher, ROWAN_GAME_GOMOKU, "a1 o1 a2 o3 a3 o5 a4", NULL, &answer);
  expect_turn (&answer, "a5");

  ask (searcher, ROWAN_GAME_GOMOKU, "h8", NULL, &dropped);
  ask (searcher, ROWAN_GAME_GOMOKU, "b1 o1 b2 o3 b3 o5 b4", NULL, &answer);
  expect_error (&dropped, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  expect_turn (&answer, "b5");

  ask (searcher, ROWAN_GAME_GOMOKU, "h8", cancellable, &dropped);
  g_cancellable_cancel (cancellable);
  expect_error (&dropped, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  ask (searcher, ROWAN_GAME_RENJU, "c1 o1 c2 o3 c3 o5 c4", NULL, &answer);
  expect_turn (&answer, "c5");
  ask (searcher, ROWAN_GAME_RENJU, "d1 o1 d2 o3 d3 o5 d4", NULL, &answer);
  expect_turn (&answer, "d5");

  ask (searcher, ROWAN_GAME_CONNECT4, "", NULL, &dropped);
  expect_error (&dropped, ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_UNSUITABLE);
  g_assert_finalize_object (searcher);
}

static void
test_connect6 (void)
{
  RowanSearcher *searcher = create_searcher (ROWAN_PROTOCOL_CONNECT6, "rowan-connect6");
  Answer answer;

  ask (searcher, ROWAN_GAME_CONNECT6, "", NULL, &answer);
  expect_turn (&answer, "j10");
  ask (searcher, ROWAN_GAME_CONNECT6, "a1 s19 q19 a2 a3 o19 m19 a4 a5 k19 i19", NULL, &answer);
  expect_turn (&answer, "a6");

  ask (searcher, ROWAN_GAME_CONNECT6, "j10 k10", NULL, &answer);
  expect_error (&answer, ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_UNSUITABLE);
  g_assert_finalize_object (searcher);
}

static RowanSearcher *
create_strict_searcher (const char *habit)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "cli", "strict-engine.py", NULL);

  return ROWAN_SEARCHER (rowan_external_engine_new (
      ROWAN_PROTOCOL_GOMOCUP, (const char *[]){ "python3", path, habit, NULL }));
}

static void
test_undo (gconstpointer habit)
{
  RowanSearcher *searcher = create_strict_searcher (habit);
  Answer answer;

  ask (searcher, ROWAN_GAME_GOMOKU, "h8", NULL, &answer);
  expect_turn (&answer, "b1");
  ask (searcher, ROWAN_GAME_GOMOKU, "h8 b1 h9", NULL, &answer);
  expect_turn (&answer, "c1");
  ask (searcher, ROWAN_GAME_GOMOKU, "h8 b1 h7", NULL, &answer);
  expect_turn (&answer, "c1");
  ask (searcher, ROWAN_GAME_GOMOKU, "h8 b1", NULL, &answer);
  expect_turn (&answer, "b15");
  g_assert_finalize_object (searcher);
}

static void
test_colours_after_a_pass (void)
{
  RowanSearcher *searcher = create_strict_searcher (NULL);
  Answer answer;

  ask (searcher, ROWAN_GAME_RENJU, "h8 h9 h7 pass", NULL, &answer);
  expect_turn (&answer, "b15");
  ask (searcher, ROWAN_GAME_RENJU, "h8 h9 h7 g7 pass", NULL, &answer);
  expect_turn (&answer, "b1");
  ask (searcher, ROWAN_GAME_RENJU, "h8 h9 h7 g7 pass b1 pass", NULL, &answer);
  expect_turn (&answer, "c1");
  ask (searcher, ROWAN_GAME_RENJU, "h8 h9 h7 g7 pass b1 pass c1 j10", NULL, &answer);
  expect_turn (&answer, "d1");
  g_assert_finalize_object (searcher);

  searcher = create_strict_searcher ("no-pass");
  ask (searcher, ROWAN_GAME_RENJU, "h8 h9 h7 pass", NULL, &answer);
  await (&answer);
  g_assert_nonnull (strstr (answer.error->message, "after a pass"));
  expect_error (&answer, ROWAN_EXTERNAL_ENGINE_ERROR, ROWAN_EXTERNAL_ENGINE_ERROR_REFUSED);
  g_assert_finalize_object (searcher);
}

/* Replayed row by row in either direction, h8 or h9 would be forbidden. */
static void
test_board_can_be_replayed (void)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_RENJU);
  RowanPosition position =
      rowan_test_position (rules, "h8 a1 g8 a3 h9 a5 i8 a7 h10 a9 c2 o1 d2 o3 c3 o5 e2 o7 c4");
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  g_autoptr (GString) text = g_string_new (NULL);
  RowanPosition replayed;

  rowan_protocol_client_get (ROWAN_PROTOCOL_GOMOCUP)->ask (text, NULL, &position, &budget);
  rowan_position_init (&replayed, &rules);
  for (char *line = strstr (text->str, "BOARD\n") + strlen ("BOARD\n"); *line != 'D';
       line = strchr (line, '\n') + 1)
    {
      int x = (int) g_ascii_strtoll (line, &line, 10);
      RowanCell cell = rowan_gomocup_cell (&rules, x, (int) g_ascii_strtoll (line + 1, &line, 10));

      g_assert_cmpint (rowan_position_get_foul (&replayed, cell), ==, ROWAN_FOUL_NONE);
      g_assert_true (rowan_position_play (&replayed, rowan_stone_at (cell), NULL));
    }
  g_assert_cmpmem (replayed.grid, sizeof replayed.grid, position.grid, sizeof position.grid);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_score_and_line (void)
{
  RowanSearcher *searcher = create_strict_searcher (NULL);
  const RowanSearchResult *result;
  int n_reports = 0;
  Answer answer;

  g_signal_connect_swapped (searcher, "progressed", G_CALLBACK (count_cb), &n_reports);
  ask (searcher, ROWAN_GAME_GOMOKU, "h8", NULL, &answer);
  expect_turn (&answer, "b1");
  result = &answer.result;
  g_assert_cmpint (result->depth, ==, 7);
  g_assert_cmpuint (result->nodes, ==, 206000);
  g_assert_true (rowan_score_is_loss (result->best.score));
  g_assert_cmpint (result->best.score.turns, ==, 2);
  g_assert_cmpint (result->best.line_length, ==, 3);
  g_assert_cmpstr (rowan_move_name (result->best.line[2]).text, ==, "m11");

  /* Only its first move has shown which way up it names the cells. */
  g_assert_cmpint (n_reports, ==, 0);
  ask (searcher, ROWAN_GAME_GOMOKU, "h8 b1 h9", NULL, &answer);
  expect_turn (&answer, "c1");
  g_assert_cmpint (n_reports, ==, 2);
  g_assert_finalize_object (searcher);
}

static void
test_messages (void)
{
  static const struct
  {
    const char *line;
    int depth;
    RowanScore score;
  } cases[] = {
    { "MESSAGE dep - ev -119 nd 348k tm 251", 1, { ROWAN_SCORE_ESTIMATE, -288 } },
    { "MESSAGE dep 5-7 ev +v3 nd 1", 5, { ROWAN_SCORE_BOUND, 111, 2 } },
    { "message depth=3, score=30000, z99 h8", 3, { ROWAN_SCORE_ESTIMATE, 999 } },
    { "MESSAGE Eval +M999999999", 1, { ROWAN_SCORE_BOUND, 1, 112 } },
    { "MESSAGE Depth 9 | Eval" },
    { "MESSAGE Load config from config.toml" },
    { "DEBUG eval 5" },
  };
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "h8");
  RowanMove move = rowan_stone_at (rowan_test_cell ("g7"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanEngineReport report = { 0 };
      RowanSearchResult result;

      rowan_engine_report_read (&report, cases[i].line, &position);
      g_assert_true (rowan_engine_report_get (&report, &position, &move, &result));
      g_assert_cmpint (result.depth, ==, cases[i].depth);
      g_assert_cmpmem (&result.best.score, sizeof (RowanScore), &cases[i].score,
                       sizeof (RowanScore));
      g_assert_cmpint (result.best.line_length, ==, 1);
    }
}

static void
test_any_message_gives_a_legal_line (void)
{
  static const char *const words[] = { "Depth", "eval", "nd", "|",   "+M3", "-v",   "-7", "9e9k",
                                       "a1",    "h8",   "h9", "o15", "z26", "pass", "a0", "\xff" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RowanPosition start = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_RENJU), "h8 a1");
  int n_long_lines = 0;

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (GString) line = g_string_new ("MESSAGE");
      RowanMove move = rowan_stone_at (rowan_test_cell ("h9"));
      RowanPosition position = start;
      RowanEngineReport report = { 0 };
      RowanSearchResult result;

      for (int n = g_rand_int_range (rand, 0, i % 10 == 0 ? 200 : 8); n > 0; n--)
        g_string_append_printf (line, " %s",
                                words[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))]);
      rowan_engine_report_read (&report, g_string_append (line, " eval 1 h9 h10 h11")->str, &start);
      g_assert_true (rowan_engine_report_get (&report, &start, &move, &result));
      g_assert_true (rowan_move_equal (result.best.line[0], move));
      for (int j = 0; j < result.best.line_length; j++)
        g_assert_true (rowan_position_play (&position, result.best.line[j], NULL));
      n_long_lines += result.best.line_length > 1;
    }

  g_assert_cmpint (n_long_lines, >, 0);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/external-engine/no-stale-answer", test_no_stale_answer);
  g_test_add_func ("/external-engine/connect6", test_connect6);
  g_test_add_data_func ("/external-engine/undo", NULL, test_undo);
  g_test_add_data_func ("/external-engine/undo-without-restart", "no-restart", test_undo);
  g_test_add_data_func ("/external-engine/suggest", "suggest", test_undo);
  g_test_add_func ("/external-engine/colours-after-a-pass", test_colours_after_a_pass);
  g_test_add_func ("/external-engine/board-can-be-replayed", test_board_can_be_replayed);
  g_test_add_func ("/external-engine/score-and-line", test_score_and_line);
  g_test_add_func ("/external-engine/messages", test_messages);
  g_test_add_func ("/external-engine/any-message-gives-a-legal-line",
                   test_any_message_gives_a_legal_line);
  return g_test_run ();
}
