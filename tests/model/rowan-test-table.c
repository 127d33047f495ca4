/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rowan-test-table.h"

#include "formats/text/rowan-notation.h"

static void searcher_init (RowanSearcherInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RowanTestSearcher,
                               rowan_test_searcher,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (ROWAN_TYPE_SEARCHER, searcher_init))

static gint64 now_us;

static gint64
get_now (void)
{
  return now_us;
}

static void
search (RowanSearcher *searcher, GTask *task)
{
  RowanTestSearcher *self = ROWAN_TEST_SEARCHER (searcher);

  g_task_set_check_cancellable (task, FALSE);
  self->last_budget = ((RowanSearchRequest *) g_task_get_task_data (task))->budget;
  g_queue_push_tail (&self->requests, g_object_ref (task));
}

static void
move_now (RowanSearcher *searcher)
{
  ROWAN_TEST_SEARCHER (searcher)->n_hurries++;
}

static void
searcher_init (RowanSearcherInterface *iface)
{
  iface->search = search;
  iface->move_now = move_now;
}

static void
rowan_test_searcher_class_init (RowanTestSearcherClass *klass)
{
}

static void
rowan_test_searcher_init (RowanTestSearcher *self)
{
}

void
rowan_test_searcher_answer (RowanTestSearcher *self, const char *moves)
{
  g_autoptr (GTask) task = g_queue_pop_head (&self->requests);
  g_auto (GStrv) cells = g_strsplit (moves, " ", -1);
  RowanSearchRequest *request = g_task_get_task_data (task);
  RowanTurn *turn = &request->result.best.turn;

  request->result.n_candidates = 1;
  for (char **cell = cells; *cell != NULL; cell++)
    g_assert_true (rowan_move_parse (*cell, &turn->moves[turn->n_moves++]));

  g_task_return_boolean (task, TRUE);
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
}

void
rowan_test_searcher_fail (RowanTestSearcher *self)
{
  g_autoptr (GTask) task = g_queue_pop_head (&self->requests);

  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "Out of order");
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
}

RowanTestTable
rowan_test_table_new (RowanGame game, int first_level, int second_level, RowanTimeControl control)
{
  RowanRules rules = rowan_rules_for_game (game);
  RowanRecord *record = rowan_record_new (&rules);
  RowanTestTable table;

  table.model = rowan_game_model_new (&rules);
  table.searcher = g_object_new (ROWAN_TYPE_TEST_SEARCHER, NULL);
  table.match = rowan_match_new (table.model, ROWAN_SEARCHER (table.searcher));
  table.document = rowan_document_new (table.match);
  rowan_clock_set_time_source (rowan_match_get_clock (table.match), get_now);

  rowan_record_set_player (record, ROWAN_SIDE_FIRST, NULL, first_level);
  rowan_record_set_player (record, ROWAN_SIDE_SECOND, NULL, second_level);
  rowan_record_set_time_control (record, control);
  rowan_game_model_take_record (table.model, record, ROWAN_ROOT);

  return table;
}

RowanTestTable
rowan_test_table_new_friendly (RowanGame game)
{
  return rowan_test_table_new (game, ROWAN_HUMAN, ROWAN_HUMAN, (RowanTimeControl){ 0 });
}

void
rowan_test_table_clear (RowanTestTable *self)
{
  g_assert_finalize_object (self->document);
  g_assert_finalize_object (self->match);
  while (!g_queue_is_empty (&self->searcher->requests))
    rowan_test_searcher_answer (self->searcher, "a1");
  g_assert_finalize_object (self->searcher);
  g_assert_finalize_object (self->model);
}

void
rowan_test_table_start_again (RowanTestTable *self)
{
  RowanGameSetup setup = rowan_match_get_setup (self->match, NULL);

  rowan_game_model_take_record (self->model, rowan_game_setup_create_record (&setup), ROWAN_ROOT);
}

void
rowan_test_table_play (RowanTestTable *self, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      g_autoptr (GError) error = NULL;
      RowanMove move;

      if (rowan_position_parse_move (rowan_game_model_get_position (self->model), *word, &move,
                                     &error))
        rowan_match_play (self->match, move, &error);
      g_assert_no_error (error);
    }
}

void
rowan_test_table_wait (RowanTestTable *self, gint64 duration_ms)
{
  now_us += duration_ms * G_TIME_SPAN_MILLISECOND;
  rowan_clock_tick (rowan_match_get_clock (self->match));
}

void
rowan_test_table_assert_moves (RowanTestTable *self, const char *moves)
{
  g_autofree char *actual =
      rowan_notation_write (rowan_game_model_get_record (self->model), ROWAN_ROOT,
                            rowan_game_model_get_cursor (self->model));

  g_assert_cmpstr (actual, ==, moves);
}

void
rowan_test_keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

GAsyncResult *
rowan_test_await (GAsyncResult **slot)
{
  while (*slot == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *slot;
}

void
rowan_test_await_progress (RowanProgress *progress)
{
  while (g_main_context_iteration (NULL, rowan_progress_is_busy (progress)) ||
         rowan_progress_is_busy (progress))
    continue;
}
