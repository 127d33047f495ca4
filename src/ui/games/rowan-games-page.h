/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/games/rowan-games-editor.h"

/* The Games page: the library and the recent files, to search and to choose from. It opens a game
 * through the actions "win.open-game" and "win.review-game", and follows the library only while it
 * is on the screen. */
#define ROWAN_TYPE_GAMES_PAGE (rowan_games_page_get_type ())
G_DECLARE_FINAL_TYPE (RowanGamesPage, rowan_games_page, ROWAN, GAMES_PAGE, AdwBin)

GtkWidget *rowan_games_page_new (RowanKeeper *keeper, RowanListSessionsFunc list_sessions);

RowanLibrary *rowan_games_page_get_library (RowanGamesPage *self);
