/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Slate and shell stones on straight-grained wood. */

#include "render/rowan-art.h"

#include <math.h>

/* In cells. */
#define STONE_RADIUS 0.47
#define CORNER_RADIUS 0.3
#define STAR_RADIUS 0.095

#define GRAIN_SEED 7
#define N_BANDS 24
#define N_FIBRES 130

/* Logical pixels of a cell from which coordinates stand on all four sides. */
#define MIN_CELL_LABELLED_ALL_ROUND 20

typedef struct
{
  guint32 light;
  guint32 shade;
  guint32 edge;
  guint32 grain;
  guint32 ink;
} WoodColors;

static WoodColors
get_wood_colors (const RowanTheme *theme)
{
  if (theme->high_contrast)
    return theme->dark ? (WoodColors){ 0xc49a58, 0xc49a58, 0x6b4a1c, 0, 0 }
                       : (WoodColors){ 0xf2cf8a, 0xf2cf8a, 0x6b4a1c, 0, 0 };

  return theme->dark ? (WoodColors){ 0xc99e62, 0xb0814a, 0x724c25, 0x5e3712, 0x261606 }
                     : (WoodColors){ 0xf3d49a, 0xe5b772, 0xb78240, 0xa5661f, 0x4d3010 };
}

/* Broad bands of tone, then fine fibres that sway together as in one plank. The seed is fixed and
 * lengths are shares of the board, so the same plank shows at every size. */
static void
draw_grain (cairo_t *cr, RowanBox face, guint32 color)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (GRAIN_SEED);
  double unit = MAX (face.width, face.height);
  RowanStop bands[N_BANDS];

  for (int i = 0; i < N_BANDS; i++)
    bands[i] = (RowanStop){ (i + g_rand_double (rand)) / N_BANDS,
                            rowan_rgba (color, g_rand_double_range (rand, 0, 0.07)) };
  rowan_set_gradient (cr, cairo_pattern_create_linear (face.x, 0, face.x + unit, 0), bands,
                      N_BANDS);
  cairo_paint (cr);

  for (int i = 0; i < N_FIBRES; i++)
    {
      double across = (i + g_rand_double_range (rand, -0.6, 0.6)) / N_FIBRES;
      double x = face.x + unit * across;
      double sway = unit * (0.012 * sin (across * 7) + g_rand_double_range (rand, -0.003, 0.003));
      double lean = unit * 0.008 * cos (across * 4.3);

      cairo_move_to (cr, x - lean, face.y);
      cairo_curve_to (cr, x + sway, face.y + unit * 0.35, x - sway, face.y + unit * 0.6, x + lean,
                      face.y + unit * 1.05);
      rowan_set_color (cr, rowan_rgba (color, g_rand_double_range (rand, 0.02, 0.085)));
      cairo_set_line_width (cr, unit * g_rand_double_range (rand, 0.0008, 0.003));
      cairo_stroke (cr);
    }
}

static void
draw_wood (cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme)
{
  WoodColors colors = get_wood_colors (theme);
  RowanBox face = layout->board;
  double radius = CORNER_RADIUS * layout->cell;

  rowan_draw_board_edge (cr, theme, layout, radius, rowan_rgb (colors.edge));

  rowan_trace_box (cr, face, radius);
  rowan_set_vertical_gradient (cr, face.y, rowan_rgb (colors.light), face.y + face.height,
                               rowan_rgb (colors.shade));
  cairo_fill (cr);

  if (!theme->high_contrast)
    {
      /* A clip of whole pixels is much the quickest, and this grain is too faint to be missed at
       * the rim. */
      RowanBox inner = rowan_box_grow (face, -ceil (radius * 0.3));

      cairo_save (cr);
      cairo_rectangle (cr, inner.x, inner.y, inner.width, inner.height);
      cairo_clip (cr);
      draw_grain (cr, face, colors.grain);
      cairo_restore (cr);
    }

  rowan_trace_box (cr, rowan_box_grow (face, -layout->line / 2.0), radius);
  rowan_stroke (cr, theme->high_contrast ? rowan_black (1) : rowan_white (theme->dark ? 0.14 : 0.3),
                layout->line);
}

/* How far the corner star points lie from the rim, or 0 if a side of @size has none. */
static int
get_star_inset (int size)
{
  if (size < 9)
    return 0;
  return size < 13 ? 2 : 3;
}

