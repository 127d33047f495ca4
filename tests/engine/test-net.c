/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/engine-test.h"
#include "engine/nnue/rowan-connect6-evaluator.h"
#include "engine/nnue/rowan-net.h"

#define MAX_PLIES 40

static RowanRules
draw_rules (GRand *rand, int most_size)
{
  RowanRules rules =
      rowan_rules_for_game (g_rand_int_range (rand, ROWAN_GAME_CONNECT6, ROWAN_GAME_RENJU + 1));

  rules.columns = g_rand_int_range (rand, rules.win_length, most_size + 1);
  rules.rows = g_rand_int_range (rand, 7, most_size + 1);
  return rules;
}

/* The shape of @side along the row through the cell with that @name. */
static int
get_shape (RowanGame game, const char *moves, RowanSide side, const char *name)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (game), moves);
  g_autofree RowanNetShapes *shapes = g_new (RowanNetShapes, 1);
  RowanLines lines;
  RowanCell place;
  guint32 pairs;
  int cell;

  g_assert_true (rowan_cell_parse (name, &place));
  cell = rowan_point_at (place.column, place.row);
  rowan_net_shapes_init (shapes, rowan_net_rule_for (&position.rules, side));
  rowan_lines_init (&lines, &position, ROWAN_MAX_SIZE);
  pairs = rowan_lines_find_halves (&lines, cell, 0);
  return (int) rowan_net_shapes_get (
      shapes, side, rowan_net_find_keys (pairs, rowan_lines_get_content (&lines, cell)));
}

static int
get_six_shape (RowanSide side, const char *name)
{
  return get_shape (ROWAN_GAME_CONNECT6, "j10 a1 b1 k10 l10", side, name);
}

static void
test_shapes (void)
{
  static const char near_overline[] = "a8 a1 b8 c1 e8 e1 f8";

  g_assert_cmpint (get_six_shape (ROWAN_SIDE_FIRST, "m10"), ==,
                   get_six_shape (ROWAN_SIDE_FIRST, "i10"));
  g_assert_cmpint (get_six_shape (ROWAN_SIDE_FIRST, "m10"), !=,
                   get_six_shape (ROWAN_SIDE_FIRST, "n10"));

  g_assert_cmpint (get_six_shape (ROWAN_SIDE_FIRST, "q10"), !=, 0);
  g_assert_cmpint (get_six_shape (ROWAN_SIDE_FIRST, "r10"), ==, 0);
  g_assert_cmpint (get_six_shape (ROWAN_SIDE_SECOND, "m10"), ==, 0);

  /* A stone has shapes of its own, and shapes that it blocks. */
  g_assert_cmpint (get_six_shape (ROWAN_SIDE_FIRST, "k10"), !=, 0);
  g_assert_cmpint (get_six_shape (ROWAN_SIDE_SECOND, "j10"), !=, 0);
  g_assert_cmpint (get_six_shape (ROWAN_SIDE_SECOND, "k10"), ==, 0);

  g_assert_cmpint (get_shape (ROWAN_GAME_GOMOKU, near_overline, ROWAN_SIDE_FIRST, "a8"), !=, 0);
  g_assert_cmpint (get_shape (ROWAN_GAME_GOMOKU_EXACT, near_overline, ROWAN_SIDE_FIRST, "a8"), ==,
                   0);
}

/* The portable code, from nothing but the stones that the policy looks at, must agree with the
 * vectors that followed the game. @path has the position at each length of the trail. */
static void
check_against_fresh (RowanNet *net, const RowanTrail *trail, const RowanPosition *path, int stride)
{
  g_autofree RowanNet *fresh = g_new (RowanNet, 1);
  int n_old = MAX (trail->length - ROWAN_NET_RECENT, 0);
  RowanTrail recent = { trail->length - n_old, trail->side, trail->is_mid_turn };
  int cells[ROWAN_MAX_CELLS];
  int policies[2][ROWAN_MAX_CELLS];
  int n_cells = 0;

  rowan_net_follow (net, trail);
  for (int cell = 0; cell < net->lines.n_cells; cell++)
    if (rowan_lines_get_content (&net->lines, cell) == ROWAN_LINE_EMPTY)
      cells[n_cells++] = cell;
  g_assert_cmpint (n_cells, ==,
                   rowan_rules_count_cells (&path->rules) - path[trail->length].n_stones);

  rowan_net_init (fresh, &path[trail->length], stride, ROWAN_VECTORS_PORTABLE);
  g_assert_cmpint (rowan_net_evaluate (net), ==, rowan_net_evaluate (fresh));

  memcpy (recent.stones, &trail->stones[n_old], recent.length * sizeof *recent.stones);
  rowan_net_init (fresh, &path[n_old], stride, ROWAN_VECTORS_PORTABLE);
  rowan_net_follow (fresh, &recent);
  rowan_net_rate (net, n_cells % 2, cells, n_cells, policies[0]);
  rowan_net_rate (fresh, n_cells % 2, cells, n_cells, policies[1]);
  g_assert_cmpmem (policies[0], n_cells * sizeof (int), policies[1], n_cells * sizeof (int));
}

