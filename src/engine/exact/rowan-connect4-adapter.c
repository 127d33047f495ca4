/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/rowan-connect4-adapter.h"

#include "engine/common/rowan-value.h"

/* The percentage of a turn that the solver gets. With the book, the standard board is nearly always
 * solved in time. */
#define STANDARD_SHARE 97
#define OTHER_SHARE 60

/* The rest is for the lines of the columns that were settled. */
#define COLUMNS_SHARE 90

typedef struct
{
  const RowanJob *job;
  RowanSearchResult *result;
} Reporter;

static RowanScore
convert_score (RowanScoreRange range, const RowanPosition *position)
{
  int score = range.lower > 0 ? range.lower : MIN (range.upper, 0);
  int stones_before = rowan_rules_count_cells (&position->rules) + 1 - 2 * ABS (score);
  int value;

  /* Two counts of stones give each score; only one of them falls on the winner's turn. */
  stones_before -= (stones_before + position->n_stones + (score < 0)) % 2;
  value = score > 0 ? ROWAN_VALUE_WIN - stones_before : stones_before - ROWAN_VALUE_WIN;

  return rowan_value_to_score (score != 0 ? value : 0, position, range.lower == range.upper);
}

static void
adopt_scores (const Reporter *reporter, const RowanSolverColumns *columns)
{
  RowanSearchResult *result = reporter->result;

  for (int i = 0; i < result->n_candidates; i++)
    {
      RowanCandidate *candidate = &result->candidates[i];
      RowanScore score = convert_score (columns->scores[candidate->turn.moves[0].cell.column],
                                        reporter->job->position);

      if (score.kind < candidate->score.kind || score.kind == ROWAN_SCORE_ESTIMATE)
        continue;

      /* The line of an estimate need not lead to the proved result. */
      if (candidate->score.kind == ROWAN_SCORE_ESTIMATE)
        candidate->line_length = 1;
      candidate->score = score;
    }

  rowan_sort_candidates (result);
}

static void
progress_cb (const RowanSolverProgress *progress, gpointer data)
{
  const Reporter *reporter = data;

  if (progress->columns != NULL)
    adopt_scores (reporter, progress->columns);
  else
    reporter->result->best.score = convert_score (progress->score, reporter->job->position);
  reporter->result->nodes = progress->nodes;
  rowan_job_report (reporter->job, reporter->result);
}

RowanScore
rowan_connect4_adapter_solve (RowanSolver *solver, const RowanJob *job)
{
  RowanSearchResult so_far = { .n_candidates = 1 };
  Reporter reporter = { job, &so_far };
  RowanScoreRange range;

  solver->progress = progress_cb;
  solver->user_data = &reporter;
  rowan_solver_solve (solver, job->position, &job->limits, &range);
  solver->progress = NULL;
  return convert_score (range, job->position);
}

/* Makes the line of @candidate a perfect one, as far as its nodes go. */
static void
follow_line (RowanSolver *solver, const RowanJob *job, RowanCandidate *candidate)
{
  RowanLimits limits = job->limits;
  RowanPosition position = *job->position;
  guint64 most_nodes = job->explains ? ROWAN_EXPLAINED_LINE_NODES : ROWAN_LINE_NODES;
  RowanSolverChoice choice;

  candidate->line[0] = candidate->turn.moves[0];
  candidate->line_length = 1;
  rowan_position_apply (&position, candidate->line[0]);

  for (guint64 nodes = 0; nodes < most_nodes && candidate->line_length < ROWAN_MAX_LINE &&
                          rowan_solver_supports (&position);
       nodes += rowan_solver_get_nodes (solver))
    {
      limits.max_nodes = most_nodes - nodes;
      if (!rowan_solver_choose (solver, &position, &limits, NULL, &choice))
        return;

      candidate->line[candidate->line_length] =
          rowan_position_aim (&position, rowan_cell (choice.column, 0));
      rowan_position_apply (&position, candidate->line[candidate->line_length++]);
    }
}

gboolean
rowan_connect4_adapter_choose (RowanSolver *solver, RowanJob job, RowanSearchResult *result)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) job.seed);
  RowanSolverChoice choice;
  const RowanRules *rules = &job.position->rules;
  gboolean is_standard =
      rules->columns == ROWAN_STANDARD_COLUMNS && rules->rows == ROWAN_STANDARD_ROWS;
  gboolean is_exact;

  job.limits = rowan_limits_take_share (&job.limits, is_standard ? STANDARD_SHARE : OTHER_SHARE);
  is_exact = rowan_solver_choose (solver, job.position, &job.limits, rand, &choice);
  result->nodes = rowan_solver_get_nodes (solver);
  result->depth = rowan_rules_count_cells (rules) - job.position->n_stones;
  result->n_candidates = is_exact || choice.score.lower >= 0;
  result->best.turn =
      (RowanTurn){ 1, { rowan_position_aim (job.position, rowan_cell (choice.column, 0)) } };
  result->best.score = convert_score (choice.score, job.position);
  follow_line (solver, &job, &result->best);

  return is_exact || choice.score.lower > 0;
}

void
rowan_connect4_adapter_score_columns (RowanSolver *solver,
                                      const RowanJob *job,
                                      RowanSearchResult *result)
{
  Reporter reporter = { job, result };
  RowanLimits limits =
      job->explains ? rowan_limits_take_share (&job->limits, COLUMNS_SHARE) : job->limits;
  RowanSolverColumns columns;

  solver->progress = progress_cb;
  solver->user_data = &reporter;
  rowan_solver_score_columns (solver, job->position, &limits, &columns);
  solver->progress = NULL;
  result->nodes = rowan_solver_get_nodes (solver);
  adopt_scores (&reporter, &columns);

  for (int i = 0; i < result->n_candidates; i++)
    if (result->candidates[i].score.kind != ROWAN_SCORE_ESTIMATE)
      follow_line (solver, job, &result->candidates[i]);
}
