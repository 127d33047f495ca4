/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-five.h"

#include "engine/gomoku/rowan-five-search.h"
#include "engine/gomoku/rowan-five-tactics.h"

#include <stdlib.h>

#define STONE ROWAN_FIVE_STONE

/* From this depth on, the value is first sought within a window around the last one. */
#define ASPIRATION_DEPTH (5 * STONE)
#define FIRST_WINDOW 44
#define LAST_WINDOW 1000

/* How many stones are tried, unless they all lose. */
#define WIDTH_BASE 8
#define WIDTH_PER_STONE 2

/* In sixteenths of what other positions get. */
#define REDUCTION_SHARE 6

typedef struct
{
  int cell;
  int policy;
} Stone;

typedef struct
{
  RowanFiveSearch *search;
  int depth;
  int unlisted_value; /* what the moves that are not listed lead to */
  int best_policy;
  int n_stones;
  Stone stones[ROWAN_MAX_CELLS];
  RowanChoice choice;
} Root;

static gboolean
is_excluded (RowanWindowCounts *board, int point, const guint64 *excluded, int n_excluded)
{
  gboolean is_found = FALSE;

  for (int i = 0; i < n_excluded && !is_found; i++)
    {
      rowan_window_counts_play (board, point);
      is_found = rowan_window_counts_get_key (board) == excluded[i];
      rowan_window_counts_undo (board);
    }

  return is_found;
}

/* Lists the stones that a threat dictates, if there are any to play. */
static int
list_urgent_cells (Root *self, int *cells)
{
  RowanFiveBoard *board = &self->search->board;
  int n_cells = rowan_five_board_list (board, board->trail.side, ROWAN_MAKES_FIVE, cells);
  int stones_to_lose = 1;

  if (n_cells == 0)
    n_cells = rowan_five_board_list (board, rowan_side_other (board->trail.side), ROWAN_MAKES_FIVE,
                                     cells);
  if (n_cells == 0)
    {
      n_cells = rowan_five_list_defences (board, cells);
      stones_to_lose = 3;
    }

  if (n_cells >= 0)
    self->unlisted_value = -rowan_five_win_after (board, stones_to_lose);
  for (int i = 0; i < n_cells; i++)
    if (rowan_five_board_allows (board, cells[i]))
      return n_cells;

  return 0;
}

static int
compare_stones (const void *a, const void *b)
{
  const Stone *first = a;
  const Stone *second = b;

  return first->policy != second->policy ? second->policy - first->policy
                                         : first->cell - second->cell;
}

static void
put_first (Root *self, int index)
{
  Stone stone = self->stones[index];

  memmove (&self->stones[1], &self->stones[0], index * sizeof (Stone));
  self->stones[0] = stone;
}

static void
list_stones (Root *self, const guint64 *excluded, int n_excluded)
{
  RowanFiveBoard *board = &self->search->board;
  RowanWorker *worker = self->search->worker;
  int cells[ROWAN_MAX_CELLS];
  int policies[ROWAN_MAX_CELLS];
  int n_cells = n_excluded == 0 ? list_urgent_cells (self, cells) : 0;
  gboolean is_defending = n_cells > 0;

  for (int cell = 0; cell < board->n_cells && !is_defending; cell++)
    if (rowan_five_board_is_empty (board, cell))
      cells[n_cells++] = cell;

  rowan_net_follow (&self->search->evaluator, &board->trail);
  rowan_net_rate (&self->search->evaluator, is_defending, cells, n_cells, policies);
  for (int i = 0; i < n_cells; i++)
    {
      int point = rowan_five_get_point (board, cells[i]);

      if (rowan_five_board_allows (board, cells[i]) &&
          !is_excluded (&worker->board, point, excluded, n_excluded))
        self->stones[self->n_stones++] = (Stone){ cells[i], policies[i] + worker->bias[point] };
    }

  qsort (self->stones, self->n_stones, sizeof (Stone), compare_stones);
  self->best_policy = self->stones[0].policy;

  /* The network sees no further than the lines through a stone, so it has no liking for the centre.
   */
  if (board->n_stones == 0)
    self->n_stones = MIN (self->n_stones, 1);
}

