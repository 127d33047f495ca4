/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/rowan-layout.h"
#include "render/rowan-scene.h"
#include "render/rowan-theme.h"

#include <cairo.h>

/* Paints scenes quickly, by keeping the board, the pieces and the numbers as sprites for as long
 * as the layout and the theme stay the same. */
typedef struct _RowanPainter RowanPainter;

RowanPainter *rowan_painter_new (void);
void rowan_painter_free (RowanPainter *self);

/* One unit of @cr must be one of the layout's pixels. What the board does not cover is left as it
 * is. */
void rowan_painter_paint (RowanPainter *self,
                          cairo_t *cr,
                          const RowanScene *scene,
                          const RowanLayout *layout,
                          const RowanTheme *theme);

/* The same picture from paths alone, for a surface such as SVG. */
void rowan_paint_vectors (cairo_t *cr,
                          const RowanScene *scene,
                          const RowanLayout *layout,
                          const RowanTheme *theme);

/* One piece, filling a square of @size at the origin. */
void rowan_paint_piece_icon (
    cairo_t *cr, RowanLook look, RowanSide side, const RowanTheme *theme, double size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanPainter, rowan_painter_free)
