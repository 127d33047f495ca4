/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* One thread's share of a search. */

#include "engine/common/rowan-evaluator.h"
#include "engine/common/rowan-hash-table.h"
#include "engine/common/rowan-limits.h"
#include "engine/rowan-levels.h"
#include "engine/search/rowan-forcing.h"

/* Depths are in fractions of a stone. */
#define ROWAN_STONE_DEPTH 4
#define ROWAN_MAX_DEPTH (60 * ROWAN_STONE_DEPTH)
#define ROWAN_MAX_PLY 100

/* For following a proved line, whose moves the table mostly knows already. */
#define ROWAN_LINE_NODES 30000
#define ROWAN_EXPLAINED_LINE_NODES 20000000

typedef struct
{
  int length;
  guint16 points[ROWAN_MAX_LINE];
} RowanPath;

/* The best turn that was found, with what follows it. */
typedef struct
{
  RowanPath path; /* empty if the search ended too soon, or if every turn is excluded */
  int value;
} RowanChoice;

typedef struct _RowanWorker RowanWorker;

/* Searches the root to @depth. @previous is the answer of the last iteration, and is tried first.
 * The turns that lead to the @excluded position keys are left out. */
typedef RowanChoice RowanChooseFunc (RowanWorker *worker,
                                     int depth,
                                     const RowanChoice *previous,
                                     const guint64 *excluded,
                                     int n_excluded);

/* A search and an evaluator. */
typedef struct
{
  RowanChooseFunc *choose;
  const RowanEvaluator *evaluator;
  gboolean finds_long_wins; /* sooner than the threat search would, though not the shortest */

  /* Estimates show only half of the log-odds. In Gomoku the first stone all but wins with best
   * play, but between people the game is open, and their errors must still show. */
  gboolean tempers_estimates;
} RowanMethod;

/* What all threads are asked. */
typedef struct
{
  const RowanPosition *position;
  const RowanLevel *level;
  const RowanMethod *method;
  RowanHashTable *table;
  RowanLimits limits;
  RowanEngineWatch watch; /* its stop flag is read through the limits */
  guint64 seed;
  int n_threads;
  int n_candidates;
  gboolean explains;  /* as in RowanBudget */
  gboolean is_sequel; /* it only continues the line of another job */

  /* The threads divide one tree among them. Otherwise each likes other cells, and goes its way. */
  gboolean divides_work;
} RowanJob;

struct _RowanWorker
{
  RowanWindowCounts board;
  gpointer evaluator_state;
  gpointer search_state; /* what a search keeps between iterations, or NULL; freed with g_free() */
  const RowanJob *job;
  RowanLimits limits;
  int index; /* 0 for the thread that leads and answers; the others only fill the table */
  guint64 nodes;
  guint64 next_poll;
  gboolean aborted;   /* once set, every value that a search returns is meaningless */
  gboolean is_misled; /* the level overlooks something */

  /* A small liking for each cell: for the centre, and at random to break ties. */
  int bias[ROWAN_N_POINTS];

  /* By side, and by its place in a run of threats, the last turn that won. */
  RowanForcingTurn winning_turns[ROWAN_N_SIDES][ROWAN_MAX_FORCING_RUN];
};

typedef void (*RowanWorkFunc) (RowanWorker *worker, RowanSearchResult *result);

RowanWorker *rowan_worker_new (const RowanJob *job, int index);

/* Returns the nodes that it took. */
guint64 rowan_worker_free (RowanWorker *self);

/* Runs @func on the job's threads until the calling one, which leads, returns. */
void rowan_job_run (const RowanJob *job, RowanWorkFunc func, RowanSearchResult *result);

/* Fills in the time of @result, and shows it to the caller. */
void rowan_job_report (const RowanJob *job, RowanSearchResult *result);

/* Fills in the counters of @result, and shows it to the caller if this thread leads. */
void rowan_worker_report (const RowanWorker *self, RowanSearchResult *result);

/* Takes the moves played on the board since the root as the turn and line of @candidate. */
void rowan_worker_copy_line (const RowanWorker *self, RowanCandidate *candidate);

void rowan_worker_poll (RowanWorker *self);

/* Counts a node. Returns FALSE once the search has to end. */
static inline gboolean
rowan_worker_enter_node (RowanWorker *self)
{
  if (++self->nodes >= self->next_poll)
    rowan_worker_poll (self);
  return !self->aborted;
}
