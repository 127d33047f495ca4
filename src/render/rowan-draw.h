/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Small steps that the looks and the painter share. */

#include "render/rowan-layout.h"
#include "render/rowan-theme.h"

#include <cairo.h>

#define ROWAN_ORIGIN ((RowanPoint){ 0, 0 })

typedef struct
{
  double offset;
  RowanColor color;
} RowanStop;

void rowan_set_color (cairo_t *cr, RowanColor color);

/* Takes @gradient, gives it @stops and makes it the source. */
void
rowan_set_gradient (cairo_t *cr, cairo_pattern_t *gradient, const RowanStop *stops, gsize n_stops);

void rowan_set_vertical_gradient (
    cairo_t *cr, double top, RowanColor top_color, double bottom, RowanColor bottom_color);

/* These add to the path. */
void rowan_trace_circle (cairo_t *cr, RowanPoint centre, double radius);
void rowan_trace_box (cairo_t *cr, RowanBox box, double radius);
void rowan_trace_star (cairo_t *cr, RowanPoint centre, double radius);
void rowan_trace_line (cairo_t *cr, RowanPoint from, RowanPoint to);

/* These use up the path. */
void rowan_fill (cairo_t *cr, RowanColor color);
void rowan_stroke (cairo_t *cr, RowanColor color, double width);

/* A stroke over a wider one of @halo, so that it shows on any ground. */
void rowan_stroke_with_halo (cairo_t *cr, RowanColor color, RowanColor halo, double width);

/* The soft shadow that a rounded @box casts, @reach wide. The box must then be painted over it. */
void rowan_draw_shadow (cairo_t *cr, RowanBox box, double radius, double reach, double strength);

/* One line of bold text, @size pixels high, centred on @centre. */
void rowan_draw_text (cairo_t *cr,
                      const RowanTheme *theme,
                      const char *text,
                      RowanPoint centre,
                      double size,
                      RowanColor color);

/* Text wrapped and centred in @box. Returns whether it fits; a transparent @color only asks that.
 */
gboolean rowan_draw_wrapped_text (cairo_t *cr,
                                  const RowanTheme *theme,
                                  const char *text,
                                  RowanBox box,
                                  double size,
                                  RowanColor color);

/* The columns' letters in a row at @y. */
void rowan_draw_column_labels (cairo_t *cr,
                               const RowanLayout *layout,
                               const RowanTheme *theme,

                               double y,
                               RowanColor color);
void rowan_draw_row_labels (
    cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme, double x, RowanColor color);

static inline RowanBox
rowan_box_grow (RowanBox box, double by)
{
  return (RowanBox){ box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by };
}

static inline RowanBox
rowan_box_around (RowanPoint centre, double reach)
{
  return rowan_box_grow ((RowanBox){ centre.x, centre.y, 0, 0 }, reach);
}

static inline RowanPoint
rowan_point_between (RowanPoint from, RowanPoint to, double share)
{
  return (RowanPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

/* The thickness of a board below its face, with the shadow that the whole casts. */
void rowan_draw_board_edge (cairo_t *cr,
                            const RowanTheme *theme,
                            const RowanLayout *layout,
                            double radius,
                            RowanColor color);