gboolean
rowan_is_star_point (const RowanRules *rules, int column, int row)
{
  int inset = get_star_inset (MIN (rules->columns, rules->rows));
  gboolean corner_column = column == inset || column == rules->columns - 1 - inset;
  gboolean corner_row = row == inset || row == rules->rows - 1 - inset;
  gboolean middle_column = 2 * column == rules->columns - 1;
  gboolean middle_row = 2 * row == rules->rows - 1;

  if (middle_column && middle_row)
    return TRUE;
  if (inset == 0)
    return FALSE;

  /* As on a Go board, only the largest have points on their sides. */
  return (corner_column && corner_row) || (corner_row && middle_column && rules->columns >= 19) ||
         (corner_column && middle_row && rules->rows >= 19);
}

static void
draw_grid (cairo_t *cr, const RowanLayout *layout, RowanColor ink, double opacity)
{
  const RowanRules *rules = &layout->rules;
  RowanPoint first = rowan_layout_locate_place (layout, rowan_cell (0, rules->rows - 1));
  RowanPoint last = rowan_layout_locate_place (layout, rowan_cell (rules->columns - 1, 0));
  RowanBox lines = rowan_box_grow (
      (RowanBox){ first.x, first.y, last.x - first.x, last.y - first.y }, layout->line / 2.0);
  RowanBox border = rowan_box_grow (lines, layout->cell >= 24 ? layout->line : 0);

  /* Where the board is cut, the lines run on for half a cell. */
  cairo_save (cr);
  cairo_rectangle (cr, layout->grid.x, layout->grid.y, layout->grid.width, layout->grid.height);
  cairo_clip (cr);

  for (int column = 0; column < rules->columns; column++)
    cairo_rectangle (cr, lines.x + column * layout->cell, lines.y, layout->line, lines.height);
  for (int row = 0; row < rules->rows; row++)
    cairo_rectangle (cr, lines.x, lines.y + row * layout->cell, lines.width, layout->line);
  cairo_rectangle (cr, border.x, border.y, border.width, lines.y - border.y);
  cairo_rectangle (cr, border.x, lines.y + lines.height, border.width, lines.y - border.y);
  cairo_rectangle (cr, border.x, border.y, lines.x - border.x, border.height);
  cairo_rectangle (cr, lines.x + lines.width, border.y, lines.x - border.x, border.height);
  rowan_fill (cr, rowan_color_fade (ink, opacity));

  for (int row = 0; row < rules->rows; row++)
    for (int column = 0; column < rules->columns; column++)
      if (rowan_is_star_point (rules, column, row))
        rowan_trace_circle (cr, rowan_layout_locate (layout, rowan_cell (column, row)),
                            STAR_RADIUS * layout->cell + layout->line / 2.0);
  rowan_fill (cr, ink);
  cairo_restore (cr);
}

static void
draw_back (cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme)
{
  RowanColor ink = rowan_rgb (get_wood_colors (theme).ink);
  RowanColor label = rowan_color_fade (ink, theme->high_contrast ? 1 : 0.8);
  RowanBox ring = rowan_box_grow (layout->grid, (layout->grid.x - layout->board.x) * 0.42);
  double logical_cell = layout->cell / layout->viewport.scale;

  draw_wood (cr, layout, theme);

  /* Lines cannot be thinner than a pixel, so on small cells they are fainter instead. */
  draw_grid (cr, layout, ink,
             theme->high_contrast ? 1 : CLAMP (0.25 + layout->cell / 80.0, 0.3, 0.62));

  if (layout->label_size == 0)
    return;

  rowan_draw_column_labels (cr, layout, theme, ring.y + ring.height - layout->label_size * 0.1,
                            label);
  rowan_draw_row_labels (cr, layout, theme, ring.x, label);
  if (logical_cell >= MIN_CELL_LABELLED_ALL_ROUND)
    {
      rowan_draw_column_labels (cr, layout, theme, ring.y - layout->label_size * 0.1, label);
      rowan_draw_row_labels (cr, layout, theme, ring.x + ring.width, label);
    }
}

