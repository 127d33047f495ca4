/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/rowan-layout.h"
#include "render/rowan-scene.h"

#include <gtk/gtk.h>

/* Paints a scene in the desktop's style, as large as it fits. By itself it is a still preview.
 *
 * Properties: `coordinates` (off at first) and `compact` (on at first), as in RowanViewport. */
#define ROWAN_TYPE_BOARD_CANVAS (rowan_board_canvas_get_type ())
G_DECLARE_FINAL_TYPE (RowanBoardCanvas, rowan_board_canvas, ROWAN, BOARD_CANVAS, GtkDrawingArea)

void rowan_board_canvas_set_scene (RowanBoardCanvas *self, const RowanScene *scene);
const RowanScene *rowan_board_canvas_get_scene (RowanBoardCanvas *self);

/* The layout at the present size. Its pixels are the widget's times `viewport.scale`. */
RowanLayout rowan_board_canvas_get_layout (RowanBoardCanvas *self);
