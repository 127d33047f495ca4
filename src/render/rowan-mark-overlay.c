/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A record's own marks: shapes, labels and the next moves. */

#include "render/rowan-mark-overlay.h"

#include "render/rowan-overlays.h"

#include <math.h>
#include <string.h>

/* In cells. */
#define SHAPE_REACH 0.23
#define SHAPE_REACH_AROUND_LABEL 0.36
#define PLATE_RADIUS 0.42
#define BRANCH_RADIUS 0.19
#define LABEL_SIZE 0.52
#define LABEL_WIDTH 0.76

/* In multiples of the font's size. */
#define NARROW_WIDTH 0.66
#define MAX_LINE_WIDTH 2.7

/* Logical pixels of a cell, below which marks would only be a smudge. */
#define MIN_CELL 9

static void
trace_shape (cairo_t *cr, RowanShape shape, RowanPoint centre, double reach)
{
  RowanBox box = rowan_box_around (centre, reach * 0.88);

  if (shape == ROWAN_SHAPE_CIRCLE)
    rowan_trace_circle (cr, centre, reach);
  else if (shape == ROWAN_SHAPE_SQUARE)
    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  else if (shape == ROWAN_SHAPE_CROSS)
    {
      rowan_trace_line (cr, (RowanPoint){ box.x, box.y },
                        (RowanPoint){ box.x + box.width, box.y + box.height });
      rowan_trace_line (cr, (RowanPoint){ box.x + box.width, box.y },
                        (RowanPoint){ box.x, box.y + box.height });
    }
  else if (shape == ROWAN_SHAPE_TRIANGLE)
    {
      cairo_move_to (cr, centre.x, centre.y - reach * 1.2);
      cairo_line_to (cr, centre.x + reach * 1.04, centre.y + reach * 0.6);
      cairo_line_to (cr, centre.x - reach * 1.04, centre.y + reach * 0.6);
      cairo_close_path (cr);
    }
}

/* Takes as much off the front of *@text as fits a line, and adds its rough width to *@width. */
static char *
take_line (const char **text, double *width)
{
  const char *start = *text;

  for (; **text != '\0'; *text = g_utf8_next_char (*text))
    {
      gunichar letter = g_utf8_get_char (*text);
      double more = g_unichar_iswide_cjk (letter) && letter > 0x2000
                        ? 1
                        : NARROW_WIDTH * !g_unichar_iszerowidth (letter);

      if (*width + more > MAX_LINE_WIDTH)
        break;
      *width += more;
    }

  return g_strndup (start, *text - start);
}

/* Labels are mostly a letter or two. A long one gets two lines, and is then cut. */
static void
draw_label (cairo_t *cr,
            const RowanTheme *theme,
            const char *label,
            RowanPoint centre,
            double cell,
            RowanColor ink)
{
  double widths[2] = { 0, 0 };
  g_autofree char *first = take_line (&label, &widths[0]);
  g_autofree char *second = take_line (&label, &widths[1]);
  double size = cell * MIN (LABEL_SIZE, LABEL_WIDTH / MAX (MAX (widths[0], widths[1]), 1));

  if (*label != '\0' && *second != '\0')
    {
      g_autofree char *whole = g_steal_pointer (&second);

      *g_utf8_prev_char (whole + strlen (whole)) = '\0';
      second = g_strconcat (whole, "…", NULL);
    }

  /* The boxes that stand for missing glyphs have a least size. */
  cairo_save (cr);
  cairo_rectangle (cr, floor (centre.x - cell / 2), floor (centre.y - cell / 2), ceil (cell),
                   ceil (cell));
  cairo_clip (cr);
  if (*second != '\0')
    {
      size = MIN (size, cell * LABEL_WIDTH / MAX_LINE_WIDTH);
      rowan_draw_text (cr, theme, second, (RowanPoint){ centre.x, centre.y + size * 0.55 }, size,
                       ink);
      centre.y -= size * 0.55;
    }

  rowan_draw_text (cr, theme, first, centre, size, ink);
  cairo_restore (cr);
}

