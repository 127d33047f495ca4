/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The exact solver for four in a row under gravity.
 *
 * A score is for the side to move: 0 is a draw, and otherwise (cells + 1 - m) / 2, where m stones
 * are down before the winning one, negative for a loss.
 */

#pragma once

#include "core/rules/rowan-position.h"

G_BEGIN_DECLS

#define ROWAN_SOLVER_MAX_COLUMNS 26
#define ROWAN_SOLVER_DEFAULT_TABLE_MB 64

/* Serves one call at a time, from any thread. */
typedef struct RowanSolver RowanSolver;

/* What is proved about a score. It is exact when the two ends meet. */
typedef struct
{
  int lower;
  int upper;
} RowanScoreRange;

/* The score that each column would give the side to move. */
typedef struct
{
  gboolean playable[ROWAN_SOLVER_MAX_COLUMNS];
  RowanScoreRange scores[ROWAN_SOLVER_MAX_COLUMNS];
} RowanSolverColumns;

typedef struct
{
  RowanScoreRange score;
  const RowanSolverColumns *columns; /* NULL outside rowan_solver_score_columns() */
  guint64 nodes;
} RowanSolverProgress;

/* Runs on the calling thread: whenever a column is settled, and about ten times a second. */
typedef void (*RowanSolverProgressFunc) (const RowanSolverProgress *progress, gpointer user_data);

/* Zero in any field means "none". */
typedef struct
{
  const gint *stop;   /* read atomically; the call ends soon after it turns non-zero */
  gint64 deadline_us; /* on the clock of g_get_monotonic_time() */
  guint64 max_nodes;  /* of the calling thread */
  RowanSolverProgressFunc progress;
  gpointer user_data;
} RowanSolverLimits;

typedef struct
{
  int column;            /* from 0; always playable, and proved to reach score.lower */
  RowanScoreRange score; /* of the position */
} RowanSolverChoice;

/* Whether @position is an unfinished game of four in a row under gravity, with one stone a turn
 * and columns * (rows + 1) <= 128. Every call below that takes a position requires this. */
gboolean rowan_solver_supports (const RowanPosition *position);

/* Costs next to nothing: the table is allocated by the first search, and then kept. */
RowanSolver *rowan_solver_new (void);
void rowan_solver_free (RowanSolver *self);

/* The defaults are one thread, ROWAN_SOLVER_DEFAULT_TABLE_MB and the book. Setting the value that
 * is already in force keeps the table. */
void rowan_solver_set_threads (RowanSolver *self, guint threads);
void rowan_solver_set_table_mb (RowanSolver *self, gsize megabytes);
void rowan_solver_set_use_book (RowanSolver *self, gboolean use_book);

/* The nodes that all threads searched in the last call. */
guint64 rowan_solver_get_nodes (const RowanSolver *self);

/* The next three return TRUE if the answer is exact, and FALSE if @limits (which may be NULL) ended
 * the search first. Either way they fill in all that was proved. */

gboolean rowan_solver_solve (RowanSolver *self,
                             const RowanPosition *position,
                             const RowanSolverLimits *limits,
                             RowanScoreRange *score);

/* Settles the cheap columns first, so that one hard column does not hold up the rest. */
gboolean rowan_solver_score_columns (RowanSolver *self,
                                     const RowanPosition *position,
                                     const RowanSolverLimits *limits,
                                     RowanSolverColumns *columns);

/* Finds a column with the best score: the fastest win, or the longest resistance. With @rand it
 * spends a small, fixed number of nodes on looking for equally good columns, and draws one. */
gboolean rowan_solver_choose (RowanSolver *self,
                              const RowanPosition *position,
                              const RowanSolverLimits *limits,
                              GRand *rand,
                              RowanSolverChoice *choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanSolver, rowan_solver_free)

G_END_DECLS
