/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The files that were opened or saved last. They are kept in the settings, because GtkRecentManager
 * reads the whole desktop's list on the main thread. */

/* Does nothing if the player has turned file history off. */
void rowan_recent_add (GFile *file);
void rowan_recent_remove (GFile *file);
