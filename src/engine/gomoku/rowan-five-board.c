/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-five-board.h"

#include "engine/common/rowan-window-counts.h"

#include <string.h>

#define BLACK ROWAN_SIDE_FIRST
#define WHITE ROWAN_SIDE_SECOND

#define EMPTY G_GUINT64_CONSTANT (3)

/* The lower bit of each cell of a stretch that is up to four cells from the middle, or five. */
#define WITHIN_FOUR 0x055154
#define WITHIN_FIVE 0x155155

#define SIDE_KEY G_GUINT64_CONSTANT (0x6a09e667f3bcc909)

static const guint64 census_shares[] = {
  [ROWAN_MAKES_DOUBLE_THREE] = 1,
  [ROWAN_MAKES_FOUR] = G_GUINT64_CONSTANT (1) << ROWAN_FIVE_CENSUS_BITS,
  [ROWAN_MAKES_FOUR_AND_MORE] = G_GUINT64_CONSTANT (1) << 2 * ROWAN_FIVE_CENSUS_BITS,
  [ROWAN_MAKES_OPEN_FOUR] = G_GUINT64_CONSTANT (1) << 3 * ROWAN_FIVE_CENSUS_BITS,
  [ROWAN_MAKES_FIVE] = G_GUINT64_CONSTANT (1) << 4 * ROWAN_FIVE_CENSUS_BITS,
};

/* The eleven cells of @line around the one at @shift, in the lowest bits. */
static inline guint64
cut_stretch (guint64 line, int shift)
{
  guint turn = shift - ROWAN_HALF_BITS;

  return line >> (turn & 63) | line << (-turn & 63);
}

static inline guint64
get_stretch (const RowanFiveBoard *self, int cell, int direction)
{
  RowanFiveSlot slot = self->slots[cell][direction];

  return cut_stretch (self->lines[slot.line], slot.shift);
}

static inline guint32
look_up_shape (const RowanFivePatterns *patterns, RowanSide side, guint64 stretch)
{
  return patterns->shapes[side][rowan_five_patterns_find (patterns, side, stretch)];
}

static guint32
look_up_shapes (const RowanFiveBoard *self, RowanSide side, int cell)
{
  guint32 shapes = 0;

#pragma GCC unroll 4
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    shapes |= look_up_shape (self->patterns, side, get_stretch (self, cell, i)) << 8 * i;

  return shapes;
}

/* Puts a stone on the lines, or takes it off. */
static inline void
toggle_stone (RowanFiveBoard *self, RowanSide side, int cell)
{
#pragma GCC unroll 4
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    self->lines[self->slots[cell][i].line] ^= (guint64) (2 - side) << self->slots[cell][i].shift;
}

ROWAN_INLINE void
set_shapes (RowanFiveBoard *self,
            const RowanFivePatterns *patterns,
            int cell,
            guint64 shapes,
            guint64 census[ROWAN_N_SIDES],
            RowanShapeChange *change)
{
  change->before = self->map.shapes[cell];
  change->after = self->map.shapes[cell] = shapes;
  change->cell = cell;

#pragma GCC unroll 2
  for (RowanSide side = BLACK; side <= WHITE; side++)
    {
      int before = self->threats[side][cell];
      int after = patterns->threats[side][rowan_shapes_cross ((guint32) (shapes >> 32 * side))];

      change->notes[side] = before;
      self->threats[side][cell] = after;
      census[side] += census_shares[after] - census_shares[before];
    }
}

static guint64
hash_stone (RowanSide side, int cell)
{
  return rowan_hash (2 * cell + side);
}

static void
lay_out_cell (RowanFiveBoard *self, RowanCell place)
{
  int cell = rowan_five_board_index (self, place);

  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    {
      RowanCell step = rowan_directions[i];
      int across = place.row * step.column - place.column * step.row;
      int line = (across + ROWAN_FIVE_LINES_PER_DIRECTION) % ROWAN_FIVE_LINES_PER_DIRECTION;
      RowanFiveSlot slot = { i * ROWAN_FIVE_LINES_PER_DIRECTION + line,
                             2 * (step.column != 0 ? place.column : place.row) };

      self->slots[cell][i] = slot;
      self->lines[slot.line] |= EMPTY << slot.shift;
    }
}

