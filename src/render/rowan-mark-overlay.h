/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/rowan-draw.h"
#include "render/rowan-scene.h"

/* The shape and the label of @spot, on a cell that is @cell pixels wide. */
void rowan_draw_mark (cairo_t *cr,
                      const RowanTheme *theme,
                      const RowanSpot *spot,
                      RowanPoint centre,
                      double cell,
                      RowanColor ink);
