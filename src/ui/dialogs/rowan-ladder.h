/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-progress.h"

#include <adwaita.h>

/* A choice among the computer's levels: their emblems, and a line on how the chosen one plays.
 *
 * Property: `level`. */
#define ROWAN_TYPE_LADDER (rowan_ladder_get_type ())
G_DECLARE_FINAL_TYPE (RowanLadder, rowan_ladder, ROWAN, LADDER, GtkBox)

int rowan_ladder_get_level (RowanLadder *self);

/* Ticks the levels that have been beaten at @game without help. */
void rowan_ladder_show_progress (RowanLadder *self, RowanProgress *progress, RowanGame game);

/* Leaves only the chosen level its name. */
void rowan_ladder_set_narrow (RowanLadder *self, gboolean is_narrow);
