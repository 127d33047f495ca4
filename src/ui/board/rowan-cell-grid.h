/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/rowan-scene.h"

#include <gtk/gtk.h>

/* The board for the keyboard and for assistive technology: an invisible widget for each cell, laid
 * over the picture. It is one stop for Tab, and the arrow keys move a cursor within it.
 *
 * Signals:
 *   cell-activated (int column, int row)  Enter, Space, a digit under gravity, or a cell's action
 *   cursor-changed ()                     the cursor has moved, appeared or disappeared */
#define ROWAN_TYPE_CELL_GRID (rowan_cell_grid_get_type ())
G_DECLARE_FINAL_TYPE (RowanCellGrid, rowan_cell_grid, ROWAN, CELL_GRID, GtkWidget)

/* Gives the grid the scene's size, and each cell its name. */
void rowan_cell_grid_describe (RowanCellGrid *self, const RowanScene *scene);

/* The focus follows the cursor if it is in the grid. */
void rowan_cell_grid_set_cursor (RowanCellGrid *self, RowanCell cell);
RowanCell rowan_cell_grid_get_cursor (RowanCellGrid *self);

/* The cursor if it should be drawn, which is while the keyboard is in use; or ROWAN_NO_CELL. */
RowanCell rowan_cell_grid_get_visible_cursor (RowanCellGrid *self);

/* Until the next key. */
void rowan_cell_grid_hide_cursor (RowanCellGrid *self);

void rowan_cell_grid_announce (RowanCellGrid *self, const char *sentence);

void rowan_cell_grid_take_digits_from (RowanCellGrid *self, GtkWidget *ancestor);
