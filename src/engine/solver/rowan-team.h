/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The threads that run a kernel together, and the limits that stop them. */

#include "engine/solver/rowan-kernel.h"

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
} RowanTeam;

typedef struct
{
  int bound;      /* a lower bound if it is at least the target, else an upper one */
  RowanBits move; /* reaches a lower bound */
} RowanProof;

/* A team of one. */
void rowan_team_init (RowanTeam *self, int columns, int rows, gsize table_bytes);
void rowan_team_clear (RowanTeam *self);

/* Empties the tables. */
void rowan_team_forget (RowanTeam *self);

/* Begins a job under @limits, which may be NULL, and counts nodes from zero. */
void rowan_team_start (RowanTeam *self, const RowanSolverLimits *limits);

gboolean rowan_team_is_stopped (const RowanTeam *self);
void rowan_team_report (RowanTeam *self);

/* Tests whether @board scores at least @target; see RowanKernel. Gives up, and returns FALSE, at
 * the job's limits or when own_nodes reaches @last_node. */
gboolean rowan_team_test (
    RowanTeam *self, const RowanBitboard *board, int target, guint64 last_node, RowanProof *proof);

G_END_DECLS
