/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-opening-play.h"

#include "core/record/rowan-verdict.h"
#include "core/rules/rowan-offers.h"
#include "core/rules/rowan-opening-names.h"

#include <stdlib.h>

/* In the open, three stones are seldom even, so a first stone that may go anywhere lies this far
 * from the nearest edge. */
#define LEAST_MARGIN 1
#define MOST_MARGIN 3

/* How far from the others a stone may lie: any, and one that is to even the game out. */
#define USUAL_REACH 2
#define BALANCING_REACH 3

/* Each round of a race searches twice as long as the last, and keeps the better half of the stones.
 * With a limit of time, the top level goes on until that is used. */
#define FIRST_ROUND_NODES 200
#define N_ROUNDS 11
#define N_TIMED_ROUNDS 24
#define N_FINALISTS 3

/* A search that ranks several stones gets this many times the nodes of one that judges a position.
 */
#define RANKING_EFFORT 8

/* A third or fourth stone before the offers is one of so many. */
#define SHORT_LIST 8

/* In the first stones of Renju the search overrates Black, whose forbidden points still lie beyond
 * its horizon. A game that it gives Black by this much is even in self-play. */
#define RENJU_BIAS 0.12

/* Nobody is better within this. */
#define EVEN_ESTIMATE 60

typedef struct
{
  RowanCell cell;
  guint64 lot;
  int cost; /* the least is the best */
} Option;

typedef struct
{
  RowanSearchFunc *search;
  RowanEngine *engine;
  const RowanJob *job;
  RowanBudget budget;
  RowanPosition position; /* as in an ordinary game */
  int most_offers;        /* that may follow the stone that is being chosen */
  int estimate;           /* for the seat that moves */
  guint64 nodes;
  int n_options;
  Option options[ROWAN_MAX_CELLS];
} Decision;

/* What it costs the mover to leave the position @next, judged in about so many @nodes. */
typedef int CostFunc (Decision *self, const RowanPosition *next, guint64 nodes);

static void
run_search (Decision *self,
            const RowanPosition *position,
            guint64 nodes,
            int n_candidates,
            RowanSearchResult *result)
{
  const RowanLimits *limits = &self->job->limits;
  RowanEngineWatch watch = { limits->stop };
  RowanBudget budget = self->budget;

  budget.n_candidates = n_candidates;
  budget.max_nodes = limits->max_nodes != 0 ? MIN (nodes, limits->max_nodes - self->nodes) : nodes;
  budget.clock_left_ms = ROWAN_NO_TIME_LIMIT;
  if (limits->deadline_us != 0)
    budget.turn_ms =
        MAX (limits->deadline_us - g_get_monotonic_time (), 0) / G_TIME_SPAN_MILLISECOND;

  self->search (self->engine, position, &budget, &watch, result);
  self->nodes += result->nodes;
}

/* @score is for the side to move in @position. */
static int
estimate_for_black (const RowanPosition *position, RowanScore score)
{
  double bias = position->rules.game == ROWAN_GAME_RENJU ? RENJU_BIAS : 0;
  double outlook =
      rowan_score_get_outlook (score) * (position->side_to_move == ROWAN_SIDE_FIRST ? 1 : -1);

  /* This subtracts the odds' logarithms, so that a certain result stays certain. */
  return (int) ((outlook - bias) / (1 - outlook * bias) * (ROWAN_MAX_ESTIMATE - 1));
}

static int
judge_for_black (Decision *self, const RowanPosition *position, guint64 nodes)
{
  RowanSearchResult result;

  run_search (self, position, nodes, 1, &result);
  return estimate_for_black (position, result.best.score);
}

static int
judge_for_white (Decision *self, const RowanPosition *position, guint64 nodes)
{
  return -judge_for_black (self, position, nodes);
}

static int
judge_imbalance (Decision *self, const RowanPosition *position, guint64 nodes)
{
  return abs (judge_for_black (self, position, nodes));
}

/* How nearly even the game is after the most even of Black's best distinct replies. */
static int
judge_replies (Decision *self, const RowanPosition *position, guint64 nodes)
{
  RowanMove replies = ROWAN_NO_OFFERS;
  int imbalance = ROWAN_MAX_ESTIMATE;
  RowanSearchResult result;

  run_search (self, position, nodes * RANKING_EFFORT, self->most_offers, &result);
  for (int i = 0; i < result.n_candidates; i++)
    {
      RowanCell cell = result.candidates[i].turn.moves[0].cell;

      if (rowan_cell_is_none (rowan_offers_find_twin (position, &replies, cell)) &&
          rowan_move_add_offer (&replies, cell))
        imbalance =
            MIN (imbalance, abs (estimate_for_black (position, result.candidates[i].score)));
    }

  return imbalance;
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

  if (first->cost != second->cost)
    return first->cost - second->cost;
  return (first->lot > second->lot) - (first->lot < second->lot);
}

