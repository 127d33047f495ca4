/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-blockers.h"

#define BIT(index) (G_GUINT64_CONSTANT (1) << (index))

void
rowan_blockers_init (RowanBlockers *self)
{
  self->n_windows = 0;
  self->n_cells = 0;
  for (int point = 0; point < ROWAN_N_POINTS; point++)
    self->cell_at[point] = 0;
}

static void
add_window (RowanBlockers *self, const RowanWindowCounts *board, int window)
{
  int index = self->n_windows++;
  int n_cells = self->n_cells;
  guint64 cells = 0;

  /* Whether a cell is new is anybody's guess, so this does without a branch. */
  for (guint64 gaps = rowan_window_counts_get_gaps (board, window); gaps != 0;)
    {
      int point = board->points[window + rowan_pop_bit (&gaps)];
      int number = self->cell_at[point];

      self->windows_of[n_cells] = 0;
      n_cells += number == 0;
      number |= -(number == 0) & n_cells;

      self->cell_at[point] = number;
      self->points[number - 1] = point;
      self->windows_of[number - 1] |= BIT (index);
      cells |= BIT (number - 1);
    }

  self->n_cells = n_cells;
  self->windows[index] = window;
  self->cells_of[index] = cells;
}

guint64
rowan_blockers_add (RowanBlockers *self,
                    const RowanWindowCounts *board,
                    RowanSide side,
                    int missing)
{
  guint16 windows[ROWAN_MAX_SLOTS];
  int n_windows = rowan_window_counts_collect (board, side, missing, missing, windows);
  guint64 added = 0;

  for (int i = 0; i < n_windows; i++)
    {
      if (self->n_windows == ROWAN_BLOCKERS_SIZE || self->n_cells + missing > ROWAN_BLOCKERS_SIZE)
        break;

      added |= BIT (self->n_windows);
      add_window (self, board, windows[i]);
    }

  return added;
}

guint64
rowan_blockers_add_threats (RowanBlockers *self, const RowanWindowCounts *board, RowanSide side)
{
  guint64 added = 0;

  for (int missing = 1; missing <= board->position.rules.turn_stones; missing++)
    if (board->now.census[side][missing] != 0)
      added |= rowan_blockers_add (self, board, side, missing);

  return added;
}

gboolean
rowan_blockers_can_block (const RowanBlockers *self, guint64 windows, guint64 cells, int stones)
{
  if (windows == 0 || stones == 0)
    return windows == 0;

  for (guint64 tries = self->cells_of[__builtin_ctzll (windows)] & cells; tries != 0;)
    {
      guint64 rest = windows & ~self->windows_of[rowan_pop_bit (&tries)];

      if (rest == 0 || (stones > 1 && rowan_blockers_can_block (self, rest, cells, stones - 1)))
        return TRUE;
    }

  return FALSE;
}

guint64
rowan_blockers_find_blocks (const RowanBlockers *self, guint64 windows, int stones)
{
  guint64 blocks = 0;

  for (guint64 tries = self->cells_of[__builtin_ctzll (windows)]; tries != 0;)
    {
      int cell = rowan_pop_bit (&tries);

      if (rowan_blockers_can_block (self, windows & ~self->windows_of[cell], G_MAXUINT64,
                                    stones - 1))
        blocks |= BIT (cell);
    }

  return blocks;
}

int
rowan_blockers_list (const RowanWindowCounts *board, int points[ROWAN_BLOCKERS_SIZE])
{
  RowanBlockers self;
  guint64 threats;
  int n_points = 0;

  rowan_blockers_init (&self);
  threats = rowan_blockers_add_threats (&self, board, rowan_side_other (board->now.side));
  for (guint64 blocks = rowan_blockers_find_blocks (&self, threats, board->now.stones_left);
       blocks != 0;)
    {
      points[n_points] = self.points[rowan_pop_bit (&blocks)];
      n_points += !rowan_window_counts_is_forbidden (board, points[n_points]);
    }

  return n_points;
}
