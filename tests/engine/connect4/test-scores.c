/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver against a referee that knows nothing but the rules in core. */

#include "engine/connect4/solver-test.h"
#include "engine/exact/connect4/rowan-score-search.h"

#define BEYOND_ANY_SCORE 100

static int score_column (const RowanPosition *position, int column, int alpha, int beta);

/* Plain alpha-beta. */
static int
referee (const RowanPosition *position, int alpha, int beta)
{
  beta = MIN (beta, (rowan_rules_count_cells (&position->rules) + 1 - position->n_stones) / 2);
  if (alpha >= beta)
    return beta;
  for (int column = 0; column < position->rules.columns && alpha < beta; column++)
    if (rowan_position_holds (position, rowan_cell (column, position->rules.rows - 1),
                              ROWAN_SIDE_NONE))
      {
        int score = score_column (position, column, alpha, beta);

        alpha = MAX (alpha, score);
      }
  return alpha;
}

static int
score_column (const RowanPosition *position, int column, int alpha, int beta)
{
  RowanPosition after = *position;

  rowan_position_apply (&after, rowan_position_aim (position, rowan_cell (column, 0)));
  if (after.outcome == ROWAN_OUTCOME_UNFINISHED)
    return -referee (&after, -beta, -alpha);
  if (after.outcome == ROWAN_OUTCOME_DRAW)
    return 0;
  return (rowan_rules_count_cells (&position->rules) + 1 - position->n_stones) / 2;
}

static void
check_position (RowanSolver *solver, const RowanPosition *position, GRand *rand)
{
  RowanSolverColumns columns;
  RowanSolverChoice choice;
  int best = -BEYOND_ANY_SCORE;

  g_assert_true (rowan_solver_choose (solver, position, NULL, rand, &choice));
  g_assert_true (rowan_solver_score_columns (solver, position, NULL, &columns));
  for (int column = 0; column < position->rules.columns; column++)
    {
      int score;

      g_assert_cmpint (columns.playable[column], ==,
                       rowan_position_holds (position,
                                             rowan_cell (column, position->rules.rows - 1),
                                             ROWAN_SIDE_NONE));
      if (!columns.playable[column])
        continue;
      score = score_column (position, column, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE);
      g_assert_cmpint (columns.scores[column].lower, ==, score);
      g_assert_cmpint (columns.scores[column].upper, ==, score);
      best = MAX (best, score);
    }
  g_assert_cmpint (solver_test_solve (solver, position), ==, best);
  g_assert_cmpint (choice.score.lower, ==, best);
  g_assert_true (columns.playable[choice.column]);
  g_assert_cmpint (columns.scores[choice.column].lower, ==, best);
}

static int
count_immediate_wins (const RowanPosition *position)
{
  RowanPosition trial = *position;
  int n_wins = 0;

  for (int column = 0; column < position->rules.columns; column++)
    {
      RowanCell cell = rowan_position_find_landing (position, column);

      for (RowanSide side = ROWAN_SIDE_FIRST; cell.row >= 0 && side <= ROWAN_SIDE_SECOND; side++)
        {
          rowan_position_put (&trial, cell, side);
          n_wins += rowan_has_won (&trial, cell.row, cell.column);
          rowan_position_put (&trial, cell, ROWAN_SIDE_NONE);
        }
    }
  return n_wins;
}

/* Changes the colours of random stones, where that makes no line and no new win at once. */
static void
scramble (GRand *rand, RowanPosition *position)
{
  int n_wins = count_immediate_wins (position);

  for (int i = 0; i < 3 * rowan_rules_count_cells (&position->rules); i++)
    {
      int column = g_rand_int_range (rand, 0, position->rules.columns);
      RowanCell cell = rowan_cell (column, g_rand_int_range (rand, 0, position->rules.rows));
      RowanSide side = rowan_position_get (position, cell);

      if (side == ROWAN_SIDE_NONE)
        continue;
      rowan_position_put (position, cell,
                          side == ROWAN_SIDE_FIRST ? ROWAN_SIDE_SECOND : ROWAN_SIDE_FIRST);
      if (rowan_has_won (position, cell.row, cell.column) ||
          count_immediate_wins (position) > n_wins)
        rowan_position_put (position, cell, side);
      else
        n_wins = count_immediate_wins (position);
    }
}

/* Random play hardly ever fills a large board, so this sets one up, for either side to move. */
static RowanPosition
make_ending (GRand *rand, int columns, int rows, int n_empty)
{
  RowanPosition position = solver_test_empty_board (columns, rows);
  int width = MIN (columns, 6);
  int left = g_rand_int_range (rand, 0, columns - width + 1);
  int gaps[ROWAN_MAX_SIZE] = { 0 };

  while (n_empty > 0)
    {
      int column = left + g_rand_int_range (rand, 0, width);

      if (gaps[column] < rows)
        {
          gaps[column]++;
          n_empty--;
        }
    }
  for (int column = 0; column < columns; column++)
    for (int row = 0; row < rows - gaps[column]; row++)
      rowan_position_put (&position, rowan_cell (column, row),
                          (column / 2 + row) % 2 == 0 ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND);
  scramble (rand, &position);
  g_assert_true (rowan_position_finish_set_up (
      &position, g_rand_boolean (rand) ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND, 1, NULL));
  return position;
}

