/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-five-board.h"

#include "engine/common/rowan-window-counts.h"

#include <string.h>

#define BLACK ROWAN_SIDE_FIRST
#define WHITE ROWAN_SIDE_SECOND

/* Both sides' kinds in the first direction, among the crossings of a cell. */
#define ONE_KIND_EACH 0x70007u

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

static inline guint32
look_up_kinds (const RowanFiveBoard *self, guint64 stretch)
{
  guint32 pairs = rowan_halves_find (self->lines.halves, stretch);

  return self->patterns->kinds[BLACK][rowan_halves_of (pairs, BLACK)] |
         self->patterns->kinds[WHITE][rowan_halves_of (pairs, WHITE)] << 16;
}

static guint32
look_up_crossings (const RowanFiveBoard *self, int cell)
{
  guint32 crossings = 0;

#pragma GCC unroll 4
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    crossings |= look_up_kinds (self, rowan_lines_get_stretch (&self->lines, cell, i))
                 << ROWAN_KIND_BITS * i;

  return crossings;
}

/* Gives a cell the crossings in @change, and leaves there what it had. */
ROWAN_INLINE void
apply (RowanFiveBoard *self,
       const RowanFivePatterns *patterns,
       RowanFiveChange *change,
       guint64 census[ROWAN_N_SIDES])
{
  int cell = change->cell;
  guint32 crossings = change->crossings;

  change->crossings = self->crossings[cell];
  self->crossings[cell] = crossings;

#pragma GCC unroll 2
  for (RowanSide side = BLACK; side <= WHITE; side++)
    {
      int before = self->threats[side][cell];
      int after = patterns->threats[side][(guint16) (crossings >> 16 * side)];

      change->threats[side] = before;
      self->threats[side][cell] = after;
      census[side] += census_shares[after] - census_shares[before];
    }
}

static guint64
hash_stone (RowanSide side, int cell)
{
  return rowan_hash (2 * cell + side);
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
  self->n_stones = position->n_stones;
  self->trail.side = position->side_to_move;
  rowan_lines_init (&self->lines, position, rules->columns);
  frame->key = rowan_hash (-(guint64) (rules->columns | rules->rows << 8 | rules->overline << 16)) ^
               (self->trail.side == BLACK ? 0 : SIDE_KEY);

  for (int cell = 0; cell < self->n_cells; cell++)
    {
      int content = rowan_lines_get_content (&self->lines, cell);

      if (content == ROWAN_LINE_EMPTY)
        apply (self, self->patterns, &(RowanFiveChange){ look_up_crossings (self, cell), cell },
               frame->census);
      else
        frame->key ^= hash_stone (content >> 1, cell);
    }
}

guint64
rowan_five_board_get_key_after (const RowanFiveBoard *self, int cell)
{
  return rowan_five_board_now (self)->key ^ hash_stone (self->trail.side, cell) ^ SIDE_KEY;
}

/* Lists the new crossings along one line through a stone on @cell; returns the end of the list. */
ROWAN_INLINE RowanFiveChange *
list_changes (const RowanFiveBoard *self, int cell, int direction, RowanFiveChange *restrict change)
{
  RowanLineSlot slot = self->lines.slots[cell][direction];
  guint64 line = rowan_line_turn (self->lines.bits[slot.line], slot.shift, 2 * ROWAN_HALF_CELLS);
  guint64 around = line >> ROWAN_HALF_BITS;
  int step = self->lines.steps[direction];
  int first = cell - ROWAN_HALF_CELLS * step;
  int shift = ROWAN_KIND_BITS * direction;

  for (guint64 empty = around & around >> 1 & self->reach; empty != 0;)
    {
      int offset = rowan_pop_bit (&empty);
      int other = first + (offset >> 1) * step;
      guint32 before = self->crossings[other];
      guint32 after = (before & ~(ONE_KIND_EACH << shift)) | look_up_kinds (self, line >> offset)
                                                                 << shift;

      change->crossings = after;
      change->cell = other;
      change += after != before;
    }

  return change;
}

