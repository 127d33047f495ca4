/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-exploration.h"
#include "model/library/rowan-library.h"

/* Keeps the answer to one query up to date with a library, in threads.
 *
 * Read-only property: exploration, which is NULL until the first answer, and stays until the next.
 */
#define ROWAN_TYPE_EXPLORER (rowan_explorer_get_type ())
G_DECLARE_FINAL_TYPE (RowanExplorer, rowan_explorer, ROWAN, EXPLORER, GObject)

/* While @library is busy, games may be missing from the answers. */
RowanExplorer *rowan_explorer_new (RowanLibrary *library);

/* Only the latest query is answered. */
void rowan_explorer_ask (RowanExplorer *self, const RowanExplorationQuery *query);

const RowanExploration *rowan_explorer_get_exploration (RowanExplorer *self);
