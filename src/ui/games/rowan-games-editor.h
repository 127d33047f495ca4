/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-library.h"
#include "model/storage/rowan-keeper.h"

#include <adwaita.h>

/* The actions "games.*" of the Games page: it asks what has to be asked, edits the library, and
 * tells what came of it. Those that concern one game take its URI.
 *
 *   rename (s)  save-copy (s)  remove (s)  restore (s)  delete (s)
 *   remove-all  restore-all  delete-all  undo */
#define ROWAN_TYPE_GAMES_EDITOR (rowan_games_editor_get_type ())
G_DECLARE_FINAL_TYPE (RowanGamesEditor, rowan_games_editor, ROWAN, GAMES_EDITOR, GSimpleActionGroup)

/* Returns an array that holds every open RowanSession. */
typedef GPtrArray *(*RowanListSessionsFunc) (void);

RowanGamesEditor *rowan_games_editor_new (RowanLibrary *library,
                                          GtkWidget *page,
                                          RowanKeeper *keeper,
                                          RowanListSessionsFunc list_sessions);

/* The page is going. An edit under way still ends, but tells nobody. */
void rowan_games_editor_close (RowanGamesEditor *self);
