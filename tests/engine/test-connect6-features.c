/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/engine-test.h"
#include "engine/nnue/rowan-connect6-features.h"

#define MAX_PLIES 40

typedef struct
{
  RowanWindowCounts counts;
  RowanConnect6Features features;
} Board;

static void
board_init (Board *self, const RowanPosition *position, RowanVectors vectors)
{
  rowan_window_counts_init (&self->counts, position);
  rowan_connect6_features_init (&self->features, &self->counts, vectors);
}

static int
get_shape (const Board *self, RowanSide side, const char *name, int direction)
{
  RowanCell cell;

  g_assert_true (rowan_cell_parse (name, &cell));
  return (int) (self->features.map.shapes[rowan_point_at (cell.column, cell.row)] >>
                    8 * (side * ROWAN_N_DIRECTIONS + direction) &
                0xff);
}

/* The kinds are a closed and an open one, two, three and four. Direction 0 is along a row. */
static void
test_shapes (void)
{
  g_autofree Board *board = g_new (Board, 1);
  RowanPosition position =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT6), "j10 a1 b1 k10 l10");

  board_init (board, &position, ROWAN_VECTORS_PORTABLE);
  g_assert_cmpint (get_shape (board, ROWAN_SIDE_FIRST, "m10", 0) >> ROWAN_KIND_SHIFT, ==, 5);
  g_assert_cmpint (get_shape (board, ROWAN_SIDE_FIRST, "o10", 0) >> ROWAN_KIND_SHIFT, ==, 4);
  g_assert_cmpint (get_shape (board, ROWAN_SIDE_SECOND, "c1", 0) >> ROWAN_KIND_SHIFT, ==, 2);
  g_assert_cmpint (get_shape (board, ROWAN_SIDE_FIRST, "m10", 0), ==,
                   get_shape (board, ROWAN_SIDE_FIRST, "i10", 0));

  g_assert_cmpint (get_shape (board, ROWAN_SIDE_FIRST, "q10", 0), !=, 0);
  g_assert_cmpint (get_shape (board, ROWAN_SIDE_FIRST, "r10", 0), ==, 0);
  g_assert_cmpint (get_shape (board, ROWAN_SIDE_FIRST, "k10", 0), ==, 0);
  g_assert_cmpint (get_shape (board, ROWAN_SIDE_SECOND, "m10", 0), ==, 0);
}

/* The portable code, from nothing, must agree with the vectors that followed the game. */
static void
check_against_fresh (Board *board, Board *fresh, const RowanPosition *position)
{
  RowanNet *net = rowan_connect6_features_catch_up (&board->features);
  int points[ROWAN_N_POINTS];
  int policies[2][ROWAN_N_POINTS];
  int n_points = rowan_connect6_features_list_points (&board->features, TRUE, points);

  board_init (fresh, position, ROWAN_VECTORS_PORTABLE);
  fresh->features.map.frames[0].last_cells[0] =
      rowan_shape_map_now (&board->features.map)->last_cells[0];

  g_assert_cmpint (n_points, ==, rowan_rules_count_cells (&position->rules) - position->n_stones);
  g_assert_cmpmem (board->features.map.shapes, sizeof board->features.map.shapes,
                   fresh->features.map.shapes, sizeof fresh->features.map.shapes);
  g_assert_cmpint (rowan_net_evaluate (net), ==, rowan_net_evaluate (&fresh->features.net));

  rowan_net_rate (net, n_points % 2, points, n_points, policies[0]);
  rowan_net_rate (&fresh->features.net, n_points % 2, points, n_points, policies[1]);
  g_assert_cmpmem (policies[0], n_points * sizeof (int), policies[1], n_points * sizeof (int));
}

/* Wanders up and down a tree as a search does, and looks only now and then. */
static void
test_catch_up (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree Board *board = g_new (Board, 1);
  g_autofree Board *fresh = g_new (Board, 1);
  g_autofree RowanPosition *path = g_new (RowanPosition, MAX_PLIES + 1);
  int n_checks = 0;

  for (int game = 0; game < 18; game++)
    {
      RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT6);

      rules.win_length = game % 2 == 0 ? 6 : g_rand_int_range (rand, 7, ROWAN_MAX_WIN_LENGTH + 1);
      rules.columns = g_rand_int_range (rand, rules.win_length, ROWAN_MAX_SIZE + 1);
      rules.rows = g_rand_int_range (rand, 7, game < 4 ? ROWAN_MAX_SIZE + 1 : 12);
      rules.overline = game % 4 < 2 ? ROWAN_OVERLINE_WINS : ROWAN_OVERLINE_IGNORED;
      path[0] = engine_test_fill (rand, rules, rowan_rules_count_cells (&rules) * 9 / 10);
      board_init (board, &path[0], game % (rowan_vectors_detect () + 1));

      for (int step = 0; step < 120; step++)
        {
          int ply = board->counts.ply;
          int n_back = g_rand_int_range (rand, 1, 5);

          if (ply == MAX_PLIES || path[ply].outcome != ROWAN_OUTCOME_UNFINISHED ||
              g_rand_int_range (rand, 0, 5) == 0)
            rowan_window_counts_rewind (&board->counts, MAX (ply - n_back, 0));
          else
            {
              RowanMove move = rowan_test_random_move (rand, &path[ply]);

              path[ply + 1] = path[ply];
              rowan_position_apply (&path[ply + 1], move);
              rowan_window_counts_play (&board->counts, rowan_point_from_move (move));
            }

          if (path[board->counts.ply].outcome == ROWAN_OUTCOME_UNFINISHED &&
              g_rand_int_range (rand, 0, 4) == 0)
            {
              check_against_fresh (board, fresh, &path[board->counts.ply]);
              n_checks++;
            }
        }
    }

  g_assert_cmpint (n_checks, >, 400);
}

static int
evaluate (const char *moves)
{
  g_autofree Board *board = g_new (Board, 1);
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT6), moves);

  board_init (board, &position, rowan_vectors_detect ());
  return rowan_net_evaluate (rowan_connect6_features_catch_up (&board->features));
}

/* A triangle wins by force against stones in the corners, and a close answer holds. */
static void
test_weights (void)
{
  g_assert_cmpint (evaluate ("j10 a1 a19 j9 k10 s1 s19"), >, 400);
  g_assert_cmpint (evaluate ("j10 a1 a19 j9 k10"), <, 0);
  g_assert_cmpint (ABS (evaluate ("j10 k11 i11")), <, 400);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/connect6-features/shapes", test_shapes);
  g_test_add_func ("/connect6-features/catch-up", test_catch_up);
  g_test_add_func ("/connect6-features/weights", test_weights);
  return g_test_run ();
}
