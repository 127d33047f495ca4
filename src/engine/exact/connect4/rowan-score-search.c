/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-score-search.h"

/* Spent on looking for an early end, which is far cheaper to find by asking for it. */
#define QUICK_WIN_NODES 1000

static RowanBits
pick_central (const RowanLineShape *shape, RowanBits moves)
{
  for (int rank = 0; rank < shape->columns; rank++)
    {
      RowanBits move =
          moves & rowan_shape_get_column (shape, rowan_shape_get_central_column (shape, rank));

      if (move != 0)
        return move;
    }
  g_assert_not_reached ();
}

void
rowan_score_search_init (RowanScoreSearch *self,
                         const RowanLineShape *shape,
                         const RowanBook *book,
                         const RowanBitboard *board)
{
  RowanBits wins = rowan_bitboard_find_wins (board, shape);
  RowanBits safe = rowan_bitboard_find_safe_moves (board, shape);
  int n_empty = board->n_empty;

  self->board = *board;
  if (wins != 0)
    {
      self->score.lower = self->score.upper = rowan_score_for_win (n_empty);
      self->move = pick_central (shape, wins);
    }
  else if (safe == 0)
    {
      /* Nothing helps, but blocking one of the threats is what a player expects to see. */
      RowanBitboard passed = { board->mover ^ board->occupied, board->occupied, n_empty };
      RowanBits blocks = rowan_bitboard_find_wins (&passed, shape);

      self->score.lower = self->score.upper = -rowan_score_for_win (n_empty - 1);
      self->move = pick_central (
          shape, blocks != 0 ? blocks : (board->occupied + shape->floor) & shape->cells);
    }
  else if (book != NULL && rowan_book_look_up (book, shape, board, &self->score.lower))
    {
      self->score.upper = self->score.lower;
      self->move = 0;
    }
  else
    {
      self->score = (RowanScoreRange){ -rowan_score_for_win (n_empty - 3),
                                       rowan_score_for_win (n_empty - 2) };
      self->move = pick_central (shape, safe);
    }
}

gboolean
rowan_score_search_test (RowanScoreSearch *self,
                         RowanSolverThreads *threads,
                         int target,
                         guint64 last_node)
{
  RowanTestResult proof;

  if (target <= self->score.lower || target > self->score.upper)
    return TRUE;
  if (!rowan_solver_threads_test (threads, &self->board, target, last_node, &proof))
    return FALSE;

  if (proof.bound >= target)
    {
      self->score.lower = proof.bound;
      self->move = proof.move;
    }
  else
    self->score.upper = proof.bound;
  return TRUE;
}

/* The target that asks whether the game ends as early as it still can. */
static int
get_earliest_target (const RowanScoreRange *score)
{
  return score->upper > -score->lower ? score->upper : score->lower + 1;
}

gboolean
rowan_score_search_settle (RowanScoreSearch *self, RowanSolverThreads *threads, guint64 last_node)
{
  const RowanScoreRange *score = &self->score;
  guint64 last_quick_node = MIN (last_node, threads->own_nodes + QUICK_WIN_NODES);

  while (!rowan_score_search_is_settled (self))
    if (!rowan_score_search_test (self, threads, get_earliest_target (score), last_quick_node))
      break;

  /* Outwards from a draw, each test is cheap until it nears the score. */
  while (!rowan_score_search_is_settled (self))
    if (!rowan_score_search_test (self, threads, CLAMP (1, score->lower + 1, score->upper),
                                  last_node))
      return FALSE;
  return TRUE;
}
