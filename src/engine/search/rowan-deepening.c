/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-deepening.h"

#include "engine/common/rowan-value.h"
#include "engine/exact/rowan-forced-win.h"
#include "engine/search/rowan-moves.h"
#include "engine/search/rowan-threats.h"

/* The effort of the search for a forced win that comes before each iteration. */
#define FIRST_ROOT_EFFORT 2
#define LAST_ROOT_EFFORT 12

#define LINE_EFFORT 3

/* The complete search for a win by fours gets these, and then as many as the iterations. */
#define FIRST_FOURS_NODES 2000

/* For the score of an only move, unless the job explains. */
#define ONLY_MOVE_NODES 10000

/* For each turn with which the loser continues a proved line. */
#define LOSER_NODES 500

typedef struct
{
  RowanWorker *worker;
  int n_choices;
  RowanChoice choices[ROWAN_MAX_CANDIDATES];
  gboolean has_searched;   /* until then the first choice is a guess */
  gboolean has_forced_win; /* as the first choice, which is then not searched again */
  RowanForcedWin fours;
} Root;

static RowanPath
take_path (RowanWindowCounts *board)
{
  RowanPath path = { board->ply };

  for (; board->ply > 0; rowan_window_counts_undo (board))
    path.points[board->ply - 1] = board->now.last_point;
  return path;
}

/* Plays the most promising stones until the root's turn is over. Returns whether there was no other
 * sensible way. */
static gboolean
finish_turn (RowanWorker *worker)
{
  RowanWindowCounts *board = &worker->board;
  gboolean is_forced = TRUE;
  RowanMoves moves;

  while (board->ply < worker->job->position->stones_left && !rowan_window_counts_is_over (board))
    {
      rowan_moves_list (&moves, worker, FALSE);
      is_forced &= moves.n_moves == 1;
      rowan_window_counts_play (board, rowan_moves_pop (&moves, board));
    }

  return is_forced;
}

static void
play_path (RowanWorker *worker, const RowanPath *path, int max_length)
{
  for (int i = 0; i < MIN (path->length, max_length); i++)
    rowan_window_counts_play (&worker->board, path->points[i]);
  finish_turn (worker);
}

/* The search stops where a win is proved. This plays on to the end, for the sake of the line. */
static void
play_out (RowanWorker *worker)
{
  RowanWindowCounts *board = &worker->board;

  while (board->ply < ROWAN_MAX_LINE && !rowan_window_counts_is_over (board))
    {
      RowanForcingTurn turn;
      RowanMoves moves;

      rowan_moves_list_urgent (&moves, worker);
      if (rowan_threats_find_short_win (worker, LINE_EFFORT, &turn) != 0)
        rowan_forcing_turn_play (&turn, board);
      else if (moves.kind == ROWAN_MOVES_FREE)
        return;
      else
        {
          rowan_moves_list (&moves, worker, FALSE);
          rowan_window_counts_play (board, rowan_moves_pop (&moves, board));
        }
    }
}

static void
describe_choice (RowanWorker *worker, const RowanChoice *choice, RowanCandidate *candidate)
{
  const RowanPosition *position = worker->job->position;
  int value = choice->value;
  gboolean ends_game;

  /* A line that overlooks something might run past the end of the game. */
  play_path (worker, &choice->path, worker->is_misled ? position->stones_left : ROWAN_MAX_LINE);
  ends_game =
      worker->board.ply <= position->stones_left && rowan_window_counts_is_over (&worker->board);
  if (ends_game)
    value = rowan_window_counts_has_won (&worker->board, position->side_to_move)
                ? rowan_value_of_win (&worker->board, worker->board.now.n_stones - 1)
                : 0;
  else if (worker->is_misled)
    value = rowan_value_weaken (value);
  else if (rowan_value_is_proved (value))
    play_out (worker);
  if (worker->job->method->tempers_estimates && ABS (value) <= ROWAN_VALUE_MAX_LEARNT)
    value /= 2;

  rowan_worker_copy_line (worker, candidate);
  rowan_window_counts_rewind (&worker->board, 0);
  candidate->score = rowan_value_to_score (
      value, position,
      ends_game && position->n_stones + candidate->turn.n_moves == worker->board.n_cells);
}

/* A search ends a line where its table, or a glance, shows the result. This continues the first
 * @length moves of a proved line by further searches. Returns whether it got to the end. */
