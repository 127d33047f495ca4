/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-solver.h"

#include "engine/exact/connect4/rowan-columns.h"

#define WIN_LENGTH 4
#define MEGABYTE_SHIFT 20

struct RowanSolver
{
  RowanSolverThreads team; /* has no kernel until the first call, or after a change of table size */
  guint n_threads;
  gsize table_mb;
  gboolean use_book;
};

gboolean
rowan_solver_supports (const RowanPosition *position)
{
  const RowanRules *rules = &position->rules;

  return position->outcome == ROWAN_OUTCOME_UNFINISHED && rules->gravity &&
         rules->win_length == WIN_LENGTH && rules->first_turn_stones == 1 &&
         rules->turn_stones == 1 && rules->overline == ROWAN_OVERLINE_WINS &&
         rules->columns * (rules->rows + 1) <= ROWAN_BITBOARD_BITS;
}

RowanSolver *
rowan_solver_new (void)
{
  RowanSolver *self = g_new0 (RowanSolver, 1);

  self->n_threads = 1;
  self->table_mb = ROWAN_SOLVER_DEFAULT_TABLE_MB;
  self->use_book = TRUE;
  return self;
}

void
rowan_solver_free (RowanSolver *self)
{
  rowan_solver_threads_clear (&self->team);
  g_free (self);
}

void
rowan_solver_set_threads (RowanSolver *self, guint threads)
{
  self->n_threads = MAX (threads, 1);
}

void
rowan_solver_set_table_mb (RowanSolver *self, gsize megabytes)
{
  megabytes = MIN (megabytes, G_MAXSIZE >> MEGABYTE_SHIFT);
  if (megabytes != self->table_mb)
    rowan_solver_threads_clear (&self->team);
  self->table_mb = megabytes;
}

void
rowan_solver_set_use_book (RowanSolver *self, gboolean use_book)
{
  self->use_book = use_book;
}

guint64
rowan_solver_get_nodes (const RowanSolver *self)
{
  return self->team.n_nodes;
}

/* On a small board, touching the pages of a table that it could never fill would be most of the
 * work. */
static gsize
get_table_bytes (const RowanSolver *self, const RowanRules *rules)
{
  gsize plenty = (gsize) 1 << MIN (rowan_rules_count_cells (rules), GLIB_SIZEOF_SIZE_T * 8 - 1);

  return MIN (self->table_mb << MEGABYTE_SHIFT, plenty);
}

/* Readies the team for a job on @position, and returns that as a bitboard. */
static RowanBitboard
start (RowanSolver *self, const RowanPosition *position, const RowanSolverLimits *limits)
{
  const RowanRules *rules = &position->rules;
  RowanSolverThreads *team = &self->team;

  if (team->shape.columns != rules->columns || team->shape.rows != rules->rows)
    {
      rowan_solver_threads_clear (team);
      rowan_solver_threads_init (team, rules->columns, rules->rows, get_table_bytes (self, rules));
    }
  team->n_threads = self->n_threads;
  rowan_solver_threads_start (team, limits);
  return rowan_bitboard_from_position (&team->shape, position);
}

/* The first use of the book checks all of it, which a position that cannot be there need not pay.
 */
static const RowanBook *
get_book (const RowanSolver *self, const RowanBitboard *board)
{
  return self->use_book && rowan_book_could_hold (&self->team.shape, board)
             ? rowan_book_get_default ()
             : NULL;
}

gboolean
rowan_solver_solve (RowanSolver *self,
                    const RowanPosition *position,
                    const RowanSolverLimits *limits,
                    RowanScoreRange *score)
{
  RowanBitboard board;
  RowanScoreSearch inquiry;
  gboolean exact;

  g_return_val_if_fail (rowan_solver_supports (position), FALSE);

  board = start (self, position, limits);
  rowan_score_search_init (&inquiry, &self->team.shape, get_book (self, &board), &board);
  self->team.reported_score = &inquiry.score;
  exact = rowan_score_search_settle (&inquiry, &self->team, ROWAN_NO_LAST_NODE);
  self->team.reported_score = NULL;
  *score = inquiry.score;
  return exact;
}

gboolean
rowan_solver_score_columns (RowanSolver *self,
                            const RowanPosition *position,
                            const RowanSolverLimits *limits,
                            RowanSolverColumns *columns)
{
  RowanBitboard board;

  g_return_val_if_fail (rowan_solver_supports (position), FALSE);

  board = start (self, position, limits);
  return rowan_columns_score (&self->team, get_book (self, &board), &board, columns);
}

/* One of the set @columns: any with @rand, and without it the most central. */
static int
pick_column (const RowanShape *shape, guint32 columns, GRand *rand)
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
                     const RowanSolverLimits *limits,
                     GRand *rand,
                     RowanSolverChoice *choice)
{
  const RowanBook *book;
  RowanBitboard board;
  RowanScoreSearch inquiry;
  guint32 best;
  gboolean exact;

  g_return_val_if_fail (rowan_solver_supports (position), FALSE);

  board = start (self, position, limits);
  book = get_book (self, &board);
  rowan_score_search_init (&inquiry, &self->team.shape, book, &board);
  self->team.reported_score = &inquiry.score;
  exact = rowan_columns_find_best (&self->team, book, &inquiry, rand != NULL, &best);
  self->team.reported_score = NULL;
  *choice = (RowanSolverChoice){ pick_column (&self->team.shape, best, rand), inquiry.score };
  return exact;
}
