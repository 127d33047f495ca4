/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-painter.h"

#include "render/rowan-overlays.h"

#include <math.h>

#define PREVIEW_OPACITY 0.45
#define HINT_OPACITY 0.55
#define PINNED_OPACITY 0.75
#define OFFER_OPACITY 0.55
#define LINE_OPACITY 0.78

/* Logical pixels below which a number is only a smudge. */
#define MIN_NUMBER_SIZE 5.5

#define BOUNCE_CELLS 0.13

typedef enum
{
  PART_BACK,
  PART_FRONT,
  PART_PIECE,
  PART_GHOST,
  PART_WINNER,
  PART_NUMBER,
} PartKind;

/* Something that looks the same wherever and whenever it is painted. */
typedef struct
{
  PartKind kind;
  RowanSide side;
  int number; /* for a piece, 1 if it will carry one */
} Part;

struct _RowanPainter
{
  RowanLayout layout;
  RowanTheme theme;
  GHashTable *sprites; /* cairo surfaces by get_part_key() */
};

static void
prepare_pen (cairo_t *cr)
{
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static gpointer
get_part_key (Part part)
{
  return GINT_TO_POINTER (part.number << 5 | part.side << 3 | part.kind);
}

static double
get_number_size (const RowanPainting *painting)
{
  const RowanLayout *layout = painting->layout;
  double size = painting->art->number_size * layout->cell;

  /* On small pieces the number takes more of the room. */
  return MAX (size, MIN (9 * layout->viewport.scale, size * 1.4));
}

static void
draw_number (const RowanPainting *painting, Part part, RowanPoint centre)
{
  g_autofree char *text = g_strdup_printf ("%d", part.number);

  centre.x += painting->art->number_offset.x * painting->layout->cell;
  centre.y += painting->art->number_offset.y * painting->layout->cell;
  rowan_draw_text (painting->cr, painting->theme, text, centre,
                   get_number_size (painting) * (part.number < 100 ? 1 : 0.8),
                   painting->art->get_ink (painting->theme, part.side));
}

static void
draw_piece (const RowanPainting *painting, PartKind kind, RowanPieceState state, RowanPoint centre)
{
  rowan_painting_enter_cell (painting, centre);
  if (kind == PART_GHOST)
    painting->art->draw_ghost (painting->cr, painting->theme, state);
  else if (kind == PART_WINNER)
    painting->art->draw_winner (painting->cr, painting->theme, state);
  else
    painting->art->draw_piece (painting->cr, painting->theme, state);
  cairo_restore (painting->cr);
}

static void
draw_part (const RowanPainting *painting, Part part, RowanPoint centre)
{
  cairo_save (painting->cr);
  if (part.kind == PART_BACK)
    painting->art->draw_back (painting->cr, painting->layout, painting->theme);
  else if (part.kind == PART_FRONT)
    painting->art->draw_front (painting->cr, painting->layout, painting->theme);
  else if (part.kind == PART_NUMBER)
    draw_number (painting, part, centre);
  else
    draw_piece (painting, part.kind, (RowanPieceState){ part.side, part.number, 1 }, centre);
  cairo_restore (painting->cr);
}

/* The board with its shadow and the labels beside it. */
static RowanBox
get_back_box (const RowanLayout *layout)
{
  double reach = ceil (MAX (layout->board.width, layout->board.height) * ROWAN_SHADOW_SHARE * 1.3) +
                 layout->edge;
  RowanBox box = rowan_box_grow (layout->board, reach);

  box.y -= layout->headroom;
  box.height += layout->headroom;
  return box;
}

/* The whole pixels that a part at @centre can touch. */
static RowanBox
get_part_box (const RowanLayout *layout, Part part, RowanPoint centre)
{
  double margin;

  if (part.kind == PART_FRONT)
    return layout->board;

  if (part.kind == PART_BACK)
    return get_back_box (layout);

  margin = part.kind != PART_NUMBER ? ceil ((ROWAN_PIECE_REACH - 0.5) * layout->cell) : 0;
  return rowan_box_grow ((RowanBox){ round (centre.x - layout->middle),
                                     round (centre.y - layout->middle), layout->cell,
                                     layout->cell },
                         margin);
}

static cairo_surface_t *
make_sprite (const RowanPainting *painting, Part part)
{
  RowanPoint centre = { painting->layout->middle, painting->layout->middle };
  RowanBox box = get_part_box (painting->layout, part, centre);
  cairo_surface_t *sprite =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) box.width, (int) box.height);
  RowanPainting aside = *painting;

  aside.cr = cairo_create (sprite);
  prepare_pen (aside.cr);
  cairo_translate (aside.cr, -box.x, -box.y);
  draw_part (&aside, part, centre);
  cairo_destroy (aside.cr);

  return sprite;
}

