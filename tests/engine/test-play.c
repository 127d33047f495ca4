/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer as an opponent. Searches are limited by nodes, except with -m slow. */

#include "engine/engine-test.h"

#define TOP_LEVEL_NODES 3000
#define RANDOM_RULES_MS 50

/* A player who is not a level. */
#define BEGINNER 0

static RowanTurn
choose (RowanEngine *engine, const RowanPosition *position, int level, guint32 seed)
{
  RowanBudget budget = engine_test_budget (level, seed, TOP_LEVEL_NODES);

  return engine_test_search (engine, position, &budget).best.turn;
}

/* The cell that makes the longest unbroken line of the side to move, blocked or not. */
static RowanCell
find_longest_line (const RowanPosition *position, const RowanCell *cells, int n_cells, GRand *rand)
{
  RowanCell best = cells[0];
  double most = 0;

  for (int i = 0; i < n_cells; i++)
    for (int j = 0; j < ROWAN_N_DIRECTIONS; j++)
      {
        double length = rowan_position_measure_line (position, cells[i], position->side_to_move,
                                                     rowan_directions[j], NULL) +
                        g_rand_double (rand);

        if (length > most)
          best = cells[i];
        most = MAX (most, length);
      }

  return best;
}

/* Takes a win and blocks a win. Otherwise it drops a disc at random, or lengthens a line of stones.
 * It never sees a three. */
static RowanTurn
choose_as_beginner (const RowanPosition *position, GRand *rand)
{
  RowanSide sides[] = { position->side_to_move, rowan_side_other (position->side_to_move) };
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);

  for (int i = 0; i < ROWAN_N_SIDES; i++)
    for (int j = 0; j < n_cells; j++)
      {
        RowanPosition next = *position;

        rowan_position_put (&next, cells[j], sides[i]);
        if (rowan_has_won (&next, cells[j].row, cells[j].column))
          return (RowanTurn){ 1, { rowan_stone_at (cells[j]) } };
      }

  if (!position->rules.gravity)
    return (RowanTurn){ 1,
                        { rowan_stone_at (find_longest_line (position, cells, n_cells, rand)) } };
  return (RowanTurn){ 1, { rowan_test_random_move (rand, position) } };
}

/* Counts the games that @player wins and loses, starting every other one. */
static void
play_match (RowanRules rules, int player, int opponent, int n_games, int *n_wins, int *n_losses)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  *n_wins = *n_losses = 0;
  for (int i = 0; i < n_games; i++)
    {
      RowanPosition position = rowan_test_position (rules, "");
      RowanSide side = i % ROWAN_N_SIDES;

      while (position.outcome == ROWAN_OUTCOME_UNFINISHED)
        {
          int level = position.side_to_move == side ? player : opponent;
          RowanTurn turn = level == BEGINNER ? choose_as_beginner (&position, rand)
                                             : choose (engine, &position, level, i);

          for (int j = 0; j < turn.n_moves; j++)
            g_assert_true (rowan_position_play (&position, turn.moves[j], NULL));
        }

      *n_wins += position.outcome == rowan_outcome_won_by (side);
      *n_losses += position.outcome == rowan_outcome_won_by (rowan_side_other (side));
    }

  g_test_message ("%d against %d: %d won, %d lost of %d", player, opponent, *n_wins, *n_losses,
                  n_games);
}

static void
test_beginner (gconstpointer data)
{
  RowanRules rules = rowan_rules_for_game (GPOINTER_TO_INT (data));
  int n_games = g_test_slow () ? 1000 : 200;
  int n_wins;
  int n_losses;

  play_match (rules, BEGINNER, 1, n_games, &n_wins, &n_losses);
  g_assert_cmpint (100 * n_wins, >=, 65 * n_games);

  n_games = g_test_slow () ? 1000 : 20;
  play_match (rules, BEGINNER, 6, n_games, &n_wins, &n_losses);
  g_assert_cmpint (100 * n_wins, <=, n_games);
}

/* The quick run plays the cheap steps, and allows for the chance in its fewer games. */
static void
check_ladder (RowanRules rules, gboolean is_whole)
{
  int n_games = is_whole ? 100 : 50;
  int least_percent = is_whole ? 65 : 55;

  for (int level = 2; level <= (is_whole ? ROWAN_MAX_LEVEL - 1 : 4); level++)
    {
      int n_wins;
      int n_losses;

      play_match (rules, level, level - 1, n_games, &n_wins, &n_losses);
      g_assert_cmpint (50 * (n_games + n_wins - n_losses), >=, least_percent * n_games);
    }
}

static void
test_ladder (gconstpointer data)
{
  check_ladder (rowan_rules_for_game (GPOINTER_TO_INT (data)), g_test_slow ());
}

