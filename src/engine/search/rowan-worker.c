/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-worker.h"

#include "engine/common/rowan-threads.h"

#define NODES_PER_POLL 32

/* Even a search with no time at all looks this far, so that its turn makes sense. */
#define GRACE_NODES 150

#define RANDOM_BIAS 4
#define WIDE_RANDOM_BIAS 32
#define CENTRE_BIAS 16

typedef struct
{
  const RowanJob *job;
  RowanWorkFunc func;
  gint n_started; /* these three are atomic */
  gint dismissed;
  guint64 nodes;
} Helpers;

static void
draw_biases (RowanWorker *self)
{
  const RowanRules *rules = &self->board.position.rules;
  int span = rules->columns + rules->rows - 2;
  int taste = self->job->divides_work ? 0 : self->index;
  guint64 seed = rowan_hash (self->job->seed + taste);

  /* Where a search adds no noise to its values, this is all that makes a level's games vary. */
  gboolean needs_variety = self->job->method->finds_long_wins && self->job->level->max_nodes != 0;
  int n_random = taste == 0 && !needs_variety ? RANDOM_BIAS : WIDE_RANDOM_BIAS;

  for (int row = 0; row < rules->rows; row++)
    for (int column = 0; column < rules->columns; column++)
      {
        int point = rowan_point_at (column, row);
        int distance = ABS (2 * column + 1 - rules->columns) + ABS (2 * row + 1 - rules->rows);

        self->bias[point] =
            CENTRE_BIAS * (span - distance) / span + (int) (rowan_hash (seed + point) % n_random);
      }
}

RowanWorker *
rowan_worker_new (const RowanJob *job, int index)
{
  RowanWorker *self = g_new0 (RowanWorker, 1);

  self->job = job;
  self->limits = job->limits;
  self->index = index;
  self->next_poll = index == 0 ? GRACE_NODES : 0;
  rowan_window_counts_init (&self->board, job->position);
  self->is_misled = rowan_level_overlook (job->level, &self->board, job->seed);
  self->evaluator_state = job->method->evaluator->open (&self->board);
  draw_biases (self);

  return self;
}

guint64
rowan_worker_free (RowanWorker *self)
{
  guint64 nodes = self->nodes;

  g_free (self->evaluator_state);
  g_free (self->search_state);
  g_free (self);
  return nodes;
}

void
rowan_worker_poll (RowanWorker *self)
{
  self->next_poll = self->nodes + NODES_PER_POLL;
  self->aborted |= rowan_limits_are_reached (&self->limits, self->nodes);
}

void
rowan_job_report (const RowanJob *job, RowanSearchResult *result)
{
  int n_candidates = result->n_candidates;

  result->elapsed_ms = rowan_limits_get_elapsed_ms (&job->limits);
  result->n_candidates = MIN (n_candidates, job->n_candidates);
  if (job->watch.progress != NULL)
    job->watch.progress (result, job->watch.user_data);
  result->n_candidates = n_candidates;
}

void
rowan_worker_report (const RowanWorker *self, RowanSearchResult *result)
{
  result->nodes = self->nodes;
  if (self->index == 0)
    rowan_job_report (self->job, result);
}

void
rowan_worker_copy_line (const RowanWorker *self, RowanCandidate *candidate)
{
  const RowanWindowCounts *board = &self->board;

  candidate->line_length = MIN (board->ply, ROWAN_MAX_LINE);
  for (int i = 0; i < candidate->line_length; i++)
    candidate->line[i] =
        rowan_point_to_move (rowan_window_counts_get_state (board, i + 1)->last_point);

  candidate->turn.n_moves = MIN (candidate->line_length, self->job->position->stones_left);
  for (int i = 0; i < candidate->turn.n_moves; i++)
    candidate->turn.moves[i] = candidate->line[i];
}

static gpointer
run_helper (gpointer data)
{
  Helpers *helpers = data;
  RowanWorker *worker =
      rowan_worker_new (helpers->job, g_atomic_int_add (&helpers->n_started, 1) + 1);
  RowanSearchResult unused = { 0 };

  worker->limits = (RowanLimits){ &helpers->dismissed, .deadline_us = worker->limits.deadline_us };
  helpers->func (worker, &unused);
  __atomic_fetch_add (&helpers->nodes, rowan_worker_free (worker), __ATOMIC_RELAXED);
  return NULL;
}

void
rowan_job_run (const RowanJob *job, RowanWorkFunc func, RowanSearchResult *result)
{
  RowanWorker *leader = rowan_worker_new (job, 0);
  Helpers helpers = { job, func };
  GPtrArray *threads = rowan_threads_start_helpers (
      rowan_limits_are_reached (&job->limits, 0) ? 1 : job->n_threads, run_helper, &helpers);

  func (leader, result);
  g_atomic_int_set (&helpers.dismissed, TRUE);
  g_ptr_array_unref (threads);
  result->nodes = rowan_worker_free (leader) + helpers.nodes;
}
