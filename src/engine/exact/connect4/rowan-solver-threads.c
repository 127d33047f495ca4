/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-solver-threads.h"

#define NODES_PER_POLL 64

/* Each of the first nodes may touch a new huge page, which can take milliseconds, so each polls. */
#define COLD_NODES 256

/* A test that ends sooner is not worth starting a thread for. */
#define NODES_BEFORE_HELP 4096

#define NEAR_TABLE_BYTES ((gsize) 256 * 1024)
#define REPORT_INTERVAL_US (100 * G_TIME_SPAN_MILLISECOND)

/* One test. Every thread searches the whole of it, and the first to finish answers. */
typedef struct
{
  RowanSolverThreads *threads;
  const RowanBitboard *board;
  int target;
  guint64 last_node;
  GPtrArray *helpers;
  guint64 *claims;
  guint64 helper_nodes; /* atomic; added as each helper ends */
  gint over;            /* atomic */
  gboolean answered;
  RowanTestResult proof;
} Test;

typedef struct
{
  RowanKernelWorker worker;
  Test *test;
} Member;

void
rowan_solver_threads_init (RowanSolverThreads *self, int columns, int rows, gsize table_bytes)
{
  *self = (RowanSolverThreads){ .n_threads = 1 };
  rowan_shape_init (&self->shape, columns, rows);
  self->kernel = rowan_kernel_choose (&self->shape, rowan_vectors_detect ());
  rowan_solver_table_init (&self->table, table_bytes);
  rowan_solver_table_init (&self->near_table, NEAR_TABLE_BYTES);
}

void
rowan_solver_threads_clear (RowanSolverThreads *self)
{
  rowan_solver_table_clear (&self->table);
  rowan_solver_table_clear (&self->near_table);
  *self = (RowanSolverThreads){ 0 };
}

void
rowan_solver_threads_forget (RowanSolverThreads *self)
{
  memset (self->table.words, 0, self->table.n_words * sizeof (guint64));
  memset (self->near_table.words, 0, self->near_table.n_words * sizeof (guint64));
}

void
rowan_solver_threads_start (RowanSolverThreads *self, const RowanLimits *limits)
{
  self->limits = limits != NULL ? *limits : (RowanLimits){ 0 };
  self->n_nodes = 0;
  self->own_nodes = 0;
  self->next_report_us = g_get_monotonic_time () + REPORT_INTERVAL_US;
}

void
rowan_solver_threads_report (RowanSolverThreads *self)
{
  RowanSolverProgress progress = { .columns = self->reported_columns, .nodes = self->n_nodes };

  if (self->progress == NULL)
    return;
  progress.score = *self->reported_score;
  self->progress (&progress, self->user_data);
  self->next_report_us = g_get_monotonic_time () + REPORT_INTERVAL_US;
}

static void
run_member (Member *member)
{
  Test *test = member->test;
  int bound = test->threads->kernel (&member->worker, test->board, test->target);

  if (g_atomic_int_compare_and_exchange (&test->over, FALSE, TRUE) && !member->worker.aborted)
    {
      test->proof = (RowanTestResult){ bound, member->worker.proving_move };
      test->answered = TRUE;
    }
}

static Member
make_member (Test *test, void (*poll) (RowanKernelWorker *))
{
  return (Member){ { .shape = &test->threads->shape,
                     .table = test->threads->table,
                     .near_table = test->threads->near_table,
                     .claims = test->claims,
                     .poll = poll,
                     .next_poll = 1 },
                   test };
}

static void
schedule_poll (RowanKernelWorker *worker)
{
  worker->next_poll += worker->nodes < COLD_NODES ? 1 : NODES_PER_POLL;
}

static void
poll_helper (RowanKernelWorker *worker)
{
  Test *test = ((Member *) worker)->test;

  worker->aborted = g_atomic_int_get (&test->over);
  schedule_poll (worker);
}

static gpointer
run_helper (gpointer data)
{
  Test *test = data;
  Member member = make_member (test, poll_helper);

  rowan_solver_table_init (&member.worker.near_table, NEAR_TABLE_BYTES);
  run_member (&member);
  rowan_solver_table_clear (&member.worker.near_table);
  __atomic_fetch_add (&test->helper_nodes, member.worker.nodes, __ATOMIC_RELAXED);
  return NULL;
}

static void
count_own_nodes (RowanSolverThreads *self, guint64 nodes)
{
  self->own_nodes += nodes;
  self->n_nodes += nodes;
}

static void
poll_caller (RowanKernelWorker *worker)
{
  Test *test = ((Member *) worker)->test;
  RowanSolverThreads *threads = test->threads;

  schedule_poll (worker);
  if (worker->nodes % NODES_PER_POLL == 0)
    count_own_nodes (threads, NODES_PER_POLL);
  worker->aborted = g_atomic_int_get (&test->over) || threads->own_nodes >= test->last_node ||
                    rowan_limits_are_reached (&threads->limits, threads->own_nodes);
  if (worker->nodes == NODES_BEFORE_HELP && threads->n_threads > 1 && !worker->aborted)
    test->helpers = rowan_threads_start_helpers (threads->n_threads, run_helper, test);
  if (threads->progress != NULL && g_get_monotonic_time () >= threads->next_report_us)
    rowan_solver_threads_report (threads);
}

gboolean
rowan_solver_threads_test (RowanSolverThreads *self,
                           const RowanBitboard *board,
                           int target,
                           guint64 last_node,
                           RowanTestResult *proof)
{
  g_autofree guint64 *claims = self->n_threads > 1 ? g_new0 (guint64, ROWAN_N_CLAIMS) : NULL;
  Test test = {
    .threads = self, .board = board, .target = target, .last_node = last_node, .claims = claims
  };
  Member caller = make_member (&test, poll_caller);

  if (self->own_nodes >= last_node || rowan_limits_are_reached (&self->limits, self->own_nodes))
    return FALSE;

  run_member (&caller);
  g_clear_pointer (&test.helpers, g_ptr_array_unref);
  count_own_nodes (self, caller.worker.nodes % NODES_PER_POLL);
  self->n_nodes += test.helper_nodes;
  *proof = test.proof;
  return test.answered;
}