void
rowan_five_board_init (RowanFiveBoard *self, const RowanPosition *position)
{
  const RowanRules *rules = &position->rules;
  RowanFiveFrame *frame = &self->frames[0];

  memset (self, 0, G_STRUCT_OFFSET (RowanFiveBoard, frames[1]));
  self->patterns = rowan_five_patterns_get (rules->overline);
  self->is_renju = rules->overline == ROWAN_OVERLINE_RENJU;
  self->columns = rules->columns;
  self->n_cells = rowan_rules_count_cells (rules);
  self->reach = rules->overline == ROWAN_OVERLINE_WINS ? WITHIN_FOUR : WITHIN_FIVE;
  self->side = position->side_to_move;
  self->n_stones = position->n_stones;
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    self->steps[i] = rowan_five_board_index (self, rowan_directions[i]);

  rowan_shape_map_init (&self->map, rules->columns, rules->rows, self->side);
  frame->key = rowan_hash (-(guint64) (rules->columns | rules->rows << 8 | rules->overline << 16)) ^
               (self->side == BLACK ? 0 : SIDE_KEY);

  for (int cell = 0; cell < self->n_cells; cell++)
    {
      RowanCell place = self->map.places[cell];
      RowanSide side = rowan_position_get (position, place);

      lay_out_cell (self, place);
      if (side != ROWAN_SIDE_NONE)
        {
          toggle_stone (self, side, cell);
          frame->key ^= hash_stone (side, cell);
        }
    }

  for (int cell = 0; cell < self->n_cells; cell++)
    if (rowan_five_board_is_empty (self, cell))
      set_shapes (self, self->patterns, cell,
                  look_up_shapes (self, BLACK, cell) | (guint64) look_up_shapes (self, WHITE, cell)
                                                           << 32,
                  frame->census, self->map.changes);
}

guint64
rowan_five_board_get_key_after (const RowanFiveBoard *self, int cell)
{
  return rowan_five_board_now (self)->key ^ hash_stone (self->side, cell) ^ SIDE_KEY;
}

void
rowan_five_board_play (RowanFiveBoard *self, int cell)
{
  const RowanFivePatterns *patterns = self->patterns;
  const RowanFiveFrame *last = rowan_five_board_now (self);
  const RowanShapeFrame *step_before = rowan_shape_map_now (&self->map);
  RowanShapeChange *change = &self->map.changes[step_before->changes_end];
  guint64 census[ROWAN_N_SIDES] = { last->census[BLACK], last->census[WHITE] };

  toggle_stone (self, self->side, cell);
  set_shapes (self, patterns, cell, 0, census, change++);

#pragma GCC unroll 4
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    {
      RowanFiveSlot slot = self->slots[cell][i];
      guint64 line = self->lines[slot.line];
      guint64 around = cut_stretch (line, slot.shift);
      int step = self->steps[i];

      for (guint64 empty = around & around >> 1 & self->reach; empty != 0;)
        {
          int offset = rowan_pop_bit (&empty) - ROWAN_HALF_BITS;
          int other = cell + (offset >> 1) * step;
          guint64 stretch = cut_stretch (line, slot.shift + offset);
          guint64 both = look_up_shape (patterns, BLACK, stretch) |
                         (guint64) look_up_shape (patterns, WHITE, stretch) << 32;
          guint64 before = self->map.shapes[other];
          guint64 after = (before & ~(ROWAN_ONE_SHAPE_EACH << 8 * i)) | both << 8 * i;

          set_shapes (self, patterns, other, after, census, change);
          change += after != before;
        }
    }

  self->frames[self->map.ply + 1] = (RowanFiveFrame){ { census[BLACK], census[WHITE] },
                                                      rowan_five_board_get_key_after (self, cell) };
  self->n_stones++;
  self->side = rowan_side_other (self->side);
  self->map.frames[++self->map.ply] = (RowanShapeFrame){ { cell, step_before->last_cells[0] },
                                                         (int) (change - self->map.changes),
                                                         self->side };
}

