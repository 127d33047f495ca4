/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

#include <gio/gio.h>

#define ROWAN_TYPE_SEARCHER (rowan_searcher_get_type ())

/* Something that chooses turns without holding up the main loop. It serves one request at a time:
 * a new one cancels the one before. Use it from one thread, and iterate that thread's default main
 * context.
 *
 * Signal "progress" (const RowanSearchResult *so_far): a better answer to the current request,
 * valid during the emission. It is never emitted for a request that was cancelled or has ended. */
G_DECLARE_INTERFACE (RowanSearcher, rowan_searcher, ROWAN, SEARCHER, GObject)

struct _RowanSearcherInterface
{
  GTypeInterface parent_iface;

  void (*search_async) (RowanSearcher *self,
                        const RowanPosition *position,
                        const RowanBudget *budget,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
  gboolean (*search_finish) (RowanSearcher *self,
                             GAsyncResult *async_result,
                             RowanSearchResult *result,
                             GError **error);
  void (*move_now) (RowanSearcher *self); /* may be NULL */
};

/* Copies the unfinished @position and @budget. @callback runs exactly once. */
void rowan_searcher_search_async (RowanSearcher *self,
                                  const RowanPosition *position,
                                  const RowanBudget *budget,
                                  GCancellable *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* Fails with G_IO_ERROR_CANCELLED if the request was cancelled or replaced at any time before this
 * call, even if its answer was ready by then. */
gboolean rowan_searcher_search_finish (RowanSearcher *self,
                                       GAsyncResult *async_result,
                                       RowanSearchResult *result,
                                       GError **error);

/* Ends the current request, if there is one, with the best answer so far. */
void rowan_searcher_move_now (RowanSearcher *self);

/* For implementations. */
void rowan_searcher_emit_progress (RowanSearcher *self, const RowanSearchResult *so_far);
