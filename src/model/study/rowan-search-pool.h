/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/rowan-searcher.h"

/* Runs searches of one game side by side, a thread each, and remembers their results. A search with
 * a node limit gets an engine that knows nothing, so that its result does not depend on which
 * searches came before it, nor on how many cores there are.
 *
 * Signals:
 *   answered ()             there is a new result, and room for another search
 *   failed (GError *error) */
#define ROWAN_TYPE_SEARCH_POOL (rowan_search_pool_get_type ())
G_DECLARE_FINAL_TYPE (RowanSearchPool, rowan_search_pool, ROWAN, SEARCH_POOL, GObject)

/* With a @searcher, that does all the searches instead, one at a time. */
RowanSearchPool *rowan_search_pool_new (RowanSearcher *searcher);

/* Clears the pool. An external @engine then does all the searches, for a fixed time each; where it
 * tells no score, Rowan searches after all. NULL ends that. */
void rowan_search_pool_set_engine (RowanSearchPool *self, RowanSearcher *engine);

/* The result, or else NULL; then the search is under way, unless the pool is full. Budgets are told
 * apart by their nodes and candidates. */
const RowanSearchResult *rowan_search_pool_look_up (RowanSearchPool *self,
                                                    const RowanPosition *position,
                                                    const RowanBudget *budget);

gboolean rowan_search_pool_is_full (RowanSearchPool *self);

/* Stops all searches, and frees the results and the engines. */
void rowan_search_pool_clear (RowanSearchPool *self);
