/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/rowan-external-engine.h"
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

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/external-engine/no-stale-answer", test_no_stale_answer);
  g_test_add_func ("/external-engine/connect6", test_connect6);
  return g_test_run ();
}