/* @self is NULL when painting vectors. */
static void
put_part (
    RowanPainter *self, const RowanPainting *painting, Part part, RowanPoint centre, double opacity)
{
  RowanBox box = get_part_box (painting->layout, part, centre);
  cairo_t *cr = painting->cr;

  if (self == NULL && opacity >= 1)
    {
      draw_part (painting, part, centre);
      return;
    }

  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);

  if (self == NULL)
    {
      cairo_push_group (cr);
      draw_part (painting, part, centre);
      cairo_pop_group_to_source (cr);
    }
  else
    {
      cairo_surface_t *sprite = g_hash_table_lookup (self->sprites, get_part_key (part));

      if (sprite == NULL)
        {
          sprite = make_sprite (painting, part);
          g_hash_table_insert (self->sprites, get_part_key (part), sprite);
        }
      cairo_set_source_surface (cr, sprite, box.x, box.y);
    }

  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

/* Where a disc waits before it is dropped. Without headroom that is out of sight. */
static double
get_waiting_y (const RowanLayout *layout)
{
  return layout->board.y - layout->cell + layout->middle;
}

static void
put_falling_disc (RowanPainter *self,
                  const RowanPainting *painting,
                  Part part,
                  RowanPoint centre,
                  double progress)
{
  const RowanLayout *layout = painting->layout;
  double bounce = (progress - ROWAN_FALL_SHARE) / (1 - ROWAN_FALL_SHARE);

  if (progress < ROWAN_FALL_SHARE)
    centre.y -= (centre.y - get_waiting_y (layout)) * (1 - pow (progress / ROWAN_FALL_SHARE, 2));
  else
    centre.y -= BOUNCE_CELLS * layout->cell * 4 * bounce * (1 - bounce);

  cairo_save (painting->cr);
  if (layout->headroom == 0)
    {
      cairo_rectangle (painting->cr, layout->grid.x, layout->grid.y, layout->grid.width,
                       layout->grid.height);
      cairo_clip (painting->cr);
    }
  put_part (self, painting, part, centre, 1);
  cairo_restore (painting->cr);
}

static void
put_piece (RowanPainter *self, const RowanPainting *painting, RowanCell cell)
{
  const RowanSpot *spot = rowan_scene_get_spot (painting->scene, cell);
  RowanSide side = rowan_position_get (&painting->scene->position, cell);
  RowanPoint centre = rowan_layout_locate (painting->layout, cell);
  gboolean numbered =
      painting->scene->show_numbers && spot->number > 0 && !rowan_spot_has_mark (spot) &&
      get_number_size (painting) >= MIN_NUMBER_SIZE * painting->layout->viewport.scale;
  Part piece = { PART_PIECE, side, numbered || rowan_spot_has_mark (spot) };

  if (side == ROWAN_SIDE_NONE || spot->to_go >= 1)
    return;

  if (spot->to_go <= 0)
    {
      put_part (self, painting, piece, centre, 1);
      if (spot->winning && painting->art->draw_winner != NULL)
        put_part (self, painting, (Part){ PART_WINNER, side }, centre,
                  1 - painting->scene->win_to_go);
      if (numbered)
        put_part (self, painting, (Part){ PART_NUMBER, side, spot->number }, centre, 1);
    }
  else if (painting->layout->look == ROWAN_LOOK_DISCS)
    put_falling_disc (self, painting, piece, centre, 1 - spot->to_go);
  else
    draw_piece (painting, PART_PIECE, (RowanPieceState){ side, numbered, 1 - spot->to_go }, centre);
}

static void
put_ghost (RowanPainter *self, const RowanPainting *painting, RowanCell cell, double opacity)
{
  gboolean fades = painting->art->draw_ghost == NULL;
  Part ghost = { fades ? PART_PIECE : PART_GHOST, painting->scene->position.side_to_move };

  put_part (self, painting, ghost, rowan_layout_locate (painting->layout, cell),
            fades ? opacity : 1);
}

/* The pieces that are not there yet: a hint's, and the one under the pointer. */
static void
put_ghosts (RowanPainter *self, const RowanPainting *painting)
{
  const RowanScene *scene = painting->scene;
  const RowanLayout *layout = painting->layout;
  RowanPoint waiting = { rowan_layout_locate (layout, scene->preview).x, get_waiting_y (layout) };

  for (int i = 0; i < scene->hint.n_moves; i++)
    if (scene->hint.moves[i].kind == ROWAN_MOVE_STONE &&
        !rowan_cell_equal (scene->hint.moves[i].cell, scene->preview))
      put_part (self, painting, (Part){ PART_PIECE, scene->position.side_to_move },
                rowan_layout_locate (layout, scene->hint.moves[i].cell), HINT_OPACITY);

  if (rowan_cell_is_none (scene->preview))
    return;

  put_ghost (self, painting, scene->preview,
             scene->preview_pinned ? PINNED_OPACITY : PREVIEW_OPACITY);
  if (layout->headroom > 0 && scene->study.n_labels == 0)
    put_part (self, painting, (Part){ PART_PIECE, scene->position.side_to_move }, waiting, 1);
}

