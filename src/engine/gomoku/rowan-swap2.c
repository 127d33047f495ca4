/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-swap2.h"

#include <stdlib.h>

/* In the open, three stones are seldom even, so the first lies this far from the nearest edge. */
#define LEAST_MARGIN 1
#define MOST_MARGIN 3

/* How far from the others a stone may lie: one at random, and one that is to even the game out. */
#define RANDOM_REACH 2
#define BALANCING_REACH 3

/* Each round searches twice as long as the last, and keeps the more even half of the stones. */
#define FIRST_ROUND_NODES 400
#define N_ROUNDS 10
#define N_FINALISTS 3

/* With three stones this even, it is better to set the opener a problem than to take a colour. */
#define EVEN_ESTIMATE 60

typedef struct
{
  RowanCell cell;
  guint64 lot;
  int imbalance;
} Option;

typedef struct
{
  RowanSearchFunc *search;
  RowanEngine *engine;
  const RowanJob *job;
  RowanBudget budget;
  RowanPosition position; /* as in an ordinary game */
  guint64 nodes;
  int n_options;
  Option options[ROWAN_MAX_CELLS];
} Decision;

/* The estimate for White, who is to move in @position. */
static int
judge (Decision *self, const RowanPosition *position, guint64 nodes)
{
  const RowanLimits *limits = &self->job->limits;
  RowanEngineWatch watch = { limits->stop };
  RowanBudget budget = self->budget;
  RowanSearchResult result;
  RowanScore score;

  budget.n_candidates = 1;
  budget.max_nodes = limits->max_nodes != 0 ? MIN (nodes, limits->max_nodes - self->nodes) : nodes;
  budget.clock_left_ms = ROWAN_NO_TIME_LIMIT;
  if (limits->deadline_us != 0)
    budget.turn_ms =
        MAX (limits->deadline_us - g_get_monotonic_time (), 0) / G_TIME_SPAN_MILLISECOND;

  self->search (self->engine, position, &budget, &watch, &result);
  self->nodes += result.nodes;

  score = result.best.score;
  if (score.kind == ROWAN_SCORE_ESTIMATE || score.value == 0)
    return score.value;
  return score.value > 0 ? ROWAN_MAX_ESTIMATE - 1 : 1 - ROWAN_MAX_ESTIMATE;
}

static gboolean
suits_first_stone (const RowanRules *rules, RowanCell cell)
{
  int margin = MIN (MIN (cell.column, rules->columns - 1 - cell.column),
                    MIN (cell.row, rules->rows - 1 - cell.row));

  return margin >= LEAST_MARGIN && margin <= MOST_MARGIN;
}

static gboolean
is_near_a_stone (const RowanPosition *position, RowanCell cell, int reach)
{
  for (int row = cell.row - reach; row <= cell.row + reach; row++)
    for (int column = cell.column - reach; column <= cell.column + reach; column++)
      if (rowan_position_holds (position, rowan_cell (column, row), ROWAN_SIDE_FIRST) ||
          rowan_position_holds (position, rowan_cell (column, row), ROWAN_SIDE_SECOND))
        return TRUE;

  return FALSE;
}

static int
compare_options (const void *a, const void *b)
{
  const Option *first = a;
  const Option *second = b;

  if (first->imbalance != second->imbalance)
    return first->imbalance - second->imbalance;
  return (first->lot > second->lot) - (first->lot < second->lot);
}

/* Lists the cells in a random order. */
static void
list_options (Decision *self, int reach)
{
  const RowanPosition *position = &self->position;
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);

  for (int i = 0; i < n_cells; i++)
    if (position->n_stones == 0 ? suits_first_stone (&position->rules, cells[i])
                                : is_near_a_stone (position, cells[i], reach))
      self->options[self->n_options++] = (Option){ cells[i], rowan_hash (self->job->seed + i) };

  qsort (self->options, self->n_options, sizeof (Option), compare_options);
}

/* Brings the option that leaves the most even game to the front. */
static void
balance (Decision *self)
{
  const RowanLimits *limits = &self->job->limits;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      int n_judged = 0;

      /* A short search is not worth the threads. */
      self->budget.threads = self->n_options > N_FINALISTS ? 1 : self->job->n_threads;
      for (; n_judged < self->n_options && !rowan_limits_are_reached (limits, self->nodes);
           n_judged++)
        {
          Option *option = &self->options[n_judged];
          RowanPosition next = self->position;

          rowan_position_apply (&next, rowan_stone_at (option->cell));
          option->imbalance = abs (judge (self, &next, (guint64) FIRST_ROUND_NODES << round));
        }

      /* Half a round counts only if there has been no other. */
      if (round > 0 && rowan_limits_are_reached (limits, self->nodes))
        return;

      qsort (self->options, n_judged, sizeof (Option), compare_options);
      self->n_options = MAX (self->n_options / 2, MIN (self->n_options, N_FINALISTS));
    }
}

static RowanMove
place_stone (Decision *self, int *estimate)
{
  gboolean is_last = rowan_position_get_stage (self->job->position)[1].steps[ROWAN_MOVE_STONE] == 0;

  list_options (self, is_last ? BALANCING_REACH : RANDOM_REACH);
  if (is_last)
    balance (self);

  *estimate = -self->options[0].imbalance;
  return rowan_stone_at (self->options[0].cell);
}

static RowanMove
choose_colour (Decision *self, int *estimate)
{
  int for_white = judge (self, &self->position, self->budget.max_nodes);
  RowanMove move = { for_white < 0 ? ROWAN_MOVE_TAKE_FIRST : ROWAN_MOVE_TAKE_SECOND,
                     ROWAN_NO_CELL };

  *estimate = abs (for_white);
  if (*estimate < EVEN_ESTIMATE &&
      rowan_position_stage_allows (self->job->position, ROWAN_MOVE_PLACE_TWO))
    move.kind = ROWAN_MOVE_PLACE_TWO;
  return move;
}

void
rowan_swap2_decide (RowanSearchFunc *search,
                    RowanEngine *engine,
                    const RowanJob *job,
                    const RowanBudget *budget,
                    RowanSearchResult *result)
{
  Decision self = { search, engine, job, *budget, *job->position };
  RowanCandidate *best = &result->best;

  rowan_position_leave_opening (&self.position);
  best->line[0] = rowan_position_awaits_choice (job->position)
                      ? choose_colour (&self, &best->score.value)
                      : place_stone (&self, &best->score.value);
  best->line_length = 1;
  best->turn = (RowanTurn){ 1, { best->line[0] } };
  best->score.kind = ROWAN_SCORE_ESTIMATE;
  result->n_candidates = 1;
  result->nodes = self.nodes;
}
