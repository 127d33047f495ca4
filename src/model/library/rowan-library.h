/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-library-index.h"
#include "model/library/rowan-library-item.h"
#include "model/storage/rowan-keeper.h"

/* The games of the library and the recent files as a list that follows the folder, whoever changes
 * it. All reading is done in threads. The list holds the first matches, and grows on request.
 *
 * Properties:
 *   search         what the games must match
 *   shows-removed  whether it lists the removed games instead
 *   watching       it does nothing until this is set, and follows the folder while it is
 *   busy           read-only: the list may still lack games
 *   problem        read-only: why the folder cannot be listed, or NULL */
#define ROWAN_TYPE_LIBRARY (rowan_library_get_type ())
G_DECLARE_FINAL_TYPE (RowanLibrary, rowan_library, ROWAN, LIBRARY, GObject)

RowanLibrary *rowan_library_new (void);

/* The one that it keeps up to date. */
RowanLibraryIndex *rowan_library_get_index (RowanLibrary *self);

/* Of RowanLibraryItem. */
GListModel *rowan_library_get_games (RowanLibrary *self);

/* Lengthens the list, if more games match. */
void rowan_library_list_more (RowanLibrary *self);

/* As in RowanLibraryScan. */
void rowan_library_set_recent (RowanLibrary *self, GVariant *recent);

/* Looks at the folder now, without waiting to be told of a change. */
void rowan_library_refresh (RowanLibrary *self);

/* Stays busy until what @keeper has yet to write is listed too. */
void rowan_library_await_keeper (RowanLibrary *self, RowanKeeper *keeper);
