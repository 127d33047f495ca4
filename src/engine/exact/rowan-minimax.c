/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/rowan-minimax.h"

#include "engine/common/rowan-value.h"
#include "engine/search/rowan-moves.h"

#define TABLE_SALT G_GUINT64_CONSTANT (0xd6e8feb86659fd93)

#define PROMISING_CELLS 25
#define PROMISING_CELLS_WITH_GRAVITY 30

#define NODES_PER_REPORT (1 << 17)

typedef struct
{
  int lower;
  int upper;
} Range;

typedef struct
{
  RowanWorker *worker;
  RowanWindowCounts *board;
  RowanSearchResult *progress; /* NULL if nobody is to be told */
} Search;

/* The best turns so far. */
typedef struct
{
  int n_turns;
  int values[ROWAN_MAX_CANDIDATES];
  guint64 keys[ROWAN_MAX_CANDIDATES];
  RowanCandidate *candidates;
} Ranking;

gboolean
rowan_minimax_is_promising (const RowanPosition *position)
{
  return rowan_rules_count_cells (&position->rules) - position->n_stones <=
         (position->rules.gravity ? PROMISING_CELLS_WITH_GRAVITY : PROMISING_CELLS);
}

/* The theorem of Erdős and Selfridge: with one stone a turn, a side can be kept from every line if
 * the sum of 2 ^ -missing over its windows is below 1 when the opponent is to move, or else 1/2. */
static gboolean
can_be_held (const RowanWindowCounts *board, RowanSide side)
{
  const RowanRules *rules = &board->position.rules;
  int sum = 0;

  if (rules->gravity || rules->overline == ROWAN_OVERLINE_RENJU || rules->turn_stones != 1 ||
      board->now.stones_left != 1)
    return FALSE;

  for (int missing = 1; missing < ROWAN_CENSUS_SIZE; missing++)
    sum += board->now.census[side][missing] << (ROWAN_CENSUS_SIZE - missing);
  return sum < 1 << (ROWAN_CENSUS_SIZE - (side == board->now.side));
}

/* The best that @side can hope for, given that the side to move cannot win in this turn. */
static int
get_best_hope (const RowanWindowCounts *board, RowanSide side)
{
  const RowanRules *rules = &board->position.rules;
  int turn_stones = rules->turn_stones;
  int missing = rowan_window_counts_get_fewest_missing (board, side);
  int stones_before = board->now.n_stones + board->now.stones_left;

  if (missing == ROWAN_CENSUS_SIZE || can_be_held (board, side))
    return 0;

  /* An opponent who passes puts no stones down. */
  if (rowan_rules_allow_passing (rules))
    return rowan_value_of_win_with (board, missing);

  if (side == board->now.side)
    {
      missing = MAX (missing - board->now.stones_left, 1);
      stones_before += turn_stones;
    }
  stones_before += (missing - 1) / turn_stones * 2 * turn_stones + (missing - 1) % turn_stones;

  return stones_before < board->n_cells ? rowan_value_of_win (board, stones_before) : 0;
}

/* What can be said without a search about an unfinished game. */
static Range
get_range (const RowanWindowCounts *board)
{
  RowanSide side = board->now.side;
  int stones = rowan_window_counts_find_win (board, side, board->now.stones_left, NULL);

  if (stones != 0)
    return (Range){ rowan_value_of_win_with (board, stones),
                    rowan_value_of_win_with (board, stones) };
  return (Range){ -get_best_hope (board, rowan_side_other (side)), get_best_hope (board, side) };
}

static int test (Search *self, int target);

/* The same as test(), after a move by @side and for that side. */
static int
test_move (Search *self, RowanSide side, int target)
{
  const RowanWindowCounts *board = self->board;

  if (rowan_window_counts_has_won (board, side))
    return rowan_value_of_win (board, board->now.n_stones - 1);
  if (rowan_window_counts_is_drawn (board))
    return 0;
  return board->now.side == side ? test (self, target) : -test (self, 1 - target);
}

/* Whether the value reaches @target: returns a lower bound that does, or an upper bound that
 * doesn't. */
static int
test (Search *self, int target)
{
  RowanWorker *worker = self->worker;
  RowanWindowCounts *board = self->board;
  RowanSide side = board->now.side;
  guint64 key = rowan_window_counts_get_key (board) ^ TABLE_SALT;
  guint64 first_node = worker->nodes;
  Range range = get_range (board);
  RowanEntry entry = { .points = { ROWAN_NO_POINT } };
  RowanMoves moves;
  int point;

  if (range.lower >= target || range.upper < target)
    return range.lower >= target ? range.lower : range.upper;
  if (!rowan_worker_enter_node (worker))
    return 0;
  if (worker->nodes % NODES_PER_REPORT == 0 && self->progress != NULL)
    rowan_worker_report (worker, self->progress);
  if (rowan_hash_table_probe (worker->job->table, key, &entry) &&
      rowan_entry_settles (&entry, target - 1, target))
    return entry.value;

  rowan_moves_list (&moves, worker, TRUE);
  rowan_moves_put_first (&moves, entry.points[0]);
  entry.value = -ROWAN_VALUE_INFINITE;

  while (entry.value < target && (point = rowan_moves_pop (&moves, board)) != ROWAN_NO_POINT)
    {
      int value;

      rowan_window_counts_play (board, point);
      value = test_move (self, side, target);
      rowan_window_counts_undo (board);

      if (worker->aborted)
        return 0;
      if (value >= target)
        entry.points[0] = point;
      entry.value = MAX (entry.value, value);
    }

  entry.bound = rowan_bound_for (entry.value, target - 1, target);
  entry.depth = (int) g_bit_storage (worker->nodes - first_node);
  rowan_hash_table_store (worker->job->table, key, &entry);
  return entry.value;
}

