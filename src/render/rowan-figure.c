/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-figure.h"

#include "render/rowan-art.h"
#include "render/rowan-mark-overlay.h"

#include <pango/pangocairo.h>

#define CELL 72
#define MARGIN 24
#define LINE 2
#define BORDER 4
#define STONE_RADIUS (CELL * 0.47)
#define COORDINATE_SIZE 26
#define COORDINATE_ROOM 40
#define CAPTION_SIZE 30
#define MIN_CAPTION_WIDTH (5 * CELL)
#define CROP_MARGIN 2

typedef struct
{
  const RowanFigure *figure;
  cairo_t *cr;
  RowanScene *scene;
  RowanLayout layout;
  RowanTheme theme;
} Drawing;

RowanFigure *
rowan_figure_copy (const RowanFigure *self)
{
  RowanFigure *copy = g_memdup2 (self, sizeof *self);

  copy->caption = g_strdup (self->caption);
  return copy;
}

void
rowan_figure_free (RowanFigure *self)
{
  g_free ((char *) self->caption);
  g_free (self);
}

/* Stones lie on the crossings of lines, and other pieces between them. */
static void
draw_grid (const Drawing *self)
{
  const RowanLayout *layout = &self->layout;
  gboolean on_crossings = layout->look == ROWAN_LOOK_STONES;
  RowanBox lines =
      rowan_box_grow (rowan_layout_get_whole_grid (layout), on_crossings ? -CELL / 2.0 : 0);
  RowanBox clip = rowan_box_grow (layout->grid, BORDER / 2.0);

  cairo_save (self->cr);
  cairo_rectangle (self->cr, clip.x, clip.y, clip.width, clip.height);
  cairo_clip (self->cr);
  for (int x = CELL; x < lines.width; x += CELL)
    rowan_trace_line (self->cr, (RowanPoint){ lines.x + x, lines.y },
                      (RowanPoint){ lines.x + x, lines.y + lines.height });
  for (int y = CELL; y < lines.height; y += CELL)
    rowan_trace_line (self->cr, (RowanPoint){ lines.x, lines.y + y },
                      (RowanPoint){ lines.x + lines.width, lines.y + y });
  rowan_stroke (self->cr, rowan_black (1), LINE);
  cairo_rectangle (self->cr, lines.x, lines.y, lines.width, lines.height);
  rowan_stroke (self->cr, rowan_black (1), BORDER);
  cairo_restore (self->cr);
}

static void
draw_cell (const Drawing *self, RowanCell cell)
{
  const RowanSpot *spot = rowan_scene_get_spot (self->scene, cell);
  RowanSide side = rowan_position_get (&self->scene->position, cell);
  RowanPoint centre = rowan_layout_locate (&self->layout, cell);
  gboolean on_crossings = self->layout.look == ROWAN_LOOK_STONES;
  RowanColor ink = side == ROWAN_SIDE_FIRST ? rowan_white (1) : rowan_black (1);
  gboolean is_numbered = self->figure->shows_numbers && spot->number >= self->figure->first_turn;
  RowanSpot shown = *spot;

  if (side != ROWAN_SIDE_NONE)
    {
      rowan_trace_circle (self->cr, centre, STONE_RADIUS * (on_crossings ? 1 : 0.88));
      rowan_set_color (self->cr, side == ROWAN_SIDE_FIRST ? rowan_black (1) : rowan_white (1));
      cairo_fill_preserve (self->cr);
      rowan_stroke (self->cr, rowan_black (1), LINE * 1.25);
    }
  else if (rowan_spot_has_mark (spot))
    {
      rowan_trace_circle (self->cr, centre, CELL * 0.4);
      rowan_fill (self->cr, rowan_white (1));
    }
  else if (on_crossings && rowan_is_star_point (&self->layout.rules, cell.column, cell.row))
    {
      rowan_trace_circle (self->cr, centre, CELL * 0.09);
      rowan_fill (self->cr, rowan_black (1));
    }

  if (is_numbered && shown.label[0] == '\0')
    g_snprintf (shown.label, sizeof shown.label, "%d",
                spot->number - self->figure->first_turn + self->figure->first_number);
  rowan_draw_mark (self->cr, &self->theme, &shown, centre, CELL, ink);
}

