/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-match.h"

#include <gtk/gtk.h>

/* Lets the player name @seat, and hand it to a person, a level or another engine. If it
 * @remembers_names, new games get a person's new name too. */
void rowan_player_dialog_present (GtkWidget *parent,
                                  RowanMatch *match,
                                  RowanSide seat,
                                  gboolean remembers_names);