/* Each bears the number that it would have. */
static void
put_offers (RowanPainter *self, const RowanPainting *painting)
{
  const RowanScene *scene = painting->scene;
  RowanSide side = scene->position.side_to_move;

  for (int i = 0; i < scene->offers.count; i++)
    {
      RowanPoint centre =
          rowan_layout_locate (painting->layout, rowan_move_get_offer (&scene->offers, i));

      put_part (self, painting, (Part){ PART_PIECE, side, TRUE }, centre, OFFER_OPACITY);
      put_part (self, painting, (Part){ PART_NUMBER, side, scene->position.n_stones + 1 }, centre,
                1);
    }
}

static void
put_line (RowanPainter *self, const RowanPainting *painting)
{
  const RowanStudy *study = &painting->scene->study;

  for (int i = 0; i < study->line_length; i++)
    {
      const RowanLineStone *stone = &study->line[i];
      RowanPoint centre = rowan_layout_locate (painting->layout, stone->cell);

      put_part (self, painting, (Part){ PART_PIECE, stone->side, TRUE }, centre, LINE_OPACITY);
      put_part (self, painting, (Part){ PART_NUMBER, stone->side, stone->number }, centre, 1);
    }
}

static void
paint (RowanPainter *self,
       cairo_t *cr,
       const RowanScene *scene,
       const RowanLayout *layout,
       const RowanTheme *theme)
{
  const RowanPainting painting = { cr, scene, layout, theme, rowan_art_for_look (layout->look) };
  gboolean has_front = painting.art->draw_front != NULL;

  g_return_if_fail (rowan_rules_equal (&scene->position.rules, &layout->rules));

  cairo_save (cr);
  prepare_pen (cr);

  put_part (self, &painting, (Part){ PART_BACK }, ROWAN_ORIGIN, 1);
  rowan_overlay_zone (&painting);
  if (!has_front)
    rowan_overlay_guides (&painting);

  /* From the top left, so that shadows fall under the neighbours. */
  for (int row = layout->rules.rows - 1; row >= 0; row--)
    for (int column = 0; column < layout->rules.columns; column++)
      put_piece (self, &painting, rowan_cell (column, row));
  put_offers (self, &painting);
  put_line (self, &painting);
  put_ghosts (self, &painting);

  if (has_front)
    {
      put_part (self, &painting, (Part){ PART_FRONT }, ROWAN_ORIGIN, 1);
      rowan_overlay_guides (&painting);
    }

  rowan_overlay_spots (&painting);
  rowan_overlay_winning_lines (&painting);
  rowan_overlay_marks (&painting);
  rowan_overlay_analysis (&painting);
  rowan_overlay_threats (&painting);
  rowan_overlay_glows (&painting);
  rowan_overlay_hint (&painting);
  rowan_overlay_names (&painting);
  rowan_overlay_cursor (&painting);

  cairo_restore (cr);
}

RowanPainter *
rowan_painter_new (void)
{
  RowanPainter *self = g_new0 (RowanPainter, 1);

  self->theme = rowan_theme_default ();
  self->sprites = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return self;
}

void
rowan_painter_free (RowanPainter *self)
{
  g_hash_table_unref (self->sprites);
  g_free (self);
}

void
rowan_painter_paint (RowanPainter *self,
                     cairo_t *cr,
                     const RowanScene *scene,
                     const RowanLayout *layout,
                     const RowanTheme *theme)
{
  if (!rowan_layout_equal (&self->layout, layout) || !rowan_theme_equal (&self->theme, theme))
    {
      g_hash_table_remove_all (self->sprites);
      self->layout = *layout;
      self->theme = *theme;
    }

  paint (self, cr, scene, layout, theme);
}

void
rowan_paint_vectors (cairo_t *cr,
                     const RowanScene *scene,
                     const RowanLayout *layout,
                     const RowanTheme *theme)
{
  paint (NULL, cr, scene, layout, theme);
}

void
rowan_paint_piece_icon (
    cairo_t *cr, RowanLook look, RowanSide side, const RowanTheme *theme, double size)
{
  const RowanArt *art = rowan_art_for_look (look);
  double cell = size / 2 / (art->piece_radius + 0.02);

  cairo_save (cr);
  prepare_pen (cr);
  cairo_translate (cr, size / 2, size / 2);
  cairo_scale (cr, cell, cell);

  if (look != ROWAN_LOOK_MARKS)
    {
      /* Off the board a piece casts no shadow, and needs an outline against a ground of its own
       * colour. */
      rowan_trace_circle (cr, ROWAN_ORIGIN, art->piece_radius + 0.02);
      rowan_fill (cr,
                  rowan_color_fade (rowan_theme_get_label_color (theme),
                                    look == ROWAN_LOOK_STONES || theme->high_contrast ? 0.8 : 0.2));
      rowan_trace_circle (cr, ROWAN_ORIGIN, art->piece_radius - 0.01);
      cairo_clip (cr);
    }

  art->draw_piece (cr, theme, (RowanPieceState){ side, FALSE, 1 });
  cairo_restore (cr);
}
