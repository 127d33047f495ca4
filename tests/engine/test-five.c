/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The board and the search for five in a row, against the core and the common
 * engine. */

#include "engine/engine-test.h"
#include "engine/gomoku/rowan-five-tactics.h"
#include "engine/rowan-methods.h"
#include "engine/search/rowan-deepening.h"

#define TABLE_BYTES ((gsize) 256 * 1024)

static RowanRules
draw_rules (GRand *rand, int least_size, int most_size)
{
  RowanRules rules =
      rowan_rules_for_game (g_rand_int_range (rand, ROWAN_GAME_GOMOKU, ROWAN_GAME_RENJU + 1));

  rules.columns = g_rand_int_range (rand, least_size, most_size + 1);
  rules.rows = g_rand_int_range (rand, least_size, most_size + 1);
  return rules;
}

static gboolean
would_win (const RowanPosition *position, RowanCell cell, RowanSide side)
{
  RowanPosition next = *position;

  rowan_position_put (&next, cell, side);
  return rowan_has_won (&next, cell.row, cell.column);
}

/* Returns how many cells are forbidden. */
static int
check_against_core (RowanFiveBoard *board, const RowanPosition *position)
{
  int n_forbidden = 0;

  for (int cell = 0; cell < board->n_cells; cell++)
    {
      RowanCell place = rowan_lines_get_place (&board->lines, cell);
      gboolean is_empty = rowan_position_get (position, place) == ROWAN_SIDE_NONE;

      g_assert_cmpint (rowan_five_board_is_empty (board, cell), ==, is_empty);
      for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
        g_assert_cmpint (board->threats[side][cell] == ROWAN_MAKES_FIVE, ==,
                         is_empty && would_win (position, place, side));
      if (!is_empty)
        continue;

      g_assert_cmpint (rowan_five_board_allows (board, cell), ==,
                       rowan_position_get_foul (position, place) == ROWAN_FOUL_NONE);
      n_forbidden += !rowan_five_board_allows (board, cell);
    }

  return n_forbidden;
}

static void
check_same_board (const RowanFiveBoard *board, const RowanFiveBoard *fresh)
{
  g_assert_cmpmem (board->lines.bits, sizeof board->lines.bits, fresh->lines.bits,
                   sizeof fresh->lines.bits);
  g_assert_cmpmem (board->crossings, sizeof board->crossings, fresh->crossings,
                   sizeof fresh->crossings);
  g_assert_cmpmem (board->threats, sizeof board->threats, fresh->threats, sizeof fresh->threats);
  g_assert_cmpuint (rowan_five_board_now (board)->key, ==, rowan_five_board_now (fresh)->key);
  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    g_assert_cmpuint (rowan_five_board_now (board)->census[side], ==,
                      rowan_five_board_now (fresh)->census[side]);
}

static void
test_play_and_undo (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree RowanFiveBoard *board = g_new (RowanFiveBoard, 1);
  g_autofree RowanFiveBoard *fresh = g_new (RowanFiveBoard, 1);

  for (int game = 0; game < (g_test_slow () ? 1000 : 45); game++)
    {
      RowanRules rules = draw_rules (rand, 5, game % 4 == 0 ? ROWAN_MAX_SIZE : 10);
      RowanPosition start =
          engine_test_fill (rand, rules, rowan_rules_count_cells (&rules) * 4 / 5);
      RowanPosition position = start;

      rowan_five_board_init (board, &start);
      while (board->trail.length < ROWAN_MAX_TRAIL / 2)
        {
          RowanMove move = rowan_test_random_move (rand, &position);

          rowan_position_apply (&position, move);
          if (move.kind != ROWAN_MOVE_STONE || position.outcome != ROWAN_OUTCOME_UNFINISHED)
            break;

          rowan_five_board_play (board, rowan_five_board_index (board, move.cell));
          if (g_rand_boolean (rand))
            continue;

          rowan_five_board_init (fresh, &position);
          check_against_core (board, &position);
          check_same_board (board, fresh);
        }

      while (board->trail.length > 0)
        rowan_five_board_undo (board);
      rowan_five_board_init (fresh, &start);
      check_same_board (board, fresh);
    }
}