/* Lists the stones that @position allows, in a random order. */
static void
list_options (Decision *self, const RowanPosition *position, int reach)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);

  for (int i = 0; i < n_cells; i++)
    if (n_cells == 1 || rowan_position_has_offer (position) ||
        (position->n_stones == 0 ? suits_first_stone (&position->rules, cells[i])
                                 : is_near_a_stone (position, cells[i], reach)))
      self->options[self->n_options++] = (Option){ cells[i], rowan_hash (self->job->seed + i) };

  qsort (self->options, self->n_options, sizeof (Option), compare_options);
}

static int
count_rounds (const Decision *self)
{
  guint64 level_nodes = self->job->level->max_nodes;

  if (level_nodes != 0)
    return 1 + (int) g_bit_storage (level_nodes / FIRST_ROUND_NODES);
  return self->job->limits.deadline_us != 0 ? N_TIMED_ROUNDS : N_ROUNDS;
}

/* Sorts the options by their cost, and drops all but some @n_finalists on the way. */
static void
race (Decision *self, CostFunc *judge, int n_finalists, int n_rounds)
{
  const RowanLimits *limits = &self->job->limits;

  for (int round = 0; round < n_rounds && self->n_options > 1; round++)
    {
      int costs[ROWAN_MAX_CELLS];
      int n_judged = 0;

      /* A short search is not worth the threads. */
      self->budget.threads = self->n_options > n_finalists ? 1 : self->job->n_threads;
      for (; n_judged < self->n_options && !rowan_limits_are_reached (limits, self->nodes);
           n_judged++)
        {
          RowanPosition next = self->position;

          rowan_position_apply (&next, rowan_stone_at (self->options[n_judged].cell));
          costs[n_judged] = judge (self, &next, (guint64) FIRST_ROUND_NODES << round);
        }

      /* Half a round counts only if there has been no other. */
      if (round > 0 && rowan_limits_are_reached (limits, self->nodes))
        return;

      for (int i = 0; i < n_judged; i++)
        self->options[i].cost = costs[i];
      qsort (self->options, n_judged, sizeof (Option), compare_options);
      self->n_options = MAX (self->n_options / 2, MIN (self->n_options, n_finalists));
    }
}

/* Brings the mover's best stones to the front, as a short search sees them. */
static void
sort_by_policy (Decision *self, int n_wanted)
{
  RowanSearchResult result;

  run_search (self, &self->position, (guint64) FIRST_ROUND_NODES * n_wanted, n_wanted, &result);
  for (int rank = 0; rank < result.n_candidates; rank++)
    for (int i = 0; i < self->n_options; i++)
      if (rowan_cell_equal (self->options[i].cell, result.candidates[rank].turn.moves[0].cell))
        self->options[i].cost = rank - result.n_candidates;

  qsort (self->options, self->n_options, sizeof (Option), compare_options);
}

static void
shuffle (Decision *self, int n_options)
{
  for (int i = 0; i < n_options; i++)
    self->options[i].cost = 0;
  qsort (self->options, n_options, sizeof (Option), compare_options);
}

/* Any of the options that are about as good as the first will do, so that openings vary. */
static void
shuffle_equals (Decision *self)
{
  int n_equals = 1;

  while (n_equals < self->n_options &&
         self->options[n_equals].cost <= self->options[0].cost + EVEN_ESTIMATE)
    n_equals++;
  shuffle (self, n_equals);
}

/* Leaves at least Black's @count best distinct fifth moves as the options, the best first. The cost
 * of each is White's estimate. */
static void
rank_fifth_moves (Decision *self, int count)
{
  int n_distinct = 0;

  list_options (self, &self->position, BALANCING_REACH);
  sort_by_policy (self, ROWAN_MAX_CANDIDATES);
  for (int i = 0; i < self->n_options && n_distinct < 2 * (count + N_FINALISTS); i++)
    {
      gboolean has_twin = FALSE;

      for (int j = 0; j < n_distinct && !has_twin; j++)
        has_twin =
            rowan_offers_are_twins (&self->position, self->options[j].cell, self->options[i].cell);
      if (!has_twin)
        self->options[n_distinct++] = self->options[i];
    }

  self->n_options = n_distinct;
  race (self, judge_for_white, count + N_FINALISTS - 1, count_rounds (self));
}

static RowanMove
take_best_option (Decision *self)
{
  self->estimate = -self->options[0].cost;
  return rowan_stone_at (self->options[0].cell);
}

static RowanMove
keep_offer (Decision *self)
{
  list_options (self, self->job->position, 0);
  race (self, judge_for_black, N_FINALISTS, count_rounds (self));
  return take_best_option (self);
}

