/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-moves.h"

#include "engine/common/rowan-blockers.h"

#define POINT_BITS 10
#define POINT_MASK ((1 << POINT_BITS) - 1)
#define TOP_PROMISE (G_MAXINT >> POINT_BITS)

#define OPEN_BOARD_SIZE 9

static void
clear (RowanMoves *self)
{
  self->kind = ROWAN_MOVES_FREE;
  self->n_moves = 0;
  self->top_promise = -TOP_PROMISE;
}

static void
add_move (RowanMoves *self, int point, int promise)
{
  self->ranked[self->n_moves++] = promise * (1 << POINT_BITS) + point;
}

static const int *
get_cell_weights (const RowanWorker *worker, RowanSide side)
{
  const RowanWindowCountsState *now = &worker->lines.now;

  return worker->job->variant->promises
      ->cell[MIN (now->stones_left, rowan_window_counts_get_rules (&worker->lines)->turn_stones) -
             1][side == now->side ? ROWAN_MOVER : ROWAN_WAITER];
}

static void
add_weighed_move (RowanMoves *self, const RowanWorker *worker, int point)
{
  int promise = worker->bias[point];

  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    promise +=
        rowan_window_counts_weigh (&worker->lines, side, point, get_cell_weights (worker, side));
  add_move (self, point, promise);
}

static void
add_rated_moves (RowanMoves *self,
                 const RowanWorker *worker,
                 const int *points,
                 int n_points,
                 gboolean is_defending)
{
  int promises[ROWAN_N_POINTS];

  rowan_net_rate (rowan_connect6_features_catch_up (worker->six), is_defending, points, n_points,
                  promises);
  for (int i = 0; i < n_points; i++)
    {
      int promise = promises[i] + worker->bias[points[i]];

      add_move (self, points[i], promise);
      self->top_promise = MAX (self->top_promise, promise);
    }
}

static void
list_blocks (RowanMoves *self, const RowanWorker *worker)
{
  const RowanWindowCounts *lines = &worker->lines;
  RowanBlockers cover;
  guint64 blocks;
  int points[ROWAN_BLOCKERS_SIZE];
  int n_points = 0;

  rowan_blockers_init (&cover);
  blocks = rowan_blockers_add_threats (&cover, lines, rowan_side_other (lines->now.side));
  blocks = rowan_blockers_find_blocks (&cover, blocks, lines->now.stones_left);

  while (blocks != 0)
    {
      int point = cover.points[rowan_pop_bit (&blocks)];

      if (!rowan_window_counts_is_forbidden (lines, point))
        points[n_points++] = point;
    }

  if (worker->six != NULL && n_points > 1)
    add_rated_moves (self, worker, points, n_points, TRUE);
  else
    for (int i = 0; i < n_points; i++)
      add_weighed_move (self, worker, points[i]);

  /* A second pass draws, whatever is threatened. */
  if (lines->now.n_passes > 0 && rowan_rules_allow_passing (rowan_window_counts_get_rules (lines)))
    add_move (self, ROWAN_PASS_POINT, -1);

  self->kind = self->n_moves > 0 ? ROWAN_MOVES_FORCED : ROWAN_MOVES_DOOMED;
}

void
rowan_moves_list_urgent (RowanMoves *self, const RowanWorker *worker)
{
  const RowanWindowCounts *lines = &worker->lines;
  const RowanRules *rules = rowan_window_counts_get_rules (lines);
  RowanSide opponent = rowan_side_other (lines->now.side);
  int window = 0;

  clear (self);

  if (rowan_window_counts_find_win (lines, lines->now.side, lines->now.stones_left, &window) != 0)
    {
      self->kind = ROWAN_MOVES_WINNING;
      add_move (self, rowan_window_counts_aim_at (lines, window), 0);
    }
  else if (!rules->gravity)
    {
      if (rowan_window_counts_find_win (lines, opponent, rules->turn_stones, NULL) != 0)
        list_blocks (self, worker);
    }
  /* With more discs a turn, each one changes what the next can reach: that takes a search. */
  else if (rules->turn_stones == 1 && lines->now.stones_left == 1 &&
           rowan_window_counts_find_win (lines, opponent, 1, &window) != 0)
    {
      self->kind = ROWAN_MOVES_FORCED;
      add_move (self, rowan_window_counts_aim_at (lines, window), 0);
    }

  self->is_complete = self->kind != ROWAN_MOVES_FREE;
}

static void
list_drops (RowanMoves *self, const RowanWorker *worker)
{
  const RowanWindowCounts *lines = &worker->lines;
  const RowanRules *rules = rowan_window_counts_get_rules (lines);

  for (int column = 0; column < rules->columns; column++)
    if (lines->heights[column] < rules->rows)
      add_weighed_move (self, worker, rowan_point_at (column, lines->heights[column]));
}