/* Boards with far more black stones than white are full of false threes. */
static void
test_forbidden_on_random_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autofree RowanFiveBoard *board = g_new (RowanFiveBoard, 1);
  int n_forbidden = 0;
  int n_false_threes = 0;

  for (int i = 0; i < (g_test_slow () ? 4000 : 400); i++)
    {
      RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_RENJU), "");

      for (int stone = g_rand_int_range (rand, 20, 80); stone > 0; stone--)
        {
          int column = g_rand_int_range (rand, 0, position.rules.columns);
          RowanCell cell = rowan_cell (column, g_rand_int_range (rand, 0, position.rules.rows));
          RowanSide side = stone % 8 == 0 ? ROWAN_SIDE_SECOND : ROWAN_SIDE_FIRST;

          if (rowan_position_holds (&position, cell, ROWAN_SIDE_NONE) &&
              !would_win (&position, cell, side))
            rowan_position_put (&position, cell, side);
        }

      rowan_five_board_init (board, &position);
      n_forbidden += check_against_core (board, &position);
      for (int cell = 0; cell < board->n_cells; cell++)
        n_false_threes +=
            rowan_five_board_get_legality (board, ROWAN_SIDE_FIRST, cell) == ROWAN_SUSPECT &&
            rowan_five_board_allows (board, cell);
    }

  g_assert_cmpint (n_forbidden, >, 1000);
  g_assert_cmpint (n_false_threes, >, 100);
}

static void
test_forbidden_on_known_boards (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("gomoku/renju-forbidden.tsv");
  g_autofree RowanFiveBoard *board = g_new (RowanFiveBoard, 1);

  for (char **line = lines; line != NULL && *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", 2);
      g_auto (GStrv) cells = g_strsplit (fields[1] != NULL ? fields[1] : "", " ", -1);
      RowanPosition position =
          rowan_test_position (rowan_rules_for_game (ROWAN_GAME_RENJU), fields[0]);

      rowan_five_board_init (board, &position);
      g_assert_cmpint (check_against_core (board, &position), ==, g_strv_length (cells));
    }
}

/* The top level's search, without the exhaustive one that small positions would get first. */
static RowanSearchResult
search_selectively (const RowanPosition *position, guint64 nodes, int n_candidates, int n_threads)
{
  g_autoptr (RowanHashTable) table = rowan_hash_table_new (TABLE_BYTES);
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, nodes);
  RowanJob job = { .position = position,
                   .level = rowan_level_get (ROWAN_MAX_LEVEL, &position->rules),
                   .method = rowan_method_choose (
                       position, rowan_level_get (ROWAN_MAX_LEVEL, &position->rules)),
                   .table = table,
                   .limits = rowan_limits_start (&budget, position, NULL),
                   .n_threads = n_threads,
                   .n_candidates = n_candidates,
                   .divides_work = n_threads > 1 };
  RowanSearchResult result = { 0 };

  rowan_job_run (&job, rowan_deepening_run, &result);
  return result;
}

static gboolean
has_no_four (const RowanPosition *position)
{
  g_autofree RowanWindowCounts *board = g_new (RowanWindowCounts, 1);

  rowan_window_counts_init (board, position);
  return rowan_window_counts_find_win (board, ROWAN_SIDE_FIRST, 1, NULL) == 0 &&
         rowan_window_counts_find_win (board, ROWAN_SIDE_SECOND, 1, NULL) == 0;
}

/* Random stones that make no four, so that whatever can be proved takes several turns. */
static RowanPosition
fill_quietly (GRand *rand, RowanRules rules, int n_empty)
{
  RowanPosition position = rowan_test_position (rules, "");

  for (int i = 0; i < 200 && rowan_rules_count_cells (&rules) - position.n_stones > n_empty; i++)
    {
      RowanMove move = rowan_test_random_move (rand, &position);
      RowanPosition next = position;

      rowan_position_apply (&next, move);
      if (move.kind == ROWAN_MOVE_STONE && has_no_four (&next))
        position = next;
    }

  return position;
}

static void
test_proofs_are_true (gconstpointer n_threads)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (RowanEngine) solver = rowan_engine_new ();
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, g_test_slow () ? 300000 : 20000);
  int n_checked[2] = { 0 };

  for (int i = 0; i < (g_test_slow () ? 4000 : 300); i++)
    {
      RowanPosition position = fill_quietly (rand, draw_rules (rand, 6, 7), 20);
      RowanSearchResult result = search_selectively (&position, g_test_slow () ? 3000 : 600,
                                                     1 + i % 3, GPOINTER_TO_INT (n_threads));

      for (int j = 0; j < result.n_candidates; j++)
        {
          RowanScore claim = result.candidates[j].score;
          RowanPosition next = position;
          RowanScore truth;

          g_assert_true (rowan_position_play_turn (&next, &result.candidates[j].turn, NULL));
          if (claim.kind == ROWAN_SCORE_ESTIMATE)
            continue;

          /* A loss by the best turn is a claim about all the others too. */
          if (j == 0 && claim.value < 0)
            next = position;
          truth = rowan_engine_solve (solver, &next, &budget, NULL);
          if (truth.kind != ROWAN_SCORE_EXACT)
            continue;

          truth.value *= next.side_to_move == position.side_to_move ? 1 : -1;
          g_assert_cmpint (claim.value > 0 ? truth.value : -truth.value, >=, ABS (claim.value));
          g_assert_true (claim.kind == ROWAN_SCORE_BOUND || claim.value == truth.value);
          n_checked[claim.value > 0]++;
        }
    }

  g_test_message ("%d losses and %d wins checked", n_checked[FALSE], n_checked[TRUE]);
  g_assert_cmpint (n_checked[FALSE], >, g_test_slow () ? 50 : 5);
  g_assert_cmpint (n_checked[TRUE], >, g_test_slow () ? 50 : 5);
}

