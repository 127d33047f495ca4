/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-progress.h"

#include <adwaita.h>

/* Lists the puzzles of each game, and poses the one that is chosen. */
#define ROWAN_TYPE_PUZZLES_DIALOG (rowan_puzzles_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RowanPuzzlesDialog, rowan_puzzles_dialog, ROWAN, PUZZLES_DIALOG, AdwBin)

void rowan_puzzles_dialog_present (GtkWidget *parent, RowanProgress *progress);
