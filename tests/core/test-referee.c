/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compares core with a referee that shares none of its code: it keeps only the stones, works the
 * turn out from their number, and searches the whole board for a line. Renju's prohibitions have
 * their own test; here nobody plays a forbidden stone. */

#include "support/rowan-test.h"

typedef struct
{
  RowanRules rules;
  int owner[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE]; /* 1 or 2 at [x][y] */
  int n_stones;
} Referee;

static int
owner_at (const Referee *referee, int x, int y)
{
  return x < 0 || y < 0 || x >= referee->rules.columns || y >= referee->rules.rows
             ? -1
             : referee->owner[x][y];
}

static int
player_to_move (const Referee *referee)
{
  int later_stones = referee->n_stones - referee->rules.first_turn_stones;

  return later_stones >= 0 && later_stones / referee->rules.turn_stones % 2 == 0 ? 2 : 1;
}

static gboolean
line_starts_at (const Referee *referee, int x, int y, int dx, int dy)
{
  int player = owner_at (referee, x, y);
  int length = referee->rules.win_length;
  gboolean exactly = referee->rules.game == ROWAN_GAME_GOMOKU_EXACT ||
                     (referee->rules.game == ROWAN_GAME_RENJU && player == 1);

  for (int i = 0; i < length; i++)
    if (player == 0 || owner_at (referee, x + i * dx, y + i * dy) != player)
      return FALSE;

  return !exactly || (owner_at (referee, x - dx, y - dy) != player &&
                      owner_at (referee, x + length * dx, y + length * dy) != player);
}

static RowanOutcome
outcome_of (const Referee *referee)
{
  for (int x = 0; x < referee->rules.columns; x++)
    for (int y = 0; y < referee->rules.rows; y++)
      if (line_starts_at (referee, x, y, 1, 0) || line_starts_at (referee, x, y, 0, 1) ||
          line_starts_at (referee, x, y, 1, 1) || line_starts_at (referee, x, y, -1, 1))
        return referee->owner[x][y] == 1 ? ROWAN_OUTCOME_FIRST : ROWAN_OUTCOME_SECOND;

  return referee->n_stones == referee->rules.columns * referee->rules.rows
             ? ROWAN_OUTCOME_DRAW
             : ROWAN_OUTCOME_UNFINISHED;
}

static gboolean
is_free (const Referee *referee, int x, int y)
{
  return owner_at (referee, x, y) == 0 &&
         (!referee->rules.gravity || owner_at (referee, x, y - 1) != 0);
}

static void
place (Referee *referee, int x, int y)
{
  referee->owner[x][y] = player_to_move (referee);
  referee->n_stones++;
}

static void
play_one_game (GRand *rand, int max_size)
{
  Referee referee = { .rules = rowan_test_random_rules (rand, max_size) };
  RowanPosition position = rowan_test_position (referee.rules, "");

  while (position.outcome == ROWAN_OUTCOME_UNFINISHED)
    {
      int x = g_rand_int_range (rand, -1, referee.rules.columns + 1);
      int y = g_rand_int_range (rand, -1, referee.rules.rows + 1);
      RowanMove move = rowan_test_random_move (rand, &position);

      if (rowan_position_get_foul (&position, rowan_cell (x, y)) == ROWAN_FOUL_NONE)
        g_assert_cmpint (rowan_position_check (&position, rowan_stone_at (rowan_cell (x, y)), NULL),
                         ==, is_free (&referee, x, y));
      if (move.kind == ROWAN_MOVE_PASS)
        return;

      g_assert_cmpint (position.side_to_move + 1, ==, player_to_move (&referee));
      g_assert_true (is_free (&referee, move.cell.column, move.cell.row));
      g_assert_true (rowan_position_play (&position, move, NULL));
      place (&referee, move.cell.column, move.cell.row);
      g_assert_cmpint (position.outcome, ==, outcome_of (&referee));
    }
}

static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 1500; i++)
    play_one_game (rand, i % 20 == 0 ? ROWAN_MAX_SIZE : 9);
}

/* Walks every sequence of @depth stones in step with the referee. */
static void
compare_sequences (const Referee *referee, const RowanPosition *position, int depth)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);
  int n_free = 0;

  g_assert_cmpint (position->outcome, ==, outcome_of (referee));
  if (depth == 0 || position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return;

  for (int x = 0; x < referee->rules.columns; x++)
    for (int y = 0; y < referee->rules.rows; y++)
      n_free += is_free (referee, x, y);
  g_assert_cmpint (n_cells, ==, n_free);

  for (int i = 0; i < n_cells; i++)
    {
      Referee next_referee = *referee;
      RowanPosition next = *position;

      place (&next_referee, cells[i].column, cells[i].row);
      rowan_position_apply (&next, rowan_stone_at (cells[i]));
      compare_sequences (&next_referee, &next, depth - 1);
    }
}

static void
test_perft (void)
{
  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    {
      Referee referee = { .rules = rowan_rules_for_game (game) };
      RowanPosition position;

      referee.rules.columns = MIN (referee.rules.columns, 6);
      referee.rules.rows = 3;
      position = rowan_test_position (referee.rules, "");
      compare_sequences (&referee, &position,
                         referee.rules.gravity || game == ROWAN_GAME_TICTACTOE ? 7 : 4);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/referee/random-games", test_random_games);
  g_test_add_func ("/referee/perft", test_perft);
  return g_test_run ();
}
