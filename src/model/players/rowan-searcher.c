/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/rowan-searcher.h"

G_DEFINE_INTERFACE (RowanSearcher, rowan_searcher, G_TYPE_OBJECT)

static guint progressed_signal;

static void
rowan_searcher_default_init (RowanSearcherInterface *iface)
{
  progressed_signal = g_signal_new ("progressed", ROWAN_TYPE_SEARCHER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_CANCELLABLE, G_TYPE_POINTER);
}

void
rowan_searcher_search_async (RowanSearcher *self,
                             const RowanPosition *position,
                             const RowanBudget *budget,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  /* A searcher that is disposed of cancels its tasks, so each needs the means. */
  g_autoptr (GCancellable) own =
      cancellable != NULL ? g_object_ref (cancellable) : g_cancellable_new ();
  g_autoptr (GTask) task = NULL;
  RowanSearchRequest *request;

  g_return_if_fail (ROWAN_IS_SEARCHER (self));
  g_return_if_fail (position->outcome == ROWAN_OUTCOME_UNFINISHED);

  request = g_new0 (RowanSearchRequest, 1);
  request->position = *position;
  request->budget = *budget;
  task = g_task_new (self, own, callback, user_data);
  g_task_set_task_data (task, request, g_free);
  ROWAN_SEARCHER_GET_IFACE (self)->search (self, task);
}

gboolean
rowan_searcher_search_finish (RowanSearcher *self,
                              GAsyncResult *async_result,
                              RowanSearchResult *result,
                              GError **error)
{
  GTask *task = G_TASK (async_result);

  g_return_val_if_fail (g_task_is_valid (task, self), FALSE);

  if (!g_task_propagate_boolean (task, error))
    return FALSE;

  *result = ((const RowanSearchRequest *) g_task_get_task_data (task))->result;
  return TRUE;
}

void
rowan_searcher_move_now (RowanSearcher *self)
{
  g_return_if_fail (ROWAN_IS_SEARCHER (self));

  if (ROWAN_SEARCHER_GET_IFACE (self)->move_now != NULL)
    ROWAN_SEARCHER_GET_IFACE (self)->move_now (self);
}

void
rowan_searcher_report (GTask *task, const RowanSearchResult *so_far)
{
  g_signal_emit (g_task_get_source_object (task), progressed_signal, 0,
                 g_task_get_cancellable (task), so_far);
}
