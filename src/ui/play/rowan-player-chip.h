/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-match.h"

#include <gtk/gtk.h>

/* One side's piece, name and clock, lit on its turn. Pressing it edits the player. */
#define ROWAN_TYPE_PLAYER_CHIP (rowan_player_chip_get_type ())
G_DECLARE_FINAL_TYPE (RowanPlayerChip, rowan_player_chip, ROWAN, PLAYER_CHIP, GtkButton)

GtkWidget *rowan_player_chip_new (RowanMatch *match, RowanSide seat);

/* A narrow chip has no emblem, and its clock under the name; if short too, it is one line. */
void rowan_player_chip_set_room (RowanPlayerChip *self, gboolean is_narrow, gboolean is_short);