/* Weighs all cells at once, from the few windows that hold a stone. */
static void
spread_promise (const RowanWorker *worker, RowanSide side, int promise[ROWAN_N_POINTS])
{
  const RowanWindowCounts *lines = &worker->lines;
  const int *weights = get_cell_weights (worker, side);
  int length = rowan_window_counts_get_rules (lines)->win_length;
  guint16 windows[ROWAN_MAX_SLOTS];
  int n_windows = rowan_window_counts_collect (lines, side, 1, length - 1, windows);

  for (int i = 0; i < n_windows; i++)
    {
      int weight = weights[rowan_window_counts_count_missing (lines, side, windows[i])];
      const guint16 *points = &lines->points[windows[i]];

      for (int j = 0; j < length; j++)
        promise[points[j]] += weight;
    }
}

static void
list_rated_cells (RowanMoves *self, const RowanWorker *worker, gboolean everywhere)
{
  int points[ROWAN_N_POINTS];

  rowan_connect6_features_catch_up (worker->six);
  add_rated_moves (self, worker, points,
                   rowan_connect6_features_list_points (worker->six, everywhere, points), FALSE);
}

static void
list_weighed_cells (RowanMoves *self, const RowanWorker *worker, gboolean everywhere)
{
  const RowanWindowCounts *lines = &worker->lines;
  const RowanRules *rules = rowan_window_counts_get_rules (lines);
  int promise[ROWAN_N_POINTS] = { 0 };
  int n_moves = 0;

  spread_promise (worker, ROWAN_SIDE_FIRST, promise);
  spread_promise (worker, ROWAN_SIDE_SECOND, promise);

  /* Every cell is written and only some are kept, which spares a branch that nobody could predict.
   */
  for (int row = 0; row < rules->rows; row++)
    for (int point = rowan_point_at (0, row); point < rowan_point_at (rules->columns, row); point++)
      {
        self->ranked[n_moves] = (promise[point] + worker->bias[point]) * (1 << POINT_BITS) + point;
        n_moves +=
            rowan_window_counts_is_empty (lines, point) & (everywhere | (promise[point] != 0));
      }

  self->n_moves = n_moves;
}

void
rowan_moves_list_free (RowanMoves *self, const RowanWorker *worker, gboolean everywhere)
{
  const RowanWindowCounts *lines = &worker->lines;
  const RowanRules *rules = rowan_window_counts_get_rules (lines);

  clear (self);

  /* A game on an open board begins in the centre, and there is nothing to think about. */
  if (lines->now.n_stones == 0 && !everywhere && !rules->gravity &&
      MIN (rules->columns, rules->rows) >= OPEN_BOARD_SIZE)
    {
      add_move (self, rowan_point_at (rules->columns / 2, rules->rows / 2), 0);
      self->is_complete = FALSE;
      return;
    }

  if (rules->gravity)
    list_drops (self, worker);
  else
    {
      void (*list_cells) (RowanMoves *, const RowanWorker *, gboolean) =
          worker->six != NULL ? list_rated_cells : list_weighed_cells;

      list_cells (self, worker, everywhere);
      if (self->n_moves == 0)
        list_cells (self, worker, TRUE);
    }

  self->is_complete = rules->gravity || self->n_moves == lines->n_cells - lines->now.n_stones;
  if (rowan_rules_allow_passing (rules))
    add_move (self, ROWAN_PASS_POINT, -1);
}

void
rowan_moves_list (RowanMoves *self, const RowanWorker *worker, gboolean everywhere)
{
  rowan_moves_list_urgent (self, worker);
  if (self->n_moves == 0)
    rowan_moves_list_free (self, worker, everywhere);
}

void
rowan_moves_favour (RowanMoves *self, const RowanPointSet *points, int bonus)
{
  for (int i = 0; i < self->n_moves; i++)
    if (rowan_point_set_has (points, self->ranked[i] & POINT_MASK))
      self->ranked[i] += bonus * (1 << POINT_BITS);
}

void
rowan_moves_put_first (RowanMoves *self, int point)
{
  for (int i = 0; i < self->n_moves && point != ROWAN_NO_POINT; i++)
    if ((self->ranked[i] & POINT_MASK) == point)
      self->ranked[i] = TOP_PROMISE * (1 << POINT_BITS) + point;
}

void
rowan_moves_keep (RowanMoves *self, const RowanPointSet *points, gboolean inside)
{
  int n_kept = 0;

  for (int i = 0; i < self->n_moves; i++)
    if (rowan_point_set_has (points, self->ranked[i] & POINT_MASK) == inside)
      self->ranked[n_kept++] = self->ranked[i];
  self->n_moves = n_kept;
}

int
rowan_moves_pop (RowanMoves *self, const RowanWindowCounts *lines)
{
  while (self->n_moves > 0)
    {
      int best = self->ranked[0];
      int place = 0;

      for (int i = 1; i < self->n_moves; i++)
        best = MAX (best, self->ranked[i]);
      while (self->ranked[place] != best)
        place++;

      self->ranked[place] = self->ranked[--self->n_moves];
      self->shortfall = MAX (self->top_promise - (best >> POINT_BITS), 0);
      if (!rowan_window_counts_is_forbidden (lines, best & POINT_MASK))
        return best & POINT_MASK;
    }

  return ROWAN_NO_POINT;
}