static RowanMove
place_stone (Decision *self)
{
  const RowanPosition *position = self->job->position;
  const RowanStage *next = rowan_position_get_stage (position) + 1;
  gboolean is_early = rowan_position_is_before_offers (position);
  gboolean is_last = next->steps[ROWAN_MOVE_STONE] == 0;

  list_options (self, position, is_last && !is_early ? BALANCING_REACH : USUAL_REACH);
  if (next->count > 0)
    {
      sort_by_policy (self, SHORT_LIST);
      self->n_options = MIN (self->n_options, SHORT_LIST);
      self->most_offers = next->count;
      race (self, judge_replies, SHORT_LIST / 2, count_rounds (self));
      shuffle_equals (self);
    }
  else if (is_last && !is_early)
    race (self, judge_imbalance, N_FINALISTS, count_rounds (self));
  else if (is_early && position->n_stones == ROWAN_NAMED_OPENING_STONES - 1)
    {
      /* The offers make up for Black's lead in any but the strongest openings. */
      race (self, judge_imbalance, SHORT_LIST, MIN (count_rounds (self), N_ROUNDS));
      shuffle (self, MIN (self->n_options, SHORT_LIST));
    }

  return take_best_option (self);
}

/* White keeps the worst of the offers, so the count picks one of Black's best moves. */
static RowanMove
declare_count (Decision *self)
{
  int most = rowan_position_get_stage (self->job->position)->count;
  int best = 0;

  rank_fifth_moves (self, most);
  for (int i = 1; i < most; i++)
    if (abs (self->options[i].cost) < abs (self->options[best].cost))
      best = i;

  self->estimate = -abs (self->options[best].cost);
  return (RowanMove){ ROWAN_MOVE_COUNT, ROWAN_NO_CELL, best + 1 };
}

static RowanMove
take_colour (Decision *self, int for_black)
{
  gboolean is_black = for_black != 0 ? for_black > 0 : self->job->seed % 2 == 0;

  self->estimate = abs (for_black);
  return (RowanMove){ is_black ? ROWAN_MOVE_TAKE_FIRST : ROWAN_MOVE_TAKE_SECOND, ROWAN_NO_CELL };
}

static RowanMove
make_offer (Decision *self)
{
  int count = rowan_position_count_due_offers (self->job->position);
  RowanMove offer = ROWAN_NO_OFFERS;
  Option *options = self->options;

  rank_fifth_moves (self, count);
  self->estimate = -options[count - 1].cost;

  /* Otherwise the other player has to find an even fifth move, and leave the choice of colour. */
  if (self->estimate < -EVEN_ESTIMATE &&
      rowan_position_stage_allows (self->job->position, ROWAN_MOVE_TAKE_SECOND))
    return take_colour (self, MIN (-options[0].cost, -1));

  /* The order must not tell which is the worst. */
  shuffle (self, count);
  for (int i = 0; i < count; i++)
    rowan_move_add_offer (&offer, options[i].cell);
  return offer;
}

static RowanMove
choose_colour (Decision *self)
{
  const RowanPosition *position = self->job->position;
  int count = position->offer.count;
  RowanMove move;

  if (count > 0)
    {
      rank_fifth_moves (self, count);
      return take_colour (self, -self->options[count - 1].cost);
    }

  /* Whoever places the next stone can still even the game out. */
  if (position->n_stones < ROWAN_NAMED_OPENING_STONES)
    return take_colour (self, 0);

  /* With the stones this even, it is better to set the opener a problem than to take a colour. */
  move = take_colour (self, judge_for_black (self, &self->position, self->budget.max_nodes));
  if (self->estimate < EVEN_ESTIMATE &&
      rowan_position_stage_allows (position, ROWAN_MOVE_PLACE_TWO))
    move.kind = ROWAN_MOVE_PLACE_TWO;
  return move;
}

static RowanMove
decide (Decision *self)
{
  const RowanPosition *position = self->job->position;

  if (rowan_position_has_offer (position))
    return keep_offer (self);
  if (rowan_position_stage_allows (position, ROWAN_MOVE_STONE))
    return place_stone (self);
  if (rowan_position_stage_allows (position, ROWAN_MOVE_COUNT))
    return declare_count (self);
  if (rowan_position_stage_allows (position, ROWAN_MOVE_OFFER))
    return make_offer (self);
  return choose_colour (self);
}

void
rowan_opening_play_decide (RowanSearchFunc *search,
                           RowanEngine *engine,
                           const RowanJob *job,
                           const RowanBudget *budget,
                           RowanSearchResult *result)
{
  Decision self = { search, engine, job, *budget, *job->position };
  RowanCandidate *best = &result->best;

  rowan_position_leave_opening (&self.position);
  best->line[0] = decide (&self);
  best->line_length = 1;
  best->turn = (RowanTurn){ 1, { best->line[0] } };
  best->score = (RowanScore){ ROWAN_SCORE_ESTIMATE, self.estimate };
  result->n_candidates = 1;
  result->nodes = self.nodes;
}
