/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The keys, and the actions that they stand for. */

/* Those that work wherever the focus is. */
void rowan_shortcuts_install (GtkApplication *application);

/* Those that work while @play_page is shown, and no text is being edited. */
void rowan_shortcuts_add_for_playing (GtkWidget *play_page);
