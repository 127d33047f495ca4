/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-progress.h"

#include <adwaita.h>

/* Signal `game-chosen (const RowanGameSetup *setup)`: the player has pressed Start, and the choices
 * are remembered. */
#define ROWAN_TYPE_NEW_GAME_DIALOG (rowan_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RowanNewGameDialog, rowan_new_game_dialog, ROWAN, NEW_GAME_DIALOG, AdwBin)

/* The result is for connecting to; it goes away when the dialog closes. */
RowanNewGameDialog *rowan_new_game_dialog_present (GtkWidget *parent, RowanProgress *progress);
