/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Red and yellow discs behind a blue frame. Red is embossed with a ring and yellow with a star, so
 * that they differ without colour too. */

#include "render/rowan-art.h"

#include <math.h>

/* In cells. */
#define DISC_RADIUS 0.425
#define HOLE_RADIUS 0.405
#define DISH_RADIUS 0.3
#define CORNER_RADIUS 0.42

typedef struct
{
  guint32 top;
  guint32 bottom;
  guint32 edge;
  guint32 well;
} FrameColors;

typedef struct
{
  guint32 light;
  guint32 body;
  guint32 shade;
  guint32 ink;
} DiscColors;

static const DiscColors disc_colors[ROWAN_N_SIDES] = {
  { 0xff7a68, 0xed333b, 0xb5161f, 0xffffff },
  { 0xfff394, 0xf9d130, 0xdf9c08, 0x4a3000 },
};

static FrameColors
get_frame_colors (const RowanTheme *theme)
{
  if (theme->high_contrast)
    return theme->dark ? (FrameColors){ 0x17499a, 0x17499a, 0x0c2a5c, 0x000000 }
                       : (FrameColors){ 0x123f8a, 0x123f8a, 0x081f47, 0xffffff };

  return theme->dark ? (FrameColors){ 0x2c70cf, 0x1b55a8, 0x123c7a, 0x0b1a33 }
                     : (FrameColors){ 0x4593f0, 0x2271d9, 0x1856a6, 0x123a78 };
}

static void
trace_holes (cairo_t *cr, const RowanLayout *layout)
{
  for (int row = 0; row < layout->rules.rows; row++)
    for (int column = 0; column < layout->rules.columns; column++)
      rowan_trace_circle (cr, rowan_layout_locate (layout, rowan_cell (column, row)),
                          HOLE_RADIUS * layout->cell);
}

static void
draw_back (cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme)
{
  FrameColors colors = get_frame_colors (theme);
  double radius = CORNER_RADIUS * layout->cell;

  rowan_draw_board_edge (cr, theme, layout, radius, rowan_rgb (colors.edge));

  rowan_trace_box (cr, layout->grid, radius);
  rowan_fill (cr, rowan_rgb (colors.well));
}

/* The frame shades the top of each hole, and catches light on its lower lip. */
static void
draw_hole_relief (cairo_t *cr, const RowanLayout *layout, RowanPoint centre)
{
  const RowanStop shade[] = { { 0.8, rowan_black (0) },
                              { 0.9, rowan_rgba (0x04122b, 0.16) },
                              { 1, rowan_rgba (0x04122b, 0.5) } };

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, layout->cell, layout->cell);

  rowan_trace_circle (cr, ROWAN_ORIGIN, HOLE_RADIUS);
  rowan_trace_circle (cr, (RowanPoint){ 0, 0.035 }, HOLE_RADIUS * 0.85);
  rowan_set_gradient (cr, cairo_pattern_create_radial (0, 0.04, 0, 0, 0.04, HOLE_RADIUS + 0.05),
                      shade, G_N_ELEMENTS (shade));
  cairo_fill (cr);

  rowan_trace_circle (cr, ROWAN_ORIGIN, HOLE_RADIUS + 0.011);
  rowan_set_vertical_gradient (cr, -HOLE_RADIUS, rowan_rgba (0x0a2a5e, 0.45), HOLE_RADIUS,
                               rowan_rgba (0xcfe6ff, 0.5));
  cairo_set_line_width (cr, 0.026);
  cairo_stroke (cr);

  cairo_restore (cr);
}

static cairo_pattern_t *
make_relief_stamp (cairo_t *cr, const RowanLayout *layout, RowanPoint centre)
{
  cairo_pattern_t *stamp;

  cairo_save (cr);
  cairo_rectangle (cr, floor (centre.x - layout->cell / 2.0), floor (centre.y - layout->cell / 2.0),
                   layout->cell + 1, layout->cell + 1);
  cairo_clip (cr);
  cairo_push_group (cr);
  draw_hole_relief (cr, layout, centre);
  stamp = cairo_pop_group (cr);
  cairo_restore (cr);
  return stamp;
}

/* Cells are whole pixels wide, so in an image one hole serves as a stamp for all. On other surfaces
 * that saves no time, and cairo 1.16 leaks it. */
static void
draw_hole_reliefs (cairo_t *cr, const RowanLayout *layout)
{
  RowanPoint first = rowan_layout_locate (layout, rowan_cell (0, 0));
  gboolean is_image = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE;
  cairo_pattern_t *stamp = is_image ? make_relief_stamp (cr, layout, first) : NULL;

  for (int row = 0; row < layout->rules.rows; row++)
    for (int column = 0; column < layout->rules.columns; column++)
      {
        RowanPoint centre = rowan_layout_locate (layout, rowan_cell (column, row));

        if (stamp == NULL)
          {
            draw_hole_relief (cr, layout, centre);
            continue;
          }

        cairo_save (cr);
        cairo_translate (cr, centre.x - first.x, centre.y - first.y);
        cairo_set_source (cr, stamp);
        cairo_paint (cr);
        cairo_restore (cr);
      }

  g_clear_pointer (&stamp, cairo_pattern_destroy);
}

