/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-solver.h"
#include "learning/rowan-test-study.h"
#include "tools/puzzles/rowan-checker.h"
#include "tools/puzzles/rowan-puzzle-tools.h"

static const RowanGame games[] = { ROWAN_GAME_CONNECT4, ROWAN_GAME_CONNECT6, ROWAN_GAME_GOMOKU };

static const RowanPuzzle *
find_puzzle (RowanGame game, int turns, guint least_answers)
{
  for (guint i = 0;; i++)
    if (rowan_puzzles_get (game, i)->turns == turns &&
        rowan_puzzles_get (game, i)->n_answers >= least_answers)
      return rowan_puzzles_get (game, i);
}

static void
test_collection (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      int turns = 2;

      g_assert_cmpuint (rowan_puzzles_count (games[i]), >=, 100);
      g_assert_cmpint (rowan_puzzles_get (games[i], 0)->turns, ==, 2);
      for (guint j = 0; j < rowan_puzzles_count (games[i]); j++)
        {
          const RowanPuzzle *puzzle = rowan_puzzles_get (games[i], j);
          RowanPosition position;

          g_assert_true (rowan_puzzle_get_position (puzzle, &position));
          g_assert_cmpint (position.stones_left, ==, position.rules.turn_stones);
          g_assert_true (g_hash_table_add (seen, rowan_position_dup_shape (&position)));
          g_assert_true (g_hash_table_add (seen, g_strdup (puzzle->id)));
          g_assert_cmpint (puzzle->turns, >=, turns);
          turns = puzzle->turns;
        }
      g_assert_cmpint (turns, >, 2);
    }

  g_assert_cmpuint (rowan_puzzles_count (ROWAN_GAME_RENJU), ==, 0);
}

static gboolean
have_same_shape (RowanGame game, const char *moves, const char *other_moves)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (game), moves);
  RowanPosition other = rowan_test_position (rowan_rules_for_game (game), other_moves);
  g_autofree char *shape = rowan_position_dup_shape (&position);
  g_autofree char *other_shape = rowan_position_dup_shape (&other);

  return g_str_equal (shape, other_shape);
}

static void
test_shapes (void)
{
  g_assert_true (have_same_shape (ROWAN_GAME_CONNECT4, "a1 b1 b2", "g1 f1 f2"));
  g_assert_false (have_same_shape (ROWAN_GAME_CONNECT4, "a1 b1 b2", "b1 c1 c2"));
  g_assert_true (have_same_shape (ROWAN_GAME_GOMOKU, "h8 i8 i10", "c3 c2 e2"));
  g_assert_false (have_same_shape (ROWAN_GAME_GOMOKU, "h8 i8 i10", "h8 i8 j10"));
}

static void
assert_fault (const char *line, const char *fault)
{
  g_autoptr (RowanPuzzle) puzzle = rowan_puzzle_parse (line);

  g_assert_cmpstr (rowan_puzzle_find_fault (puzzle), ==, fault);
}

static void
test_faults_are_found (void)
{
  assert_fault ("connect4;2;c1 c2 d1 d2;b1,e1;0", NULL);
  assert_fault ("connect4;2;c1 c2 d1 d2;b1;0", "an answer is missing");
  assert_fault ("connect4;2;c1 c2 d1 d2;b1,e1,f1;0", "an answer does not win in time");
  assert_fault ("connect4;3;c1 c2 d1 d2;b1,e1;0", "there is a faster win");
  assert_fault ("connect4;2;c1 c2 d1 d2;b1,e2;0", "an answer is illegal");
  assert_fault ("connect4;2;c1 c1;b1;0", "its moves are illegal, or end the game");
  g_assert_null (rowan_puzzle_parse ("connect4;2;c1;;0"));
  g_assert_null (rowan_puzzle_parse ("connect4;two;c1;b1;0"));
}

/* A third opinion. */
static void
test_solver_agrees (void)
{
  g_autoptr (RowanSolver) solver = rowan_solver_new ();

  for (guint i = 0; i < rowan_puzzles_count (ROWAN_GAME_CONNECT4); i += g_test_slow () ? 1 : 10)
    {
      const RowanPuzzle *puzzle = rowan_puzzles_get (ROWAN_GAME_CONNECT4, i);
      RowanScoreRange score;
      RowanPosition position;

      rowan_puzzle_get_position (puzzle, &position);
      g_assert_true (rowan_solver_solve (solver, &position, NULL, &score));
      g_assert_cmpint (score.lower, ==, (43 - position.n_stones) / 2 - (puzzle->turns - 1));
    }
}

static RowanExerciseState
attempt_turn (RowanExercise *exercise, const RowanTurn *turn)
{
  g_autofree char *cells = rowan_turn_to_string (turn);

  return rowan_test_attempt (exercise, cells);
}

/* The checker plays, with the last of its wins. It never finds a short cut. */
static void
solve (const RowanPuzzle *puzzle)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "");
  RowanExercise *exercise = rowan_exercise_new_puzzles (model, puzzle);
  const RowanPosition *position = rowan_game_model_get_position (model);
  RowanSide player = position->side_to_move;
  RowanTurn turn = puzzle->answers[puzzle->n_answers - 1];
  int n_solved = 0;

  g_signal_connect_swapped (exercise, "solved", G_CALLBACK (rowan_test_count), &n_solved);
  for (int turns = puzzle->turns - 1; turns > 0; turns--)
    {
      g_autoptr (GArray) faster = NULL;
      g_autoptr (GArray) wins = NULL;

      g_assert_cmpint (attempt_turn (exercise, &turn), ==, ROWAN_EXERCISE_ASKING);
      faster = rowan_checker_list_wins (position, MAX (turns - 1, 1));
      g_assert_true (turns == 1 || faster->len == 0);
      wins = rowan_checker_list_wins (position, turns);
      turn = g_array_index (wins, RowanTurn, wins->len - 1);
    }

  g_assert_cmpint (attempt_turn (exercise, &turn), ==, ROWAN_EXERCISE_SOLVED);
  g_assert_cmpint (position->outcome, ==, rowan_outcome_won_by (player));
  g_assert_cmpint (n_solved, ==, 1);
  g_assert_false (rowan_exercise_admits_input (exercise));
  g_assert_finalize_object (exercise);
}

