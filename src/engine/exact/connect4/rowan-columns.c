/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-columns.h"

/* What a column may spend on showing that it is as good as the best: a few milliseconds. */
#define TIE_NODES 30000

/* Columns take turns, and each round's turns are longer. The table keeps the work of the last. */
#define FIRST_TURN_NODES 20000
#define TURN_GROWTH 4

/* Begins an inquiry into the position after a stone in @column, unless that is full. A stone that
 * ends the game settles it. */
static gboolean
init_child (RowanScoreSearch *child,
            const RowanShape *shape,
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
list_columns_of (const RowanShape *shape, RowanBits cells)
{
  guint32 columns = 0;

  for (int column = 0; column < shape->columns; column++)
    if (cells & rowan_shape_get_column (shape, column))
      columns |= 1U << column;
  return columns;
}

/* The columns that can be shown to reach the settled score, in @nodes each. */
static guint32
list_ties (RowanSolverThreads *team,
           const RowanBook *book,
           const RowanScoreSearch *inquiry,
           guint64 nodes)
{
  guint32 ties = list_columns_of (&team->shape, inquiry->move);
  int score = inquiry->score.lower;

  for (int column = 0; column < team->shape.columns; column++)
    {
      RowanScoreSearch child;

      if ((ties & (1U << column)) ||
          !init_child (&child, &team->shape, book, &inquiry->board, column))
        continue;
      rowan_score_search_test (&child, team, 1 - score, team->own_nodes + nodes);
      if (-child.score.upper >= score)
        ties |= 1U << column;
    }
  return ties;
}

/* The book gives a score without a move. This searches for one. */
static gboolean
find_move (RowanSolverThreads *team, RowanScoreSearch *inquiry)
{
  RowanScoreRange known = inquiry->score;
  RowanBitboard board = inquiry->board;
  gboolean found;

  rowan_score_search_init (inquiry, &team->shape, NULL, &board);
  found = rowan_score_search_test (inquiry, team, known.lower, ROWAN_NO_LAST_NODE);
  inquiry->score.upper = known.upper;
  return found;
}

gboolean
rowan_columns_find_best (RowanSolverThreads *team,
                         const RowanBook *book,
                         RowanScoreSearch *inquiry,
                         gboolean find_ties,
                         guint32 *best)
{
  gboolean exact = rowan_score_search_settle (inquiry, team, ROWAN_NO_LAST_NODE);

  if (exact && inquiry->move == 0)
    {
      *best = list_ties (team, book, inquiry, 0);
      if (*best != 0)
        return TRUE;
      exact = find_move (team, inquiry);
    }

  /* When every move loses at once they all tie, but only the inquiry's own looks like a defence. */
  if (exact && find_ties && rowan_bitboard_find_safe_moves (&inquiry->board, &team->shape) != 0)
    *best = list_ties (team, book, inquiry, TIE_NODES);
  else
    *best = list_columns_of (&team->shape, inquiry->move);
  return exact;
}

/* Brings @columns and the position's own score, @best, up to date. Returns whether all are exact.
 */
static gboolean
publish (const RowanShape *shape,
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
rowan_columns_score (RowanSolverThreads *team,
                     const RowanBook *book,
                     const RowanBitboard *board,
                     RowanSolverColumns *columns)
{
  const RowanShape *shape = &team->shape;
  RowanScoreSearch children[ROWAN_SOLVER_MAX_COLUMNS];
  RowanScoreRange best;
  gboolean exact;

  *columns = (RowanSolverColumns){ 0 };
  for (int column = 0; column < shape->columns; column++)
    columns->playable[column] = init_child (&children[column], shape, book, board, column);
  team->reported_columns = columns;
  team->reported_score = &best;
  exact = publish (shape, children, columns, &best);
  rowan_solver_threads_report (team);

  for (guint64 nodes = FIRST_TURN_NODES; !exact && !rowan_solver_threads_is_stopped (team);
       nodes *= TURN_GROWTH)
    for (int rank = 0; rank < shape->columns; rank++)
      {
        int column = rowan_shape_get_central_column (shape, rank);
        gboolean settled;

        if (!columns->playable[column] || rowan_score_search_is_settled (&children[column]))
          continue;
        settled = rowan_score_search_settle (&children[column], team, team->own_nodes + nodes);
        exact = publish (shape, children, columns, &best);
        if (settled)
          rowan_solver_threads_report (team);
      }

  team->reported_columns = NULL;
  team->reported_score = NULL;
  return exact;
}
