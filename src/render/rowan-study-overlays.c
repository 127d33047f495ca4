/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Analysis and threats. A proof is a solid shape, and an estimate a pale one with a dashed rim. */

#include "render/rowan-overlays.h"

#include <math.h>

/* In logical pixels. */
#define MIN_LABEL_SIZE 9
#define DASH_LENGTH 3

/* The better, the brighter, so that the tones differ without colour too. */
static const struct
{
  guint32 ground; /* of a proof */
  guint32 ink;
  guint32 on_light; /* of an estimate */
  guint32 on_dark;
} tones[] = {
  [ROWAN_TONE_GOOD] = { 0x57e389, 0x06301a, 0x1b7f4d, 0x78e9ab },
  [ROWAN_TONE_EVEN] = { 0x747279, 0xffffff, 0x5e5c64, 0xc0bfbc },
  [ROWAN_TONE_BAD] = { 0x6f35a5, 0xffffff, 0x613583, 0xc9a0f0 },
};

static RowanColor
get_tone_color (RowanTone tone, gboolean on_dark)
{
  return rowan_rgb (on_dark ? tones[tone].on_dark : tones[tone].on_light);
}

/* Paints the path as the ground of @label, and returns the colour for its text. */
static RowanColor
fill_ground (const RowanPainting *self, const RowanAnalysisLabel *label, gboolean on_dark)
{
  double scale = self->layout->viewport.scale;
  double dash = MAX (DASH_LENGTH * scale, self->layout->cell * 0.05);
  double rim = MAX (1.2 * scale, self->layout->cell * 0.018);
  RowanColor color = get_tone_color (label->tone, on_dark);

  if (label->proved)
    {
      rowan_set_color (self->cr, rowan_rgb (tones[label->tone].ground));
      cairo_fill_preserve (self->cr);
      rowan_stroke (self->cr,
                    rowan_color_fade (rowan_theme_get_label_color (self->theme),
                                      self->theme->high_contrast ? 1 : 0.4),
                    scale);
      return rowan_rgb (tones[label->tone].ink);
    }

  rowan_set_color (self->cr, on_dark ? rowan_rgba (0x1d1d20, 0.9) : rowan_white (0.9));
  cairo_fill_preserve (self->cr);
  cairo_set_dash (self->cr, &dash, 1, 0);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_BUTT);
  rowan_stroke (self->cr, color, rim);
  cairo_set_dash (self->cr, NULL, 0, 0);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  return color;
}

/* Above the column; or over its top cell, which is empty in a column that can be played.
 */
static RowanBox
get_label_box (const RowanLayout *layout, int column)
{
  RowanPoint top = rowan_layout_locate (layout, rowan_cell (column, layout->rules.rows - 1));
  double cell = layout->cell;

  if (layout->headroom == 0)
    return (RowanBox){ top.x - cell * 0.47, top.y - cell * 0.32, cell * 0.94, cell * 0.64 };
  return (RowanBox){ top.x - cell * 0.47, layout->board.y - cell * 0.72, cell * 0.94, cell * 0.5 };
}

/* A wedge under the label points at a best column. */
static void
draw_pointer (const RowanPainting *self, RowanBox box, RowanColor color)
{
  double size = self->layout->cell * 0.075;
  double x = box.x + box.width / 2;
  double y = self->layout->headroom > 0 ? self->layout->board.y - size * 1.7 : box.y + box.height;

  cairo_move_to (self->cr, x - size * 1.3, y);
  cairo_line_to (self->cr, x + size * 1.3, y);
  cairo_line_to (self->cr, x, y + size * 1.4);
  rowan_fill (self->cr, color);
}

static void
label_columns (const RowanPainting *self)
{
  const RowanStudy *study = &self->scene->study;
  const RowanLayout *layout = self->layout;
  double size = MAX (layout->cell * 0.175, MIN_LABEL_SIZE * layout->viewport.scale);
  double inset = -layout->cell * 0.035;
  gboolean all_fit = TRUE;

  for (int i = 0; i < study->n_labels; i++)
    all_fit &= rowan_draw_wrapped_text (self->cr, self->theme, study->labels[i].text,
                                        rowan_box_grow (get_label_box (layout, 0), inset), size,
                                        rowan_black (0));

  for (int i = 0; i < study->n_labels; i++)
    {
      const RowanAnalysisLabel *label = &study->labels[i];
      RowanBox box = get_label_box (layout, label->turn.moves[0].cell.column);
      RowanPoint centre = { box.x + box.width / 2, box.y + box.height / 2 };
      RowanColor ink;

      rowan_trace_box (self->cr, box, layout->cell * 0.12);
      ink = fill_ground (self, label, self->theme->dark);
      if (all_fit)
        rowan_draw_wrapped_text (self->cr, self->theme, label->text, rowan_box_grow (box, inset),
                                 size, ink);
      else
        rowan_draw_text (self->cr, self->theme, label->short_text, centre, box.height * 0.6, ink);

      if (label->rank == 1)
        draw_pointer (self, box,
                      layout->headroom > 0 ? get_tone_color (ROWAN_TONE_GOOD, self->theme->dark)
                                           : rowan_white (1));
    }
}