/* Odd and even heights, both widths of word filled to the last bit, and the extreme shapes. */
static void
test_endings (gconstpointer vectors)
{
  static const int sizes[][2] = { { 3, 3 }, { 4, 4 }, { 5, 4 },  { 4, 5 },  { 5, 5 },
                                  { 7, 6 }, { 6, 7 }, { 8, 7 },  { 16, 3 }, { 3, 20 },
                                  { 8, 8 }, { 9, 7 }, { 16, 7 }, { 26, 3 }, { 4, 26 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (vectors));
  g_autoptr (RowanSolver) solver = solver_test_new_solver (1);

  g_setenv ("ROWAN_VECTORS", vectors, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int round = 0; round < (g_test_slow () ? 600 : 14); round++)
      {
        int n_cells = sizes[i][0] * sizes[i][1];
        int n_empty = 1 + round % 14;
        RowanPosition position =
            make_ending (rand, sizes[i][0], sizes[i][1], MIN (n_empty, n_cells));

        check_position (solver, &position, rand);
      }
  g_unsetenv ("ROWAN_VECTORS");
}

static guint64
settle_with (RowanKernel *kernel, const RowanPosition *position, int *score)
{
  RowanBitboard board;
  RowanScoreSearch search;
  RowanSolverThreads threads;
  guint64 nodes;

  rowan_solver_threads_init (&threads, position->rules.columns, position->rules.rows,
                             ROWAN_SOLVER_TABLE_MIN_BYTES);
  threads.kernel = kernel;
  board = rowan_bitboard_from_position (&threads.shape, position);
  rowan_score_search_init (&search, &threads.shape, NULL, &board);
  g_assert_true (rowan_score_search_settle (&search, &threads, ROWAN_NO_LAST_NODE));
  *score = search.score.lower;
  nodes = threads.n_nodes;
  rowan_solver_threads_clear (&threads);
  return nodes;
}

/* In the smallest table, so that entries are replaced all the time. */
static void
test_kernels_agree (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  RowanLineShape shape;

  rowan_shape_init (&shape, 7, 6);
  for (int round = 0; round < 60; round++)
    {
      RowanPosition position = solver_test_random_position (rand, 7, 6, 18 + round % 8);
      int expected;
      int score;
      guint64 nodes = settle_with (rowan_kernel_standard_portable, &position, &expected);

      g_assert_cmpuint (settle_with (rowan_kernel_narrow_portable, &position, &score), ==,
                        settle_with (rowan_kernel_wide_portable, &position, &score));
      g_assert_cmpint (score, ==, expected);
      for (RowanVectors vectors = ROWAN_VECTORS_AVX2; vectors <= rowan_vectors_detect (); vectors++)
        {
          g_assert_cmpuint (settle_with (rowan_kernel_choose (&shape, vectors), &position, &score),
                            ==, nodes);
          g_assert_cmpint (score, ==, expected);
        }
    }
}

static void
test_game_about_to_end (void)
{
  g_autoptr (RowanSolver) solver = solver_test_new_solver (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  RowanPosition winning = solver_test_position ("121212");
  RowanPosition forked = solver_test_position ("33445");
  RowanSolverChoice choice;

  g_assert_true (rowan_solver_choose (solver, &winning, NULL, NULL, &choice));
  g_assert_cmpint (choice.column, ==, 0);
  g_assert_cmpint (choice.score.lower, ==, 18);

  /* Every column loses at once, but the player still blocks. */
  for (int i = 0; i < 10; i++)
    {
      g_assert_true (rowan_solver_choose (solver, &forked, NULL, rand, &choice));
      g_assert_cmpint (choice.score.upper, ==, -18);
      g_assert_true (choice.column == 1 || choice.column == 5);
    }
}

static void
test_equal_columns_vary (void)
{
  g_autoptr (RowanSolver) solver = solver_test_new_solver (1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  RowanPosition position = solver_test_position ("4455");
  guint chosen = 0;

  for (int i = 0; i < 20; i++)
    {
      RowanSolverChoice choice;

      g_assert_true (rowan_solver_choose (solver, &position, NULL, rand, &choice));
      chosen |= 1U << choice.column;
    }
  g_assert_cmphex (chosen, ==, 1U << 2 | 1U << 5);
}

static void
test_supports (void)
{
  const RowanPosition standard = solver_test_position ("");
  RowanPosition others[] = { standard,
                             standard,
                             standard,
                             standard,
                             standard,
                             solver_test_position ("1212121"),
                             solver_test_empty_board (13, 9) };

  others[0].rules.gravity = FALSE;
  others[1].rules.win_length = 5;
  others[2].rules.first_turn_stones = 2;
  others[3].rules.turn_stones = 2;
  others[4].rules.overline = ROWAN_OVERLINE_IGNORED;
  g_assert_true (rowan_solver_supports (&standard));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (rowan_solver_supports (&others[i]));
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_data_func ("/solver/scores/endings/portable", "portable", test_endings);
  g_test_add_data_func ("/solver/scores/endings/avx2", "avx2", test_endings);
  g_test_add_data_func ("/solver/scores/endings/best", "", test_endings);
  g_test_add_func ("/solver/scores/kernels-agree", test_kernels_agree);
  g_test_add_func ("/solver/scores/game-about-to-end", test_game_about_to_end);
  g_test_add_func ("/solver/scores/equal-columns-vary", test_equal_columns_vary);

  g_test_add_func ("/solver/scores/supports", test_supports);
  return g_test_run ();
}
