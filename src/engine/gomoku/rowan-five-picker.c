/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-five-picker.h"

#include "engine/gomoku/rowan-five-tactics.h"

#define CELL_ROOM (1 << ROWAN_POINT_BITS)
#define KILLER_BONUS 140
#define COUNTER_BONUS 80
#define MERIT_BONUS 128

void
rowan_five_picker_init (RowanFivePicker *self,
                        RowanFiveBoard *board,
                        RowanNet *evaluator,
                        int first_cell,
                        RowanFiveAdvice advice)
{
  self->board = board;
  self->evaluator = evaluator;
  self->first_cell = first_cell;
  self->advice = advice;
  self->n_cells = rowan_five_list_defences (board, self->cells);
  self->is_complete = self->is_defending = self->n_cells >= 0;
  self->has_given_first = self->is_rated = FALSE;
  self->shortfall = 0;
}

static void
rate (RowanFivePicker *self)
{
  RowanFiveAdvice advice = self->advice;
  int n_kept = 0;

  rowan_net_follow (self->evaluator, &self->board->trail);
  rowan_net_rate (self->evaluator, self->is_defending, self->cells, self->n_cells, self->ranks);
  self->is_rated = TRUE;
  self->best_policy = G_MININT16;

  for (int i = 0; i < self->n_cells; i++)
    {
      int cell = self->cells[i];
      int policy = self->ranks[i] + advice.merits[cell] * MERIT_BONUS / ROWAN_FIVE_MOST_MERIT;
      int bonus = (cell == advice.killer) * KILLER_BONUS + (cell == advice.counter) * COUNTER_BONUS;

      self->best_policy = MAX (self->best_policy, policy);
      self->ranks[n_kept] = (policy + bonus) * CELL_ROOM + cell;
      n_kept += cell != self->first_cell;
    }

  self->n_cells = n_kept;
}

/* Drops the ranks below @least, and returns the highest. */
static int
sift (RowanFivePicker *self, int least, int taken)
{
  int best = G_MININT;
  int n_kept = 0;

  for (int i = 0; i < self->n_cells; i++)
    {
      int rank = self->ranks[i];

      self->ranks[n_kept] = rank;
      n_kept += (rank >= least) & (rank != taken);
      best = MAX (best, rank != taken ? rank : G_MININT);
    }

  self->n_cells = n_kept;
  return best;
}

int
rowan_five_picker_next (RowanFivePicker *self, int tolerance)
{
  RowanFiveBoard *board = self->board;

  if (!self->has_given_first)
    {
      self->has_given_first = TRUE;
      self->last_rank = G_MININT;
      if (self->first_cell < board->n_cells &&
          rowan_five_board_is_empty (board, self->first_cell) &&
          rowan_five_board_allows (board, self->first_cell))
        return self->first_cell;
    }

  if (!self->is_rated)
    {
      if (!self->is_defending)
        self->n_cells =
            rowan_five_board_list (board, ROWAN_SIDE_NONE, ROWAN_MAKES_SOMETHING, self->cells);
      rate (self);
    }

  while (TRUE)
    {
      self->last_rank = sift (self, (self->best_policy - tolerance) * CELL_ROOM, self->last_rank);
      if (self->n_cells == 0)
        return ROWAN_NO_INDEX;

      self->shortfall = MAX (self->best_policy - (self->last_rank >> ROWAN_POINT_BITS), 0);
      if (rowan_five_board_allows (board, self->last_rank & ROWAN_POINT_MASK))
        return self->last_rank & ROWAN_POINT_MASK;
    }
}

void
rowan_five_picker_widen (RowanFivePicker *self)
{
  const RowanFiveBoard *board = self->board;

  self->n_cells = 0;
  for (int cell = 0; cell < board->n_cells; cell++)
    if (rowan_five_board_is_empty (board, cell) &&
        board->threats[ROWAN_SIDE_FIRST][cell] == ROWAN_MAKES_NOTHING &&
        board->threats[ROWAN_SIDE_SECOND][cell] == ROWAN_MAKES_NOTHING)
      self->cells[self->n_cells++] = cell;

  rate (self);
  self->is_complete = TRUE;
}
