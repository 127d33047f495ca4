/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-match.h"

#include <gtk/gtk.h>

/* One side's piece, name and clock, lit on its turn. Pressing it edits the player. */
#define ROWAN_TYPE_PLAYER_CHIP (rowan_player_chip_get_type ())
G_DECLARE_FINAL_TYPE (RowanPlayerChip, rowan_player_chip, ROWAN, PLAYER_CHIP, GtkButton)

GtkWidget *rowan_player_chip_new (RowanMatch *match, RowanSide seat);

/* A compact one has a single line, and asks for no more width for a long name. */
void rowan_player_chip_set_compact (RowanPlayerChip *self, gboolean is_compact);