/* On real boards, the common engine defends as well as it can against each announced win. */
static void
test_announced_wins_come (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  int longest = 0;

  for (int game = 0; game < (g_test_slow () ? 100 : 4); game++)
    {
      g_autoptr (RowanEngine) engine = rowan_engine_new ();
      RowanPosition position = rowan_test_position (draw_rules (rand, 13, 20), "h8");
      RowanSide winner = ROWAN_SIDE_NONE;

      while (position.outcome == ROWAN_OUTCOME_UNFINISHED &&
             (position.n_stones < 80 || winner != ROWAN_SIDE_NONE))
        {
          gboolean is_top = position.side_to_move == (RowanSide) (game % 2);
          RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL - !is_top, game, 0);
          RowanSearchResult result;

          budget.max_nodes = is_top ? 4000 : 500;
          budget.table_mb = 1;
          result = engine_test_search (engine, &position, &budget);
          if (is_top && rowan_score_is_win (result.best.score))
            {
              winner = position.side_to_move;
              longest = MAX (longest, result.best.score.turns);
            }
          g_assert_true (rowan_position_play_turn (&position, &result.best.turn, NULL));
        }

      if (winner != ROWAN_SIDE_NONE)
        g_assert_cmpint (position.outcome, ==, rowan_outcome_won_by (winner));
    }

  g_assert_cmpint (longest, >=, 6);
}

/* White's four on e4 can be blocked only on f5, where Black would make two threes. */
static void
test_white_forces_a_foul (void)
{
  static const char moves[] = "a15 b1 g5 c2 h5 d3 f6 o15 f7 o1 m14";
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_RENJU), moves);
  RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, 1, 1000);
  g_autofree RowanFiveBoard *board = g_new (RowanFiveBoard, 1);
  RowanCandidate best = engine_test_search (engine, &position, &budget).best;
  int block;

  g_assert_cmpstr (rowan_move_name (best.turn.moves[0]).text, ==, "e4");
  g_assert_true (rowan_score_is_win (best.score));
  g_assert_cmpint (best.score.turns, ==, 2);

  rowan_position_apply (&position, best.turn.moves[0]);
  rowan_five_board_init (board, &position);
  g_assert_cmpint (rowan_five_judge (board, &block), ==, -rowan_five_win_after (board, 1));
  g_assert_true (rowan_score_is_loss (engine_test_search (engine, &position, &budget).best.score));
}

static void
test_opens_in_the_centre (void)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "");

  for (guint32 seed = 0; seed < 10; seed++)
    {
      RowanBudget budget = engine_test_budget (ROWAN_MAX_LEVEL, seed, 1000);
      RowanCell cell = engine_test_search (engine, &position, &budget).best.turn.moves[0].cell;

      g_assert_cmpint (ABS (cell.column - 7) + ABS (cell.row - 7), <=, 3);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/five/play-and-undo", test_play_and_undo);
  g_test_add_func ("/five/forbidden/random", test_forbidden_on_random_boards);
  g_test_add_func ("/five/forbidden/known", test_forbidden_on_known_boards);
  g_test_add_data_func ("/five/proofs-are-true/one-thread", GINT_TO_POINTER (1),
                        test_proofs_are_true);
  g_test_add_data_func ("/five/proofs-are-true/two-threads", GINT_TO_POINTER (2),
                        test_proofs_are_true);
  g_test_add_func ("/five/announced-wins-come", test_announced_wins_come);
  g_test_add_func ("/five/white-forces-a-foul", test_white_forces_a_foul);
  g_test_add_func ("/five/opens-in-the-centre", test_opens_in_the_centre);
  return g_test_run ();
}
