/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The files of Open Recent. They are kept in the settings, because GtkRecentManager reads the
 * whole desktop's list on the main thread. */

/* Does nothing if the player has turned file history off. */
void rowan_recent_add (GFile *file);
void rowan_recent_remove (GFile *file);

/* Keeps @menu filled with "win.open-uri" items from now on. */
void rowan_recent_fill_menu (GMenu *menu);
