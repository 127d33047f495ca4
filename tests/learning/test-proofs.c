/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The prover and the checker, against a search that leaves nothing out. */

#include "engine/exact/rowan-win-in-n.h"
#include "model/study/rowan-grading.h"
#include "support/rowan-test.h"
#include "tools/puzzles/rowan-checker.h"

typedef struct
{
  RowanRules rules;
  int n_empty;
  int turns;
  int n_positions;
} Case;

static gboolean
wins_plainly (const RowanPosition *position, RowanSide attacker, int turns)
{
  gboolean attacking = position->side_to_move == attacker;
  RowanCell cells[ROWAN_MAX_CELLS];

  if (position->outcome != ROWAN_OUTCOME_UNFINISHED || turns == 0)
    return position->outcome == rowan_outcome_won_by (attacker);

  if (!attacking && rowan_rules_allow_passing (&position->rules))
    {
      RowanPosition next = *position;

      rowan_position_apply (&next, ROWAN_PASS);
      if (!wins_plainly (&next, attacker, turns))
        return FALSE;
    }

  for (int i = rowan_position_list_playable (position, cells) - 1; i >= 0; i--)
    {
      RowanPosition next = *position;

      rowan_position_apply (&next, rowan_stone_at (cells[i]));
      if (wins_plainly (&next, attacker, turns - (attacking && next.side_to_move != attacker)) ==
          attacking)
        return attacking;
    }

  return !attacking;
}

static guint
count_plain_wins (const RowanPosition *position, int turns)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);
  guint n_wins = 0;

  for (int i = 0; i < n_cells; i++)
    for (int j = i + 1; j < (position->stones_left == 1 ? i + 2 : n_cells); j++)
      {
        RowanTurn turn = { position->stones_left,
                           { rowan_stone_at (cells[i]), rowan_stone_at (cells[j % n_cells]) } };
        RowanPosition next = rowan_position_after_turn (position, &turn);

        n_wins += wins_plainly (&next, position->side_to_move, turns - 1);
      }

  return n_wins;
}

/* At the start of a turn, and with no win in it. */
static RowanPosition
draw_position (GRand *rand, const Case *test)
{
  for (;;)
    {
      RowanPosition position;

      rowan_position_init (&position, &test->rules);
      while (position.outcome == ROWAN_OUTCOME_UNFINISHED &&
             rowan_rules_count_cells (&test->rules) - position.n_stones > test->n_empty)
        rowan_position_apply (&position, rowan_test_random_move (rand, &position));

      if (position.stones_left == test->rules.turn_stones &&
          !wins_plainly (&position, position.side_to_move, 1))
        return position;
    }
}

static void
assert_all_win (const RowanPosition *position, const GArray *found, int turns)
{
  for (guint i = 0; i < found->len; i++)
    {
      RowanPosition next =
          rowan_position_after_turn (position, &g_array_index (found, RowanTurn, i));

      g_assert_true (wins_plainly (&next, position->side_to_move, turns - 1));
    }
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_positions = test->n_positions * (g_test_slow () ? 20 : 1);
  int n_won = 0;

  for (int i = 0; i < n_positions; i++)
    {
      RowanPosition position = draw_position (rand, test);
      g_autoptr (RowanWinInN) prover =
          rowan_win_in_n_new (&position, position.side_to_move, 0, NULL);
      guint n_wins = count_plain_wins (&position, test->turns);
      g_autoptr (GArray) checked = rowan_checker_list_wins (&position, test->turns);
      g_autoptr (GArray) proved = rowan_win_in_n_find_turns (prover, test->turns, G_MAXUINT);

      g_assert_cmpint (rowan_win_in_n_wins (prover, test->turns), ==, n_wins > 0);
      g_assert_cmpuint (proved->len, ==, n_wins);
      g_assert_cmpuint (checked->len, ==, n_wins);
      assert_all_win (&position, proved, test->turns);
      assert_all_win (&position, checked, test->turns);
      n_won += n_wins > 0;
    }

  g_test_message ("%d of %d positions are won", n_won, n_positions);
  g_assert_cmpint (n_won, >, 0);
  g_assert_cmpint (n_won, <, n_positions);
}

static void
test_giving_up (void)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "h8 i9");
  const gint stop = TRUE;
  g_autoptr (RowanWinInN) limited = rowan_win_in_n_new (&position, ROWAN_SIDE_FIRST, 100, NULL);
  g_autoptr (RowanWinInN) stopped = rowan_win_in_n_new (&position, ROWAN_SIDE_FIRST, 0, &stop);

  rowan_win_in_n_wins (limited, 20);
  rowan_win_in_n_wins (stopped, 20);
  g_assert_true (rowan_win_in_n_has_given_up (limited));
  g_assert_true (rowan_win_in_n_has_given_up (stopped));
}

int
main (int argc, char **argv)
{
  static const Case gravity = { { ROWAN_GAME_CONNECT4, 5, 5, 4, TRUE, 1, 1 }, 15, 4, 60 };
  static const Case one_stone = { { ROWAN_GAME_GOMOKU, 5, 5, 4, FALSE, 1, 1 }, 15, 3, 25 };
  static const Case one_stone_deep = { { ROWAN_GAME_GOMOKU, 5, 5, 4, FALSE, 1, 1 }, 10, 4, 20 };
  static const Case two_stones = { { ROWAN_GAME_CONNECT6, 7, 7, 5, FALSE, 1, 2 }, 22, 2, 20 };
  static const Case two_stones_deep = { { ROWAN_GAME_CONNECT6, 5, 5, 4, FALSE, 1, 2 }, 12, 3, 20 };
  static const Case renju = {
    { ROWAN_GAME_RENJU, 8, 8, 5, FALSE, 1, 1, ROWAN_OVERLINE_RENJU }, 24, 3, 8
  };

  rowan_test_init (&argc, &argv);
  g_test_add_data_func ("/proofs/gravity", &gravity, test_case);
  g_test_add_data_func ("/proofs/one-stone", &one_stone, test_case);
  g_test_add_data_func ("/proofs/one-stone-deep", &one_stone_deep, test_case);
  g_test_add_data_func ("/proofs/two-stones", &two_stones, test_case);
  g_test_add_data_func ("/proofs/two-stones-deep", &two_stones_deep, test_case);
  g_test_add_data_func ("/proofs/renju", &renju, test_case);
  g_test_add_func ("/proofs/giving-up", test_giving_up);
  return g_test_run ();
}