static void
draw_board (const Drawing *self)
{
  const RowanLayout *layout = &self->layout;

  draw_grid (self);
  for (int row = 0; row < layout->rules.rows; row++)
    for (int column = 0; column < layout->rules.columns; column++)
      if (rowan_region_contains (layout->viewport.zoom, rowan_cell (column, row)))
        draw_cell (self, rowan_cell (column, row));

  if (!self->figure->shows_coordinates)
    return;

  rowan_draw_row_labels (self->cr, layout, &self->theme, layout->grid.x - COORDINATE_ROOM * 0.6,
                         rowan_black (1));
  rowan_draw_column_labels (self->cr, layout, &self->theme,
                            layout->grid.y + layout->grid.height + COORDINATE_ROOM * 0.5,
                            rowan_black (1));
}

static PangoLayout *
lay_out_caption (const Drawing *self, int width)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *caption;

  /* Subpixel smoothing would bring colour into it. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  caption = pango_layout_new (context);
  g_object_unref (context);
  pango_font_description_set_family_static (font, self->theme.font_family);
  pango_font_description_set_absolute_size (font, CAPTION_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (caption, font);
  pango_layout_set_width (caption, width * PANGO_SCALE);
  pango_layout_set_wrap (caption, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (caption, PANGO_ALIGN_CENTER);
  pango_layout_set_text (caption, self->figure->caption, -1);
  return caption;
}

static RowanRegion
choose_region (const RowanFigure *figure, const RowanScene *scene)
{
  const RowanRules *rules = &scene->position.rules;
  RowanRegion region = rowan_scene_find_content (scene, CROP_MARGIN);

  if (figure->region.columns > 0)
    return figure->region;
  if (!figure->crops || rules->gravity)
    return (RowanRegion){ 0, 0, rules->columns, rules->rows };
  return region;
}

static void
hide_marks (RowanScene *scene)
{
  for (int row = 0; row < ROWAN_MAX_SIZE; row++)
    for (int column = 0; column < ROWAN_MAX_SIZE; column++)
      scene->spots[row][column] = (RowanSpot){ .number = scene->spots[row][column].number };
}

static void
lay_out (Drawing *self)
{
  const RowanRules *rules = &self->scene->position.rules;
  RowanRegion region = choose_region (self->figure, self->scene);
  RowanRegion shown = rowan_region_turn (region, rules, self->figure->symmetry);

  self->layout = (RowanLayout){
    .rules = *rules,
    .viewport = { .scale = 1, .zoom = region, .symmetry = self->figure->symmetry },
    .look = rowan_rules_get_look (rules),
    .shown = shown,
    .cell = CELL,
    .middle = CELL / 2.0,
    .grid = { 0, MARGIN, shown.columns * CELL, shown.rows * CELL },
    .label_size = COORDINATE_SIZE,
  };
}

RowanBox
rowan_figure_draw (const RowanFigure *self, cairo_t *cr, const RowanRecord *record, RowanNodeId id)
{
  g_autofree RowanScene *scene = g_new (RowanScene, 1);
  g_autoptr (PangoLayout) caption = NULL;
  Drawing drawing = { self, cr, scene, .theme = rowan_theme_default () };
  gboolean has_caption = self->caption != NULL && *self->caption != '\0';
  int room = self->shows_coordinates ? COORDINATE_ROOM : 0;
  int caption_height = 0;
  int width;
  int bottom;

  rowan_scene_init_from_record (scene, record, id);
  if (!self->shows_marks)
    hide_marks (scene);
  lay_out (&drawing);

  width = MAX ((int) drawing.layout.grid.width + room, has_caption ? MIN_CAPTION_WIDTH : 0);
  bottom = MARGIN + (int) drawing.layout.grid.height + room;
  drawing.layout.grid.x = MARGIN + (width + room - drawing.layout.grid.width) / 2;
  if (has_caption)
    {
      caption = lay_out_caption (&drawing, width);
      pango_layout_get_pixel_size (caption, NULL, &caption_height);
      bottom += MARGIN / 2;
    }

  if (cr != NULL)
    {
      cairo_save (cr);
      cairo_rectangle (cr, 0, 0, width + 2 * MARGIN, bottom + caption_height + MARGIN);
      rowan_fill (cr, rowan_white (1));
      draw_board (&drawing);
      cairo_translate (cr, MARGIN, bottom);
      rowan_set_color (cr, rowan_black (1));
      if (caption != NULL)
        pango_cairo_show_layout (cr, caption);
      cairo_restore (cr);
    }

  return (RowanBox){ 0, 0, width + 2 * MARGIN, bottom + caption_height + MARGIN };
}
