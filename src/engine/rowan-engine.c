/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-engine.h"

#include "core/rules/rowan-tactics.h"
#include "engine/common/rowan-pages.h"
#include "engine/exact/rowan-connect4-adapter.h"
#include "engine/exact/rowan-forced-win.h"
#include "engine/exact/rowan-minimax.h"
#include "engine/gomoku/rowan-opening-play.h"
#include "engine/rowan-methods.h"
#include "engine/search/rowan-deepening.h"

/* A level with a node limit starts each turn with an empty table of its own, so that it plays alike
 * whatever was searched before. */
#define TABLE_BYTES_PER_NODE 32

#define NODES_PER_US 1

#define MINIMAX_SHARE 50

/* The estimates that are shown while a position is being solved. */
#define ESTIMATE_NODES 40000
#define PREVIEW_NODES 4000

struct _RowanEngine
{
  RowanHashTable *table;
  int table_mb;
  RowanSolver *solver;
};

RowanEngine *
rowan_engine_new (void)
{
  return g_new0 (RowanEngine, 1);
}

void
rowan_engine_free (RowanEngine *self)
{
  g_clear_pointer (&self->table, rowan_hash_table_free);
  g_clear_pointer (&self->solver, rowan_solver_free);
  g_free (self);
}

static int
get_table_mb (const RowanBudget *budget)
{
  return CLAMP (budget->table_mb, 1, ROWAN_MAX_TABLE_MB);
}

/* A short search would touch a fresh page of a large table at nearly every node, and spend most of
 * its time on the faults. */
static int
get_useful_mb (const RowanJob *job, int most_mb)
{
  const RowanLimits *limits = &job->limits;
  guint64 nodes = rowan_limits_cap_nodes (
      limits, limits->deadline_us != 0
                  ? (guint64) (limits->deadline_us - limits->start_us) * NODES_PER_US
                  : G_MAXUINT64);
  int mb = 1;

  while (mb < most_mb && mb * ROWAN_MEGABYTE / TABLE_BYTES_PER_NODE / job->n_threads < nodes)
    mb *= 2;
  return MIN (mb, most_mb);
}

static RowanHashTable *
prepare_table (RowanEngine *self, const RowanJob *job, const RowanBudget *budget)
{
  int useful_mb = get_useful_mb (job, get_table_mb (budget));

  if (self->table_mb < useful_mb || self->table_mb > get_table_mb (budget))
    {
      g_clear_pointer (&self->table, rowan_hash_table_free);
      self->table_mb = useful_mb;
      self->table = rowan_hash_table_new (self->table_mb * ROWAN_MEGABYTE);
    }

  rowan_hash_table_age (self->table);
  return self->table;
}

static RowanSolver *
prepare_solver (RowanEngine *self, const RowanJob *job, const RowanBudget *budget)
{
  if (self->solver == NULL)
    self->solver = rowan_solver_new ();

  self->solver->n_threads = job->n_threads;
  self->solver->table_mb = get_table_mb (budget);
  self->solver->use_book = budget->use_book;
  return self->solver;
}

static RowanJob
make_job (const RowanPosition *position,
          const RowanBudget *budget,
          const RowanEngineWatch *watch,
          int level)
{
  return (RowanJob){
    .position = position,
    .level = rowan_level_get (level, &position->rules),
    .method = rowan_method_choose (position, rowan_level_get (level, &position->rules)),
    .limits = rowan_limits_start (budget, position, watch != NULL ? watch->stop : NULL),
    .watch = watch != NULL ? *watch : (RowanEngineWatch){ 0 },
    /* One seed for a whole game must not mean the same oversights on every turn. */
    .seed = rowan_hash (rowan_hash (budget->has_seed ? budget->seed : g_random_int ()) +
                        position->n_stones),
    .n_threads = CLAMP (budget->threads, 1, ROWAN_MAX_THREADS),
    .n_candidates = CLAMP (budget->n_candidates, 1, ROWAN_MAX_CANDIDATES),
    .explains = budget->explains,
  };
}

static void
search_with_nodes (RowanJob job, int nodes, RowanSearchResult *result)
{
  g_autoptr (RowanHashTable) table = rowan_hash_table_new ((gsize) nodes * TABLE_BYTES_PER_NODE);

  job.table = table;
  job.n_threads = 1;
  job.limits.max_nodes = rowan_limits_cap_nodes (&job.limits, nodes);
  rowan_job_run (&job, rowan_deepening_run, result);
}

