/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

#include <gio/gio.h>

#define ROWAN_TYPE_SEARCHER (rowan_searcher_get_type ())

/* Something that chooses turns without holding up the main loop. It serves one request at a time:
 * a new one cancels the one before. Use it from one thread, and iterate that thread's default main
 * context. */
G_DECLARE_INTERFACE (RowanSearcher, rowan_searcher, ROWAN, SEARCHER, GObject)

/* For implementations: the data of a request's task. */
typedef struct
{
  RowanPosition position;
  RowanBudget budget;
  RowanSearchResult result;
} RowanSearchRequest;

struct _RowanSearcherInterface
{
  GTypeInterface parent_iface;

  /* Gives up any earlier request. It ends @task with TRUE once the result is filled in, or else
   * with an error. Late answers are dropped for it. */
  void (*search) (RowanSearcher *self, GTask *task);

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

/* For implementations: the error of a request that was given up. */
GError *rowan_searcher_new_cancelled_error (void);
