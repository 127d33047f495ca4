/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What is drawn over the pieces. Each function does nothing if the scene has no such thing. */

#include "render/rowan-art.h"
#include "render/rowan-scene.h"

/* One picture in the making. */
typedef struct
{
  cairo_t *cr;
  const RowanScene *scene;
  const RowanLayout *layout;
  const RowanTheme *theme;
  const RowanArt *art;
} RowanPainting;

/* Saves the context and makes it count in cells from @centre; cairo_restore() undoes that. */
void rowan_painting_enter_cell (const RowanPainting *self, RowanPoint centre);

/* @width in cells, but never thinner than @logical_pixels. */
double rowan_painting_at_least (const RowanPainting *self, double width, double logical_pixels);

/* The lit column of a frame, or the cross-hairs that lead to a stone under a finger. */
void rowan_overlay_guides (const RowanPainting *self);

/* The square in which an opening rule wants the next stone. It lies under the pieces. */
void rowan_overlay_zone (const RowanPainting *self);

/* The last turn's marks and Renju's crosses. */
void rowan_overlay_spots (const RowanPainting *self);

/* The next moves, the shapes and the labels. */
void rowan_overlay_marks (const RowanPainting *self);

void rowan_overlay_winning_lines (const RowanPainting *self);
void rowan_overlay_threats (const RowanPainting *self);
void rowan_overlay_analysis (const RowanPainting *self);

/* The cells that glow, and those that show their names. */
void rowan_overlay_glows (const RowanPainting *self);
void rowan_overlay_names (const RowanPainting *self);

void rowan_overlay_hint (const RowanPainting *self);
void rowan_overlay_cursor (const RowanPainting *self);