static gboolean
continue_line (const RowanWorker *worker, RowanCandidate *candidate, int length)
{
  RowanPosition position = *worker->job->position;
  RowanSide winner =
      candidate->score.value > 0 ? position.side_to_move : rowan_side_other (position.side_to_move);
  gint64 nodes_left = worker->job->explains ? ROWAN_EXPLAINED_LINE_NODES : ROWAN_LINE_NODES;
  RowanCandidate longer = *candidate;
  RowanJob job = *worker->job;

  job.position = &position;
  job.watch.progress = NULL;
  job.n_threads = job.n_candidates = 1;
  job.explains = job.is_sequel = TRUE;
  job.limits.last_start_us = 0;

  for (longer.line_length = 0;
       position.outcome == ROWAN_OUTCOME_UNFINISHED && longer.line_length < ROWAN_MAX_LINE;
       longer.line_length++)
    {
      if (longer.line_length == length)
        {
          gboolean wins = position.side_to_move == winner;
          RowanSearchResult sequel = { 0 };

          if (nodes_left <= 0 || rowan_limits_are_reached (&job.limits, 0))
            return FALSE;
          job.limits.max_nodes = wins ? nodes_left : LOSER_NODES;
          rowan_job_run (&job, rowan_deepening_run, &sequel);
          nodes_left -= (gint64) sequel.nodes;
          if (wins && !rowan_score_is_win (sequel.best.score))
            return FALSE;

          for (int i = 0; i < sequel.best.turn.n_moves && length < ROWAN_MAX_LINE; i++)
            longer.line[length++] = sequel.best.turn.moves[i];
        }
      rowan_position_apply (&position, longer.line[longer.line_length]);
    }

  *candidate = longer;
  return TRUE;
}

static gboolean
has_same_verdict (const RowanCandidate *a, const RowanCandidate *b)
{
  gboolean is_same = a->score.kind == b->score.kind && a->score.value == b->score.value &&
                     a->turn.n_moves == b->turn.n_moves;

  for (int i = 0; i < a->turn.n_moves && is_same; i++)
    is_same = rowan_move_equal (a->turn.moves[i], b->turn.moves[i]);
  return is_same;
}

static void
finish_line (const RowanWorker *worker, RowanCandidate *candidate, const RowanSearchResult *before)
{
  const RowanJob *job = worker->job;

  if (candidate->score.turns == 0 || worker->index != 0 || job->is_sequel ||
      (job->level->max_nodes != 0 && !job->explains))
    return;

  /* Once the limits are reached, only the line of the last iteration is to be had. */
  for (int i = 0; i < before->n_candidates; i++)
    if (has_same_verdict (&before->candidates[i], candidate) &&
        before->candidates[i].line_length > candidate->line_length)
      *candidate = before->candidates[i];

  if (!continue_line (worker, candidate, candidate->line_length))
    continue_line (worker, candidate, candidate->turn.n_moves);
}

static void
publish (const Root *self, RowanSearchResult *result)
{
  RowanSearchResult before = *result;

  result->n_candidates = self->n_choices;
  for (int i = 0; i < self->n_choices; i++)
    {
      describe_choice (self->worker, &self->choices[i], &result->candidates[i]);
      finish_line (self->worker, &result->candidates[i], &before);
    }

  rowan_sort_candidates (result);
  rowan_worker_report (self->worker, result);
}

static void
seek_forced_win (Root *self, int effort)
{
  RowanWindowCounts *board = &self->worker->board;
  RowanForcingTurn turn;
  int value = rowan_threats_find_short_win (self->worker, MIN (effort, LAST_ROOT_EFFORT), &turn);

  if (value == 0)
    return;

  rowan_forcing_turn_play (&turn, board);
  self->choices[0] = (RowanChoice){ take_path (board), value };
  self->has_forced_win = TRUE;
  self->n_choices = 1;
}

/* The other searches pass over fours that seem to lead nowhere, of which a long win may need many.
 * Most positions are settled in a few nodes. */
static void
seek_win_by_fours (Root *self)
{
  RowanWorker *worker = self->worker;
  const RowanRules *rules = &worker->board.position.rules;

  if (self->has_forced_win || self->choices[0].value > ROWAN_VALUE_LIKELY_WIN ||
      worker->index != 0 || worker->job->level->forcing_turns < ROWAN_MAX_FORCING_RUN ||
      rules->turn_stones != 1 || worker->board.now.stones_left != 1 || rules->gravity)
    return;

  rowan_forced_win_seek (&self->fours, worker,
                         FIRST_FOURS_NODES + worker->nodes - self->fours.nodes);
  if (self->fours.status != ROWAN_PROOF_FOUND)
    return;

  self->choices[0] = (RowanChoice){ { 1, { self->fours.first_point } }, self->fours.value };
  self->has_forced_win = TRUE;
  self->n_choices = 1;
}

