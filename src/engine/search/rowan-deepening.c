/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-deepening.h"

#include "engine/common/rowan-value.h"
#include "engine/gomoku/rowan-five.h"
#include "engine/search/rowan-alpha-beta.h"
#include "engine/search/rowan-moves.h"
#include "engine/search/rowan-threats.h"

/* The effort of the search for a forced win that comes before each iteration. */
#define FIRST_ROOT_EFFORT 2
#define LAST_ROOT_EFFORT 12

#define LINE_EFFORT 3

typedef struct
{
  RowanWorker *worker;
  int n_choices;
  RowanChoice choices[ROWAN_MAX_CANDIDATES];
  gboolean has_searched;   /* until then the first choice is a guess */
  gboolean has_forced_win; /* as the first choice, which is then not searched again */
} Root;

static void
record_path (const RowanWindowCounts *lines, RowanPath *path)
{
  path->length = lines->ply;
  for (int i = 0; i < lines->ply; i++)
    path->points[i] = rowan_window_counts_get_state (lines, i + 1)->last_point;
}

/* Plays the most promising stones until the root's turn is over. Returns whether there was no other
 * sensible way. */
static gboolean
finish_turn (RowanWorker *worker)
{
  RowanWindowCounts *lines = &worker->lines;
  gboolean is_forced = TRUE;
  RowanMoves moves;

  while (lines->ply < worker->job->position->stones_left && !rowan_window_counts_is_over (lines))
    {
      rowan_moves_list (&moves, worker, FALSE);
      is_forced &= moves.n_moves == 1;
      rowan_window_counts_play (lines, rowan_moves_pop (&moves, lines));
    }

  return is_forced;
}

static void
play_path (RowanWorker *worker, const RowanPath *path, int max_length)
{
  for (int i = 0; i < MIN (path->length, max_length); i++)
    rowan_window_counts_play (&worker->lines, path->points[i]);
  finish_turn (worker);
}

/* The search stops where a win is proved. This plays on to the end, for the sake of the line. */
static void
play_out (RowanWorker *worker)
{
  RowanWindowCounts *lines = &worker->lines;

  while (lines->ply < ROWAN_MAX_LINE && !rowan_window_counts_is_over (lines))
    {
      RowanForcingTurn turn;
      RowanMoves moves;

      rowan_moves_list_urgent (&moves, worker);
      if (rowan_threats_find_short_win (worker, LINE_EFFORT, &turn) != 0)
        rowan_forcing_turn_play (&turn, lines);
      else if (moves.kind == ROWAN_MOVES_FREE)
        return;
      else
        {
          rowan_moves_list (&moves, worker, FALSE);
          rowan_window_counts_play (lines, rowan_moves_pop (&moves, lines));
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
      worker->lines.ply <= position->stones_left && rowan_window_counts_is_over (&worker->lines);
  if (ends_game)
    value = rowan_window_counts_has_won (&worker->lines, position->side_to_move)
                ? rowan_value_of_win (&worker->lines, worker->lines.now.n_stones - 1)
                : 0;
  else if (worker->is_misled)
    value = rowan_value_weaken (value);
  else if (rowan_value_is_proved (value))
    play_out (worker);

  rowan_worker_copy_line (worker, candidate);
  rowan_window_counts_rewind (&worker->lines, 0);
  candidate->score = rowan_value_to_score (
      value, position,
      ends_game && position->n_stones + candidate->turn.n_moves == worker->lines.n_cells);
}

static void
publish (const Root *self, RowanSearchResult *result)
{
  result->n_candidates = self->n_choices;
  for (int i = 0; i < self->n_choices; i++)
    describe_choice (self->worker, &self->choices[i], &result->candidates[i]);

  rowan_sort_candidates (result);
  rowan_worker_report (self->worker, result);
}

static void
seek_forced_win (Root *self, int effort)
{
  RowanWindowCounts *lines = &self->worker->lines;
  RowanForcingTurn turn;
  int value = rowan_threats_find_short_win (self->worker, MIN (effort, LAST_ROOT_EFFORT), &turn);

  if (value == 0)
    return;

  rowan_forcing_turn_play (&turn, lines);
  record_path (lines, &self->choices[0].path);
  rowan_window_counts_rewind (lines, 0);
  self->choices[0].value = value;
  self->has_forced_win = TRUE;
  self->n_choices = 1;
}

static gboolean
is_worth_seeking (const RowanWorker *worker, int effort)
{
  /* The search for five in a row finds long wins sooner by itself, but not the shortest. */
  if (rowan_five_suits (worker->job))
    return effort == FIRST_ROOT_EFFORT;
  return worker->index == 0;
}

static guint64
get_turn_key (RowanWorker *worker, const RowanChoice *choice)
{
  guint64 key;

  play_path (worker, &choice->path, worker->job->position->stones_left);
  key = rowan_window_counts_get_key (&worker->lines);
  rowan_window_counts_rewind (&worker->lines, 0);
  return key;
}

static RowanChoice
choose (RowanWorker *worker, int depth, const RowanChoice *last, const guint64 *keys, int n_keys)
{
  if (rowan_five_suits (worker->job))
    return rowan_five_choose (worker, depth, last, keys, n_keys);
  return rowan_alpha_beta_search (worker, depth, &last->path, keys, n_keys);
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
        *choice = choose (worker, depth, &self->choices[next.n_choices], keys, next.n_choices);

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
  const RowanWindowCounts *lines = &worker->lines;
  int turns = worker->job->level->max_turns;

  /* Twice the empty cells, since late moves are searched less deeply. */
  int stones = turns == 0 ? 2 * (lines->n_cells - lines->now.n_stones)
                          : lines->now.stones_left +
                                (turns - 1) * rowan_window_counts_get_rules (lines)->turn_stones;

  return MIN (stones * ROWAN_STONE_DEPTH, ROWAN_MAX_DEPTH);
}

static void
deepen (RowanWorker *worker, RowanSearchResult *result)
{
  RowanWindowCounts *lines = &worker->lines;
  Root self = { .worker = worker, .n_choices = 1 };
  gboolean wants_one = worker->job->n_candidates == 1;
  int depth = lines->now.stones_left * ROWAN_STONE_DEPTH;
  gboolean is_forced = finish_turn (worker);

  record_path (lines, &self.choices[0].path);
  rowan_window_counts_rewind (lines, 0);

  for (int effort = FIRST_ROOT_EFFORT;; effort++, depth += ROWAN_STONE_DEPTH)
    {
      if (!self.has_forced_win && is_worth_seeking (worker, effort))
        seek_forced_win (&self, effort);
      if (!self.has_forced_win || !wants_one)
        iterate (&self, depth);

      if (!worker->aborted)
        result->depth = depth / ROWAN_STONE_DEPTH;
      publish (&self, result);

      if (worker->aborted || is_settled (&self) || (is_forced && wants_one) ||
          depth >= get_last_depth (worker) ||
          g_get_monotonic_time () >= worker->limits.last_start_us)
        return;
    }
}

void
rowan_deepening_run (RowanWorker *worker, RowanSearchResult *result)
{
  if (worker->job->level->max_nodes == 0 &&
      rowan_connect6_features_suits (&worker->job->position->rules))
    {
      worker->six = g_new (RowanConnect6Features, 1);
      rowan_connect6_features_init (worker->six, &worker->lines, rowan_vectors_detect ());
    }

  deepen (worker, result);
  g_clear_pointer (&worker->six, g_free);
}
