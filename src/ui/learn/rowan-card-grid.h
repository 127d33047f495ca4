/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lays out its children in as many equal columns as fit. Unlike in a GtkFlowBox they are its direct
 * children, so the arrow keys move between buttons and a screen reader finds nothing around them.
 * gtk_widget_set_parent() adds one, and gtk_widget_unparent() removes it.
 *
 * Property: `max-columns`. */
#define ROWAN_TYPE_CARD_GRID (rowan_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (RowanCardGrid, rowan_card_grid, ROWAN, CARD_GRID, GtkWidget)

/* NULL past the last. */
GtkWidget *rowan_card_grid_get_child (RowanCardGrid *self, int index);
