/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-draw.h"

#include <math.h>
#include <pango/pangocairo.h>

#define SHADOW_LAYERS 12
#define HALO_WIDTH 1.9

/* The height of digits, as a share of the font size. */
#define DIGIT_HEIGHT 0.7
#define LINE_HEIGHT 1.08

void
rowan_set_color (cairo_t *cr, RowanColor color)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}

void
rowan_set_gradient (cairo_t *cr, cairo_pattern_t *gradient, const RowanStop *stops, gsize n_stops)
{
  for (gsize i = 0; i < n_stops; i++)
    {
      RowanColor color = stops[i].color;

      cairo_pattern_add_color_stop_rgba (gradient, stops[i].offset, color.red, color.green,
                                         color.blue, color.alpha);
    }

  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

void
rowan_set_vertical_gradient (
    cairo_t *cr, double top, RowanColor top_color, double bottom, RowanColor bottom_color)
{
  const RowanStop stops[] = { { 0, top_color }, { 1, bottom_color } };

  rowan_set_gradient (cr, cairo_pattern_create_linear (0, top, 0, bottom), stops,
                      G_N_ELEMENTS (stops));
}

void
rowan_trace_circle (cairo_t *cr, RowanPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
rowan_trace_box (cairo_t *cr, RowanBox box, double radius)
{
  double left = box.x + radius;
  double right = box.x + box.width - radius;
  double top = box.y + radius;
  double bottom = box.y + box.height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
rowan_trace_star (cairo_t *cr, RowanPoint centre, double radius)
{
  const int n_points = 5;

  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * n_points; i++)
    {
      double reach = i % 2 == 0 ? radius : radius * 0.45;
      double angle = i * G_PI / n_points;

      cairo_line_to (cr, centre.x + reach * sin (angle), centre.y - reach * cos (angle));
    }
  cairo_close_path (cr);
}

void
rowan_trace_line (cairo_t *cr, RowanPoint from, RowanPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

void
rowan_fill (cairo_t *cr, RowanColor color)
{
  rowan_set_color (cr, color);
  cairo_fill (cr);
}

void
rowan_stroke (cairo_t *cr, RowanColor color, double width)
{
  rowan_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
rowan_stroke_with_halo (cairo_t *cr, RowanColor color, RowanColor halo, double width)
{
  rowan_set_color (cr, halo);
  cairo_set_line_width (cr, width * HALO_WIDTH);
  cairo_stroke_preserve (cr);
  rowan_stroke (cr, color, width);
}

void
rowan_draw_shadow (cairo_t *cr, RowanBox box, double radius, double reach, double strength)
{
  RowanBox cast = box;

  cast.y += reach * 0.3;

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int layer = 1; layer <= SHADOW_LAYERS; layer++)
    {
      double share = (double) layer / SHADOW_LAYERS;
      double spread = reach * (share * share * 0.9 - 0.2);

      rowan_trace_box (cr, rowan_box_grow (cast, spread), MAX (0, radius + spread));
      if (MIN (box.width, box.height) > 2 * (radius + reach))
        rowan_trace_box (cr, rowan_box_grow (box, -radius - reach), 0);
      rowan_fill (cr, rowan_black (strength * (1.4 - share) / SHADOW_LAYERS));
    }
  cairo_restore (cr);
}

static PangoLayout *
make_layout (cairo_t *cr, const RowanTheme *theme, const char *text, double size)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Sprites have no opaque ground for subpixel smoothing to work on. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (pango_layout_get_context (layout), options);
  cairo_font_options_destroy (options);

  pango_font_description_set_family_static (font, theme->font_family);
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, MAX (1, round (size)) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

static void
show_line (cairo_t *cr, PangoLayoutLine *line, RowanPoint centre, double size)
{
  PangoRectangle ink;

  pango_layout_line_get_extents (line, &ink, NULL);
  cairo_move_to (cr, round (centre.x - pango_units_to_double (ink.x + ink.width / 2)),
                 round (centre.y + size * DIGIT_HEIGHT / 2));
  pango_cairo_show_layout_line (cr, line);
  cairo_new_path (cr);
}

void
rowan_draw_text (cairo_t *cr,
                 const RowanTheme *theme,
                 const char *text,
                 RowanPoint centre,
                 double size,
                 RowanColor color)
{
  g_autoptr (PangoLayout) layout = make_layout (cr, theme, text, size);

  rowan_set_color (cr, color);
  show_line (cr, pango_layout_get_line_readonly (layout, 0), centre, size);
}

gboolean
rowan_draw_wrapped_text (cairo_t *cr,
                         const RowanTheme *theme,
                         const char *text,
                         RowanBox box,
                         double size,
                         RowanColor color)
{
  g_autoptr (PangoLayout) layout = make_layout (cr, theme, text, size);
  double line_height = size * LINE_HEIGHT;
  int n_lines;
  int width;

  pango_layout_set_width (layout, pango_units_from_double (box.width));
  pango_layout_get_pixel_size (layout, &width, NULL);
  n_lines = pango_layout_get_line_count (layout);

  rowan_set_color (cr, color);
  for (int i = 0; i < n_lines && color.alpha > 0; i++)
    {
      RowanPoint centre = { box.x + box.width / 2,
                            box.y + box.height / 2 + (i - (n_lines - 1) / 2.0) * line_height };

      show_line (cr, pango_layout_get_line_readonly (layout, i), centre, size);
    }

  return width <= ceil (box.width) && n_lines * line_height <= box.height;
}

/* The name of the line that runs through @place, upwards or across. */
static char *
dup_line_name (const RowanLayout *layout, RowanCell place, gboolean is_upright)
{
  RowanSymmetry symmetry = layout->viewport.symmetry;
  RowanCell cell = rowan_symmetry_apply (rowan_symmetry_invert (symmetry), &layout->rules, place);

  if (is_upright == ((symmetry & ROWAN_SYMMETRY_TRANSPOSE) != 0))
    return g_strdup_printf ("%d", cell.row + 1);
  return g_strdup_printf ("%c", 'a' + cell.column);
}

void
rowan_draw_column_labels (cairo_t *cr,
                          const RowanLayout *layout,
                          const RowanTheme *theme,

                          double y,
                          RowanColor color)
{
  for (int column = layout->shown.column; column < layout->shown.column + layout->shown.columns;
       column++)
    {
      g_autofree char *label = dup_line_name (layout, rowan_cell (column, 0), TRUE);
      RowanPoint centre = { rowan_layout_locate_place (layout, rowan_cell (column, 0)).x, y };

      rowan_draw_text (cr, theme, label, centre, layout->label_size, color);
    }
}

void
rowan_draw_row_labels (
    cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme, double x, RowanColor color)
{
  for (int row = layout->shown.row; row < layout->shown.row + layout->shown.rows; row++)
    {
      g_autofree char *label = dup_line_name (layout, rowan_cell (0, row), FALSE);
      RowanPoint centre = { x, rowan_layout_locate_place (layout, rowan_cell (0, row)).y };

      rowan_draw_text (cr, theme, label, centre, layout->label_size, color);
    }
}

void
rowan_draw_board_edge (cairo_t *cr,
                       const RowanTheme *theme,
                       const RowanLayout *layout,
                       double radius,
                       RowanColor color)
{
  RowanBox body = layout->board;

  body.height += layout->edge;
  rowan_draw_shadow (cr, body, radius, MIN (body.width, body.height) * ROWAN_SHADOW_SHARE,
                     theme->dark ? 0.6 : 0.32);

  body.y += radius;
  body.height -= radius;
  rowan_trace_box (cr, body, radius);
  rowan_fill (cr, color);
}
