/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-moves.h"

#include "engine/common/rowan-blockers.h"

#define TOP_POLICY (G_MAXINT >> ROWAN_POINT_BITS)

#define OPEN_BOARD_SIZE 9

static void
clear (RowanMoves *self)
{
  self->kind = ROWAN_MOVES_FREE;
  self->n_moves = 0;
  self->top_policy = -TOP_POLICY;
}

static void
add_move (RowanMoves *self, int point, int policy)
{
  self->ranked[self->n_moves++] = policy * (1 << ROWAN_POINT_BITS) + point;
}

static void
add_moves (RowanMoves *self,
           const RowanWorker *worker,
           const int *points,
           const int *policies,
           int n_points)
{
  int top_policy = -TOP_POLICY;

  for (int i = 0; i < n_points; i++)
    {
      int policy = policies[i] + worker->bias[points[i]];

      self->ranked[i] = policy * (1 << ROWAN_POINT_BITS) + points[i];
      top_policy = MAX (top_policy, policy);
    }

  self->n_moves = n_points;
  if (worker->job->method->evaluator->is_learnt)
    self->top_policy = top_policy;
}

void
rowan_moves_list_points (RowanMoves *self,
                         const RowanWorker *worker,
                         const int *points,
                         int n_points)
{
  int policies[ROWAN_N_POINTS];

  worker->job->method->evaluator->rate (worker->evaluator_state, points, n_points, policies);
  add_moves (self, worker, points, policies, n_points);
}

static void
list_blocks (RowanMoves *self, const RowanWorker *worker)
{
  const RowanWindowCounts *board = &worker->board;
  int points[ROWAN_BLOCKERS_SIZE];

  rowan_moves_list_points (self, worker, points, rowan_blockers_list (board, points));

  /* A second pass draws, whatever is threatened. */
  if (board->now.n_passes > 0 && rowan_rules_allow_passing (&board->position.rules))
    add_move (self, ROWAN_PASS_POINT, -1);

  self->kind = self->n_moves > 0 ? ROWAN_MOVES_FORCED : ROWAN_MOVES_DOOMED;
}

void
rowan_moves_list_urgent (RowanMoves *self, const RowanWorker *worker)
{
  const RowanWindowCounts *board = &worker->board;
  const RowanRules *rules = &board->position.rules;
  RowanSide opponent = rowan_side_other (board->now.side);
  int window = 0;

  clear (self);

  if (rowan_window_counts_find_win (board, board->now.side, board->now.stones_left, &window) != 0)
    {
      self->kind = ROWAN_MOVES_WINNING;
      add_move (self, rowan_window_counts_aim_at (board, window), 0);
    }
  else if (!rules->gravity)
    {
      if (rowan_window_counts_find_win (board, opponent, rules->turn_stones, NULL) != 0)
        list_blocks (self, worker);
    }
  /* With more discs a turn, each one changes what the next can reach: that takes a search. */
  else if (rules->turn_stones == 1 && board->now.stones_left == 1 &&
           rowan_window_counts_find_win (board, opponent, 1, &window) != 0)
    {
      self->kind = ROWAN_MOVES_FORCED;
      add_move (self, rowan_window_counts_aim_at (board, window), 0);
    }

  self->is_complete = self->kind != ROWAN_MOVES_FREE;
}

static void
list_drops (RowanMoves *self, const RowanWorker *worker)
{
  const RowanWindowCounts *board = &worker->board;
  const RowanRules *rules = &board->position.rules;
  int points[ROWAN_MAX_SIZE];
  int n_points = 0;

  for (int column = 0; column < rules->columns; column++)
    if (board->heights[column] < rules->rows)
      points[n_points++] = rowan_point_at (column, board->heights[column]);
  rowan_moves_list_points (self, worker, points, n_points);
}

static void
list_cells (RowanMoves *self, const RowanWorker *worker, gboolean everywhere)
{
  int points[ROWAN_N_POINTS];
  int policies[ROWAN_N_POINTS];
  int n_points = worker->job->method->evaluator->rate_cells (worker->evaluator_state, everywhere,
                                                             points, policies);

  if (n_points == 0 && !everywhere)
    list_cells (self, worker, TRUE);
  else
    add_moves (self, worker, points, policies, n_points);
}

