/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Crosses and rings on tiles. */

#include "render/rowan-art.h"

#include <math.h>

/* In cells. */
#define TILE_GAP 0.035
#define TILE_RADIUS 0.12
#define TILE_EDGE 0.028
#define CROSS_REACH 0.195
#define RING_RADIUS 0.225
#define PEN_WIDTH 0.115

typedef struct
{
  guint32 top;
  guint32 bottom;
  guint32 edge;
} PenColors;

static PenColors
get_pen_colors (const RowanTheme *theme, RowanSide side)
{
  static const PenColors pens[][ROWAN_N_SIDES] = {
    { { 0x4a97f2, 0x1c71d8, 0x17549f }, { 0xffa348, 0xff7800, 0xc95400 } },
    { { 0x86b9f5, 0x4f95e8, 0x2563b0 }, { 0xffbe6f, 0xff9330, 0xc25e0a } },
  };
  static const guint32 strong_pens[][ROWAN_N_SIDES] = { { 0x0b3d91, 0x9c3700 },
                                                        { 0xa8d0ff, 0xffc680 } };
  guint32 strong = strong_pens[!!theme->dark][side];

  return theme->high_contrast ? (PenColors){ strong, strong, strong } : pens[!!theme->dark][side];
}

static void
draw_tile (cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme, RowanCell cell)
{
  double gap = MAX (1, round (TILE_GAP * layout->cell));
  double edge = MAX (1, round (TILE_EDGE * layout->cell));
  double radius = TILE_RADIUS * layout->cell;
  RowanBox square = { layout->grid.x + cell.column * layout->cell,
                      layout->grid.y + cell.row * layout->cell, layout->cell, layout->cell };
  RowanBox face = rowan_box_grow (square, -gap);
  RowanBox body = face;

  if (theme->high_contrast)
    {
      rowan_trace_box (cr, face, radius);
      rowan_set_color (cr, theme->dark ? rowan_black (1) : rowan_white (1));
      cairo_fill_preserve (cr);
      rowan_stroke (cr, rowan_theme_get_label_color (theme), MAX (1, edge / 2));
      return;
    }

  body.y += edge;
  rowan_draw_shadow (cr, body, radius, gap * 1.5, theme->dark ? 0.4 : 0.14);
  rowan_trace_box (cr, body, radius);
  rowan_fill (cr, rowan_rgb (theme->dark ? 0x2d2d32 : 0xd9d6d2));

  rowan_trace_box (cr, face, radius);
  rowan_set_vertical_gradient (cr, face.y, rowan_rgb (theme->dark ? 0x48484f : 0xffffff),
                               face.y + face.height, rowan_rgb (theme->dark ? 0x3f3f45 : 0xf9f8f6));
  cairo_fill (cr);

  rowan_trace_box (cr, rowan_box_grow (face, -0.5), radius);
  rowan_stroke (cr, theme->dark ? rowan_white (0.05) : rowan_black (0.09), 1);
}

static void
draw_back (cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme)
{
  RowanBox ring = rowan_box_grow (layout->grid, (layout->grid.x - layout->board.x) * 0.5);

  for (int row = 0; row < layout->rules.rows; row++)
    for (int column = 0; column < layout->rules.columns; column++)
      draw_tile (cr, layout, theme, rowan_cell (column, row));

  if (layout->label_size > 0)
    {
      rowan_draw_column_labels (cr, layout, theme, ring.y + ring.height,
                                rowan_theme_get_label_color (theme));
      rowan_draw_row_labels (cr, layout, theme, ring.x, rowan_theme_get_label_color (theme));
    }
}

/* A mark arrives as a pen would write it. */
static void
trace_mark (cairo_t *cr, RowanPieceState state, double drop)
{
  double written = 1 - pow (1 - state.progress, 2);

  if (state.side == ROWAN_SIDE_SECOND)
    {
      cairo_arc (cr, 0, drop, RING_RADIUS, -G_PI_2, -G_PI_2 + 2 * G_PI * written);
      return;
    }

  for (int i = 0; i < 2 && 2 * written > i; i++)
    {
      double reach = i == 0 ? CROSS_REACH : -CROSS_REACH;
      RowanPoint from = { -reach, drop - CROSS_REACH };
      RowanPoint to = { reach, drop + CROSS_REACH };

      rowan_trace_line (cr, from, rowan_point_between (from, to, MIN (1, 2 * written - i)));
    }
}

static void
draw_piece (cairo_t *cr, const RowanTheme *theme, RowanPieceState state)
{
  PenColors colors = get_pen_colors (theme, state.side);

  trace_mark (cr, state, 0.012);
  rowan_stroke (cr, rowan_rgb (colors.edge), PEN_WIDTH);

  trace_mark (cr, state, -0.008);
  rowan_set_vertical_gradient (cr, -RING_RADIUS, rowan_rgb (colors.top), RING_RADIUS,
                               rowan_rgb (colors.bottom));
  cairo_stroke (cr);
}

/* The whole tile takes the mark's colour. A stroke through the line would hide an arm of each
 * cross. */
static void
draw_winner (cairo_t *cr, const RowanTheme *theme, RowanPieceState state)
{
  RowanTheme light = { .high_contrast = theme->high_contrast };
  PenColors colors = get_pen_colors (theme->high_contrast ? theme : &light, state.side);
  RowanBox face = rowan_box_around (ROWAN_ORIGIN, 0.5 - TILE_GAP + 0.004);
  RowanBox body = face;

  body.y += TILE_EDGE;
  rowan_trace_box (cr, body, TILE_RADIUS);
  rowan_fill (cr, rowan_rgb (colors.edge));
  rowan_trace_box (cr, face, TILE_RADIUS);
  rowan_set_vertical_gradient (cr, face.y, rowan_rgb (colors.top), -face.y,
                               rowan_rgb (colors.bottom));
  cairo_fill (cr);

  trace_mark (cr, state, 0.012);
  rowan_stroke (cr, rowan_rgb (colors.edge), PEN_WIDTH);
  trace_mark (cr, state, -0.008);
  rowan_stroke (cr, theme->high_contrast && theme->dark ? rowan_black (1) : rowan_white (1),
                PEN_WIDTH);
}

static void
draw_last_mark (cairo_t *cr, const RowanTheme *theme, RowanPieceState state)
{
  RowanColor color =
      rowan_rgba (get_pen_colors (theme, state.side).bottom, theme->high_contrast ? 1 : 0.6);
  double width = theme->high_contrast ? 0.045 : 0.018;

  rowan_trace_box (cr, rowan_box_around (ROWAN_ORIGIN, 0.5 - TILE_GAP - width / 2),
                   TILE_RADIUS - width / 2);
  rowan_stroke (cr, color, width);
}

static RowanColor
get_ink (const RowanTheme *theme, RowanSide side)
{
  return rowan_theme_get_label_color (theme);
}

const RowanArt rowan_mark_art = {
  .draw_back = draw_back,
  .draw_piece = draw_piece,
  .draw_last_mark = draw_last_mark,
  .draw_winner = draw_winner,
  .get_ink = get_ink,
  .side_colors = { 0x3584e4, 0xff8c1f },
  .piece_radius = RING_RADIUS + PEN_WIDTH / 2 + 0.03,
  .number_size = 0.13,
  .number_offset = { 0.335, 0.34 },
};
