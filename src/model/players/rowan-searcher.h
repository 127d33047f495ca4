/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

#include <gio/gio.h>

#define ROWAN_TYPE_SEARCHER (rowan_searcher_get_type ())

/* Something that chooses turns without holding up the main loop. It serves one request at a time,
 * so cancel one before making the next; RowanComputer does that for you.
 *
 * Signal:
 *   progressed (GCancellable *, const RowanSearchResult *)  the best answer so far to the request
 *                                                           that was made with this cancellable */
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

  /* Ends @task with TRUE once the result is filled in, or else with an error. */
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

gboolean rowan_searcher_search_finish (RowanSearcher *self,
                                       GAsyncResult *async_result,
                                       RowanSearchResult *result,
                                       GError **error);

/* Ends the current request, if there is one, with the best answer so far. */
void rowan_searcher_move_now (RowanSearcher *self);

/* For implementations: emits "progressed" for the request of @task. */
void rowan_searcher_report (GTask *task, const RowanSearchResult *so_far);
