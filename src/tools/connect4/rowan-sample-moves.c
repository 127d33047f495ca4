/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures what each column costs to prove, in positions drawn from the proofs of random ones, and
 * writes RowanMoveSample records to standard output for rowan-train-network. */

#include "engine/exact/connect4/rowan-solver-threads.h"
#include "tools/connect4/rowan-move-sample.h"

#include "tools/rowan-tool.h"

#include <stdio.h>

#define TABLE_BYTES (8 * ROWAN_MEGABYTE)
#define MIN_TABLE_WORDS (ROWAN_SOLVER_TABLE_MIN_BYTES / sizeof (guint64))

/* A column that costs this many times the cheapest is not measured to its end. */
#define PATIENCE 2

/* Targets are drawn from a triangle of this half-width around a draw. */
#define TARGET_SPREAD 6

static int seed = 1;
static int n_samples = 1000000;
static int min_stones = 12;
static int max_stones = 28;
static int max_nodes = 3000;
static double reply_share = 0.3;

typedef struct
{
  RowanSolverThreads threads;
  GRand *rand;
  int n_written;
} Sampler;

static void sample_replies (Sampler *self, const RowanBitboard *board, int target);

/* Tests from an empty table. Returns the nodes that took, or 0 if @limit was too few. */
static guint32
run_test (
    Sampler *self, const RowanBitboard *board, int target, guint32 limit, RowanTestResult *proof)
{
  RowanSolverTable *table = &self->threads.table;

  table->n_words = CLAMP (limit, MIN_TABLE_WORDS, TABLE_BYTES / sizeof (guint64));
  self->threads.near_table.n_words = MIN_TABLE_WORDS;
  rowan_solver_threads_forget (&self->threads);
  rowan_solver_threads_start (&self->threads, NULL);
  return rowan_solver_threads_test (&self->threads, board, target, limit, proof)
             ? self->threads.own_nodes
             : 0;
}

/* The nodes that it takes to show that @move reaches @target, or 0. */
static guint32
measure_move (Sampler *self, const RowanBitboard *board, RowanBits move, int target, guint32 limit)
{
  RowanBitboard child = rowan_bitboard_play (board, move);
  RowanTestResult proof;
  guint32 nodes = run_test (self, &child, 1 - target, limit, &proof);

  return nodes != 0 && -proof.bound >= target ? nodes + 1 : 0;
}

/* @known is a move that reaches @target within @limit nodes. */
static void
write_sample (Sampler *self, const RowanBitboard *board, int target, RowanBits known, guint32 limit)
{
  const RowanLineShape *shape = &self->threads.shape;
  RowanBits safe = rowan_bitboard_find_safe_moves (board, shape);
  RowanMoveSample sample = { (guint64) board->mover, (guint64) board->occupied, target };
  guint32 known_nodes = measure_move (self, board, known, target, PATIENCE * limit);
  guint32 least = known_nodes;

  if (known_nodes == 0)
    return;
  for (int column = 0; column < shape->columns; column++)
    {
      RowanBits move = safe & rowan_shape_get_column (shape, column);

      if (move == 0)
        continue;
      sample.nodes[column] =
          move == known ? known_nodes : measure_move (self, board, move, target, PATIENCE * least);
      if (sample.nodes[column] != 0)
        least = MIN (least, sample.nodes[column]);
    }
  self->n_written += (int) fwrite (&sample, sizeof sample, 1, stdout);
}

/* Follows part of the proof that @board does, or does not, score at least @target. */
static void
sample_proof (Sampler *self, const RowanBitboard *board, int target)
{
  RowanBits safe = rowan_bitboard_find_safe_moves (board, &self->threads.shape);
  RowanTestResult proof;
  guint32 nodes = safe != 0 ? run_test (self, board, target, max_nodes, &proof) : 0;
  RowanBitboard child;

  /* A test that ends at its first node orders no moves. */
  if (nodes <= 1)
    return;
  if (proof.bound < target)
    {
      sample_replies (self, board, 1 - target);
      return;
    }

  if (safe != proof.move)
    write_sample (self, board, target, proof.move, nodes);
  child = rowan_bitboard_play (board, proof.move);
  sample_replies (self, &child, target);
}

/* Every move on @board leaves the opponent at least @target. */
static void
sample_replies (Sampler *self, const RowanBitboard *board, int target)
{
  const RowanLineShape *shape = &self->threads.shape;
  RowanBits safe = rowan_bitboard_find_safe_moves (board, shape);

  for (int column = 0; column < shape->columns; column++)
    {
      RowanBits reply = safe & rowan_shape_get_column (shape, column);
      RowanBitboard child = rowan_bitboard_play (board, reply);

      if (reply != 0 && (reply == safe || g_rand_double (self->rand) < reply_share))
        sample_proof (self, &child, target);
    }
}

/* Plays @n_stones safe moves, and leaves the side to move one more. */
static RowanBitboard
play_at_random (const RowanLineShape *shape, GRand *rand, int n_stones)
{
  const RowanBitboard empty = rowan_bitboard_new_empty (shape);
  RowanBitboard board = empty;

  while (TRUE)
    {
      RowanBits safe = rowan_bitboard_find_safe_moves (&board, shape);
      RowanBits move =
          safe & rowan_shape_get_column (shape, g_rand_int_range (rand, 0, shape->columns));

      if (safe == 0)
        board = empty;
      else if (empty.n_empty - board.n_empty == n_stones)
        return board;
      else if (move != 0)
        board = rowan_bitboard_play (&board, move);
    }
}

static void
sample_random_board (Sampler *self)
{
  int n_stones = g_rand_int_range (self->rand, min_stones, max_stones + 1);
  RowanBitboard board = play_at_random (&self->threads.shape, self->rand, n_stones);
  int up = g_rand_int_range (self->rand, 0, TARGET_SPREAD + 1);
  int down = g_rand_int_range (self->rand, 0, TARGET_SPREAD);

  sample_proof (self, &board, up - down);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of the random positions", "N" },
    { "samples", 0, 0, G_OPTION_ARG_INT, &n_samples, "Stop after about this many", "N" },
    { "min-stones", 0, 0, G_OPTION_ARG_INT, &min_stones, "Fewest stones to start from", "N" },
    { "max-stones", 0, 0, G_OPTION_ARG_INT, &max_stones, "Most stones to start from", "N" },
    { "max-nodes", 0, 0, G_OPTION_ARG_INT, &max_nodes, "Measure no costlier proof", "N" },
    { "reply-share", 0, 0, G_OPTION_ARG_DOUBLE, &reply_share, "Follow this share of replies", "P" },
    { NULL },
  };
  Sampler sampler = { 0 };

  rowan_tool_parse_options (&argc, &argv, "> SAMPLES", entries);
  rowan_solver_threads_init (&sampler.threads, ROWAN_STANDARD_COLUMNS, ROWAN_STANDARD_ROWS,
                             TABLE_BYTES);
  sampler.rand = g_rand_new_with_seed (seed);
  while (sampler.n_written < n_samples && !ferror (stdout))
    sample_random_board (&sampler);

  g_rand_free (sampler.rand);
  rowan_solver_threads_clear (&sampler.threads);
  return fflush (stdout) != 0 || ferror (stdout);
}
