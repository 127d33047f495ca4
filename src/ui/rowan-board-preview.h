/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-position.h"

#include <gtk/gtk.h>

/* A still picture of a position. Give it a size request. */
#define ROWAN_TYPE_BOARD_PREVIEW (rowan_board_preview_get_type ())
G_DECLARE_FINAL_TYPE (RowanBoardPreview, rowan_board_preview, ROWAN, BOARD_PREVIEW, GtkWidget)

void rowan_board_preview_set_position (RowanBoardPreview *self, const RowanPosition *position);