static int
try_stone (Root *self, int index, int alpha, int beta, RowanPath *path)
{
  const RowanFiveBoard *board = &self->search->board;
  const Stone *stone = &self->stones[index];
  int full = self->depth - STONE;
  int reduction = rowan_five_get_reduction (self->depth, index, self->best_policy - stone->policy) *
                  REDUCTION_SHARE / 16;

  if (board->threats[board->trail.side][stone->cell] != ROWAN_MAKES_FIVE)
    return rowan_five_search_stone (self->search, stone->cell,
                                    (RowanFiveDepths){ full, MAX (full - reduction, 0) }, alpha,
                                    beta, index == 0, path);

  *path = (RowanPath){ 1, { rowan_five_get_point (board, stone->cell) } };
  return rowan_five_win_after (board, 0);
}

/* Returns the best value, and makes any stone that gets above @alpha the choice. */
static int
try_stones (Root *self, int alpha, int beta)
{
  int width = WIDTH_BASE + WIDTH_PER_STONE * self->depth / STONE;
  int best_value = -ROWAN_VALUE_INFINITE;

  for (int i = 0; i < self->n_stones && best_value < beta; i++)
    {
      RowanPath path;
      int value;

      if (i >= width && !rowan_value_is_losing (best_value))
        break;

      value = try_stone (self, i, MAX (alpha, best_value), beta, &path);
      if (self->search->worker->aborted)
        break;

      if (value > MAX (alpha, best_value))
        {
          self->choice = (RowanChoice){ path, value };
          put_first (self, i);
        }
      best_value = MAX (best_value, value);
    }

  return best_value;
}

static void
search_around (Root *self, int guess)
{
  gboolean aspires = self->depth >= ASPIRATION_DEPTH && ABS (guess) < ROWAN_VALUE_MAX_LEARNT;
  int window = FIRST_WINDOW + ABS (guess) / 8;
  int alpha = aspires ? guess - window : -ROWAN_VALUE_INFINITE;
  int beta = aspires ? guess + window : ROWAN_VALUE_INFINITE;

  while (self->n_stones > 0)
    {
      int value = try_stones (self, alpha, beta);
      gboolean stays_narrow = window < LAST_WINDOW && ABS (value) < ROWAN_VALUE_MAX_LEARNT;

      if (self->search->worker->aborted || (value > alpha && value < beta))
        return;

      window *= 2;
      if (value <= alpha)
        alpha = stays_narrow ? value - window : -ROWAN_VALUE_INFINITE;
      else
        beta = stays_narrow ? value + window : ROWAN_VALUE_INFINITE;
    }
}

RowanChoice
rowan_five_choose (RowanWorker *worker,
                   int depth,
                   const RowanChoice *previous,
                   const guint64 *excluded,
                   int n_excluded)
{
  int own_depth = depth * STONE / ROWAN_STONE_DEPTH;
  RowanFiveSearch *search = rowan_five_search_begin (worker, own_depth);
  Root self = { search, own_depth, -ROWAN_VALUE_INFINITE };

  list_stones (&self, excluded, n_excluded);
  for (int i = 0; i < self.n_stones && previous->path.length > 0; i++)
    if (rowan_five_get_point (&search->board, self.stones[i].cell) == previous->path.points[0])
      put_first (&self, i);

  search_around (&self, previous->value);

  /* In Renju a pass might hold where no stone does, unless there is a threat to answer. */
  if (n_excluded == 0 && self.choice.value < 0 && search->board.is_renju &&
      self.unlisted_value == -ROWAN_VALUE_INFINITE)
    self.choice.value = rowan_value_weaken (self.choice.value);

  return self.choice;
}