static guint64
get_turn_key (RowanWorker *worker, const RowanChoice *choice)
{
  guint64 key;

  play_path (worker, &choice->path, worker->job->position->stones_left);
  key = rowan_window_counts_get_key (&worker->board);
  rowan_window_counts_rewind (&worker->board, 0);
  return key;
}

/* Once every turn is proved to lose, their values say little: a proof found first is seldom the
 * shortest. The turn that took the deepest search to refute gives the opponent most to find. Under
 * gravity every move is searched, and the values do tell. */
static void
keep_resisting (const Root *self, RowanChoice *choice)
{
  const RowanPosition *position = self->worker->job->position;
  const RowanChoice *before = &self->choices[0];

  if (!self->has_searched || position->rules.gravity || self->worker->job->n_candidates > 1 ||
      choice->value > 0 || !rowan_value_is_proved (choice->value))
    return;

  choice->path = before->path;
  choice->path.length = MIN (before->path.length, position->stones_left);
}

/* Finds the best turn, then the best of the others, and so on. */
static void
iterate (Root *self, int depth)
{
  RowanWorker *worker = self->worker;
  guint64 keys[ROWAN_MAX_CANDIDATES];
  Root next = *self;

  next.has_searched = TRUE;

  for (next.n_choices = 0; next.n_choices < worker->job->n_candidates; next.n_choices++)
    {
      RowanChoice *choice = &next.choices[next.n_choices];

      if (next.n_choices > 0 || !self->has_forced_win)
        *choice = worker->job->method->choose (worker, depth, &self->choices[next.n_choices], keys,
                                               next.n_choices);

      /* Half an iteration has tried the old best turn first, so what it prefers is better, unless
       * all that it has found so far is a loss. */
      if (choice->path.length == 0 || (worker->aborted && rowan_value_is_losing (choice->value)))
        break;
      keep_resisting (self, choice);
      keys[next.n_choices] = get_turn_key (worker, choice);
    }

  if (next.n_choices >= self->n_choices || (!worker->aborted && next.n_choices > 0))
    *self = next;
}

static gboolean
is_settled (const Root *self)
{
  for (int i = 0; i < self->n_choices; i++)
    if (!rowan_value_is_proved (self->choices[i].value))
      return FALSE;

  return TRUE;
}

static int
get_last_depth (const RowanWorker *worker)
{
  const RowanWindowCounts *board = &worker->board;
  int turns = worker->job->level->max_turns;

  /* Twice the empty cells, since late moves are searched less deeply. */
  int stones = turns == 0
                   ? 2 * (board->n_cells - board->now.n_stones)
                   : board->now.stones_left + (turns - 1) * board->position.rules.turn_stones;

  return MIN (stones * ROWAN_STONE_DEPTH, ROWAN_MAX_DEPTH);
}

void
rowan_deepening_run (RowanWorker *worker, RowanSearchResult *result)
{
  RowanWindowCounts *board = &worker->board;
  Root self = { .worker = worker, .n_choices = 1 };
  gboolean wants_one = worker->job->n_candidates == 1;
  int depth = board->now.stones_left * ROWAN_STONE_DEPTH;
  gboolean is_forced = finish_turn (worker);

  self.choices[0].path = take_path (board);
  if (is_forced && wants_one && !worker->job->explains)
    worker->limits.max_nodes = rowan_limits_cap_nodes (&worker->limits, ONLY_MOVE_NODES);

  for (int effort = FIRST_ROOT_EFFORT;; effort++, depth += ROWAN_STONE_DEPTH)
    {
      if (!self.has_forced_win &&
          (worker->job->method->finds_long_wins ? effort == FIRST_ROOT_EFFORT : worker->index == 0))
        seek_forced_win (&self, effort);
      seek_win_by_fours (&self);
      if (!self.has_forced_win || !wants_one)
        iterate (&self, depth);

      if (!worker->aborted)
        result->depth = depth / ROWAN_STONE_DEPTH;
      publish (&self, result);

      if (worker->aborted || is_settled (&self) || depth >= get_last_depth (worker) ||
          (worker->limits.last_start_us != 0 &&
           g_get_monotonic_time () >= worker->limits.last_start_us))
        return;
    }
}
