/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-move-list.h"

#include <gtk/gtk.h>

/* A line of the move list: a turn of each side, with their variations indented below. */
#define ROWAN_TYPE_MOVE_ROW (rowan_move_row_get_type ())
G_DECLARE_FINAL_TYPE (RowanMoveRow, rowan_move_row, ROWAN, MOVE_ROW, GtkBox)

/* Either item may be NULL. */
GtkWidget *
rowan_move_row_new (const RowanRules *rules, RowanTurnItem *first, RowanTurnItem *second);

/* Marks the entry of turn @number and dims the later ones. Returns that entry if it is here. */
GtkWidget *rowan_move_row_show_current (RowanMoveRow *self, int number);