/* Returns whether that settled the turn. If not, @result has a candidate only if it cannot lose. */
static gboolean
try_perfect_play (RowanEngine *self,
                  RowanJob job,
                  const RowanBudget *budget,
                  RowanSearchResult *result)
{
  if (rowan_solver_supports (job.position) && job.n_candidates > 1)
    {
      RowanJob every_column = job;

      every_column.n_candidates = ROWAN_MAX_CANDIDATES;
      every_column.watch.progress = NULL;
      search_with_nodes (every_column, ESTIMATE_NODES, result);
      rowan_connect4_adapter_score_columns (prepare_solver (self, &job, budget), &job, result);
      result->n_candidates = MIN (result->n_candidates, job.n_candidates);
      return TRUE;
    }

  if (!rowan_engine_aims_to_solve (job.position))
    return FALSE;

  /* Solving has nothing to show until it is done. */
  if (job.watch.progress != NULL)
    search_with_nodes (job, PREVIEW_NODES, &(RowanSearchResult){ 0 });
  if (rowan_solver_supports (job.position))
    return rowan_connect4_adapter_choose (prepare_solver (self, &job, budget), job, result);

  job.table = prepare_table (self, &job, budget);
  job.method = &rowan_general_method;
  job.limits = rowan_limits_take_share (&job.limits, MINIMAX_SHARE);
  rowan_job_run (&job, rowan_minimax_choose, result);
  return result->n_candidates > 0;
}

static void
search_at_full_strength (RowanEngine *self,
                         RowanJob job,
                         const RowanBudget *budget,
                         RowanSearchResult *result)
{
  RowanSearchResult estimate = { 0 };

  if (try_perfect_play (self, job, budget, result))
    return;

  job.table = prepare_table (self, &job, budget);
  job.divides_work = job.n_threads > 1;
  rowan_job_run (&job, rowan_deepening_run, &estimate);

  estimate.nodes += result->nodes;
  if (result->n_candidates > 0 && !rowan_score_is_win (estimate.best.score))
    estimate.best = result->best;
  *result = estimate;
}

void
rowan_engine_search (RowanEngine *self,
                     const RowanPosition *position,
                     const RowanBudget *budget,
                     const RowanEngineWatch *watch,
                     RowanSearchResult *result)
{
  RowanJob job = make_job (position, budget, watch, budget->level);

  g_return_if_fail (position->outcome == ROWAN_OUTCOME_UNFINISHED);

  *result = (RowanSearchResult){ 0 };
  if (position->opening != ROWAN_OPENING_NONE)
    rowan_opening_play_decide (rowan_engine_search, self, &job, budget, result);
  else if (job.level->max_nodes != 0)
    search_with_nodes (
        job, job.method == &rowan_general_method ? job.level->max_nodes : job.level->network_nodes,
        result);
  else
    search_at_full_strength (self, job, budget, result);

  rowan_job_report (&job, result);
}

RowanScore
rowan_engine_solve (RowanEngine *self,
                    const RowanPosition *position,
                    const RowanBudget *budget,
                    const RowanEngineWatch *watch)
{
  RowanJob job = make_job (position, budget, watch, ROWAN_MAX_LEVEL);
  RowanSearchResult result = { 0 };

  g_return_val_if_fail (position->outcome == ROWAN_OUTCOME_UNFINISHED, result.best.score);

  if (rowan_solver_supports (position))
    return rowan_connect4_adapter_solve (prepare_solver (self, &job, budget), &job);

  job.table = prepare_table (self, &job, budget);
  job.method = &rowan_general_method;
  rowan_job_run (&job, rowan_minimax_solve, &result);
  return result.best.score;
}

void
rowan_engine_prove (RowanEngine *self,
                    const RowanPosition *position,
                    RowanSide side,
                    RowanWinKind kind,
                    const RowanBudget *budget,
                    const RowanEngineWatch *watch,
                    RowanProof *proof)
{
  RowanJob job = make_job (position, budget, watch, ROWAN_MAX_LEVEL);
  RowanPosition *start = &proof->start;

  g_return_if_fail (position->outcome == ROWAN_OUTCOME_UNFINISHED);

  *proof = (RowanProof){ .start = *position };
  rowan_position_leave_opening (start);
  if (side != start->side_to_move)
    {
      *start = rowan_tactics_hand_over (start);
      start->n_passes = 0;
    }

  /* The same position gets the same sequence, whatever the seed. */
  job.seed = 0;
  job.position = start;
  job.method = &rowan_general_method;
  job.n_threads = 1;
  job.table = prepare_table (self, &job, budget);
  rowan_forced_win_prove (&job, kind, proof);
}

gboolean
rowan_engine_aims_to_solve (const RowanPosition *position)
{
  return rowan_solver_supports (position) || rowan_minimax_is_promising (position);
}
