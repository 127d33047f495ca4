/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-worker.h"

#define NODES_PER_POLL 32

/* Even a search with no time at all looks this far, so that its turn makes sense. */
#define GRACE_NODES 150

#define RANDOM_BIAS 4
#define HELPER_RANDOM_BIAS 32
#define CENTRE_BIAS 16

typedef struct
{
  const RowanJob *job;
  RowanWorkFunc func;
  int index;
  const gint *dismissed;
  guint64 nodes;
  GThread *thread;
} Helper;

static void
draw_biases (RowanWorker *self)
{
  const RowanRules *rules = rowan_window_counts_get_rules (&self->lines);
  int span = rules->columns + rules->rows - 2;
  int taste = self->job->divides_work ? 0 : self->index;
  guint64 seed = rowan_hash (self->job->seed + taste);
  int n_random = taste == 0 ? RANDOM_BIAS : HELPER_RANDOM_BIAS;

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
  rowan_window_counts_init (&self->lines, job->position);
  self->is_misled = rowan_level_overlook (job->level, &self->lines, job->seed);
  draw_biases (self);

  return self;
}

void
rowan_worker_poll (RowanWorker *self)
{
  self->next_poll = self->nodes + NODES_PER_POLL;
  if (self->nodes >= self->limits.max_nodes || rowan_limits_have_expired (&self->limits))
    self->aborted = TRUE;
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
  const RowanWindowCounts *lines = &self->lines;

  candidate->line_length = MIN (lines->ply, ROWAN_MAX_LINE);
  for (int i = 0; i < candidate->line_length; i++)
    candidate->line[i] =
        rowan_point_to_move (rowan_window_counts_get_state (lines, i + 1)->last_point);

  candidate->turn.n_moves = MIN (candidate->line_length, self->job->position->stones_left);
  for (int i = 0; i < candidate->turn.n_moves; i++)
    candidate->turn.moves[i] = candidate->line[i];
}

static gpointer
run_helper (gpointer data)
{
  Helper *helper = data;
  g_autofree RowanWorker *worker = rowan_worker_new (helper->job, helper->index);
  RowanSearchResult unused = { 0 };

  worker->limits.stop = helper->dismissed;
  worker->limits.last_start_us = G_MAXINT64;
  worker->limits.max_nodes = G_MAXUINT64;
  helper->func (worker, &unused);
  helper->nodes = worker->nodes;

  return NULL;
}

void
rowan_job_run (const RowanJob *job, RowanWorkFunc func, RowanSearchResult *result)
{
  g_autofree RowanWorker *leader = rowan_worker_new (job, 0);
  g_autofree Helper *helpers = g_new0 (Helper, job->n_threads);
  gint dismissed = FALSE;

  /* A thread that cannot be had is merely missed. */
  for (int i = 1; i < job->n_threads && !rowan_limits_have_expired (&job->limits); i++)
    {
      helpers[i] = (Helper){ job, func, i, &dismissed };
      helpers[i].thread = g_thread_try_new ("rowan-helper", run_helper, &helpers[i], NULL);
    }

  func (leader, result);
  result->nodes = leader->nodes;
  g_atomic_int_set (&dismissed, TRUE);

  for (int i = 1; i < job->n_threads; i++)
    if (helpers[i].thread != NULL)
      {
        g_thread_join (helpers[i].thread);
        result->nodes += helpers[i].nodes;
      }
}