static void
narrow (Search *self, RowanSide side, Range *range, int target)
{
  int value;

  if (target <= range->lower || target > range->upper || self->worker->aborted)
    return;

  value = test_move (self, side, target);
  if (!self->worker->aborted)
    *(value >= target ? &range->lower : &range->upper) = value;
}

/* The value for @side, who is to move or has just moved. Asks about short wins first: those tests
 * are cheap, and on a large board they are the only ones that end. */
static Range
solve (Search *self, RowanSide side)
{
  const RowanWindowCounts *board = self->board;
  Range range = { -ROWAN_VALUE_WIN, ROWAN_VALUE_WIN };

  for (int stones = 2; board->now.n_stones + 2 * stones < board->n_cells; stones += 2)
    {
      narrow (self, side, &range, rowan_value_of_win_with (board, stones));
      narrow (self, side, &range, 1 - rowan_value_of_win_with (board, stones));
    }

  narrow (self, side, &range, 1);
  narrow (self, side, &range, 0);
  while (range.lower < range.upper && !self->worker->aborted)
    narrow (self, side, &range, range.lower > 0 ? range.lower + 1 : range.upper);

  return range;
}

void
rowan_minimax_solve (RowanWorker *worker, RowanSearchResult *result)
{
  Search self = { worker, &worker->board, result };
  Range range;

  *result = (RowanSearchResult){ .n_candidates = 1 };
  range = solve (&self, worker->board.now.side);
  result->best.score = rowan_value_to_score (range.lower > 0 ? range.lower : MIN (range.upper, 0),
                                             worker->job->position, range.lower == range.upper);
}

/* Plays on perfectly from a position that is worth @value to @side, as far as the limits allow. */
static void
play_out (Search *self, RowanSide side, int value)
{
  RowanWindowCounts *board = self->board;

  while (board->ply < ROWAN_MAX_LINE && !rowan_window_counts_is_over (board))
    {
      RowanSide mover = board->now.side;
      int target = mover == side ? value : -value;
      gboolean holds = FALSE;
      RowanMoves moves;

      rowan_moves_list (&moves, self->worker, TRUE);
      while (!holds)
        {
          int point = rowan_moves_pop (&moves, board);

          if (point == ROWAN_NO_POINT || self->worker->aborted)
            return;

          rowan_window_counts_play (board, point);
          holds = test_move (self, mover, target) >= target && !self->worker->aborted;
          if (!holds)
            rowan_window_counts_undo (board);
        }
    }
}

/* Gives the turn just played its place in @ranking, if it earns one. */
static void
rank_turn (Search *self, Ranking *ranking)
{
  const RowanJob *job = self->worker->job;
  RowanSide side = job->position->side_to_move;
  guint64 key = rowan_window_counts_get_key (self->board);
  int place = MIN (ranking->n_turns, job->n_candidates - 1);
  int value;

  for (int i = 0; i < ranking->n_turns; i++)
    if (ranking->keys[i] == key)
      return;
  if (place < ranking->n_turns &&
      test_move (self, side, ranking->values[place] + 1) <= ranking->values[place])
    return;

  value = solve (self, side).lower;
  ranking->n_turns = place + 1;
  for (; place > 0 && ranking->values[place - 1] < value; place--)
    {
      ranking->values[place] = ranking->values[place - 1];
      ranking->keys[place] = ranking->keys[place - 1];
      ranking->candidates[place] = ranking->candidates[place - 1];
    }

  ranking->values[place] = value;
  ranking->keys[place] = key;
  rowan_worker_copy_line (self->worker, &ranking->candidates[place]);
}

/* Goes through the turns until the ranking is full of ones that reach @best_value, or to the end.
 */
static void
rank_turns (Search *self, Ranking *ranking, int best_value)
{
  const RowanJob *job = self->worker->job;
  RowanWindowCounts *board = self->board;
  RowanMoves moves;
  int point;

  if (job->n_candidates == 1)
    rowan_moves_list (&moves, self->worker, TRUE);
  else
    rowan_moves_list_free (&moves, self->worker, TRUE);

  while ((ranking->n_turns < job->n_candidates ||
          ranking->values[ranking->n_turns - 1] < best_value) &&
         rowan_worker_enter_node (self->worker) &&
         (point = rowan_moves_pop (&moves, board)) != ROWAN_NO_POINT)
    {
      rowan_window_counts_play (board, point);
      if (rowan_window_counts_turn_is_over (board, job->position->side_to_move))
        rank_turn (self, ranking);
      else
        rank_turns (self, ranking, best_value);
      rowan_window_counts_undo (board);
    }
}

void
rowan_minimax_choose (RowanWorker *worker, RowanSearchResult *result)
{
  const RowanPosition *position = worker->job->position;
  Search self = { worker, &worker->board };
  Ranking ranking = { .candidates = result->candidates };

  rank_turns (&self, &ranking, solve (&self, position->side_to_move).lower);
  result->n_candidates = worker->aborted ? 0 : ranking.n_turns;
  result->depth = worker->board.n_cells - position->n_stones;

  for (int i = 0; i < result->n_candidates; i++)
    {
      RowanCandidate *candidate = &result->candidates[i];

      for (int j = 0; j < candidate->turn.n_moves; j++)
        rowan_window_counts_play (self.board, rowan_point_from_move (candidate->turn.moves[j]));
      play_out (&self, position->side_to_move, ranking.values[i]);
      rowan_worker_copy_line (worker, candidate);
      rowan_window_counts_rewind (self.board, 0);
      candidate->score = rowan_value_to_score (ranking.values[i], position, TRUE);
    }
}
