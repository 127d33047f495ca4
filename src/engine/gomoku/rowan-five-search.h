/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The selective search for five in a row, below the root.
 *
 * It leaves most stones out, yet a proved value is sound: a loss counts as proved only where the
 * stones left out are known to lose too. */

#include "engine/gomoku/rowan-five-board.h"
#include "engine/gomoku/rowan-five-history.h"
#include "engine/nnue/rowan-net.h"
#include "engine/search/rowan-worker.h"

/* Depths are in these parts of a stone. */
#define ROWAN_FIVE_STONE 16

typedef struct
{
  RowanWorker *worker;
  RowanFiveBoard board;
  RowanNet evaluator;
  int last_ply; /* for extensions */
  RowanFiveHistory history;

  /* By ply, the refutations since the position two stones earlier was entered. */
  int n_refutations[ROWAN_MAX_TRAIL];
} RowanFiveSearch;

/* How deep a stone is searched, and how deep at first if it is not the first stone tried. */
typedef struct
{
  int full;
  int reduced;
} RowanFiveDepths;

/* The worker's search, at the position of its job, for an iteration to @depth. */
RowanFiveSearch *rowan_five_search_begin (RowanWorker *worker, int depth);

/* The value for the side to move of a stone on @cell, which must not make five. Unless @is_first,
 * it is expected to fail low. @path, which may be NULL, gets the line from that stone on. */
int rowan_five_search_stone (RowanFiveSearch *self,
                             int cell,
                             RowanFiveDepths depths,
                             int alpha,
                             int beta,
                             gboolean is_first,
                             RowanPath *path);

/* How much less deeply to search a stone that comes after @n_tried others, and whose policy is
 * @shortfall below the best. */
int rowan_five_get_reduction (int depth, int n_tried, int shortfall);

static inline int
rowan_five_get_point (const RowanFiveBoard *board, int cell)
{
  RowanCell place = rowan_lines_get_place (&board->lines, cell);

  return rowan_point_at (place.column, place.row);
}
