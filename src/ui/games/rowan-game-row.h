/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-library-item.h"

#include <gtk/gtk.h>

/* A game on the Games page: its last position, a sentence about it and a menu of the page's
 * actions, under its section's heading if it is the first there. */
#define ROWAN_TYPE_GAME_ROW (rowan_game_row_get_type ())
G_DECLARE_FINAL_TYPE (RowanGameRow, rowan_game_row, ROWAN, GAME_ROW, GtkBox)

/* Makes the rows of a list of RowanLibraryItems. */
GtkListItemFactory *rowan_game_row_new_factory (void);

/* The row of @list that has the focus, or NULL. */
RowanGameRow *rowan_game_row_find_focused (GtkListView *list);

/* FALSE if @list has no row for that position now. */
gboolean rowan_game_row_focus (GtkListView *list, guint position);

RowanLibraryItem *rowan_game_row_get_item (RowanGameRow *self);
void rowan_game_row_show_menu (RowanGameRow *self);
