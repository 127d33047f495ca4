/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-overlays.h"

#include <math.h>

/* Of a cell's name, in logical pixels. */
#define MIN_NAME_SIZE 8
#define MAX_NAME_SIZE 20

double
rowan_painting_at_least (const RowanPainting *self, double width, double logical_pixels)
{
  return MAX (width, logical_pixels * self->layout->viewport.scale / self->layout->cell);
}

void
rowan_painting_enter_cell (const RowanPainting *self, RowanPoint centre)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, centre.x, centre.y);
  cairo_scale (self->cr, self->layout->cell, self->layout->cell);
}

static void
enter (const RowanPainting *self, RowanCell cell)
{
  rowan_painting_enter_cell (self, rowan_layout_locate (self->layout, cell));
}

static void
light_column (const RowanPainting *self, int column)
{
  const RowanLayout *layout = self->layout;
  RowanBox box = { rowan_layout_locate (layout, rowan_cell (column, 0)).x - layout->middle,
                   layout->grid.y, layout->cell, layout->grid.height };

  /* Only the frame is lit, so that discs and holes keep their colours. */
  rowan_trace_box (self->cr, box, layout->cell / 2.0);
  for (int row = 0; row < layout->rules.rows; row++)

    rowan_trace_circle (self->cr, rowan_layout_locate (layout, rowan_cell (column, row)),
                        (self->art->piece_radius - 0.02) * layout->cell);

  cairo_set_fill_rule (self->cr, CAIRO_FILL_RULE_EVEN_ODD);
  rowan_fill (self->cr, rowan_rgba (0xb8dcff, self->theme->high_contrast ? 0.6 : 0.36));
  cairo_set_fill_rule (self->cr, CAIRO_FILL_RULE_WINDING);
}

void
rowan_overlay_guides (const RowanPainting *self)
{
  const RowanLayout *layout = self->layout;
  RowanBox grid = layout->grid;
  RowanPoint centre;

  if (rowan_cell_is_none (self->scene->preview))
    return;

  if (layout->look == ROWAN_LOOK_DISCS)
    light_column (self, self->scene->preview.column);
  else if (self->scene->preview_pinned)
    {
      centre = rowan_layout_locate (layout, self->scene->preview);
      rowan_trace_line (self->cr, (RowanPoint){ grid.x, centre.y },
                        (RowanPoint){ grid.x + grid.width, centre.y });
      rowan_trace_line (self->cr, (RowanPoint){ centre.x, grid.y },
                        (RowanPoint){ centre.x, grid.y + grid.height });
      rowan_stroke (self->cr, rowan_color_fade (self->theme->accent, 0.85),
                    layout->line + 2 * round (layout->viewport.scale));
    }
}

void
rowan_overlay_zone (const RowanPainting *self)
{
  const RowanStage *stage = rowan_position_get_stage (&self->scene->position);
  RowanColor blue = rowan_rgb (0x1c71d8);

  if (stage == NULL || stage->zone == 0)
    return;

  enter (self, rowan_rules_get_centre (&self->layout->rules));
  rowan_trace_box (self->cr,
                   (RowanBox){ -stage->zone / 2.0, -stage->zone / 2.0, stage->zone, stage->zone },
                   0.25);
  rowan_set_color (self->cr, rowan_white (0.38));
  cairo_fill_preserve (self->cr);
  rowan_stroke (self->cr, self->theme->high_contrast ? rowan_black (1) : blue,
                rowan_painting_at_least (self, 0.05, 2));
  cairo_restore (self->cr);
}

static void
draw_forbidden_cross (const RowanPainting *self)
{
  const double reach = 0.17;

  rowan_trace_line (self->cr, (RowanPoint){ -reach, -reach }, (RowanPoint){ reach, reach });
  rowan_trace_line (self->cr, (RowanPoint){ reach, -reach }, (RowanPoint){ -reach, reach });
  rowan_stroke_with_halo (self->cr, rowan_rgb (0xc01c28), rowan_white (0.8),
                          rowan_painting_at_least (self, 0.1, 1.5));
}

