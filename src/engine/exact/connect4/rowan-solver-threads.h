/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The threads that run a kernel together, and the limits that stop them. */

#include "engine/exact/connect4/rowan-kernel.h"

G_BEGIN_DECLS

typedef struct
{
  RowanShape shape;
  RowanKernel *kernel;
  RowanSolverTable table;
  RowanSolverTable near_table; /* of the calling thread */
  guint n_threads;

  RowanSolverLimits limits;
  guint64 n_nodes;
  guint64 own_nodes; /* those of the calling thread, which limits.max_nodes counts */

  /* What progress reports pass on. The owner of the job keeps them current. */
  const RowanScoreRange *reported_score;
  const RowanSolverColumns *reported_columns;
  gint64 next_report_us;
} RowanSolverThreads;

typedef struct
{
  int bound;      /* a lower bound if it is at least the target, else an upper one */
  RowanBits move; /* reaches a lower bound */
} RowanProof;

/* A team of one. */
void rowan_solver_threads_init (RowanSolverThreads *self, int columns, int rows, gsize table_bytes);
void rowan_solver_threads_clear (RowanSolverThreads *self);

/* Empties the tables. */
void rowan_solver_threads_forget (RowanSolverThreads *self);

/* Begins a job under @limits, which may be NULL, and counts nodes from zero. */
void rowan_solver_threads_start (RowanSolverThreads *self, const RowanSolverLimits *limits);

gboolean rowan_solver_threads_is_stopped (const RowanSolverThreads *self);
void rowan_solver_threads_report (RowanSolverThreads *self);

/* Tests whether @board scores at least @target; see RowanKernel. Gives up, and returns FALSE, at
 * the job's limits or when own_nodes reaches @last_node. */
gboolean rowan_solver_threads_test (RowanSolverThreads *self,
                                    const RowanBitboard *board,
                                    int target,
                                    guint64 last_node,
                                    RowanProof *proof);

G_END_DECLS
