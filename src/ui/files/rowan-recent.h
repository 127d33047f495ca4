/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The files that were opened or saved last. They are kept in the settings, because GtkRecentManager
 * reads the whole desktop's list on the main thread. */

/* Does nothing if the player has turned file history off. */
void rowan_recent_add (GFile *file);
void rowan_recent_remove (GFile *file);
void rowan_recent_clear (void);

/* The setting that changes with the list. */
#define ROWAN_RECENT_KEY "recent-files"

/* a(sx): each URI, and when it was opened or saved in microseconds since 1970, or else 0. */
GVariant *rowan_recent_list (void);

/* Adds the files of such a list again. */
void rowan_recent_put_back (GVariant *list);