void
rowan_five_board_undo (RowanFiveBoard *self)
{
  const RowanShapeFrame *frame = &self->map.frames[self->map.ply--];
  const RowanShapeChange *end = &self->map.changes[frame->changes_end];

  self->n_stones--;
  self->side = rowan_side_other (self->side);
  toggle_stone (self, self->side, frame->last_cells[0]);

  for (const RowanShapeChange *change = &self->map.changes[frame[-1].changes_end]; change < end;
       change++)
    {
      int cell = change->cell;

      self->map.shapes[cell] = change->before;
      self->threats[BLACK][cell] = change->notes[BLACK];
      self->threats[WHITE][cell] = change->notes[WHITE];
    }
}

void
rowan_five_board_commit (RowanFiveBoard *self)
{
  self->frames[0] = self->frames[self->map.ply];
  self->map.frames[0] = *rowan_shape_map_now (&self->map);
  self->map.frames[0].changes_end = self->map.frames[0].is_summed = self->map.ply = 0;
}

int
rowan_five_board_list (const RowanFiveBoard *self, RowanSide side, RowanMakes threat, int *cells)
{
  int n_found = 0;

  for (int first = 0; first < self->n_cells; first += 64)
    {
      guint64 found = 0;

      if (side != WHITE)
        found |= rowan_bytes_scan (&self->threats[BLACK][first], threat, ROWAN_MAKES_FIVE);
      if (side != BLACK)
        found |= rowan_bytes_scan (&self->threats[WHITE][first], threat, ROWAN_MAKES_FIVE);

      while (found != 0)
        cells[n_found++] = first + rowan_pop_bit (&found);
    }

  return n_found;
}

int
rowan_five_board_list_sequels (const RowanFiveBoard *self, RowanSide side, int cell, int *cells)
{
  int n_found = 0;

#pragma GCC unroll 4
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    {
      int halves = rowan_five_patterns_find (self->patterns, side, get_stretch (self, cell, i));

      for (guint64 found = self->patterns->five_cells[side][halves]; found != 0;)
        cells[n_found++] = cell + (rowan_pop_bit (&found) - ROWAN_FIVE) * self->steps[i];
    }

  return n_found;
}

/* The two functions below read only the lines, on which they try further stones. */

static gboolean
allows_straight_four (RowanFiveBoard *self, int cell, int direction)
{
  guint32 shapes = look_up_shapes (self, BLACK, cell);
  int crossing = rowan_shapes_cross (shapes);
  RowanLegality legality = self->patterns->legalities[crossing];

  return rowan_shapes_get_kind (shapes, direction) == ROWAN_KIND_OPEN_FOUR &&
         self->patterns->threats[BLACK][crossing] == ROWAN_MAKES_OPEN_FOUR &&
         (legality == ROWAN_ALLOWED || !rowan_five_board_has_two_threes (self, cell));
}

static gboolean
is_real_three (RowanFiveBoard *self, int cell, int direction)
{
  guint64 stretch = get_stretch (self, cell, direction);

  for (int sign = -1; sign <= 1; sign += 2)
    {
      int offset = sign;

      while ((stretch >> 2 * (ROWAN_FIVE + offset) & EMPTY) == 1 << BLACK)
        offset += sign;
      if ((stretch >> 2 * (ROWAN_FIVE + offset) & EMPTY) == EMPTY &&
          allows_straight_four (self, cell + offset * self->steps[direction], direction))
        return TRUE;
    }

  return FALSE;
}

gboolean
rowan_five_board_has_two_threes (RowanFiveBoard *self, int cell)
{
  guint32 shapes = look_up_shapes (self, BLACK, cell);
  int n_threes = 0;

  toggle_stone (self, BLACK, cell);
  for (int i = 0; i < ROWAN_N_DIRECTIONS && n_threes < 2; i++)
    n_threes +=
        rowan_shapes_get_kind (shapes, i) == ROWAN_KIND_OPEN_THREE && is_real_three (self, cell, i);
  toggle_stone (self, BLACK, cell);

  return n_threes == 2;
}