static void
draw_stone_shadow (cairo_t *cr, double height)
{
  const RowanStop stops[] = { { 0.68, rowan_rgba (0x2a1500, 0.5) },
                              { 0.85, rowan_rgba (0x2a1500, 0.17) },
                              { 1, rowan_rgba (0x2a1500, 0) } };
  RowanPoint centre = { 0.025 + height * 0.06, 0.06 + height * 0.14 };
  double radius = STONE_RADIUS + 0.08;

  rowan_trace_circle (cr, centre, radius);
  rowan_set_gradient (
      cr, cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y, radius), stops,
      G_N_ELEMENTS (stops));
  cairo_fill (cr);
}

static void
draw_shaded_stone (cairo_t *cr, RowanSide side)
{
  const RowanStop slate[] = { { 0, rowan_rgb (0x70737c) },
                              { 0.22, rowan_rgb (0x474950) },
                              { 0.6, rowan_rgb (0x222327) },
                              { 1, rowan_rgb (0x0e0e11) } };
  const RowanStop shell[] = { { 0, rowan_rgb (0xffffff) },
                              { 0.45, rowan_rgb (0xfaf9f6) },
                              { 0.8, rowan_rgb (0xe4e1db) },
                              { 1, rowan_rgb (0xc4c0b8) } };

  rowan_trace_circle (cr, ROWAN_ORIGIN, STONE_RADIUS);
  rowan_set_gradient (
      cr, cairo_pattern_create_radial (-0.14, -0.19, 0.01, -0.03, -0.04, STONE_RADIUS + 0.06),
      side == ROWAN_SIDE_FIRST ? slate : shell, G_N_ELEMENTS (slate));
  cairo_fill (cr);

  /* The wood throws a little warm light back at the underside. */
  rowan_trace_circle (cr, ROWAN_ORIGIN, STONE_RADIUS - 0.02);
  rowan_set_vertical_gradient (cr, 0.1, rowan_rgba (0xe5b772, 0), STONE_RADIUS,
                               rowan_rgba (0xe5b772, 0.14));
  cairo_set_line_width (cr, 0.04);
  cairo_stroke (cr);
}

static void
draw_resting_piece (cairo_t *cr, const RowanTheme *theme, RowanSide side, double height)
{
  if (theme->high_contrast)
    {
      rowan_trace_circle (cr, ROWAN_ORIGIN, STONE_RADIUS - 0.03);
      rowan_set_color (cr, side == ROWAN_SIDE_FIRST ? rowan_black (1) : rowan_white (1));
      cairo_fill_preserve (cr);
      rowan_stroke (cr, rowan_black (1), 0.06);
      return;
    }

  draw_stone_shadow (cr, height);
  draw_shaded_stone (cr, side);
}

/* A stone is set down from a little above the board. */
static void
draw_piece (cairo_t *cr, const RowanTheme *theme, RowanPieceState state)
{
  double height = pow (1 - state.progress, 2);

  if (state.progress >= 1)
    {
      draw_resting_piece (cr, theme, state.side, 0);
      return;
    }

  cairo_rectangle (cr, -1, -1, 2, 2);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_scale (cr, 1 + height * 0.3, 1 + height * 0.3);
  draw_resting_piece (cr, theme, state.side, height);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 1 - height);
}

static void
draw_last_mark (cairo_t *cr, const RowanTheme *theme, RowanPieceState state)
{
  RowanColor color = rowan_rgb (state.side == ROWAN_SIDE_FIRST ? 0xff6a55 : ROWAN_BERRY_RED);

  if (theme->high_contrast)
    color = state.side == ROWAN_SIDE_FIRST ? rowan_white (1) : rowan_black (1);

  rowan_trace_circle (cr, ROWAN_ORIGIN, state.numbered ? STONE_RADIUS - 0.05 : 0.14);
  if (state.numbered)
    rowan_stroke (cr, color, 0.1);
  else
    rowan_fill (cr, color);
}

static RowanColor
get_ink (const RowanTheme *theme, RowanSide side)
{
  return rowan_rgb (side == ROWAN_SIDE_FIRST ? 0xffffff : 0x1d1d20);
}

const RowanArt rowan_stone_art = {
  .draw_back = draw_back,
  .draw_piece = draw_piece,
  .draw_last_mark = draw_last_mark,
  .get_ink = get_ink,
  .side_colors = { 0x26272b, 0xfaf9f6 },
  .piece_radius = STONE_RADIUS,
  .number_size = 0.46,
};
