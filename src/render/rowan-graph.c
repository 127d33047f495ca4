/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-graph.h"

#include "render/rowan-art.h"
#include "render/rowan-grade-art.h"

#include <math.h>

#define BADGE_SIZE 14
#define DOT_RADIUS 2.5
#define INSET 10
#define CORNER_RADIUS 9

static double
get_x (const RowanGraph *self, int turn)
{
  double x = INSET + (self->width - 2 * INSET) * turn / MAX (1, self->n_points);

  return self->is_right_to_left ? self->width - x : x;
}

int
rowan_graph_pick (const RowanGraph *self, double x)
{
  double share =
      ((self->is_right_to_left ? self->width - x : x) - INSET) / MAX (1, self->width - 2 * INSET);

  return (int) round (CLAMP (share, 0, 1) * self->n_points);
}

static RowanPoint
get_point (const RowanGraph *self, int turn)
{
  return (RowanPoint){ get_x (self, turn), self->height / 2 - self->points[turn - 1].value *
                                                                  (self->height / 2 - INSET) };
}

static gboolean
is_graded (const RowanGraph *self, int turn)
{
  return turn >= 1 && turn <= self->n_points && self->points[turn - 1].graded;
}

/* Each run of graded turns, from the middle line; @closed returns to it. */
static void
trace_runs (const RowanGraph *self, cairo_t *cr, gboolean closed)
{
  for (int turn = 1; turn <= self->n_points; turn++)
    {
      RowanPoint point = get_point (self, turn);

      if (!is_graded (self, turn))
        continue;

      if (!is_graded (self, turn - 1))
        {
          double x = get_x (self, turn - 1);

          cairo_move_to (cr, x, closed ? self->height / 2 : point.y);
          cairo_line_to (cr, x, point.y);
        }

      cairo_line_to (cr, point.x, point.y);
      if (closed && !is_graded (self, turn + 1))
        cairo_line_to (cr, point.x, self->height / 2);
    }
}

/* The first side's advantage stands above the middle in its colour, and the second's below. */
static void
fill_advantages (const RowanGraph *self, cairo_t *cr)
{
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      cairo_save (cr);
      cairo_rectangle (cr, 0, side * self->height / 2, self->width, self->height / 2);
      cairo_clip (cr);
      trace_runs (self, cr, TRUE);
      rowan_fill (cr, rowan_rgba (rowan_art_for_look (self->look)->side_colors[side],
                                  self->look == ROWAN_LOOK_STONES ? 0.95 : 0.8));
      cairo_restore (cr);
    }
}

static void
draw_rule (const RowanGraph *self, cairo_t *cr, int turn, RowanColor color)
{
  if (turn < 0)
    return;

  cairo_rectangle (cr, round (get_x (self, turn)) - 1, 0, 2, self->height);
  rowan_fill (cr, color);
}

/* The worst go last, so that they lie on top in a long game. */
static void
draw_marks (const RowanGraph *self, cairo_t *cr, const RowanTheme *theme, RowanColor ink)
{
  for (RowanGrade grade = ROWAN_GRADE_INACCURACY; grade <= ROWAN_GRADE_BLUNDER; grade++)
    for (int turn = 1; turn <= self->n_points; turn++)
      if (is_graded (self, turn) && self->points[turn - 1].grade == grade)
        {
          if (rowan_grade_is_error (grade))
            rowan_draw_grade (cr, theme, grade, get_point (self, turn), BADGE_SIZE);
          else
            {
              rowan_trace_circle (cr, get_point (self, turn), DOT_RADIUS);
              rowan_fill (cr, ink);
            }
        }
}

void
rowan_graph_paint (const RowanGraph *self, cairo_t *cr, const RowanTheme *theme)
{
  RowanColor ink = rowan_theme_get_label_color (theme);

  /* Black and white both need a ground between them. */
  double ground = self->look == ROWAN_LOOK_STONES ? (theme->dark ? 0.42 : 0.2) : 0.06;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  rowan_trace_box (cr, (RowanBox){ 0, 0, self->width, self->height }, CORNER_RADIUS);
  rowan_fill (cr, theme->dark ? rowan_white (ground) : rowan_black (ground));

  fill_advantages (self, cr);
  cairo_rectangle (cr, 0, floor (self->height / 2), self->width, 1);
  rowan_fill (cr, rowan_color_fade (ink, 0.5));
  trace_runs (self, cr, FALSE);
  rowan_stroke (cr, ink, 1.25);

  draw_rule (self, cr, self->hovered, rowan_color_fade (theme->accent, 0.4));
  draw_rule (self, cr, self->cursor, theme->accent);
  draw_marks (self, cr, theme, ink);

  cairo_restore (cr);
}
