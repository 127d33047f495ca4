/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/rowan-scene.h"

#include "core/rowan-text.h"

#define ZOOM_MARGIN 2
#define MIN_ZOOM_CELLS 9

static void
mark_winning_lines (RowanScene *self)
{
  RowanSegment lines[ROWAN_N_DIRECTIONS];
  int n_lines = rowan_position_get_winning_lines (&self->position, lines);

  for (int i = 0; i < n_lines; i++)
    {
      RowanCell from = lines[i].from;
      RowanCell to = lines[i].to;
      RowanCell step =
          rowan_cell (CLAMP (to.column - from.column, -1, 1), CLAMP (to.row - from.row, -1, 1));

      for (; !rowan_cell_equal (from, to); from = rowan_cell_step (from, step, 1))
        self->spots[from.row][from.column].winning = TRUE;
      self->spots[to.row][to.column].winning = TRUE;
    }
}

void
rowan_scene_init (RowanScene *self, const RowanPosition *position)
{
  *self = (RowanScene){ .position = *position, .preview = ROWAN_NO_CELL, .cursor = ROWAN_NO_CELL };

  self->offers = rowan_position_has_offer (position) ? position->offer : ROWAN_NO_OFFERS;
  mark_winning_lines (self);

  if (position->foul != ROWAN_FOUL_NONE)
    self->spots[position->last_stone.row][position->last_stone.column].forbidden = TRUE;

  if (position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return;

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      self->spots[row][column].forbidden =
          position->grid[row][column] == ROWAN_SIDE_NONE &&
          rowan_position_get_shown_foul (position, rowan_cell (column, row)) != ROWAN_FOUL_NONE;
}

static void
set_mark (RowanSpot *spot, const RowanMark *mark)
{
  g_autofree char *line = mark->label != NULL ? rowan_text_to_line (mark->label) : g_strdup ("");
  const char *end;

  spot->shape = mark->shape;
  g_strlcpy (spot->label, line, sizeof spot->label);
  g_utf8_validate (spot->label, -1, &end);
  spot->label[end - spot->label] = '\0';
}

void
rowan_scene_set_marks (RowanScene *self,
                       const RowanRecord *record,
                       RowanNodeId id,
                       gboolean with_branches)
{
  const RowanNode *node = rowan_record_get_node (record, id);

  for (int row = 0; row < self->position.rules.rows; row++)
    for (int column = 0; column < self->position.rules.columns; column++)
      {
        self->spots[row][column].branch = ROWAN_BRANCH_NONE;
        self->spots[row][column].shape = ROWAN_SHAPE_NONE;
        self->spots[row][column].label[0] = '\0';
      }

  for (guint i = 0; i < rowan_marks_count (node->marks); i++)
    set_mark (&self->spots[node->marks->items[i].cell.row][node->marks->items[i].cell.column],
              &node->marks->items[i]);

  for (RowanNodeId child = node->first_child; with_branches && child != ROWAN_NO_NODE;
       child = rowan_record_get_node (record, child)->next_sibling)
    {
      RowanMove move = rowan_record_get_node (record, child)->move;

      if (move.kind == ROWAN_MOVE_STONE)
        self->spots[move.cell.row][move.cell.column].branch =
            child == node->first_child ? ROWAN_BRANCH_MAIN : ROWAN_BRANCH_OTHER;
    }
}

void
rowan_scene_init_from_record (RowanScene *self, const RowanRecord *record, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (record, id);
  int last_turn = node->turn;
  RowanPosition position;

  rowan_record_get_position (record, id, &position);
  rowan_scene_init (self, &position);
  rowan_scene_set_marks (self, record, id, FALSE);

  for (; node->depth > 0; node = rowan_record_get_node (record, node->parent))
    if (node->move.kind == ROWAN_MOVE_STONE)
      {
        RowanSpot *spot = &self->spots[node->move.cell.row][node->move.cell.column];

        spot->number = node->turn;
        spot->last_turn = node->turn == last_turn;
      }
}

/* Widens @region to hold the part of the board within @reach of @cell. */
static void
include (RowanRegion *region, const RowanRules *rules, RowanCell cell, int reach)
{
  int left = MAX (cell.column - reach, 0);
  int bottom = MAX (cell.row - reach, 0);
  int right = MIN (cell.column + reach + 1, rules->columns);
  int top = MIN (cell.row + reach + 1, rules->rows);

  if (region->columns > 0)
    {
      left = MIN (left, region->column);
      bottom = MIN (bottom, region->row);
      right = MAX (right, region->column + region->columns);
      top = MAX (top, region->row + region->rows);
    }
  *region = (RowanRegion){ left, bottom, right - left, top - bottom };
}

RowanRegion
rowan_scene_find_content (const RowanScene *self, int margin)
{
  const RowanRules *rules = &self->position.rules;
  RowanRegion region = { 0 };

  for (int row = 0; row < rules->rows; row++)
    for (int column = 0; column < rules->columns; column++)
      if (self->position.grid[row][column] != ROWAN_SIDE_NONE ||
          rowan_spot_has_mark (&self->spots[row][column]))
        include (&region, rules, rowan_cell (column, row), margin);

  return region.columns > 0 ? region : (RowanRegion){ 0, 0, rules->columns, rules->rows };
}

static void
stretch (int *start, int *length, int wanted, int limit)
{
  wanted = MIN (wanted, limit);
  *start = CLAMP (*start - (wanted - *length) / 2, 0, limit - wanted);
  *length = wanted;
}

void
rowan_scene_zoom_to_stones (RowanScene *self, RowanRegion earlier)
{
  const RowanRules *rules = &self->position.rules;
  RowanRegion zoom = earlier;
  int side;

  for (int row = 0; row < rules->rows; row++)
    for (int column = 0; column < rules->columns; column++)
      {
        RowanCell cell = rowan_cell (column, row);
        gboolean is_stone = rowan_position_get (&self->position, cell) != ROWAN_SIDE_NONE;

        /* A stone played at the rim brings its surroundings into view; any other moves nothing. */
        if (is_stone)
          include (&zoom, rules, cell, earlier.columns > 0 ? 1 : ZOOM_MARGIN);
        else if (rowan_scene_get_spot (self, cell)->forbidden ||
                 rowan_scene_get_spot (self, cell)->glows ||
                 rowan_scene_get_spot (self, cell)->branch != ROWAN_BRANCH_NONE ||
                 rowan_spot_has_mark (rowan_scene_get_spot (self, cell)) ||
                 rowan_scene_get_spot (self, cell)->is_named ||
                 rowan_move_find_offer (&self->offers, cell) >= 0 ||
                 rowan_cell_equal (cell, self->cursor))
          include (&zoom, rules, cell, 0);
      }

  if (zoom.columns == 0)
    include (&zoom, rules, rowan_cell (rules->columns / 2, rules->rows / 2), 0);

  side = MAX (MAX (zoom.columns, zoom.rows), MIN_ZOOM_CELLS);
  stretch (&zoom.column, &zoom.columns, side, rules->columns);
  stretch (&zoom.row, &zoom.rows, side, rules->rows);
  self->zoom = zoom;
}

static void
mark_named_cells (RowanScene *self, const char *sentence)
{
  g_autofree char *plain =
      g_strcanon (g_strdup (sentence), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, ' ');
  g_auto (GStrv) words = g_strsplit (plain, " ", -1);
  RowanCell cell;

  for (char **word = words; *word != NULL; word++)
    if (rowan_cell_parse (*word, &cell) && rowan_rules_contain (&self->position.rules, cell))
      self->spots[cell.row][cell.column].is_named = TRUE;
}

void
rowan_scene_point_at (RowanScene *self, const RowanCell *cells, int n_cells, const char *sentence)
{
  for (int row = 0; row < ROWAN_MAX_SIZE; row++)
    for (int column = 0; column < ROWAN_MAX_SIZE; column++)
      self->spots[row][column].glows = self->spots[row][column].is_named = FALSE;

  for (int i = 0; i < n_cells; i++)
    if (rowan_rules_contain (&self->position.rules, cells[i]))
      self->spots[cells[i].row][cells[i].column].glows = TRUE;
  if (sentence != NULL)
    mark_named_cells (self, sentence);
}
