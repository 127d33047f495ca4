/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"

#include <adwaita.h>

/* The position editor.
 *
 * Signal `position-chosen (const RowanPosition *position, gboolean analyse)`: the player wants to
 * play or analyse from a possible position, which lasts for the emission. */
#define ROWAN_TYPE_POSITION_DIALOG (rowan_position_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RowanPositionDialog, rowan_position_dialog, ROWAN, POSITION_DIALOG, AdwBin)

/* Begins with the rules, the pieces and the side to move of @start. The result is for connecting
 * to; it goes away when the dialog closes. */
RowanPositionDialog *rowan_position_dialog_present (GtkWidget *parent, const RowanPosition *start);