void
rowan_overlay_spots (const RowanPainting *self)
{
  const RowanScene *scene = self->scene;

  for (int row = 0; row < self->layout->rules.rows; row++)
    for (int column = 0; column < self->layout->rules.columns; column++)
      {
        const RowanSpot *spot = &scene->spots[row][column];

        if (spot->to_go > 0 ||
            !(spot->forbidden || (spot->last_turn && !rowan_spot_has_mark (spot) &&
                                  !(spot->winning && self->art->draw_winner != NULL))))
          continue;

        enter (self, rowan_cell (column, row));
        if (spot->forbidden)
          draw_forbidden_cross (self);
        else
          self->art->draw_last_mark (
              self->cr, self->theme,
              (RowanPieceState){ scene->position.grid[row][column], scene->show_numbers, 1 });
        cairo_restore (self->cr);
      }
}

/* A ring round each piece and links between them, which hide neither pieces nor numbers. */
static void
trace_chain (const RowanPainting *self, RowanSegment line, double drawn)
{
  RowanPoint from = rowan_layout_locate (self->layout, line.from);
  RowanPoint to = rowan_layout_locate (self->layout, line.to);
  int n_links = MAX (ABS (line.to.column - line.from.column), ABS (line.to.row - line.from.row));
  double radius = self->art->piece_radius * self->layout->cell;
  double ring_share = radius / hypot (to.x - from.x, to.y - from.y);

  for (int i = 0; i <= n_links && i < drawn * (n_links + 1); i++)
    {
      double along = (double) i / n_links;

      rowan_trace_circle (self->cr, rowan_point_between (from, to, along), radius);
      if (i > 0)
        rowan_trace_line (self->cr,
                          rowan_point_between (from, to, along - 1.0 / n_links + ring_share),
                          rowan_point_between (from, to, along - ring_share));
    }
}

static void
stroke_glowing (const RowanPainting *self, RowanColor color, RowanColor glow, double width)
{
  const int n_layers = 4;

  for (int layer = n_layers; layer > 0; layer--)
    {
      rowan_set_color (self->cr, glow);
      cairo_set_line_width (self->cr, width * (1 + 0.55 * layer));
      cairo_stroke_preserve (self->cr);
    }
  rowan_stroke (self->cr, color, width);
}

void
rowan_overlay_winning_lines (const RowanPainting *self)
{
  RowanSegment lines[ROWAN_N_DIRECTIONS];
  int n_lines = rowan_position_get_winning_lines (&self->scene->position, lines);
  double drawn = 1 - self->scene->win_to_go;
  RowanLook look = self->layout->look;
  double cell = self->layout->cell;

  if (n_lines == 0 || drawn <= 0 || self->art->draw_winner != NULL)
    return;

  for (int i = 0; i < n_lines; i++)
    trace_chain (self, lines[i], drawn);

  if (self->theme->high_contrast)
    rowan_stroke_with_halo (self->cr, rowan_white (1), rowan_black (1),
                            rowan_painting_at_least (self, 0.1, 2) * cell);
  else if (look == ROWAN_LOOK_DISCS)
    stroke_glowing (self, rowan_white (1), rowan_white (0.1),
                    rowan_painting_at_least (self, 0.07, 0.8) * cell);
  else
    stroke_glowing (self, rowan_rgb (ROWAN_BERRY_RED), rowan_rgba (0xff5a2b, 0.09),
                    rowan_painting_at_least (self, 0.09, 0.8) * cell);
}

static gboolean
is_hinted (const RowanScene *scene, RowanCell cell)
{
  for (int i = 0; i < scene->hint.n_moves; i++)
    if (rowan_cell_equal (scene->hint.moves[i].cell, cell))
      return TRUE;
  return FALSE;
}

/* A piece gets a shining ring, and an empty cell a dashed one. */
static void
draw_glow (const RowanPainting *self, gboolean is_empty)
{
  RowanLook look = self->layout->look;
  double radius = look == ROWAN_LOOK_MARKS ? 0.42 : self->art->piece_radius;
  double width = rowan_painting_at_least (self, look == ROWAN_LOOK_MARKS ? 0.03 : 0.075, 2);
  double dash = radius * G_PI / 8;
  RowanColor color = look == ROWAN_LOOK_DISCS
                         ? rowan_white (1)
                         : rowan_rgb (look == ROWAN_LOOK_STONES ? 0x1c71d8 : 0xe5a50a);

  rowan_trace_circle (self->cr, ROWAN_ORIGIN,
                      is_empty && look == ROWAN_LOOK_DISCS ? radius + width / 2 : radius);
  if (!is_empty)
    {
      stroke_glowing (self, color, rowan_color_fade (color, 0.16), width);
      return;
    }

  cairo_set_dash (self->cr, &dash, 1, 0);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_BUTT);
  rowan_stroke (self->cr, color, width);
}

