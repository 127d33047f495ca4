/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The exact solver for four in a row under gravity.
 *
 * A score is for the side to move: 0 is a draw, and otherwise (cells + 1 - m) / 2, where m stones
 * are down before the winning one, negative for a loss.
 */

#pragma once

#include "engine/exact/connect4/rowan-solver-threads.h"

/* Serves one call at a time, from any thread. */
typedef struct
{
  /* These may be changed between calls. A table of the same size is kept. */
  guint n_threads;
  gsize table_mb;
  gboolean use_book;
  RowanSolverProgressFunc progress; /* may be NULL */
  gpointer user_data;

  /* Private. */
  RowanSolverThreads threads;
  gsize table_bytes;
} RowanSolver;

typedef struct
{
  int column;            /* from 0; always playable, and proved to reach score.lower */
  RowanScoreRange score; /* of the position */
} RowanSolverChoice;

/* Whether @position is an unfinished game of four in a row under gravity, with one stone a turn
 * and columns * (rows + 1) <= 128. Every call below that takes a position requires this. */
gboolean rowan_solver_supports (const RowanPosition *position);

/* Costs next to nothing: the table is allocated by the first search, and then kept. It starts
 * with one thread, ROWAN_DEFAULT_TABLE_MB and the book. */
RowanSolver *rowan_solver_new (void);
void rowan_solver_free (RowanSolver *self);

/* The nodes that all threads searched in the last call. */
guint64 rowan_solver_get_nodes (const RowanSolver *self);

/* The next three return TRUE if the answer is exact, and FALSE if @limits (which may be NULL) ended
 * the search first. Either way they fill in all that was proved. */

gboolean rowan_solver_solve (RowanSolver *self,
                             const RowanPosition *position,
                             const RowanLimits *limits,
                             RowanScoreRange *score);

/* Settles the cheap columns first, so that one hard column does not hold up the rest. */
gboolean rowan_solver_score_columns (RowanSolver *self,
                                     const RowanPosition *position,
                                     const RowanLimits *limits,
                                     RowanSolverColumns *columns);

/* Finds a column with the best score: the fastest win, or the longest resistance. With @rand it
 * spends a small, fixed number of nodes on looking for equally good columns, and draws one. */
gboolean rowan_solver_choose (RowanSolver *self,
                              const RowanPosition *position,
                              const RowanLimits *limits,
                              GRand *rand,
                              RowanSolverChoice *choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanSolver, rowan_solver_free)
