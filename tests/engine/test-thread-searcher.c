/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/engine-test.h"
#include "model/players/rowan-computer.h"
#include "model/players/rowan-thread-searcher.h"

#define SHORT 300
#define ENDLESS 0

typedef struct
{
  RowanSearcher *searcher;
  RowanPosition position;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->searcher = rowan_thread_searcher_new ();
  fixture->position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT6), "j10");
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->searcher);
}

static void
searched_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GAsyncResult **answer = data;

  g_assert_null (*answer);
  *answer = g_object_ref (result);
}

static void
ask (Fixture *fixture, guint64 nodes, GCancellable *cancellable, GAsyncResult **answer)
{
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, nodes);

  budget.threads = 2;
  rowan_searcher_search_async (fixture->searcher, &fixture->position, &budget, cancellable,
                               searched_cb, answer);
}

/* Lets a search get under way: one of the same position that starts later has time to end. */
static void
let_run (Fixture *fixture)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, SHORT);
  RowanSearchResult result;

  rowan_engine_search (engine, &fixture->position, &budget, NULL, &result);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
await_answer (GAsyncResult **answer)
{
  while (*answer == NULL)
    g_main_context_iteration (NULL, TRUE);
}

/* Returns whether there is a turn, and checks that otherwise the request counts as cancelled. */
static gboolean
finish (Fixture *fixture, GAsyncResult **answer)
{
  g_autoptr (GError) error = NULL;
  RowanPosition position = fixture->position;
  RowanSearchResult result;

  await_answer (answer);
  if (rowan_searcher_search_finish (fixture->searcher, *answer, &result, &error))
    g_assert_true (rowan_position_play_turn (&position, &result.best.turn, NULL));
  else
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_clear_object (answer);
  return error == NULL;
}

static void
test_move_now (Fixture *fixture, gconstpointer data)
{
  GAsyncResult *answer = NULL;

  /* With nothing to hurry, it must not touch the next request. */
  rowan_searcher_move_now (fixture->searcher);
  ask (fixture, ENDLESS, NULL, &answer);
  let_run (fixture);
  g_assert_null (answer);

  rowan_searcher_move_now (fixture->searcher);
  g_assert_true (finish (fixture, &answer));
}

static void
test_cancel (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GAsyncResult *answer = NULL;

  ask (fixture, ENDLESS, cancellable, &answer);
  let_run (fixture);
  g_cancellable_cancel (cancellable);
  g_assert_false (finish (fixture, &answer));

  ask (fixture, ENDLESS, cancellable, &answer);
  g_assert_false (finish (fixture, &answer));
}

static void
test_replace (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GAsyncResult *answers[3] = { NULL };

  ask (fixture, ENDLESS, cancellable, &answers[0]);
  ask (fixture, ENDLESS, cancellable, &answers[1]);
  g_cancellable_cancel (cancellable);
  fixture->position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "h8");
  ask (fixture, SHORT, NULL, &answers[2]);

  g_assert_true (finish (fixture, &answers[2]));
  g_assert_false (finish (fixture, &answers[0]));
  g_assert_false (finish (fixture, &answers[1]));
}

static void
keep_result (RowanSearchResult *kept, const RowanSearchResult *result)
{
  *kept = *result;
}

static void
test_progress (Fixture *fixture, gconstpointer data)
{
  g_autoptr (RowanComputer) computer = rowan_computer_new (fixture->searcher);
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, ENDLESS);
  RowanSearchResult so_far = { 0 };
  RowanSearchResult answer = { 0 };

  g_signal_connect_swapped (computer, "progressed", G_CALLBACK (keep_result), &so_far);
  g_signal_connect_swapped (computer, "answered", G_CALLBACK (keep_result), &answer);
  rowan_computer_ask (computer, &fixture->position, &budget, 0);
  while (so_far.depth == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (rowan_computer_is_busy (computer));
  g_assert_true (rowan_position_play_turn (&fixture->position, &so_far.best.turn, NULL));

  rowan_computer_hurry (computer);
  while (rowan_computer_is_busy (computer))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (answer.depth, >=, so_far.depth);
}

static void
test_dispose (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GAsyncResult *answers[2] = { NULL };

  ask (fixture, ENDLESS, cancellable, &answers[0]);
  let_run (fixture);
  ask (fixture, ENDLESS, NULL, &answers[1]);
  g_object_run_dispose (G_OBJECT (fixture->searcher));

  g_assert_false (finish (fixture, &answers[0]));
  g_assert_false (finish (fixture, &answers[1]));
}

static void
test_idle (Fixture *fixture, gconstpointer data)
{
  RowanThreadSearcher *searcher = ROWAN_THREAD_SEARCHER (fixture->searcher);
  GAsyncResult *answer = NULL;

  g_assert_false (rowan_thread_searcher_has_tables (searcher));
  ask (fixture, SHORT, NULL, &answer);
  g_assert_true (finish (fixture, &answer));
  let_run (fixture);
  g_assert_true (rowan_thread_searcher_has_tables (searcher));

  /* Their time is up, but a request comes first. */
  rowan_thread_searcher_set_keep_ms (searcher, 0);
  ask (fixture, ENDLESS, NULL, &answer);
  let_run (fixture);
  g_assert_true (rowan_thread_searcher_has_tables (searcher));

  rowan_searcher_move_now (fixture->searcher);
  g_assert_true (finish (fixture, &answer));
  let_run (fixture);
  g_assert_false (rowan_thread_searcher_has_tables (searcher));

  ask (fixture, SHORT, NULL, &answer);
  g_assert_true (finish (fixture, &answer));
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add ("/thread-searcher/move-now", Fixture, NULL, set_up, test_move_now, tear_down);
  g_test_add ("/thread-searcher/cancel", Fixture, NULL, set_up, test_cancel, tear_down);
  g_test_add ("/thread-searcher/replace", Fixture, NULL, set_up, test_replace, tear_down);
  g_test_add ("/thread-searcher/progress", Fixture, NULL, set_up, test_progress, tear_down);
  g_test_add ("/thread-searcher/dispose", Fixture, NULL, set_up, test_dispose, tear_down);
  g_test_add ("/thread-searcher/idle", Fixture, NULL, set_up, test_idle, tear_down);
  return g_test_run ();
}