static void
rank_cells (const RowanPainting *self)
{
  const RowanStudy *study = &self->scene->study;
  gboolean on_tile = self->layout->look == ROWAN_LOOK_MARKS;
  double radius = self->layout->cell * (on_tile ? 0.2 : 0.44);

  /* The best goes last, to cover any that shares a cell with it. */
  for (int i = study->n_labels - 1; i >= 0; i--)
    for (int move = 0; move < study->labels[i].turn.n_moves; move++)
      {
        const RowanAnalysisLabel *label = &study->labels[i];
        RowanPoint centre = rowan_layout_locate (self->layout, label->turn.moves[move].cell);
        g_autofree char *rank = g_strdup_printf ("%d", label->rank);

        if (label->turn.moves[move].kind != ROWAN_MOVE_STONE)
          continue;

        /* A rounded square, so that it is never taken for a numbered stone. */
        rowan_trace_box (self->cr, rowan_box_around (centre, radius * 0.88), radius * 0.4);
        rowan_draw_text (self->cr, self->theme, rank, centre, radius * 1.25,
                         fill_ground (self, label, on_tile && self->theme->dark));
      }
}

void
rowan_overlay_analysis (const RowanPainting *self)
{
  if (self->layout->look == ROWAN_LOOK_DISCS)
    label_columns (self);
  else
    rank_cells (self);
}

/* The first side's triangle points up and the second's down. A threat to win at once is the larger,
 * and solid. */
static void
draw_threat (const RowanPainting *self, RowanThreat threat, double x, double size)
{
  RowanColor color = rowan_rgb (self->art->side_colors[threat.side]);
  gboolean is_black = self->layout->look == ROWAN_LOOK_STONES && threat.side == ROWAN_SIDE_FIRST;
  RowanColor halo = is_black ? rowan_white (0.7)
                             : rowan_black (self->layout->look == ROWAN_LOOK_MARKS ? 0 : 0.55);
  double up = threat.side == ROWAN_SIDE_FIRST ? -1 : 1;

  if (threat.kind != ROWAN_THREAT_WIN)
    size *= 0.85;

  cairo_move_to (self->cr, x, up * size);
  cairo_line_to (self->cr, x + size * 0.9, -up * size * 0.6);
  cairo_line_to (self->cr, x - size * 0.9, -up * size * 0.6);
  cairo_close_path (self->cr);

  if (threat.kind == ROWAN_THREAT_WIN)
    {
      rowan_set_color (self->cr, halo);
      cairo_set_line_width (self->cr, size * 0.5);
      cairo_stroke_preserve (self->cr);
      rowan_set_color (self->cr, color);
      cairo_fill_preserve (self->cr);
      halo.alpha = 0;
    }
  rowan_stroke_with_halo (self->cr, color, halo, rowan_painting_at_least (self, size * 0.28, 1));
}

static void
draw_threats_on (const RowanPainting *self, RowanCell cell)
{
  const double sizes[] = {
    [ROWAN_LOOK_DISCS] = 0.19, [ROWAN_LOOK_STONES] = 0.26, [ROWAN_LOOK_MARKS] = 0.12
  };
  double size = sizes[self->layout->look];
  RowanThreat threats[ROWAN_N_SIDES];
  int n_threats = 0;

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    n_threats += rowan_study_get_threat (&self->scene->study, cell, side, &threats[n_threats]);
  if (n_threats == 0)
    return;

  rowan_painting_enter_cell (self, rowan_layout_locate (self->layout, cell));
  if (self->layout->look != ROWAN_LOOK_DISCS &&
      rowan_study_find_label (&self->scene->study, &self->layout->rules, cell) != NULL)
    {
      /* Make way for the rank. */
      cairo_translate (self->cr, 0.33, -0.33);
      cairo_scale (self->cr, 0.7, 0.7);
    }

  for (int i = 0; i < n_threats; i++)
    draw_threat (self, threats[i], (2 * i - n_threats + 1) * size * 0.75,
                 n_threats == 1 ? size : size * 0.75);
  cairo_restore (self->cr);
}

void
rowan_overlay_threats (const RowanPainting *self)
{

  for (int row = 0; row < self->layout->rules.rows; row++)
    for (int column = 0; column < self->layout->rules.columns; column++)
      draw_threats_on (self, rowan_cell (column, row));
}
