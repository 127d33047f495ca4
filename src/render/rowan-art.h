/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The artwork of one look. The painter decides what to show, and the art how it looks. */

#include "render/rowan-draw.h"

/* How far a piece and its shadow may reach from the centre, in cells. */
#define ROWAN_PIECE_REACH 0.625

/* The share of an arrival after which the piece has touched down. A disc then bounces once. */
#define ROWAN_FALL_SHARE 0.76

typedef struct
{
  RowanSide side;
  gboolean numbered; /* leave the middle clear for a number */
  double progress;   /* of its arrival, up to 1 */
} RowanPieceState;

typedef struct
{
  /* What lies under the pieces, and what lies over them (or NULL). */
  void (*draw_back) (cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme);
  void (*draw_front) (cairo_t *cr, const RowanLayout *layout, const RowanTheme *theme);

  /* A piece at the origin, in units of one cell. */
  void (*draw_piece) (cairo_t *cr, const RowanTheme *theme, RowanPieceState state);

  /* The mark on a piece of the last turn, in the same units. */
  void (*draw_last_mark) (cairo_t *cr, const RowanTheme *theme, RowanPieceState state);

  /* In the same units, or NULL: a piece that is not played yet, if fading it will not do; and a
   * winning piece, if no chain is to be drawn through it. */
  void (*draw_ghost) (cairo_t *cr, const RowanTheme *theme, RowanPieceState state);
  void (*draw_winner) (cairo_t *cr, const RowanTheme *theme, RowanPieceState state);

  /* The colour of a number on a piece of @side. */
  RowanColor (*get_ink) (const RowanTheme *theme, RowanSide side);

  /* Each side's plain colour, for threats and graphs. */
  guint32 side_colors[ROWAN_N_SIDES];

  /* In cells. */
  double piece_radius;
  double number_size;
  RowanPoint number_offset;
} RowanArt;

extern const RowanArt rowan_disc_art;
extern const RowanArt rowan_stone_art;
extern const RowanArt rowan_mark_art;

static inline const RowanArt *
rowan_art_for_look (RowanLook look)
{
  if (look == ROWAN_LOOK_DISCS)
    return &rowan_disc_art;
  return look == ROWAN_LOOK_STONES ? &rowan_stone_art : &rowan_mark_art;
}

/* Whether a board of stones has a dot there. */
gboolean rowan_is_star_point (const RowanRules *rules, int column, int row);

/* The red of rowan berries, which marks things on wood. */
#define ROWAN_BERRY_RED 0xe8392b
