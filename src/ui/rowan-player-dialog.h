/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rowan-game-model.h"

#include <gtk/gtk.h>

/* Lets the player name @side, and hand it to a person or to a level. */
void rowan_player_dialog_present (GtkWidget *parent, RowanGameModel *model, RowanSide side);
