/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/rowan-connect4-adapter.h"

#include "engine/common/rowan-value.h"

/* With the book, the standard board is nearly always solved in time. */
#define STANDARD_SHARE 97
#define OTHER_SHARE 60

/* For all the moves of a line after the first, which the table mostly knows already. */
#define LINE_NODES 30000

typedef struct
{
  const RowanJob *job;
  RowanSearchResult *result;
} Inquiry;

int
rowan_connect4_adapter_get_share (const RowanRules *rules)
{
  RowanRules standard = rowan_rules_for_game (ROWAN_GAME_CONNECT4);

  return rules->columns == standard.columns && rules->rows == standard.rows ? STANDARD_SHARE
                                                                            : OTHER_SHARE;
}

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

static RowanSolverLimits
convert_limits (const RowanLimits *limits, RowanSolverProgressFunc progress, Inquiry *inquiry)
{
  return (RowanSolverLimits){
    .stop = limits->stop,
    .deadline_us = limits->deadline_us != G_MAXINT64 ? limits->deadline_us : 0,
    .max_nodes = limits->max_nodes != G_MAXUINT64 ? limits->max_nodes : 0,
    .progress = progress,
    .user_data = inquiry,
  };
}

static void
report (const Inquiry *inquiry, guint64 nodes)
{
  inquiry->result->nodes = nodes;
  rowan_job_report (inquiry->job, inquiry->result);
}

static void
score_progress_cb (const RowanSolverProgress *progress, gpointer data)
{
  Inquiry *inquiry = data;

  inquiry->result->best.score = convert_score (progress->score, inquiry->job->position);
  report (inquiry, progress->nodes);
}

RowanScore
rowan_connect4_adapter_solve (RowanSolver *solver, const RowanJob *job)
{
  RowanSearchResult so_far = { .n_candidates = 1 };
  Inquiry inquiry = { job, &so_far };
  RowanSolverLimits limits = convert_limits (&job->limits, score_progress_cb, &inquiry);
  RowanScoreRange range;

  rowan_solver_solve (solver, job->position, &limits, &range);
  return convert_score (range, job->position);
}

/* Makes the line of @candidate a perfect one, as far as that comes cheaply. */
static void
follow_line (RowanSolver *solver, const RowanJob *job, RowanCandidate *candidate)
{
  RowanSolverLimits limits = convert_limits (&job->limits, NULL, NULL);
  RowanPosition position = *job->position;
  RowanSolverChoice choice;

  candidate->line[0] = candidate->turn.moves[0];
  candidate->line_length = 1;
  rowan_position_apply (&position, candidate->line[0]);

  for (guint64 nodes = 0; nodes < LINE_NODES && candidate->line_length < ROWAN_MAX_LINE &&
                          rowan_solver_supports (&position);
       nodes += rowan_solver_get_nodes (solver))
    {
      limits.max_nodes = LINE_NODES - nodes;
      if (!rowan_solver_choose (solver, &position, &limits, NULL, &choice))
        return;

      candidate->line[candidate->line_length] =
          rowan_position_aim (&position, rowan_cell (choice.column, 0));
      rowan_position_apply (&position, candidate->line[candidate->line_length++]);
    }
}

gboolean
rowan_connect4_adapter_choose (RowanSolver *solver, const RowanJob *job, RowanSearchResult *result)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) job->seed);
  RowanSolverLimits limits = convert_limits (&job->limits, NULL, NULL);
  RowanSolverChoice choice;
  gboolean is_exact = rowan_solver_choose (solver, job->position, &limits, rand, &choice);

  result->nodes = rowan_solver_get_nodes (solver);
  result->depth = rowan_rules_count_cells (&job->position->rules) - job->position->n_stones;
  result->n_candidates = is_exact || choice.score.lower >= 0;
  result->best.turn =
      (RowanTurn){ 1, { rowan_position_aim (job->position, rowan_cell (choice.column, 0)) } };
  result->best.score = convert_score (choice.score, job->position);
  follow_line (solver, job, &result->best);

  return is_exact || choice.score.lower > 0;
}

static void
adopt_scores (const Inquiry *inquiry, const RowanSolverColumns *columns)
{
  RowanSearchResult *result = inquiry->result;

  for (int i = 0; i < result->n_candidates; i++)
    {
      RowanCandidate *candidate = &result->candidates[i];
      RowanScore score = convert_score (columns->scores[candidate->turn.moves[0].cell.column],
                                        inquiry->job->position);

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
columns_progress_cb (const RowanSolverProgress *progress, gpointer data)
{
  adopt_scores (data, progress->columns);
  report (data, progress->nodes);
}

void
rowan_connect4_adapter_score_columns (RowanSolver *solver,
                                      const RowanJob *job,
                                      RowanSearchResult *result)
{
  Inquiry inquiry = { job, result };
  RowanSolverLimits limits = convert_limits (&job->limits, columns_progress_cb, &inquiry);
  RowanSolverColumns columns;

  rowan_solver_score_columns (solver, job->position, &limits, &columns);
  result->nodes = rowan_solver_get_nodes (solver);
  adopt_scores (&inquiry, &columns);

  for (int i = 0; i < result->n_candidates; i++)
    if (result->candidates[i].score.kind == ROWAN_SCORE_EXACT)
      follow_line (solver, job, &result->candidates[i]);
}
