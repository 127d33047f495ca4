/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-layout.h"

#include <math.h>

/* In logical pixels. */
#define MIN_PADDING 3
#define MIN_LABEL_SIZE 8.0
#define MIN_LABELLED_CELL 10
#define MIN_CELL_WITH_HEADROOM 34

#define CELLS_PER_LINE_WIDTH 44.0

/* In cells. */
typedef struct
{
  double margin;          /* between the cells and the board's rim */
  double labelled_margin; /* the same with coordinates */
  double stretch;         /* what the margin may gain from room too small for larger cells */
  double foot;            /* added below for coordinates */
  double edge;
  double label_size;
  double max_label_size;
} Proportions;

static const Proportions proportions[] = {
  [ROWAN_LOOK_DISCS] = { 0.18, 0.28, 0, 0.1, 0.12, 0.21, 0.34 },
  [ROWAN_LOOK_STONES] = { 0.18, 0.62, 0.2, 0, 0.2, 0.41, 0.66 },
  [ROWAN_LOOK_MARKS] = { 0, 0.16, 0, 0, 0, 0.08, 0.16 },
};

static void
fit (RowanLayout *self, gboolean labelled, gboolean with_headroom)
{
  const Proportions *share = &proportions[self->look];
  const RowanViewport *viewport = &self->viewport;
  double padding = MAX (MIN_PADDING * viewport->scale,
                        ROWAN_SHADOW_SHARE * MIN (viewport->width, viewport->height));
  double margin_share = labelled ? share->labelled_margin : share->margin;
  double foot_share = labelled ? share->foot : 0;
  double across = self->shown.columns + 2 * margin_share;
  double down =
      self->shown.rows + 2 * margin_share + foot_share + share->edge + (with_headroom ? 1 : 0);
  double spare;
  double margin;

  self->cell = MAX (1, (int) MIN ((viewport->width - 2 * padding) / across,
                                  (viewport->height - 2 * padding) / down));
  self->line = MAX (1, (int) round (self->cell / CELLS_PER_LINE_WIDTH - 0.25));
  self->middle = floor ((self->cell - self->line) / 2.0) + self->line / 2.0;
  self->edge = (int) round (share->edge * self->cell);
  self->headroom = with_headroom ? self->cell : 0;

  spare = MIN (viewport->width - across * self->cell, viewport->height - down * self->cell) / 2 -
          padding;
  margin = round (margin_share * self->cell + CLAMP (spare, 0, share->stretch * self->cell));
  self->grid.width = self->shown.columns * self->cell;
  self->grid.height = self->shown.rows * self->cell;
  self->board.width = self->grid.width + 2 * margin;
  self->board.height = self->grid.height + 2 * margin + round (foot_share * self->cell);
  self->board.x = floor ((viewport->width - self->board.width) / 2);
  self->board.y = floor ((viewport->height - self->board.height - self->edge + self->headroom) / 2);
  self->grid.x = self->board.x + margin;
  self->grid.y = self->board.y + margin;

  self->label_size = 0;
  if (labelled)
    self->label_size = MIN (MAX (share->label_size * self->cell, MIN_LABEL_SIZE * viewport->scale) *
                                viewport->text_scale,
                            share->max_label_size * self->cell);
}

static gboolean
labels_are_legible (const RowanLayout *self)
{
  double stones_share = proportions[ROWAN_LOOK_STONES].max_label_size;

  return self->label_size >= MIN_LABELLED_CELL * stones_share * self->viewport.scale;
}

RowanRegion
rowan_region_turn (RowanRegion self, const RowanRules *rules, RowanSymmetry symmetry)
{
  RowanCell a = rowan_symmetry_apply (symmetry, rules, rowan_cell (self.column, self.row));
  RowanCell b = rowan_symmetry_apply (
      symmetry, rules, rowan_cell (self.column + self.columns - 1, self.row + self.rows - 1));

  return (RowanRegion){ MIN (a.column, b.column), MIN (a.row, b.row), ABS (a.column - b.column) + 1,
                        ABS (a.row - b.row) + 1 };
}

void
rowan_layout_init (RowanLayout *self, const RowanRules *rules, const RowanViewport *viewport)
{
  gboolean labelled = viewport->coordinates;

  *self =
      (RowanLayout){ .rules = *rules, .viewport = *viewport, .look = rowan_rules_get_look (rules) };
  self->shown = self->look == ROWAN_LOOK_STONES && viewport->zoom.columns > 0
                    ? rowan_region_turn (viewport->zoom, rules, viewport->symmetry)
                    : (RowanRegion){ 0, 0, rules->columns, rules->rows };

  /* The cells come first: headroom and then coordinates give way as the room shrinks. */
  if (self->look == ROWAN_LOOK_DISCS && !viewport->compact)
    {
      fit (self, labelled, TRUE);
      if (self->cell >= MIN_CELL_WITH_HEADROOM * viewport->scale)
        return;
    }

  fit (self, labelled, FALSE);
  if (labelled && !labels_are_legible (self))
    fit (self, FALSE, FALSE);
}

gboolean
rowan_layout_equal (const RowanLayout *a, const RowanLayout *b)
{
  const RowanViewport *first = &a->viewport;
  const RowanViewport *second = &b->viewport;

  return rowan_rules_equal (&a->rules, &b->rules) && first->width == second->width &&
         first->height == second->height && first->scale == second->scale &&
         first->text_scale == second->text_scale && first->coordinates == second->coordinates &&
         first->compact == second->compact && first->symmetry == second->symmetry &&
         memcmp (&a->shown, &b->shown, sizeof a->shown) == 0;
}

RowanBox
rowan_layout_get_whole_grid (const RowanLayout *self)
{
  int rows_above = self->rules.rows - self->shown.row - self->shown.rows;

  return (RowanBox){ self->grid.x - self->shown.column * self->cell,
                     self->grid.y - rows_above * self->cell, self->rules.columns * self->cell,
                     self->rules.rows * self->cell };
}

RowanPoint
rowan_layout_locate (const RowanLayout *self, RowanCell cell)
{
  return rowan_layout_locate_place (
      self, rowan_symmetry_apply (self->viewport.symmetry, &self->rules, cell));
}

RowanPoint
rowan_layout_locate_place (const RowanLayout *self, RowanCell place)
{
  RowanBox grid = rowan_layout_get_whole_grid (self);

  return (RowanPoint){ grid.x + place.column * self->cell + self->middle,
                       grid.y + (self->rules.rows - 1 - place.row) * self->cell + self->middle };
}

RowanCell
rowan_layout_pick (const RowanLayout *self, RowanPoint point)
{
  double column = floor ((point.x - self->grid.x) / self->cell);
  double row = self->shown.rows - 1 - floor ((point.y - self->grid.y) / self->cell);

  if (self->look == ROWAN_LOOK_DISCS && point.y >= self->board.y - self->headroom &&
      point.y < self->board.y + self->board.height + self->edge)
    row = CLAMP (row, 0, self->shown.rows - 1);

  if (column < 0 || column >= self->shown.columns || row < 0 || row >= self->shown.rows)
    return ROWAN_NO_CELL;

  return rowan_symmetry_apply (
      rowan_symmetry_invert (self->viewport.symmetry), &self->rules,
      rowan_cell (self->shown.column + (int) column, self->shown.row + (int) row));
}
