/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-window-counts.h"
#include "engine/engine-test.h"

/* How many stones the window from @start misses for @side, or -1 if it cannot win. */
static int
count_missing (const RowanPosition *position, RowanCell start, RowanCell direction, RowanSide side)
{
  int length = position->rules.win_length;
  int missing = 0;

  for (int i = 0; i < length; i++)
    if (rowan_position_holds (position, rowan_cell_step (start, direction, i), ROWAN_SIDE_NONE))
      missing++;
    else if (!rowan_position_holds (position, rowan_cell_step (start, direction, i), side))
      return -1;

  if (!rowan_rules_overline_wins (&position->rules, side) &&
      (rowan_position_holds (position, rowan_cell_step (start, direction, -1), side) ||
       rowan_position_holds (position, rowan_cell_step (start, direction, length), side)))
    return -1;

  return missing;
}

static void
check_windows (const RowanWindowCounts *board, const RowanPosition *position, RowanSide side)
{
  RowanByMissing expected = { 0 };
  RowanCensus census = { 0 };
  guint16 windows[ROWAN_MAX_SLOTS];

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
        {
          int missing =
              count_missing (position, rowan_cell (column, row), rowan_directions[i], side);

          if (missing < 0)
            continue;
          expected[missing]++;
          census[MIN (missing, ROWAN_CENSUS_SIZE - 1)]++;
        }

  g_assert_cmpmem (&board->now.census[side], sizeof census, &census, sizeof census);
  for (int missing = 0; missing <= position->rules.win_length; missing++)
    g_assert_cmpint (rowan_window_counts_collect (board, side, missing, missing, windows), ==,
                     expected[missing]);
}

static void
check_board (const RowanWindowCounts *board, const RowanPosition *position)
{
  check_windows (board, position, ROWAN_SIDE_FIRST);
  check_windows (board, position, ROWAN_SIDE_SECOND);
  g_assert_cmpint (rowan_window_counts_is_over (board), ==,
                   position->outcome != ROWAN_OUTCOME_UNFINISHED);
  if (position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return;

  g_assert_cmpint (board->now.side, ==, position->side_to_move);
  g_assert_cmpint (board->now.stones_left, ==, position->stones_left);
  if (board->n_cells <= 64)
    g_assert_cmpint (
        rowan_window_counts_find_win (board, board->now.side, board->now.stones_left, NULL), ==,
        engine_test_count_winning_stones (position));
}

static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree RowanWindowCounts *board = g_new (RowanWindowCounts, 1);
  g_autofree RowanWindowCounts *start = g_new (RowanWindowCounts, 1);

  for (int game = 0; game < 150; game++)
    {
      RowanRules rules = rowan_test_random_rules (rand, game % 10 == 0 ? ROWAN_MAX_SIZE : 8);
      RowanPosition position;

      rowan_position_init (&position, &rules);
      rowan_window_counts_init (board, &position);
      *start = *board;

      while (position.outcome == ROWAN_OUTCOME_UNFINISHED)
        {
          RowanMove move = rowan_test_random_move (rand, &position);

          rowan_position_apply (&position, move);
          rowan_window_counts_play (board, rowan_point_from_move (move));
          check_board (board, &position);
        }

      rowan_window_counts_rewind (board, 0);
      g_assert_cmpmem (board->windows, sizeof board->windows, start->windows,
                       sizeof start->windows);
      g_assert_cmpuint (rowan_window_counts_get_key (board), ==,
                        rowan_window_counts_get_key (start));
    }
}

static void
test_forbidden_points (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autofree RowanWindowCounts *board = g_new (RowanWindowCounts, 1);
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_RENJU);
  int n_fouls = 0;

  for (int i = 0; i < 60; i++)
    {
      RowanPosition position = engine_test_fill (rand, rules, g_rand_int_range (rand, 80, 180));

      rowan_window_counts_init (board, &position);
      for (int point = 0; point < ROWAN_N_POINTS; point++)
        if (rowan_position_holds (&position, rowan_point_to_cell (point), ROWAN_SIDE_NONE))
          {
            gboolean is_foul =
                rowan_position_get_foul (&position, rowan_point_to_cell (point)) != ROWAN_FOUL_NONE;

            g_assert_cmpint (rowan_window_counts_is_forbidden (board, point), ==, is_foul);
            n_fouls += is_foul;
          }
    }

  g_assert_cmpint (n_fouls, >, 30);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/window-counts/random-games", test_random_games);
  g_test_add_func ("/window-counts/forbidden-points", test_forbidden_points);
  return g_test_run ();
}