static void
wander (GRand *rand, RowanTrail *trail, RowanPosition *path, int stride)
{
  RowanPosition *now = &path[trail->length];
  gboolean goes_on = trail->length < MAX_PLIES && now->outcome == ROWAN_OUTCOME_UNFINISHED &&
                     g_rand_int_range (rand, 0, 5) != 0;
  RowanMove move = goes_on ? rowan_test_random_move (rand, now) : (RowanMove){ ROWAN_MOVE_PASS };
  int n_back = g_rand_int_range (rand, 1, 5);

  if (move.kind == ROWAN_MOVE_STONE)
    {
      trail->stones[trail->length++] =
          (RowanTrailStone){ move.cell.row * stride + move.cell.column, now->side_to_move };
      now[1] = *now;
      rowan_position_apply (&now[1], move);
    }
  else
    trail->length = MAX (trail->length - n_back, 0);

  trail->side = path[trail->length].side_to_move;
  trail->is_mid_turn = path[trail->length].stones_left < path->rules.turn_stones;
}

/* Goes up and down a tree as a search does, and looks only now and then. */
static void
test_follow (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree RowanNet *net = g_new (RowanNet, 1);
  g_autofree RowanPosition *path = g_new (RowanPosition, MAX_PLIES + 1);
  int n_checks = 0;

  for (int game = 0; game < 30; game++)
    {
      RowanRules rules = draw_rules (rand, game % 4 == 0 ? ROWAN_MAX_SIZE : 12);
      int stride = game % 2 == 0 ? rules.columns : ROWAN_MAX_SIZE;
      RowanTrail trail = { 0 };

      path[0] = engine_test_fill (rand, rules, rowan_rules_count_cells (&rules) * 9 / 10);
      rowan_net_init (net, &path[0], stride, game % (rowan_vectors_detect () + 1));
      for (int step = 0; step < 100; step++)
        {
          wander (rand, &trail, path, stride);
          if (path[trail.length].outcome == ROWAN_OUTCOME_UNFINISHED &&
              g_rand_int_range (rand, 0, 4) == 0)
            {
              check_against_fresh (net, &trail, path, stride);
              n_checks++;
            }
        }
    }

  g_assert_cmpint (n_checks, >, 500);
}

static int
evaluate (const RowanPosition *position)
{
  g_autofree RowanNet *net = g_new (RowanNet, 1);

  rowan_net_init (net, position, position->rules.columns, rowan_vectors_detect ());
  return rowan_net_evaluate (net);
}

static void
test_mirror_image (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 40; i++)
    {
      RowanRules rules = draw_rules (rand, ROWAN_MAX_SIZE);
      RowanPosition position =
          engine_test_fill (rand, rules, rowan_rules_count_cells (&rules) * 9 / 10);
      RowanPosition mirrored = position;

      for (int row = 0; row < rules.rows; row++)
        for (int column = 0; column < rules.columns; column++)
          mirrored.grid[row][column] = position.grid[row][rules.columns - 1 - column];
      g_assert_cmpint (evaluate (&mirrored), ==, evaluate (&position));
    }
}

/* A pass leaves no stone, and hands over the turn. */
static void
test_connect6_evaluator (void)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT6);
  RowanPosition position = rowan_test_position (rules, "j10");
  g_autofree RowanWindowCounts *board = g_new (RowanWindowCounts, 1);
  g_autofree gpointer state = NULL;
  int points[ROWAN_N_POINTS];
  int policies[ROWAN_N_POINTS];

  rowan_window_counts_init (board, &position);
  state = rowan_connect6_evaluator.open (board);
  g_assert_cmpint (rowan_connect6_evaluator.rate_cells (state, FALSE, points, policies), ==, 8 * 5);
  g_assert_cmpint (rowan_connect6_evaluator.rate_cells (state, TRUE, points, policies), ==, 360);

  rowan_window_counts_play (board, ROWAN_PASS_POINT);
  rowan_window_counts_play (board, rowan_point_at (10, 10));
  rowan_window_counts_play (board, rowan_point_at (8, 10));
  rowan_position_put (&position, rowan_cell (10, 10), ROWAN_SIDE_FIRST);
  rowan_position_put (&position, rowan_cell (8, 10), ROWAN_SIDE_FIRST);
  g_assert_cmpint (rowan_connect6_evaluator.evaluate (state), ==, evaluate (&position));
}

static int
evaluate_moves (RowanGame game, const char *moves)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (game), moves);

  return evaluate (&position);
}

/* A triangle wins by force against stones in the corners, and a close answer holds. */
static void
test_weights (void)
{
  g_assert_cmpint (evaluate_moves (ROWAN_GAME_CONNECT6, "j10 a1 a19 j9 k10 s1 s19"), >, 400);
  g_assert_cmpint (evaluate_moves (ROWAN_GAME_CONNECT6, "j10 a1 a19 j9 k10"), <, 0);
  g_assert_cmpint (ABS (evaluate_moves (ROWAN_GAME_CONNECT6, "j10 k11 i11")), <, 400);

  for (RowanGame game = ROWAN_GAME_GOMOKU; game <= ROWAN_GAME_RENJU; game++)
    {
      g_assert_cmpint (evaluate_moves (game, "h8 a1 h9 a15 j9 o1"), >, 400);
      g_assert_cmpint (evaluate_moves (game, "h8 a1 h9 a15 j9"), <, -400);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/net/shapes", test_shapes);
  g_test_add_func ("/net/follow", test_follow);
  g_test_add_func ("/net/mirror-image", test_mirror_image);
  g_test_add_func ("/net/connect6-evaluator", test_connect6_evaluator);
  g_test_add_func ("/net/weights", test_weights);
  return g_test_run ();
}
