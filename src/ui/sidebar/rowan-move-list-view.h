/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"

#include <adwaita.h>

/* The turns of the remembered line in two columns, with the current one kept in view. It is one
 * stop for Tab; the arrows move between its entries. */
#define ROWAN_TYPE_MOVE_LIST_VIEW (rowan_move_list_view_get_type ())
G_DECLARE_FINAL_TYPE (RowanMoveListView, rowan_move_list_view, ROWAN, MOVE_LIST_VIEW, AdwBin)

GtkWidget *rowan_move_list_view_new (RowanGameModel *model);

void rowan_move_list_view_show_heading (RowanMoveListView *self, gboolean is_shown);
