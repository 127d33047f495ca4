/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rowan-searcher.h"

G_DEFINE_INTERFACE (RowanSearcher, rowan_searcher, G_TYPE_OBJECT)

static guint progress_signal;

static void
rowan_searcher_default_init (RowanSearcherInterface *iface)
{
  progress_signal = g_signal_new ("progress", G_TYPE_FROM_INTERFACE (iface), G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

void
rowan_searcher_search_async (RowanSearcher *self,
                             const RowanPosition *position,
                             const RowanBudget *budget,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_return_if_fail (ROWAN_IS_SEARCHER (self));
  g_return_if_fail (position->outcome == ROWAN_OUTCOME_UNFINISHED);

  ROWAN_SEARCHER_GET_IFACE (self)->search_async (self, position, budget, cancellable, callback,
                                                 user_data);
}

gboolean
rowan_searcher_search_finish (RowanSearcher *self,
                              GAsyncResult *async_result,
                              RowanSearchResult *result,
                              GError **error)
{
  g_return_val_if_fail (ROWAN_IS_SEARCHER (self), FALSE);

  return ROWAN_SEARCHER_GET_IFACE (self)->search_finish (self, async_result, result, error);
}

void
rowan_searcher_move_now (RowanSearcher *self)
{
  g_return_if_fail (ROWAN_IS_SEARCHER (self));

  if (ROWAN_SEARCHER_GET_IFACE (self)->move_now != NULL)
    ROWAN_SEARCHER_GET_IFACE (self)->move_now (self);
}

void
rowan_searcher_emit_progress (RowanSearcher *self, const RowanSearchResult *so_far)
{
  g_signal_emit (self, progress_signal, 0, so_far);
}
