/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"

#include <adwaita.h>

/* The move list with its buttons, the controls for a variation and the current turn's comment. */
#define ROWAN_TYPE_SIDEBAR (rowan_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (RowanSidebar, rowan_sidebar, ROWAN, SIDEBAR, AdwBin)

GtkWidget *rowan_sidebar_new (RowanGameModel *model);

void rowan_sidebar_set_short (RowanSidebar *self, gboolean is_short);

/* Gives the keyboard to the one control that never goes grey or away. */
void rowan_sidebar_take_focus (RowanSidebar *self);

/* Panels stand above the move list, or in its place if the sidebar is short. */
void rowan_sidebar_add_panel (RowanSidebar *self, GtkWidget *panel);
void rowan_sidebar_remove_panel (RowanSidebar *self, GtkWidget *panel);

/* Puts @bar under the moves for good. It shows and hides itself. */
void rowan_sidebar_add_bar (RowanSidebar *self, GtkWidget *bar);