void
rowan_five_board_play (RowanFiveBoard *self, int cell)
{
  const RowanFivePatterns *patterns = self->patterns;
  RowanFiveFrame *last = &self->frames[self->trail.length];
  RowanFiveChange *change = &self->changes[last->changes_end];
  RowanFiveChange *end = change + 1;
  guint64 census[ROWAN_N_SIDES] = { last->census[BLACK], last->census[WHITE] };

  rowan_lines_toggle (&self->lines, self->trail.side, cell);
  *change = (RowanFiveChange){ 0, cell };
#pragma GCC unroll 4
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    end = list_changes (self, cell, i, end);
  for (; change < end; change++)
    apply (self, patterns, change, census);

  last[1] = (RowanFiveFrame){ { census[BLACK], census[WHITE] },
                              rowan_five_board_get_key_after (self, cell),
                              (int) (end - self->changes) };
  self->trail.stones[self->trail.length++] = (RowanTrailStone){ cell, self->trail.side };
  self->trail.side = rowan_side_other (self->trail.side);
  self->n_stones++;
}

void
rowan_five_board_undo (RowanFiveBoard *self)
{
  const RowanFiveFrame *frame = &self->frames[self->trail.length--];
  const RowanFiveChange *end = &self->changes[frame->changes_end];
  RowanTrailStone stone = self->trail.stones[self->trail.length];

  self->n_stones--;
  self->trail.side = stone.side;
  rowan_lines_toggle (&self->lines, stone.side, stone.cell);

  for (const RowanFiveChange *next = &self->changes[frame[-1].changes_end]; next < end; next++)
    {
      RowanFiveChange change = *next;

      self->crossings[change.cell] = change.crossings;
      self->threats[BLACK][change.cell] = change.threats[BLACK];
      self->threats[WHITE][change.cell] = change.threats[WHITE];
    }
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
      guint32 pairs = rowan_lines_find_halves (&self->lines, cell, i);

      for (guint64 found = self->patterns->five_cells[side][rowan_halves_of (pairs, side)];
           found != 0;)
        cells[n_found++] = cell + (rowan_pop_bit (&found) - ROWAN_FIVE) * self->lines.steps[i];
    }

  return n_found;
}

/* The two functions below read only the lines, on which they try further stones. */

static gboolean
allows_straight_four (RowanFiveBoard *self, int cell, int direction)
{
  int crossing = (guint16) look_up_crossings (self, cell);
  RowanLegality legality = self->patterns->legalities[crossing];

  return rowan_crossing_get_kind (crossing, direction) == ROWAN_KIND_OPEN_FOUR &&
         self->patterns->threats[BLACK][crossing] == ROWAN_MAKES_OPEN_FOUR &&
         (legality == ROWAN_ALLOWED || !rowan_five_board_has_two_threes (self, cell));
}

static gboolean
is_real_three (RowanFiveBoard *self, int cell, int direction)
{
  guint64 stretch = rowan_lines_get_stretch (&self->lines, cell, direction);

  for (int sign = -1; sign <= 1; sign += 2)
    {
      int offset = sign;

      while ((stretch >> 2 * (ROWAN_FIVE + offset) & ROWAN_LINE_EMPTY) == 1 << BLACK)
        offset += sign;
      if ((stretch >> 2 * (ROWAN_FIVE + offset) & ROWAN_LINE_EMPTY) == ROWAN_LINE_EMPTY &&
          allows_straight_four (self, cell + offset * self->lines.steps[direction], direction))
        return TRUE;
    }

  return FALSE;
}

gboolean
rowan_five_board_has_two_threes (RowanFiveBoard *self, int cell)
{
  int crossing = (guint16) look_up_crossings (self, cell);
  int n_threes = 0;

  rowan_lines_toggle (&self->lines, BLACK, cell);
  for (int i = 0; i < ROWAN_N_DIRECTIONS && n_threes < 2; i++)
    n_threes += rowan_crossing_get_kind (crossing, i) == ROWAN_KIND_OPEN_THREE &&
                is_real_three (self, cell, i);
  rowan_lines_toggle (&self->lines, BLACK, cell);

  return n_threes == 2;
}
