/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-summary.h"

/* A game in a list. It never changes. */
#define ROWAN_TYPE_LIBRARY_ITEM (rowan_library_item_get_type ())
G_DECLARE_FINAL_TYPE (RowanLibraryItem, rowan_library_item, ROWAN, LIBRARY_ITEM, GObject)

/* Takes @summary. @heading is that of the section that the game begins, or NULL. */
RowanLibraryItem *rowan_library_item_new (RowanSummary *summary, const char *heading);

const RowanSummary *rowan_library_item_get_summary (RowanLibraryItem *self);
const char *rowan_library_item_get_heading (RowanLibraryItem *self);

/* Makes @store show @items, and leaves alone those that it shows already, so that a list keeps its
 * focus and its place. */
void rowan_library_item_merge (GListStore *store, GPtrArray *items);
