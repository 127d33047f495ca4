/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A search that fails is reported once, changes nothing, and can be tried again. */

#include "model/game/rowan-session.h"
#include "model/players/rowan-external-engine.h"
#include "model/rowan-test-table.h"
#include "model/storage/rowan-file.h"
#include "model/study/rowan-analysis.h"
#include "model/study/rowan-hinter.h"
#include "model/study/rowan-review.h"

static void
failed_cb (int *n_failures, const GError *error)
{
  g_assert_cmpstr (error->message, ==, "Out of order");
  ++*n_failures;
}

static void
fail_once (gpointer owner, RowanTestSearcher *searcher)
{
  int n_failures = 0;

  g_signal_connect_swapped (owner, "failed", G_CALLBACK (failed_cb), &n_failures);
  rowan_test_searcher_fail (searcher);
  g_signal_handlers_disconnect_by_data (owner, &n_failures);
  g_assert_cmpint (n_failures, ==, 1);
}

static RowanTestSearcher *engine;

static RowanSearcher *
find_engine (const char *name, const RowanRules *rules)
{
  return g_str_equal (name, "Visitor") && !rules->gravity ? g_object_ref (ROWAN_SEARCHER (engine))
                                                          : NULL;
}

static const char *
get_engine_name (RowanMatch *match, RowanSide seat)
{
  return rowan_player_get_engine_name (rowan_match_get_player (match, seat));
}

static void
test_opening_starts_no_engine (void)
{
  g_autoptr (RowanTestSearcher) own = g_object_new (ROWAN_TYPE_TEST_SEARCHER, NULL);
  g_autoptr (RowanSession) session = rowan_session_new (NULL, NULL, ROWAN_SEARCHER (own));
  RowanMatch *match = rowan_session_get_match (session);
  RowanGameModel *model = rowan_session_get_model (session);
  RowanGameSetup setup = { .rules = rowan_rules_for_game (ROWAN_GAME_RENJU),
                           .players = { { ROWAN_MAX_LEVEL, "Visitor" } } };
  RowanRules connect4 = rowan_rules_for_game (ROWAN_GAME_CONNECT4);

  rowan_match_set_engine_finder (match, find_engine);
  rowan_session_start (session, rowan_game_setup_create_record (&setup));
  rowan_match_set_paused (match, FALSE);
  g_assert_cmpint (rowan_match_get_state (match), ==, ROWAN_MATCH_PAUSED);
  g_assert_cmpstr (rowan_match_get_waiting_engine (match), ==, "Visitor");
  g_assert_cmpuint (own->requests.length + engine->requests.length, ==, 0);

  rowan_match_start_engines (match);
  rowan_test_searcher_answer (engine, "h8");
  g_assert_cmpint (rowan_game_model_get_position (model)->n_stones, ==, 1);

  /* It stays for a rematch under any name, but not for a game that it cannot play. */
  rowan_game_model_set_player (model, ROWAN_SIDE_FIRST, "Rival", ROWAN_MAX_LEVEL);
  rowan_session_rematch (session);
  g_assert_null (get_engine_name (match, ROWAN_SIDE_FIRST));
  g_assert_cmpstr (get_engine_name (match, ROWAN_SIDE_SECOND), ==, "Visitor");
  g_assert_null (rowan_match_get_waiting_engine (match));

  rowan_session_change_rules (session, &connect4);
  g_assert_null (get_engine_name (match, ROWAN_SIDE_SECOND));
  g_assert_null (
      rowan_record_get_player (rowan_game_model_get_record (model), ROWAN_SIDE_SECOND)->name);

  /* The top level gets the spare threads. */
  rowan_match_set_threads (match, 3);
  rowan_session_rematch (session);
  g_assert_cmpint (own->last_budget.threads, ==, 3);
  rowan_test_searcher_answer (own, "d1");
}