/* The levels are spaced for the named games; here the upper ones lie closer together. */
static void
test_ladder_of_discs (gconstpointer data)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT6);

  rules.columns = 12;
  rules.rows = 10;
  rules.gravity = TRUE;
  rules.turn_stones = GPOINTER_TO_INT (data);
  rules.win_length = rules.turn_stones + 4;
  check_ladder (rules, FALSE);
}

/* The fewest steps of a king from @cell to a stone; under gravity, the fewest columns. */
static int
measure_gap (const RowanPosition *position, RowanCell cell)
{
  int gap = G_MAXINT;

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if (position->grid[row][column] != ROWAN_SIDE_NONE)
        gap = MIN (gap, MAX (ABS (column - cell.column),
                             position->rules.gravity ? 0 : ABS (row - cell.row)));
  return gap;
}

static void
test_weak_levels_stay_near (gconstpointer data)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();

  for (int seed = 0; seed < 60; seed++)
    {
      RowanPosition position =
          rowan_test_position (rowan_rules_for_game (GPOINTER_TO_INT (data)), "");

      /* Until then, no block can be needed. */
      while (position.n_stones < 5)
        {
          RowanTurn turn = choose (engine, &position, 1 + seed % 3, seed);

          for (int i = 0; i < turn.n_moves; i++)
            {
              if (position.n_stones > 0)
                g_assert_cmpint (measure_gap (&position, turn.moves[i].cell), <=, 1);
              rowan_position_apply (&position, turn.moves[i]);
            }
        }
    }
}

static void
test_tactics (void)
{
  static const struct
  {
    RowanGame game;
    int first_level;
    const char *moves;
    const char *answer;
  } cases[] = {
    /* A win comes before a block. */
    { ROWAN_GAME_CONNECT4, 1, "a1 b1 a2 b2 a3 b3", "a4" },
    { ROWAN_GAME_CONNECT6, 1, "a1 a3 b3 b1 c1 c3 d3 d1 e1 s19 s17", "f1" },
    { ROWAN_GAME_CONNECT4, 4, "a1 b1 a2 b2 a3", "a4" },
    { ROWAN_GAME_GOMOKU, 4, "h8 g8 i8 a1 j8 a3 k8", "l8" },

    /* Six in a row is no win here, so the other side's four has to be blocked. */
    { ROWAN_GAME_GOMOKU_EXACT, 4, "a1 a15 b1 b15 c1 c15 e1 h8 f1 d15", "e15" },
    /* White wins by a four that Black may not block. */
    { ROWAN_GAME_RENJU, 6, "g8 e5 f8 f6 h9 a15 h10 o1 c3 d4 o15", "g7" },
    /* Black has passed with an open four, and a second pass draws. */
    { ROWAN_GAME_RENJU, 5, "h8 a1 i8 a3 j8 a5 k8 o1 pass", "pass" },
    /* Lost whatever happens, but every other move loses at once. */
    { ROWAN_GAME_TICTACTOE, 4, "b2 b1 a1", "c3" },
    { ROWAN_GAME_GOMOKU, 4, "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1 k8", "l8" },
  };
  g_autoptr (RowanEngine) engine = rowan_engine_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int level = cases[i].first_level; level <= ROWAN_MAX_LEVEL; level++)
      for (guint32 seed = 0; seed < 3; seed++)
        {
          RowanPosition position =
              rowan_test_position (rowan_rules_for_game (cases[i].game), cases[i].moves);
          RowanTurn turn = choose (engine, &position, level, seed);
          g_autofree char *text = rowan_turn_to_string (&turn);

          g_assert_cmpstr (text, ==, cases[i].answer);
        }
}

/* With no defence left it still blocks one end, and makes the opponent find the other. */
static void
test_resistance (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "h8 a1 i8 a3 j8 a5 k8");

  for (int level = 4; level <= ROWAN_MAX_LEVEL; level++)
    {
      RowanName cell = rowan_move_name (choose (engine, &position, level, 0).moves[0]);

      g_assert_true (g_str_equal (cell.text, "g8") || g_str_equal (cell.text, "l8"));
    }
}

static char *
play_opening (RowanEngine *engine, RowanGame game, int level, guint32 seed)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (game), "");
  GString *moves = g_string_new (NULL);

  while (position.n_stones < 6)
    {
      RowanTurn turn = choose (engine, &position, level, seed);
      g_autofree char *text = rowan_turn_to_string (&turn);

      g_string_append (moves, text);
      rowan_position_play_turn (&position, &turn, NULL);
    }

  return g_string_free (moves, FALSE);
}

/* So a winning sequence that was learnt by heart does not win again. */
static void
test_variety (gconstpointer data)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();

  for (int level = 1; level < ROWAN_MAX_LEVEL; level += 3)
    {
      g_autoptr (GHashTable) openings =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autofree char *again = NULL;

      for (guint32 seed = 0; seed < 4; seed++)
        g_hash_table_add (openings, play_opening (engine, GPOINTER_TO_INT (data), level, seed));

      again = play_opening (engine, GPOINTER_TO_INT (data), level, 0);
      g_assert_cmpuint (g_hash_table_size (openings), >=, 2);
      g_assert_true (g_hash_table_contains (openings, again));
    }
}

