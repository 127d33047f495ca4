/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rowan-searcher.h"

#define ROWAN_TYPE_THREAD_SEARCHER (rowan_thread_searcher_get_type ())

/* Rowan's own engine on a worker thread. There is no thread and no table until the first search.
 * As usual a request holds a reference until its callback has run, so cancel it when you let go.
 * Disposal, by the last reference or g_object_run_dispose(), cancels and joins the thread. */
G_DECLARE_FINAL_TYPE (RowanThreadSearcher, rowan_thread_searcher, ROWAN, THREAD_SEARCHER, GObject)

RowanSearcher *rowan_thread_searcher_new (void);
