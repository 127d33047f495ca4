/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The threads that run a kernel together, and the limits that stop them. */

#include "engine/common/rowan-limits.h"
#include "engine/exact/connect4/kernel/rowan-kernel.h"

/* The score that each column would give the side to move. */
typedef struct
{
  gboolean playable[ROWAN_MAX_SIZE];
  RowanScoreRange scores[ROWAN_MAX_SIZE];
} RowanSolverColumns;

typedef struct
{
  RowanScoreRange score;
  const RowanSolverColumns *columns; /* NULL outside rowan_solver_score_columns() */
  guint64 nodes;
} RowanSolverProgress;

/* Runs on the calling thread: whenever a column is settled, and about ten times a second. */
typedef void (*RowanSolverProgressFunc) (const RowanSolverProgress *progress, gpointer user_data);

typedef struct
{
  RowanLineShape shape;
  RowanKernel *kernel;
  RowanSolverTable table;
  RowanSolverTable near_table; /* of the calling thread */
  guint n_threads;

  RowanLimits limits;
  guint64 n_nodes;
  guint64 own_nodes; /* those of the calling thread, which limits.max_nodes counts */

  /* What progress reports pass on. The owner of the job keeps them current. */
  RowanSolverProgressFunc progress;
  gpointer user_data;
  const RowanScoreRange *reported_score;
  const RowanSolverColumns *reported_columns;
  gint64 next_report_us;
} RowanSolverThreads;

typedef struct
{
  int bound;      /* a lower bound if it is at least the target, else an upper one */
  RowanBits move; /* reaches a lower bound */
} RowanTestResult;

/* Starts with one thread. */
void rowan_solver_threads_init (RowanSolverThreads *self, int columns, int rows, gsize table_bytes);
void rowan_solver_threads_clear (RowanSolverThreads *self);

/* Empties the tables. */
void rowan_solver_threads_forget (RowanSolverThreads *self);

/* Begins a job under @limits, which may be NULL, and counts nodes from zero. */
void rowan_solver_threads_start (RowanSolverThreads *self, const RowanLimits *limits);

void rowan_solver_threads_report (RowanSolverThreads *self);

/* Tests whether @board scores at least @target; see RowanKernel. Gives up, and returns FALSE, at
 * the job's limits or when own_nodes reaches @last_node. */
gboolean rowan_solver_threads_test (RowanSolverThreads *self,
                                    const RowanBitboard *board,
                                    int target,
                                    guint64 last_node,
                                    RowanTestResult *proof);
