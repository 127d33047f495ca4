/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/rowan-searcher.h"

/* Longer than most players take over a turn. */
#define ROWAN_THREAD_SEARCHER_KEEP_MS (60 * 1000)

#define ROWAN_TYPE_THREAD_SEARCHER (rowan_thread_searcher_get_type ())

/* Rowan's own engine on a worker thread. There is no thread and no table until the first search.
 * The tables are freed again when no request has come for a while.
 * As usual a request holds a reference until its callback has run, so cancel it when you let go.
 * Disposal, by the last reference or g_object_run_dispose(), cancels and waits for the search. */
G_DECLARE_FINAL_TYPE (RowanThreadSearcher, rowan_thread_searcher, ROWAN, THREAD_SEARCHER, GObject)

RowanSearcher *rowan_thread_searcher_new (void);

/* Every search from now on has this seed. */
void rowan_thread_searcher_set_seed (RowanThreadSearcher *self, guint32 seed);

/* How long the tables are kept after a search. If there is none now, that time starts anew. */
void rowan_thread_searcher_set_keep_ms (RowanThreadSearcher *self, guint keep_ms);

gboolean rowan_thread_searcher_has_tables (RowanThreadSearcher *self);

/* For a search that a player waits for: half of the processors, so that the window and a second
 * search still have room. */
int rowan_count_spare_threads (void);