static void
test_solving (void)
{
  solve (find_puzzle (ROWAN_GAME_CONNECT4, 6, 1));
  solve (find_puzzle (ROWAN_GAME_CONNECT6, 3, 2));
  solve (find_puzzle (ROWAN_GAME_GOMOKU, 4, 2));

  for (gsize i = 0; i < G_N_ELEMENTS (games) && g_test_slow (); i++)
    for (guint j = 0; j < rowan_puzzles_count (games[i]); j++)
      solve (rowan_puzzles_get (games[i], j));
}

static void
test_wrong_turn (void)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "");
  g_autoptr (RowanExercise) exercise =
      rowan_exercise_new_puzzles (model, find_puzzle (ROWAN_GAME_CONNECT6, 3, 1));
  RowanNodeId start = rowan_game_model_get_cursor (model);
  g_autoptr (GError) error = NULL;

  g_assert_true (
      g_str_has_suffix (rowan_exercise_get_status (exercise), " to play and win in 3 turns."));
  g_assert_cmpint (rowan_test_attempt (exercise, "a1"), ==, ROWAN_EXERCISE_ASKING);
  g_assert_true (rowan_exercise_can_undo (exercise));
  rowan_exercise_undo (exercise);
  g_assert_false (rowan_exercise_can_undo (exercise));

  rowan_test_attempt (exercise, "a1");
  g_assert_true (rowan_exercise_play (exercise, rowan_stone_at (rowan_test_cell ("s19")), NULL));
  g_assert_false (rowan_exercise_play (exercise, rowan_stone_at (rowan_test_cell ("a2")), &error));
  g_assert_error (error, ROWAN_ERROR, ROWAN_ERROR_NOT_YOUR_TURN);

  g_assert_cmpint (rowan_test_attempt (exercise, ""), ==, ROWAN_EXERCISE_WRONG);
  g_assert_cmpuint (rowan_game_model_get_cursor (model), ==, start);
  g_assert_false (rowan_game_model_can_redo (model));
}

static void
test_showing (void)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "");
  g_autoptr (RowanExercise) exercise =
      rowan_exercise_new_puzzles (model, find_puzzle (ROWAN_GAME_GOMOKU, 3, 1));
  RowanSide player = rowan_game_model_get_position (model)->side_to_move;
  int n_solved = 0;

  g_signal_connect_swapped (exercise, "solved", G_CALLBACK (rowan_test_count), &n_solved);
  rowan_exercise_set_pace (exercise, 1);
  for (int turns = 3; turns > 0; turns--)
    {
      rowan_exercise_show_answer (exercise);
      g_assert_cmpint (rowan_test_attempt (exercise, ""), ==,
                       turns > 1 ? ROWAN_EXERCISE_ASKING : ROWAN_EXERCISE_SHOWN);
    }

  g_assert_cmpint (rowan_game_model_get_outcome (model), ==, rowan_outcome_won_by (player));
  g_assert_cmpint (n_solved, ==, 0);
}

static void
test_skipping (void)
{
  guint count = rowan_puzzles_count (ROWAN_GAME_GOMOKU);
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "");
  RowanExercise *exercise =
      rowan_exercise_new_puzzles (model, rowan_puzzles_get (ROWAN_GAME_GOMOKU, count - 2));
  guint64 revision;

  /* The ruling on the old puzzle must not reach the new one. */
  rowan_exercise_show_answer (exercise);
  rowan_exercise_next (exercise);
  g_assert_cmpuint (rowan_exercise_get_puzzle (exercise)->number, ==, count);
  g_assert_cmpint (rowan_test_attempt (exercise, "a1"), ==, ROWAN_EXERCISE_WRONG);

  rowan_exercise_show_answer (exercise);
  rowan_exercise_next (exercise);
  revision = rowan_game_model_get_revision (model);
  g_assert_cmpint (rowan_exercise_get_state (exercise), ==, ROWAN_EXERCISE_FINISHED);
  g_assert_null (rowan_exercise_get_puzzle (exercise));
  g_assert_finalize_object (exercise);

  solve (rowan_puzzles_get (ROWAN_GAME_CONNECT4, 0));
  g_assert_cmpuint (rowan_game_model_get_revision (model), ==, revision);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/puzzles/collection", test_collection);
  g_test_add_func ("/puzzles/shapes", test_shapes);
  g_test_add_func ("/puzzles/faults-are-found", test_faults_are_found);
  g_test_add_func ("/puzzles/solver-agrees", test_solver_agrees);
  g_test_add_func ("/puzzles/wrong-turn", test_wrong_turn);
  g_test_add_func ("/puzzles/showing", test_showing);
  g_test_add_func ("/puzzles/skipping", test_skipping);
  g_test_add_func ("/puzzles/solving", test_solving);
  return g_test_run ();
}