void
rowan_moves_list_free (RowanMoves *self, const RowanWorker *worker, gboolean everywhere)
{
  const RowanWindowCounts *board = &worker->board;
  const RowanRules *rules = &board->position.rules;

  clear (self);

  /* A game on an open board begins in the centre, and there is nothing to think about. */
  if (board->now.n_stones == 0 && !everywhere && !rules->gravity &&
      MIN (rules->columns, rules->rows) >= OPEN_BOARD_SIZE)
    {
      add_move (self, rowan_point_at (rules->columns / 2, rules->rows / 2), 0);
      self->is_complete = FALSE;
      return;
    }

  if (rules->gravity)
    list_drops (self, worker);
  else
    list_cells (self, worker, everywhere);

  self->is_complete = rules->gravity || self->n_moves == board->n_cells - board->now.n_stones;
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
    if (rowan_point_set_has (points, self->ranked[i] & ROWAN_POINT_MASK))
      self->ranked[i] += bonus * (1 << ROWAN_POINT_BITS);
}

void
rowan_moves_put_first (RowanMoves *self, int point)
{
  for (int i = 0; i < self->n_moves && point != ROWAN_NO_POINT; i++)
    if ((self->ranked[i] & ROWAN_POINT_MASK) == point)
      self->ranked[i] = TOP_POLICY * (1 << ROWAN_POINT_BITS) + point;
}

void
rowan_moves_keep (RowanMoves *self, const RowanPointSet *points, gboolean inside)
{
  int n_kept = 0;

  for (int i = 0; i < self->n_moves; i++)
    if (rowan_point_set_has (points, self->ranked[i] & ROWAN_POINT_MASK) == inside)
      self->ranked[n_kept++] = self->ranked[i];
  self->n_moves = n_kept;
}

static gboolean
touches_a_stone (const RowanWindowCounts *board, RowanCell cell)
{
  const RowanRules *rules = &board->position.rules;
  int middle_row = rules->gravity ? 0 : cell.row;

  if (board->now.n_stones == 0)
    return ABS (cell.column - rules->columns / 2) <= 1 &&
           (rules->gravity || ABS (cell.row - rules->rows / 2) <= 1);

  for (int row = middle_row - 1; row <= middle_row + 1; row++)
    for (int column = cell.column - 1; column <= cell.column + 1; column++)
      if (rowan_rules_contain (rules, rowan_cell (column, row)) &&
          !rowan_window_counts_is_empty (board, rowan_point_at (column, row)))
        return TRUE;

  return FALSE;
}

void
rowan_moves_keep_near (RowanMoves *self, const RowanWindowCounts *board)
{
  RowanPointSet near = { 0 };
  int n_near = 0;

  for (int i = 0; i < self->n_moves; i++)
    {
      int point = self->ranked[i] & ROWAN_POINT_MASK;

      if (point != ROWAN_PASS_POINT && touches_a_stone (board, rowan_point_to_cell (point)) &&
          !rowan_window_counts_is_forbidden (board, point))
        {
          rowan_point_set_add (&near, point);
          n_near++;
        }
    }

  self->is_complete &= n_near == 0 || n_near == self->n_moves;
  if (n_near > 0)
    rowan_moves_keep (self, &near, TRUE);
}

int
rowan_moves_take (RowanMoves *self)
{
  int best = G_MININT;
  int place = 0;

  if (self->n_moves == 0)
    return ROWAN_NO_POINT;

  for (int i = 0; i < self->n_moves; i++)
    best = MAX (best, self->ranked[i]);
  while (self->ranked[place] != best)
    place++;

  self->ranked[place] = self->ranked[--self->n_moves];
  self->shortfall = MAX (self->top_policy - (best >> ROWAN_POINT_BITS), 0);
  return best & ROWAN_POINT_MASK;
}

int
rowan_moves_pop (RowanMoves *self, const RowanWindowCounts *board)
{
  int point = rowan_moves_take (self);

  while (point != ROWAN_NO_POINT && rowan_window_counts_is_forbidden (board, point))
    point = rowan_moves_take (self);
  return point;
}
