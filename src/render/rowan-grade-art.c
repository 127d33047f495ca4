/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-grade-art.h"

#include <math.h>

static void
trace_octagon (cairo_t *cr, RowanPoint centre, double radius)
{
  const int n_corners = 8;

  for (int i = 0; i < n_corners; i++)
    {
      double angle = (i + 0.5) * 2 * G_PI / n_corners;

      cairo_line_to (cr, centre.x + radius * cos (angle), centre.y + radius * sin (angle));
    }
  cairo_close_path (cr);
}

static void
draw_error (
    cairo_t *cr, const RowanTheme *theme, RowanGrade grade, RowanPoint centre, double radius)
{
  RowanColor ink = grade == ROWAN_GRADE_BLUNDER ? rowan_white (1) : rowan_rgb (0x2b1a00);

  if (grade == ROWAN_GRADE_INACCURACY)
    {
      rowan_trace_circle (cr, centre, radius);
      rowan_fill (cr, rowan_rgb (0xf8dc5c));
    }
  else if (grade == ROWAN_GRADE_MISTAKE)
    {
      rowan_trace_box (cr, rowan_box_around (centre, radius * 0.92), radius * 0.3);
      rowan_fill (cr, rowan_rgb (0xff9030));
    }
  else
    {
      trace_octagon (cr, centre, radius * 1.08);
      rowan_fill (cr, rowan_rgb (0xc9202b));
    }

  rowan_draw_text (cr, theme, rowan_grade_get_symbol (grade), centre, radius * 1.4, ink);
}

void
rowan_draw_grade (
    cairo_t *cr, const RowanTheme *theme, RowanGrade grade, RowanPoint centre, double size)
{
  RowanColor green = rowan_rgb (theme->dark ? 0x57e389 : 0x1f9359);
  double radius = size / 2;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  if (grade == ROWAN_GRADE_BEST)
    {
      rowan_trace_circle (cr, centre, radius);
      rowan_fill (cr, rowan_rgb (0x26a269));
      rowan_trace_star (cr, centre, radius * 0.7);
      rowan_fill (cr, rowan_white (1));
    }
  else if (grade == ROWAN_GRADE_GOOD)
    {
      cairo_move_to (cr, centre.x - radius * 0.55, centre.y + radius * 0.05);
      cairo_rel_line_to (cr, radius * 0.38, radius * 0.4);
      cairo_rel_line_to (cr, radius * 0.72, -radius * 0.9);
      rowan_stroke (cr, green, radius * 0.27);
    }
  else
    draw_error (cr, theme, grade, centre, radius);

  cairo_restore (cr);
}