static void
test_engine_player (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new (ROWAN_GAME_GOMOKU, ROWAN_HUMAN,
                                                        ROWAN_MAX_LEVEL, (RowanTimeControl){ 0 });

  rowan_match_set_engine_finder (table.match, find_engine);
  rowan_match_set_engine (table.match, ROWAN_SIDE_SECOND, "Visitor");
  g_assert_false (rowan_match_can_pause (table.match));
  rowan_test_table_play (&table, "h8");
  g_assert_true (rowan_match_can_pause (table.match));
  fail_once (table.match, engine);
  g_assert_cmpint (rowan_match_get_state (table.match), ==, ROWAN_MATCH_PAUSED);

  rowan_match_set_paused (table.match, FALSE);
  rowan_test_searcher_answer (engine, "i9");
  g_assert_cmpuint (table.searcher->requests.length, ==, 0);

  /* Sent away in mid-search, it is not heard. */
  rowan_test_table_play (&table, "h7");
  rowan_match_set_engine (table.match, ROWAN_SIDE_SECOND, NULL);
  rowan_test_searcher_answer (engine, "a1");
  rowan_test_searcher_answer (table.searcher, "h9");
  rowan_test_table_assert_moves (&table, "h8 i9 h7 h9");
}

static void
test_hint (void)
{
  g_autoptr (RowanTestSearcher) other = g_object_new (ROWAN_TYPE_TEST_SEARCHER, NULL);
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_TICTACTOE);
  g_autoptr (RowanHinter) hinter = rowan_hinter_new (table.model, ROWAN_SEARCHER (table.searcher));

  rowan_test_table_play (&table, "a1 b1 a2 b2");
  rowan_hinter_ask (hinter);
  fail_once (hinter, table.searcher);
  g_assert_false (rowan_hinter_is_busy (hinter));
  g_assert_null (rowan_hinter_get_text (hinter));

  rowan_hinter_set_searcher (hinter, ROWAN_SEARCHER (other));
  rowan_hinter_ask (hinter);
  rowan_test_searcher_answer (other, "a3");
  g_assert_cmpstr (rowan_hinter_get_text (hinter), ==,
                   "You can win now. Look at the glowing pieces.");
}

static void
test_analysis (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_TICTACTOE);
  g_autoptr (RowanAnalysis) analysis =
      rowan_analysis_new (table.model, ROWAN_SEARCHER (table.searcher));

  rowan_analysis_set_active (analysis, TRUE);
  fail_once (analysis, table.searcher);
  g_assert_false (rowan_analysis_is_busy (analysis));
  g_assert_null (rowan_analysis_get_result (analysis));

  rowan_test_table_play (&table, "b2");
  rowan_test_searcher_answer (table.searcher, "a1");
  g_assert_nonnull (rowan_analysis_get_result (analysis));
}

static void
test_review (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_TICTACTOE);
  g_autoptr (RowanReview) review = rowan_review_new (table.model, ROWAN_SEARCHER (table.searcher));

  rowan_test_table_play (&table, "b2");
  rowan_review_start (review);
  fail_once (review, table.searcher);
  g_assert_false (rowan_review_is_busy (review));
  g_assert_cmpuint (rowan_review_count_graded (review), ==, 0);

  rowan_review_start (review);
  rowan_test_searcher_answer (table.searcher, "a1");
  rowan_test_searcher_answer (table.searcher, "b2");
  g_assert_cmpuint (rowan_review_count_graded (review), ==, 1);
}

static void
test_cause_comes_from_the_code (void)
{
  g_autoptr (GError) denied =
      g_error_new_literal (G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, "打开“a: b”时出错：权限不够");
  g_autoptr (GError) rare = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED, "Share: gone");
  g_autoptr (GError) error = NULL;

  rowan_file_propagate_cause (&error, denied);
  g_assert_cmpstr (error->message, ==, "Permission denied");
  g_clear_error (&error);
  rowan_file_propagate_cause (&error, rare);
  g_assert_cmpstr (error->message, ==, "Share: gone");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  engine = g_object_new (ROWAN_TYPE_TEST_SEARCHER, NULL);
  g_test_add_func ("/failures/opening-starts-no-engine", test_opening_starts_no_engine);
  g_test_add_func ("/failures/engine-player", test_engine_player);
  g_test_add_func ("/failures/hint", test_hint);
  g_test_add_func ("/failures/analysis", test_analysis);
  g_test_add_func ("/failures/review", test_review);
  g_test_add_func ("/failures/cause-comes-from-the-code", test_cause_comes_from_the_code);
  return g_test_run ();
}
