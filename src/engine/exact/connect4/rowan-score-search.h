/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The search for one position's score, as a series of tests that can be put down and resumed. */

#include "engine/exact/connect4/rowan-book.h"
#include "engine/exact/connect4/rowan-solver-threads.h"

#define ROWAN_NO_LAST_NODE G_MAXUINT64

typedef struct
{
  RowanBitboard board;
  RowanScoreRange score;
  RowanBits move; /* reaches score.lower; 0 if the bound came from the book */
} RowanScoreSearch;

/* Begins with what needs no search, and @book, which may be NULL. The board must not be full, nor
 * hold a line. */
void rowan_score_search_init (RowanScoreSearch *self,
                              const RowanLineShape *shape,
                              const RowanBook *book,
                              const RowanBitboard *board);

static inline gboolean
rowan_score_search_is_settled (const RowanScoreSearch *self)
{
  return self->score.lower == self->score.upper;
}

/* Moves an end of the range so that it lies wholly at or above @target, or wholly below. Returns
 * FALSE if rowan_solver_threads_test() gave up. */
gboolean rowan_score_search_test (RowanScoreSearch *self,
                                  RowanSolverThreads *threads,
                                  int target,
                                  guint64 last_node);

/* Tests until the score is exact, or the threads give up. */
gboolean
rowan_score_search_settle (RowanScoreSearch *self, RowanSolverThreads *threads, guint64 last_node);
