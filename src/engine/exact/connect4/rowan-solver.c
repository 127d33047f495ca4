/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-solver.h"

#include "engine/exact/connect4/rowan-columns.h"

gboolean
rowan_solver_supports (const RowanPosition *position)
{
  const RowanRules *rules = &position->rules;

  return position->outcome == ROWAN_OUTCOME_UNFINISHED && rules->gravity &&
         rules->win_length == ROWAN_FOUR && rules->first_turn_stones == 1 &&
         rules->turn_stones == 1 && rules->overline == ROWAN_OVERLINE_WINS &&
         rules->columns * (rules->rows + 1) <= ROWAN_BITBOARD_BITS;
}

RowanSolver *
rowan_solver_new (void)
{
  RowanSolver *self = g_new0 (RowanSolver, 1);

  self->n_threads = 1;
  self->table_mb = ROWAN_DEFAULT_TABLE_MB;
  self->use_book = TRUE;
  return self;
}

void
rowan_solver_free (RowanSolver *self)
{
  rowan_solver_threads_clear (&self->threads);
  g_free (self);
}

guint64
rowan_solver_get_nodes (const RowanSolver *self)
{
  return self->threads.n_nodes;
}

/* On a small board, touching the pages of a table that it could never fill would be most of the
 * work. */
static gsize
get_table_bytes (const RowanSolver *self, const RowanRules *rules)
{
  gsize plenty = (gsize) 1 << MIN (rowan_rules_count_cells (rules), GLIB_SIZEOF_SIZE_T * 8 - 1);

  return MIN ((guint64) self->table_mb * ROWAN_MEGABYTE, plenty);
}

/* Readies the threads for a job on @position, and returns that as a bitboard. */
static RowanBitboard
start (RowanSolver *self, const RowanPosition *position, const RowanLimits *limits)
{
  const RowanRules *rules = &position->rules;
  RowanSolverThreads *threads = &self->threads;
  gsize table_bytes = get_table_bytes (self, rules);

  g_assert (rowan_solver_supports (position));
  if (threads->shape.columns != rules->columns || threads->shape.rows != rules->rows ||
      self->table_bytes != table_bytes)
    {
      rowan_solver_threads_clear (threads);
      rowan_solver_threads_init (threads, rules->columns, rules->rows, table_bytes);
      self->table_bytes = table_bytes;
    }
  threads->n_threads = self->n_threads;
  threads->progress = self->progress;
  threads->user_data = self->user_data;
  rowan_solver_threads_start (threads, limits);
  return rowan_bitboard_from_position (&threads->shape, position);
}

/* The first use of the book checks all of it, which a position that cannot be there need not pay.
 */
static const RowanBook *
get_book (const RowanSolver *self, const RowanBitboard *board)
{
  return self->use_book && rowan_book_could_hold (&self->threads.shape, board)
             ? rowan_book_get_default ()
             : NULL;
}

gboolean
rowan_solver_solve (RowanSolver *self,
                    const RowanPosition *position,
                    const RowanLimits *limits,
                    RowanScoreRange *score)
{
  RowanBitboard board = start (self, position, limits);
  RowanScoreSearch search;
  gboolean exact;

  rowan_score_search_init (&search, &self->threads.shape, get_book (self, &board), &board);
  self->threads.reported_score = &search.score;
  exact = rowan_score_search_settle (&search, &self->threads, ROWAN_NO_LAST_NODE);
  self->threads.reported_score = NULL;
  *score = search.score;
  return exact;
}

gboolean
rowan_solver_score_columns (RowanSolver *self,
                            const RowanPosition *position,
                            const RowanLimits *limits,
                            RowanSolverColumns *columns)
{
  RowanBitboard board = start (self, position, limits);

  return rowan_columns_score (&self->threads, get_book (self, &board), &board, columns);
}

/* One of the set @columns: any with @rand, and without it the most central. */
static int
pick_column (const RowanLineShape *shape, guint32 columns, GRand *rand)
{
  int n_to_skip = rand != NULL ? g_rand_int_range (rand, 0, __builtin_popcount (columns)) : 0;

  for (int rank = 0; rank < shape->columns; rank++)
    {
      int column = rowan_shape_get_central_column (shape, rank);

      if ((columns & (1U << column)) && n_to_skip-- == 0)
        return column;
    }
  g_assert_not_reached ();
}

gboolean
rowan_solver_choose (RowanSolver *self,
                     const RowanPosition *position,
                     const RowanLimits *limits,
                     GRand *rand,
                     RowanSolverChoice *choice)
{
  RowanBitboard board = start (self, position, limits);
  const RowanBook *book = get_book (self, &board);
  RowanScoreSearch search;
  guint32 best;
  gboolean exact;

  rowan_score_search_init (&search, &self->threads.shape, book, &board);
  self->threads.reported_score = &search.score;
  exact = rowan_columns_find_best (&self->threads, book, &search, rand != NULL, &best);
  self->threads.reported_score = NULL;
  *choice = (RowanSolverChoice){ pick_column (&self->threads.shape, best, rand), search.score };
  return exact;
}
