/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/rowan-test.h"

static RowanPosition
after (RowanGame game, const char *moves)
{
  return rowan_test_position (rowan_rules_for_game (game), moves);
}

static void
test_wins (void)
{
  static const struct
  {
    const char *moves;
    const char *from;
    const char *to;
  } games[] = {
    { "1 1 2 2 4 4 3", "a1", "d1" },
    { "7 1 7 1 7 1 7", "g1", "g4" },
    { "1 2 2 3 3 4 3 4 4 7 4", "a1", "d4" },
    { "7 6 6 5 5 4 5 4 4 1 4", "d4", "g1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      RowanPosition position = after (ROWAN_GAME_CONNECT4, games[i].moves);
      RowanSegment lines[ROWAN_N_DIRECTIONS];

      g_assert_cmpint (position.outcome, ==, ROWAN_OUTCOME_FIRST);
      g_assert_cmpint (rowan_position_get_winning_lines (&position, lines), ==, 1);
      g_assert_true (rowan_cell_equal (lines[0].from, rowan_test_cell (games[i].from)));
      g_assert_true (rowan_cell_equal (lines[0].to, rowan_test_cell (games[i].to)));
    }
}

static void
test_win_in_mid_turn (void)
{
  RowanPosition position = after (ROWAN_GAME_CONNECT6, "a1 s1 s3 b1 c1 s5 s7 d1 e1 s9 s11");
  RowanTurn turn = {
    2, { rowan_stone_at (rowan_test_cell ("f1")), rowan_stone_at (rowan_test_cell ("j10")) }
  };

  g_assert_cmpint (position.stones_left, ==, 2);
  g_assert_false (rowan_position_play_turn (&position, &turn, NULL));
  turn.n_moves = 1;
  g_assert_true (rowan_position_play_turn (&position, &turn, NULL));
  g_assert_cmpint (position.outcome, ==, ROWAN_OUTCOME_FIRST);
  g_assert_cmpint (position.stones_left, ==, 0);
}

static void
test_short_turn_changes_nothing (void)
{
  RowanPosition position = after (ROWAN_GAME_CONNECT6, "j10");
  RowanTurn turn = { 1, { rowan_stone_at (rowan_test_cell ("a1")) } };

  g_assert_false (rowan_position_play_turn (&position, &turn, NULL));
  g_assert_cmpint (position.n_stones, ==, 1);
}

static void
test_overlines (void)
{
  const char *black_six = "a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1";
  const char *white_six = "a15 a1 c15 b1 e15 c1 g15 e1 i15 f1 k15 d1";

  g_assert_cmpint (after (ROWAN_GAME_GOMOKU, black_six).outcome, ==, ROWAN_OUTCOME_FIRST);
  g_assert_cmpint (after (ROWAN_GAME_GOMOKU_EXACT, black_six).outcome, ==,
                   ROWAN_OUTCOME_UNFINISHED);
  g_assert_cmpint (after (ROWAN_GAME_RENJU, black_six).outcome, ==, ROWAN_OUTCOME_SECOND);
  g_assert_cmpint (after (ROWAN_GAME_RENJU, black_six).foul, ==, ROWAN_FOUL_OVERLINE);
  g_assert_cmpint (after (ROWAN_GAME_RENJU, white_six).outcome, ==, ROWAN_OUTCOME_SECOND);
}

static void
test_draws (void)
{
  g_assert_cmpint (after (ROWAN_GAME_TICTACTOE, "b2 a1 a2 c2 b1 b3 a3 c1 c3").outcome, ==,
                   ROWAN_OUTCOME_DRAW);
  g_assert_cmpint (after (ROWAN_GAME_RENJU, "h8 pass pass").outcome, ==, ROWAN_OUTCOME_DRAW);
  g_assert_cmpint (after (ROWAN_GAME_RENJU, "pass h8 pass").outcome, ==, ROWAN_OUTCOME_UNFINISHED);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *moves;
    const char *word;
    RowanGame game;
    RowanError code;
  } cases[] = {
    { "1 1 1 1 1 1", "1", ROWAN_GAME_CONNECT4, ROWAN_ERROR_COLUMN_FULL },
    { "", "8", ROWAN_GAME_CONNECT4, ROWAN_ERROR_OFF_BOARD },
    { "", "99999999999999999999999", ROWAN_GAME_CONNECT4, ROWAN_ERROR_OFF_BOARD },
    { "", "a2", ROWAN_GAME_CONNECT4, ROWAN_ERROR_UNSUPPORTED_STONE },
    { "1 2 1 2 1 2 1", "3", ROWAN_GAME_CONNECT4, ROWAN_ERROR_GAME_OVER },
    { "h8", "H8", ROWAN_GAME_GOMOKU, ROWAN_ERROR_OCCUPIED },
    { "", "p1", ROWAN_GAME_GOMOKU, ROWAN_ERROR_OFF_BOARD },
    { "", "a0", ROWAN_GAME_GOMOKU, ROWAN_ERROR_OFF_BOARD },
    { "", "4", ROWAN_GAME_GOMOKU, ROWAN_ERROR_NOT_A_MOVE },
    { "", "", ROWAN_GAME_GOMOKU, ROWAN_ERROR_NOT_A_MOVE },
    { "", "pass", ROWAN_GAME_GOMOKU, ROWAN_ERROR_NO_PASSING },
    { "g8 a1 i8 a3 h7 a5 h9 a7", "h8", ROWAN_GAME_RENJU, ROWAN_ERROR_FORBIDDEN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanPosition position = after (cases[i].game, cases[i].moves);
      g_autoptr (GError) error = NULL;
      RowanMove move;

      if (rowan_position_parse_move (&position, cases[i].word, &move, &error))
        g_assert_false (rowan_position_play (&position, move, &error));
      g_assert_error (error, ROWAN_ERROR, (int) cases[i].code);
    }
}

static void
test_set_up (void)
{
  RowanPosition position = after (ROWAN_GAME_CONNECT4, "");

  rowan_position_put (&position, rowan_test_cell ("a2"), ROWAN_SIDE_FIRST);
  g_assert_false (rowan_position_finish_set_up (&position, ROWAN_SIDE_SECOND, 1, NULL));

  rowan_position_put (&position, rowan_test_cell ("a1"), ROWAN_SIDE_FIRST);
  g_assert_false (rowan_position_finish_set_up (&position, ROWAN_SIDE_SECOND, 2, NULL));
  g_assert_true (rowan_position_finish_set_up (&position, ROWAN_SIDE_SECOND, 1, NULL));
  g_assert_cmpint (position.side_to_move, ==, ROWAN_SIDE_SECOND);
  g_assert_cmpint (position.n_stones, ==, 2);

  rowan_position_put (&position, rowan_test_cell ("a3"), ROWAN_SIDE_FIRST);
  rowan_position_put (&position, rowan_test_cell ("a4"), ROWAN_SIDE_FIRST);
  g_assert_false (rowan_position_finish_set_up (&position, ROWAN_SIDE_SECOND, 1, NULL));
}

static guint
count_games (const RowanPosition *position)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);
  guint n_games = n_cells == 0;

  for (int i = 0; i < n_cells; i++)
    {
      RowanPosition next = *position;

      rowan_position_apply (&next, rowan_stone_at (cells[i]));
      n_games += count_games (&next);
    }

  return n_games;
}

static void
test_perft (void)
{
  RowanPosition position = after (ROWAN_GAME_TICTACTOE, "");

  g_assert_cmpuint (count_games (&position), ==, 255168);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/position/wins", test_wins);
  g_test_add_func ("/position/win-in-mid-turn", test_win_in_mid_turn);
  g_test_add_func ("/position/short-turn-changes-nothing", test_short_turn_changes_nothing);
  g_test_add_func ("/position/overlines", test_overlines);
  g_test_add_func ("/position/draws", test_draws);
  g_test_add_func ("/position/refusals", test_refusals);
  g_test_add_func ("/position/set-up", test_set_up);
  g_test_add_func ("/position/perft", test_perft);
  return g_test_run ();
}