void
rowan_overlay_glows (const RowanPainting *self)
{
  for (int row = 0; row < self->layout->rules.rows; row++)
    for (int column = 0; column < self->layout->rules.columns; column++)
      {
        const RowanSpot *spot = &self->scene->spots[row][column];

        if (!(spot->glows || spot->is_named) || spot->to_go > 0 ||
            is_hinted (self->scene, rowan_cell (column, row)))
          continue;

        enter (self, rowan_cell (column, row));
        draw_glow (self, self->scene->position.grid[row][column] == ROWAN_SIDE_NONE);
        cairo_restore (self->cr);
      }
}

void
rowan_overlay_names (const RowanPainting *self)
{
  double size = CLAMP (self->layout->cell * 0.3, MIN_NAME_SIZE * self->layout->viewport.scale,
                       MAX_NAME_SIZE * self->layout->viewport.scale);

  for (int row = 0; row < self->layout->rules.rows; row++)
    for (int column = 0; column < self->layout->rules.columns; column++)
      if (self->scene->spots[row][column].is_named && self->scene->spots[row][column].to_go <= 0)
        {
          RowanName name = rowan_cell_name (rowan_cell (column, row));
          RowanPoint centre = rowan_layout_locate (self->layout, rowan_cell (column, row));
          double width = size * (0.6 * (double) strlen (name.text) + 0.5);

          rowan_trace_box (
              self->cr,
              (RowanBox){ centre.x - width / 2, centre.y - size * 0.65, width, size * 1.3 },
              size * 0.4);
          rowan_fill (self->cr, rowan_rgba (0x241f31, 0.85));
          rowan_draw_text (self->cr, self->theme, name.text, centre, size, rowan_white (1));
        }
}

void
rowan_overlay_hint (const RowanPainting *self)
{
  const RowanTurn *hint = &self->scene->hint;
  gboolean on_tile = self->layout->look == ROWAN_LOOK_MARKS;
  gboolean on_disc = self->layout->look == ROWAN_LOOK_DISCS;
  gboolean on_dark =
      self->theme->dark ? on_disc || on_tile : on_disc && !self->theme->high_contrast;
  RowanColor green = rowan_rgb (on_dark ? 0x6ff0a0 : 0x12a05a);

  for (int i = 0; i < hint->n_moves; i++)
    if (hint->moves[i].kind == ROWAN_MOVE_STONE)
      {
        enter (self, hint->moves[i].cell);
        rowan_trace_circle (self->cr, ROWAN_ORIGIN, on_tile ? 0.37 : self->art->piece_radius);
        stroke_glowing (self, green, rowan_rgba (0x57e389, on_dark || on_tile ? 0.12 : 0.28),
                        rowan_painting_at_least (self, on_tile ? 0.03 : 0.075, 2.5));
        cairo_restore (self->cr);
      }
}

/* Four corners of a square, which no piece or other mark resembles. */
void
rowan_overlay_cursor (const RowanPainting *self)
{
  gboolean on_tile = self->layout->look == ROWAN_LOOK_MARKS;
  double reach = on_tile ? 0.41 : 0.49;
  double radius = on_tile ? 0.07 : 0.16;
  double width = rowan_painting_at_least (self, on_tile ? 0.022 : 0.05, 2);

  if (rowan_cell_is_none (self->scene->cursor))
    return;

  enter (self, self->scene->cursor);
  for (int corner = 0; corner < 4; corner++)
    {
      cairo_move_to (self->cr, reach, reach - radius - 0.07);
      cairo_arc (self->cr, reach - radius, reach - radius, radius, 0, G_PI_2);
      cairo_line_to (self->cr, reach - radius - 0.07, reach);
      cairo_rotate (self->cr, G_PI_2);
    }

  if (self->layout->look == ROWAN_LOOK_DISCS || (on_tile && self->theme->dark))
    rowan_stroke_with_halo (self->cr, rowan_white (1), rowan_rgba (0x04122b, 0.5), width);
  else
    rowan_stroke_with_halo (self->cr,
                            self->theme->high_contrast ? rowan_black (1) : self->theme->accent,
                            rowan_white (on_tile && !self->theme->high_contrast ? 0 : 0.9), width);
  cairo_restore (self->cr);
}
