/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/rowan-prover.h"

#include "engine/rowan-engine.h"

typedef struct
{
  RowanPosition position;
  RowanSide side;
  RowanWinKind kind;
  gint64 time_ms;
  gint stop;
} Question;

static void
cancelled_cb (GCancellable *cancellable, Question *question)
{
  g_atomic_int_set (&question->stop, TRUE);
}

static void
prove_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  RowanEngine *engine = rowan_engine_new ();
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  gulong handler = g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), question, NULL);
  RowanProof *proof = g_new (RowanProof, 1);

  budget.turn_ms = question->time_ms;
  rowan_engine_prove (engine, &question->position, question->side, question->kind, &budget,
                      &(RowanEngineWatch){ .stop = &question->stop }, proof);
  g_cancellable_disconnect (cancellable, handler);
  rowan_engine_free (engine);
  g_task_return_pointer (task, proof, g_free);
}

void
rowan_prove_async (const RowanPosition *position,
                   RowanSide side,
                   RowanWinKind kind,
                   gint64 time_ms,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Question question = { *position, side, kind, time_ms };

  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  g_task_run_in_thread (task, prove_in_thread);
}

RowanProof *
rowan_prove_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
