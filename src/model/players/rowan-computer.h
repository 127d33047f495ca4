/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/rowan-searcher.h"

/* One search at a time on a RowanSearcher, for an owner that may change its mind at any moment.
 * Once a request is cancelled or replaced nothing more is heard of it, even if its answer was
 * already on the way.
 *
 * Signals:
 *   progressed (const RowanSearchResult *so_far)
 *   answered (const RowanSearchResult *result)
 *   failed (GError *error) */
#define ROWAN_TYPE_COMPUTER (rowan_computer_get_type ())
G_DECLARE_FINAL_TYPE (RowanComputer, rowan_computer, ROWAN, COMPUTER, GObject)

RowanComputer *rowan_computer_new (RowanSearcher *searcher);

/* A change cancels the request under way. */
void rowan_computer_set_searcher (RowanComputer *self, RowanSearcher *searcher);

/* An answer that comes sooner than @least_ms is held back until then. */
void rowan_computer_ask (RowanComputer *self,
                         const RowanPosition *position,
                         const RowanBudget *budget,
                         guint least_ms);

/* Answers as soon as possible, with the best turn so far. */
void rowan_computer_hurry (RowanComputer *self);

void rowan_computer_cancel (RowanComputer *self);
gboolean rowan_computer_is_busy (RowanComputer *self);
