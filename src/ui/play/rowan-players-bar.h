/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-session.h"

#include <gtk/gtk.h>

/* The two players with their clocks. Between them stand the score of a series, Pause, and on a
 * phone the buttons that step through the game. */
#define ROWAN_TYPE_PLAYERS_BAR (rowan_players_bar_get_type ())
G_DECLARE_FINAL_TYPE (RowanPlayersBar, rowan_players_bar, ROWAN, PLAYERS_BAR, GtkBox)

/* Call it once. */
void rowan_players_bar_set_session (RowanPlayersBar *self, RowanSession *session);

void rowan_players_bar_set_room (RowanPlayersBar *self, gboolean is_narrow, gboolean is_short);
