/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-columns.h"

/* What a column may spend on showing that it is as good as the best: a few milliseconds. */
#define TIE_NODES 30000

/* Columns take turns, and each round's turns are longer. The table keeps the work of the last. */
#define FIRST_TURN_NODES 20000
#define TURN_GROWTH 4

/* Begins a search of the position after a stone in @column, unless that is full. A stone that
 * ends the game settles it. */
static gboolean
init_child (RowanScoreSearch *child,
            const RowanLineShape *shape,
            const RowanBook *book,
            const RowanBitboard *board,
            int column)
{
  RowanBits move = rowan_bitboard_find_landing (board, shape, column);
  RowanBitboard after = rowan_bitboard_play (board, move);
  int win = rowan_score_for_win (board->n_empty);

  if (move == 0)
    return FALSE;
  if (move & rowan_bitboard_find_wins (board, shape))
    *child = (RowanScoreSearch){ after, { -win, -win } };
  else if (after.n_empty == 0)
    *child = (RowanScoreSearch){ after, { 0, 0 } };
  else
    rowan_score_search_init (child, shape, book, &after);
  return TRUE;
}

static guint32
list_columns_of (const RowanLineShape *shape, RowanBits cells)
{
  guint32 columns = 0;

  for (int column = 0; column < shape->columns; column++)
    if (cells & rowan_shape_get_column (shape, column))
      columns |= 1U << column;
  return columns;
}

/* The columns that can be shown to reach the settled score, in @nodes each. */
static guint32
list_ties (RowanSolverThreads *threads,
           const RowanBook *book,
           const RowanScoreSearch *search,
           guint64 nodes)
{
  guint32 ties = list_columns_of (&threads->shape, search->move);
  int score = search->score.lower;

  for (int column = 0; column < threads->shape.columns; column++)
    {
      RowanScoreSearch child;

      if ((ties & (1U << column)) ||
          !init_child (&child, &threads->shape, book, &search->board, column))
        continue;
      rowan_score_search_test (&child, threads, 1 - score, threads->own_nodes + nodes);
      if (-child.score.upper >= score)
        ties |= 1U << column;
    }
  return ties;
}

/* The book gives a score without a move. This searches for one. */
static gboolean
find_move (RowanSolverThreads *threads, RowanScoreSearch *search)
{
  RowanScoreRange known = search->score;
  RowanBitboard board = search->board;
  gboolean found;

  rowan_score_search_init (search, &threads->shape, NULL, &board);
  found = rowan_score_search_test (search, threads, known.lower, ROWAN_NO_LAST_NODE);
  search->score.upper = known.upper;
  return found;
}

gboolean
rowan_columns_find_best (RowanSolverThreads *threads,
                         const RowanBook *book,
                         RowanScoreSearch *search,
                         gboolean find_ties,
                         guint32 *best)
{
  gboolean exact = rowan_score_search_settle (search, threads, ROWAN_NO_LAST_NODE);

  if (exact && search->move == 0)
    {
      *best = list_ties (threads, book, search, 0);
      if (*best != 0)
        return TRUE;
      exact = find_move (threads, search);
    }

  /* When every move loses at once they all tie, but only the search's own looks like a defence. */
  if (exact && find_ties && rowan_bitboard_find_safe_moves (&search->board, &threads->shape) != 0)
    *best = list_ties (threads, book, search, TIE_NODES);
  else
    *best = list_columns_of (&threads->shape, search->move);
  return exact;
}

/* Brings @columns and the position's own score, @best, up to date. Returns whether all are exact.
 */
static gboolean
publish (const RowanLineShape *shape,
         const RowanScoreSearch children[],
         RowanSolverColumns *columns,
         RowanScoreRange *best)
{
  gboolean exact = TRUE;

  *best = (RowanScoreRange){ G_MININT, G_MININT };
  for (int column = 0; column < shape->columns; column++)
    {
      RowanScoreRange *score = &columns->scores[column];

      if (!columns->playable[column])
        continue;
      *score = (RowanScoreRange){ -children[column].score.upper, -children[column].score.lower };
      *best = (RowanScoreRange){ MAX (best->lower, score->lower), MAX (best->upper, score->upper) };
      exact &= score->lower == score->upper;
    }
  return exact;
}

gboolean
rowan_columns_score (RowanSolverThreads *threads,
                     const RowanBook *book,
                     const RowanBitboard *board,
                     RowanSolverColumns *columns)
{
  const RowanLineShape *shape = &threads->shape;
  RowanScoreSearch children[ROWAN_MAX_SIZE];
  RowanScoreRange best;
  gboolean exact;

  *columns = (RowanSolverColumns){ 0 };
  for (int column = 0; column < shape->columns; column++)
    columns->playable[column] = init_child (&children[column], shape, book, board, column);
  threads->reported_columns = columns;
  threads->reported_score = &best;
  exact = publish (shape, children, columns, &best);
  rowan_solver_threads_report (threads);

  for (guint64 nodes = FIRST_TURN_NODES;
       !exact && !rowan_limits_are_reached (&threads->limits, threads->own_nodes);
       nodes *= TURN_GROWTH)
    for (int rank = 0; rank < shape->columns; rank++)
      {
        int column = rowan_shape_get_central_column (shape, rank);
        gboolean settled;

        if (!columns->playable[column] || rowan_score_search_is_settled (&children[column]))
          continue;
        settled =
            rowan_score_search_settle (&children[column], threads, threads->own_nodes + nodes);
        exact = publish (shape, children, columns, &best);
        if (settled)
          rowan_solver_threads_report (threads);
      }

  threads->reported_columns = NULL;
  threads->reported_score = NULL;
  return exact;
}
