/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/rowan-board-canvas.h"

/* Tells what the mouse or a finger does on a board, in cells. Each signal has a pointer to a
 * RowanCell, which is ROWAN_NO_CELL beside the board.
 *
 * Signals:
 *   hovered  the mouse is now over this cell
 *   moved    the same, if it was the hand that moved and not the layout
 *   pressed  a button or a finger went down
 *   clicked  it came up again on the same cell; anywhere else gives ROWAN_NO_CELL
 *   aimed    the same, from a finger on cells too small to be sure of */
#define ROWAN_TYPE_BOARD_POINTER (rowan_board_pointer_get_type ())
G_DECLARE_FINAL_TYPE (RowanBoardPointer, rowan_board_pointer, ROWAN, BOARD_POINTER, GObject)

/* Listens to @widget, which @canvas fills. */
RowanBoardPointer *rowan_board_pointer_new (GtkWidget *widget, RowanBoardCanvas *canvas);

/* Forgets what is hovered and pressed. With @by_column a whole column is from now on one target,
 * named by its bottom cell. */
void rowan_board_pointer_reset (RowanBoardPointer *self, gboolean by_column);

RowanCell rowan_board_pointer_get_hovered (RowanBoardPointer *self);

/* The same, but the very cell even where play is by column. So is that of the signal "menu", for
 * the secondary button or a long press. */
RowanCell rowan_board_pointer_get_pointed (RowanBoardPointer *self);