void
rowan_draw_mark (cairo_t *cr,
                 const RowanTheme *theme,
                 const RowanSpot *spot,
                 RowanPoint centre,
                 double cell,
                 RowanColor ink)
{
  gboolean has_label = spot->label[0] != '\0';

  trace_shape (cr, spot->shape, centre,
               cell * (has_label ? SHAPE_REACH_AROUND_LABEL : SHAPE_REACH));
  rowan_stroke (cr, rowan_color_fade (ink, has_label && spot->shape == ROWAN_SHAPE_CROSS ? 0.4 : 1),
                MAX (1, cell * (has_label ? 0.04 : 0.07)));
  if (has_label)
    draw_label (cr, theme, spot->label, centre, spot->shape != ROWAN_SHAPE_NONE ? cell * 0.7 : cell,
                ink);
}

/* A next move is a small piece; under a mark, a ring of its colour. The first has the accent's. */
static void
draw_branch (const RowanPainting *self, const RowanSpot *spot, RowanPoint centre)
{
  RowanColor color = rowan_rgb (self->art->side_colors[self->scene->position.side_to_move]);
  gboolean is_main = spot->branch == ROWAN_BRANCH_MAIN;
  double width = rowan_painting_at_least (self, 0.06, 1.5);

  rowan_painting_enter_cell (self, centre);
  if (rowan_spot_has_mark (spot))
    {
      rowan_trace_circle (self->cr, ROWAN_ORIGIN, PLATE_RADIUS);
      rowan_stroke (self->cr, is_main ? self->theme->accent : rowan_black (0.6),
                    is_main ? width * 1.3 : width * 0.7);
    }
  else
    {
      rowan_trace_circle (self->cr, ROWAN_ORIGIN,
                          BRANCH_RADIUS + (is_main ? width * 1.3 : width * 0.5));
      rowan_fill (self->cr, is_main ? self->theme->accent : rowan_black (0.6));
      rowan_trace_circle (self->cr, ROWAN_ORIGIN, BRANCH_RADIUS);
      rowan_fill (self->cr, color);
    }
  cairo_restore (self->cr);
}

static void
draw_spot (const RowanPainting *self, RowanCell cell)
{
  const RowanSpot *spot = rowan_scene_get_spot (self->scene, cell);
  RowanSide side = rowan_position_get (&self->scene->position, cell);
  RowanPoint centre = rowan_layout_locate (self->layout, cell);
  /* A mark is drawn on a plate wherever there is no piece that its ink would show on. */
  gboolean has_plate = side == ROWAN_SIDE_NONE || self->layout->look == ROWAN_LOOK_MARKS;
  double size = self->layout->cell * (self->layout->look == ROWAN_LOOK_MARKS ? 0.5 : 1);

  if (has_plate && rowan_spot_has_mark (spot))
    {
      rowan_trace_circle (self->cr, centre, PLATE_RADIUS * size);
      rowan_fill (self->cr, rowan_rgba (0xffe9b8, self->theme->high_contrast ? 1 : 0.94));
    }

  if (spot->branch != ROWAN_BRANCH_NONE)
    draw_branch (self, spot, centre);
  rowan_draw_mark (self->cr, self->theme, spot, centre, size,
                   has_plate ? rowan_rgb (spot->forbidden ? 0xc01c28 : 0x1a3d8f)
                             : self->art->get_ink (self->theme, side));
}

void
rowan_overlay_marks (const RowanPainting *self)
{
  if (self->layout->cell < MIN_CELL * self->layout->viewport.scale)
    return;

  for (int row = 0; row < self->layout->rules.rows; row++)
    for (int column = 0; column < self->layout->rules.columns; column++)
      {
        const RowanSpot *spot = &self->scene->spots[row][column];

        if (spot->to_go <= 0 && (spot->branch != ROWAN_BRANCH_NONE || rowan_spot_has_mark (spot)))
          draw_spot (self, rowan_cell (column, row));
      }
}
