/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Hands out the stones of a position, the most promising first. Each stage of the list is made
 * only if the search gets that far. For a board on which nobody has a four. */

#include "engine/gomoku/rowan-five-board.h"
#include "engine/gomoku/rowan-five-history.h"
#include "engine/nnue/rowan-net.h"

typedef struct
{
  RowanFiveBoard *board;
  RowanNet *evaluator;
  int first_cell;
  RowanFiveAdvice advice;

  gboolean is_defending; /* then the stones that are not listed lose */
  gboolean is_complete;  /* no stone that could help is left unlisted */
  gboolean has_given_first;
  gboolean is_rated;
  int best_policy;
  int last_rank;

  /* How much less promising the stone last given is than the best. */
  int shortfall;

  int n_cells;
  int cells[ROWAN_MAX_CELLS];
  int ranks[ROWAN_MAX_CELLS]; /* policy and cell in one number */
} RowanFivePicker;

/* @first_cell, which comes first, may be ROWAN_NO_INDEX. */
void rowan_five_picker_init (RowanFivePicker *self,
                             RowanFiveBoard *board,
                             RowanNet *evaluator,
                             int first_cell,
                             RowanFiveAdvice advice);

/* The next legal stone, or ROWAN_NO_INDEX. Stones that fall short of the best by more than
 * @tolerance are dropped for good. */
int rowan_five_picker_next (RowanFivePicker *self, int tolerance);

/* Once a picker that is not complete has run out: goes on to the cells far from all stones. */
void rowan_five_picker_widen (RowanFivePicker *self);