static void
draw_front (cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme)
{
  FrameColors colors = get_frame_colors (theme);
  double radius = CORNER_RADIUS * layout->cell;
  RowanBox face = layout->board;
  double rim = MAX (1, layout->cell * 0.02);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  rowan_trace_box (cr, face, radius);
  trace_holes (cr, layout);
  rowan_set_vertical_gradient (cr, face.y, rowan_rgb (colors.top), face.y + face.height,
                               rowan_rgb (colors.bottom));
  cairo_fill (cr);

  rowan_trace_box (cr, rowan_box_grow (face, -rim / 2), radius - rim / 2);
  if (theme->high_contrast)
    {
      trace_holes (cr, layout);
      rowan_stroke (cr, theme->dark ? rowan_white (1) : rowan_black (1), rim);
    }
  else
    {
      rowan_set_vertical_gradient (cr, face.y, rowan_white (0.4), face.y + radius * 2,
                                   rowan_white (0.08));
      cairo_set_line_width (cr, rim);
      cairo_stroke (cr);
      draw_hole_reliefs (cr, layout);
    }

  if (layout->label_size > 0)
    {
      RowanColor ink = rowan_white (theme->high_contrast ? 1 : 0.85);
      double inset = layout->cell * 0.05;

      rowan_draw_column_labels (
          cr, layout, theme,
          (layout->grid.y + layout->grid.height + face.y + face.height) / 2 - inset, ink);
      rowan_draw_row_labels (cr, layout, theme, (face.x + layout->grid.x) / 2 + inset / 2, ink);
    }
}

static void
draw_emblem (cairo_t *cr, RowanSide side, double drop, RowanColor color)
{

  if (side == ROWAN_SIDE_FIRST)
    {
      rowan_trace_circle (cr, (RowanPoint){ 0, drop }, 0.14);
      rowan_stroke (cr, color, 0.07);
      return;
    }

  rowan_trace_star (cr, (RowanPoint){ 0, drop + 0.006 }, 0.16);
  rowan_set_color (cr, color);
  cairo_fill_preserve (cr);
  rowan_stroke (cr, color, 0.045);
}

static void
draw_flat_piece (cairo_t *cr, RowanPieceState state)
{
  rowan_trace_circle (cr, ROWAN_ORIGIN, DISC_RADIUS);
  rowan_fill (cr, rowan_rgb (state.side == ROWAN_SIDE_FIRST ? 0xd0101b : 0xffe135));
  if (!state.numbered)
    draw_emblem (cr, state.side, 0,
                 state.side == ROWAN_SIDE_FIRST ? rowan_white (1) : rowan_black (1));
}

static void
draw_piece (cairo_t *cr, const RowanTheme *theme, RowanPieceState state)
{
  const DiscColors *colors = &disc_colors[state.side];
  RowanColor light = rowan_rgb (colors->light);
  RowanColor body = rowan_rgb (colors->body);
  RowanColor shade = rowan_rgb (colors->shade);
  const RowanStop rim[] = { { 0, light }, { 0.45, body }, { 0.7, body }, { 1.0, shade } };
  const RowanStop dish[] = { { 0, rowan_color_fade (shade, 0.5) },
                             { 1, rowan_color_fade (shade, 0) } };

  if (theme->high_contrast)
    {
      draw_flat_piece (cr, state);
      return;
    }

  rowan_trace_circle (cr, ROWAN_ORIGIN, DISC_RADIUS);
  rowan_set_gradient (cr, cairo_pattern_create_linear (0, -DISC_RADIUS, 0, DISC_RADIUS * 1.5), rim,
                      G_N_ELEMENTS (rim));
  cairo_fill (cr);

  rowan_trace_circle (cr, ROWAN_ORIGIN, DISH_RADIUS);
  rowan_set_color (cr, body);
  cairo_fill_preserve (cr);
  rowan_set_gradient (cr, cairo_pattern_create_linear (0, -DISH_RADIUS, 0, DISH_RADIUS), dish,
                      G_N_ELEMENTS (dish));
  cairo_fill_preserve (cr);
  rowan_set_vertical_gradient (cr, -DISH_RADIUS * 0.6, shade, DISH_RADIUS, light);
  cairo_set_line_width (cr, 0.024);
  cairo_stroke (cr);

  if (!state.numbered)
    {
      draw_emblem (cr, state.side, 0.016, light);
      draw_emblem (cr, state.side, 0, shade);
    }
}

/* Yellow faded over blue would turn to mud, so this is the emblem alone, in full colour. */
static void
draw_ghost (cairo_t *cr, const RowanTheme *theme, RowanPieceState state)
{
  const DiscColors *colors = &disc_colors[state.side];
  gboolean on_white = theme->high_contrast && !theme->dark;
  RowanColor color = rowan_rgb (on_white                         ? colors->shade
                                : state.side == ROWAN_SIDE_FIRST ? colors->light
                                                                 : colors->body);

  draw_emblem (cr, state.side, 0, color);
}

static void
draw_last_mark (cairo_t *cr, const RowanTheme *theme, RowanPieceState state)
{
  rowan_trace_circle (cr, ROWAN_ORIGIN, HOLE_RADIUS + 0.012);
  rowan_stroke (cr, rowan_white (0.95), theme->high_contrast ? 0.08 : 0.04);
}

static RowanColor
get_ink (const RowanTheme *theme, RowanSide side)
{
  return rowan_rgb (disc_colors[side].ink);
}

const RowanArt rowan_disc_art = {
  .draw_back = draw_back,
  .draw_front = draw_front,
  .draw_piece = draw_piece,
  .draw_last_mark = draw_last_mark,
  .draw_ghost = draw_ghost,
  .get_ink = get_ink,
  .side_colors = { 0xed333b, 0xf9d130 },
  .piece_radius = DISC_RADIUS,
  .number_size = 0.32,
};
