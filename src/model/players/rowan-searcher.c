/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/players/rowan-searcher.h"

#include <glib/gi18n.h>

G_DEFINE_INTERFACE (RowanSearcher, rowan_searcher, G_TYPE_OBJECT)

/* The task of the latest request, which is only ever compared. */
#define LATEST_KEY "rowan-latest-request"

static void
rowan_searcher_default_init (RowanSearcherInterface *iface)
{
}

void
rowan_searcher_search_async (RowanSearcher *self,
                             const RowanPosition *position,
                             const RowanBudget *budget,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  RowanSearchRequest *request;

  g_return_if_fail (ROWAN_IS_SEARCHER (self));
  g_return_if_fail (position->outcome == ROWAN_OUTCOME_UNFINISHED);

  request = g_new0 (RowanSearchRequest, 1);
  request->position = *position;
  request->budget = *budget;
  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_task_data (task, request, g_free);

  /* In this order, since the callback of a request that is given up may make yet another. */
  ROWAN_SEARCHER_GET_IFACE (self)->search (self, task);
  g_object_set_data (G_OBJECT (self), LATEST_KEY, task);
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

  if (task != g_object_get_data (G_OBJECT (self), LATEST_KEY))
    {
      g_propagate_error (error, rowan_searcher_new_cancelled_error ());
      return FALSE;
    }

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

GError *
rowan_searcher_new_cancelled_error (void)
{
  return g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The search was cancelled"));
}
