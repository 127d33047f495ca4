/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-rules.h"

#include <gtk/gtk.h>

/* One side's piece as a decorative icon, 24 pixels unless a size request asks for more. */
#define ROWAN_TYPE_PIECE (rowan_piece_get_type ())
G_DECLARE_FINAL_TYPE (RowanPiece, rowan_piece, ROWAN, PIECE, GtkWidget)

void rowan_piece_set (RowanPiece *self, const RowanRules *rules, RowanSide side);