static void
test_unseeded_games_vary (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "h8");
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 0, 500);
  RowanMove first;
  int n_tries = 0;

  budget.has_seed = FALSE;
  first = engine_test_search (engine, &position, &budget).best.turn.moves[0];
  while (
      rowan_move_equal (first, engine_test_search (engine, &position, &budget).best.turn.moves[0]))
    g_assert_cmpint (++n_tries, <, 200);
}

static void
test_nearly_full_boards (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  int n_draws = 0;

  for (int i = 0; i < 160; i++)
    {
      RowanPosition position =
          engine_test_fill (rand, rowan_test_random_rules (rand, 12), 1 + i % 5);

      while (position.outcome == ROWAN_OUTCOME_UNFINISHED)
        {
          RowanTurn turn = choose (engine, &position, 1 + i % ROWAN_MAX_LEVEL, i);

          rowan_position_play_turn (&position, &turn, NULL);
        }

      n_draws += position.outcome == ROWAN_OUTCOME_DRAW &&
                 position.n_stones == rowan_rules_count_cells (&position.rules);
    }

  g_assert_cmpint (n_draws, >, 10);
}

static RowanOutcome
play_against_chance (RowanEngine *engine, GRand *rand, RowanRules rules, RowanSide side)
{
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, g_test_slow () ? 0 : 500);
  RowanPosition position = rowan_test_position (rules, "");

  if (g_test_slow ())
    budget.turn_ms = RANDOM_RULES_MS;

  while (position.outcome == ROWAN_OUTCOME_UNFINISHED)
    if (position.side_to_move == side)
      {
        RowanTurn turn = engine_test_search (engine, &position, &budget).best.turn;
        int winning_stones = engine_test_count_winning_stones (&position);

        rowan_position_play_turn (&position, &turn, NULL);
        g_assert_cmpint (position.outcome == rowan_outcome_won_by (side) ? turn.n_moves : 0, ==,
                         winning_stones);
      }
    else
      rowan_position_apply (&position, rowan_test_random_move (rand, &position));

  return position.outcome;
}

/* Some rules are a draw against anybody, and some are won by whoever starts. */
static void
test_random_rules (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  int n_games = g_test_slow () ? 60 : 40;
  int n_wins = 0;
  int n_losses = 0;

  for (int i = 0; i < n_games; i++)
    {
      RowanSide side = i % ROWAN_N_SIDES;
      RowanOutcome outcome =
          play_against_chance (engine, rand, rowan_test_random_rules (rand, ROWAN_MAX_SIZE), side);

      n_wins += outcome == rowan_outcome_won_by (side);
      n_losses += outcome == rowan_outcome_won_by (rowan_side_other (side));
    }

  g_test_message ("%d won, %d lost of %d", n_wins, n_losses, n_games);
  g_assert_cmpint (100 * n_wins, >=, 85 * n_games);
  g_assert_cmpint (100 * n_losses, <=, 3 * n_games);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/play/tactics", test_tactics);
  g_test_add_func ("/play/resistance", test_resistance);
  g_test_add_func ("/play/unseeded-games-vary", test_unseeded_games_vary);
  g_test_add_func ("/play/nearly-full-boards", test_nearly_full_boards);
  g_test_add_func ("/play/random-rules", test_random_rules);
  g_test_add_data_func ("/play/ladder/two-discs", GINT_TO_POINTER (2), test_ladder_of_discs);
  g_test_add_data_func ("/play/ladder/three-discs", GINT_TO_POINTER (3), test_ladder_of_discs);

  for (RowanGame game = ROWAN_GAME_CONNECT4; game <= ROWAN_GAME_GOMOKU; game++)
    {
      g_autofree char *ladder = g_strconcat ("/play/ladder/", rowan_game_get_id (game), NULL);
      g_autofree char *beginner = g_strconcat ("/play/beginner/", rowan_game_get_id (game), NULL);
      g_autofree char *near = g_strconcat ("/play/near/", rowan_game_get_id (game), NULL);
      g_autofree char *variety = g_strconcat ("/play/variety/", rowan_game_get_id (game), NULL);

      g_test_add_data_func (beginner, GINT_TO_POINTER (game), test_beginner);
      g_test_add_data_func (near, GINT_TO_POINTER (game), test_weak_levels_stay_near);
      g_test_add_data_func (ladder, GINT_TO_POINTER (game), test_ladder);
      g_test_add_data_func (variety, GINT_TO_POINTER (game), test_variety);
    }

  return g_test_run ();
}
