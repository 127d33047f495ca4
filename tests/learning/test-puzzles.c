/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-solver.h"
#include "learning/rowan-test-study.h"
#include "model/training/rowan-puzzle-source.h"
#include "render/rowan-scene.h"
#include "tools/puzzles/rowan-checker.h"
#include "tools/puzzles/rowan-puzzle-tools.h"

static const RowanGame games[] = { ROWAN_GAME_CONNECT4, ROWAN_GAME_CONNECT6, ROWAN_GAME_GOMOKU,
                                   ROWAN_GAME_RENJU };

static guint
count_answers (const RowanPuzzle *puzzle)
{
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (puzzle);

  return answers->len;
}

static const RowanPuzzle *
find_puzzle (RowanGame game, int turns, guint least_answers)
{
  for (guint i = 0;; i++)
    if (rowan_puzzles_get (game, i)->turns == turns &&
        count_answers (rowan_puzzles_get (game, i)) >= least_answers)
      return rowan_puzzles_get (game, i);
}

/* The puzzles of its game, from @first on. */
static RowanExercise *
pose (RowanGameModel *model, const RowanPuzzle *first, RowanProgress *progress)
{
  g_autoptr (GPtrArray) puzzles = rowan_puzzles_list (first->game);

  return rowan_exercise_new (model, rowan_puzzle_source_new (puzzles, first->number - 1, progress));
}

static void
assert_answer_is_in_view (const RowanPuzzle *puzzle, const RowanPosition *position)
{
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (puzzle);
  gboolean is_in_view = FALSE;
  RowanScene scene;

  rowan_scene_init (&scene, position);
  rowan_scene_zoom_to_stones (&scene, (RowanRegion){ 0 });
  for (guint i = 0; i < answers->len; i++)
    {
      const RowanTurn *turn = &g_array_index (answers, RowanTurn, i);

      is_in_view |= rowan_region_contains (scene.zoom, turn->moves[0].cell) &&
                    rowan_region_contains (scene.zoom, turn->moves[turn->n_moves - 1].cell);
    }
  g_assert_true (is_in_view);
}

static void
test_collection (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      guint n_wins = 0;
      int turns = 2;

      for (guint j = 0; j < rowan_puzzles_count (games[i]); j++)
        {
          const RowanPuzzle *puzzle = rowan_puzzles_get (games[i], j);
          RowanPosition position;

          g_assert_true (rowan_puzzle_get_position (puzzle, &position));
          g_assert_cmpint (position.stones_left, ==, position.rules.turn_stones);
          g_assert_true (g_hash_table_add (seen, rowan_position_dup_shape (&position)));
          g_assert_true (g_hash_table_add (seen, g_strdup (puzzle->id)));
          assert_answer_is_in_view (puzzle, &position);
          if (!rowan_puzzle_is_forced_win (puzzle))
            continue;

          g_assert_cmpuint (j, ==, n_wins++);
          g_assert_cmpint (puzzle->turns, >=, turns);
          turns = puzzle->turns;
        }
      g_assert_cmpint (turns, >, 2);
      g_assert_cmpuint (n_wins, >=, 100);
    }

  g_assert_cmpuint (rowan_puzzles_count (ROWAN_GAME_TICTACTOE), ==, 0);
}

/* Progress files hold these ids. */
static void
test_released_puzzles_stay (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "learning", "samples", "puzzle-ids-1.txt", NULL);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) ids = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    for (guint j = 0; j < rowan_puzzles_count (games[i]); j++)
      g_hash_table_add (known, g_strjoin (":", rowan_game_get_id (games[i]),
                                          rowan_puzzles_get (games[i], j)->id, NULL));

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  ids = g_strsplit_set (g_strstrip (text), " \n", -1);
  g_assert_cmpuint (g_strv_length (ids), ==, 350);
  for (char **id = ids; *id != NULL; id++)
    g_assert_true (g_hash_table_contains (known, *id));
}

static void
test_daily (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
      g_autoptr (GDate) date = g_date_new_dmy (1, G_DATE_DECEMBER, 2026);

      for (int day = 0; day < 90; day++, g_date_add_days (date, 1))
        {
          const RowanPuzzle *puzzle = rowan_puzzles_get_daily (games[i], date);

          g_assert_cmpint (puzzle->game, ==, games[i]);
          g_assert_true (g_hash_table_add (seen, (gpointer) puzzle));
        }
    }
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
  assert_fault ("connect4;fork;2;c1 c2 d1 d2;b1,e1;0", NULL);
  assert_fault ("connect4;fork;2;c1 c2 d1 d2;b1;0", "an answer is missing");
  assert_fault ("connect4;fork;2;c1 c2 d1 d2;b1,e1,f1;0", "an answer is wrong");
  assert_fault ("connect4;fork;3;c1 c2 d1 d2;b1,e1;0", "there is a faster win");
  assert_fault ("connect4;fork;2;c1 c2 d1 d2;b1,e2;0", "an answer is illegal");
  assert_fault ("connect4;fork;2;c1 c1;b1;0", "its moves are illegal, or end the game");
  assert_fault ("connect4;stack;2;c1 c2 d1 d2;b1,e1;0", "it has another theme");
  assert_fault ("connect4;defend;2;c1 c2 d1;b1,e1;0", NULL);
  assert_fault ("connect4;defend;2;c1 c2 d1;b1,e1,f1;0", "an answer is wrong");
  assert_fault ("connect4;block;1;d1 c1 d2 c2 d3 c3;c4;0", "there is a faster win");
  assert_fault ("renju;trap;2;f8 i7 g8 j6 h9 k5 h10 e6 l4;g9;0", NULL);
  assert_fault ("gomoku;trap;2;f8 i7 g8 j6 h9 k5 h10 e6 l4;g9;0", "an answer is wrong");
  g_assert_null (rowan_puzzle_parse ("connect4;fork;2;c1;;0"));
  g_assert_null (rowan_puzzle_parse ("connect4;fork;two;c1;b1;0"));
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

      if (puzzle->goal != ROWAN_GOAL_WIN)
        continue;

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
  RowanExercise *exercise = pose (model, puzzle, NULL);
  const RowanPosition *position = rowan_game_model_get_position (model);
  RowanSide player = position->side_to_move;
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (puzzle);
  RowanTurn turn = g_array_index (answers, RowanTurn, answers->len - 1);

  for (int turns = puzzle->turns - 1; turns > 0 && puzzle->goal == ROWAN_GOAL_WIN; turns--)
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
  g_assert_cmpint (position->outcome, ==,
                   puzzle->goal == ROWAN_GOAL_WIN ? rowan_outcome_won_by (player)
                                                  : ROWAN_OUTCOME_UNFINISHED);
  g_assert_false (rowan_exercise_admits_input (exercise));
  g_assert_finalize_object (exercise);
}

static void
test_solving (void)
{
  solve (find_puzzle (ROWAN_GAME_CONNECT4, 6, 1));
  solve (find_puzzle (ROWAN_GAME_CONNECT6, 3, 2));
  solve (find_puzzle (ROWAN_GAME_GOMOKU, 4, 2));
  solve (find_puzzle (ROWAN_GAME_RENJU, 3, 2));
  solve (rowan_puzzles_get (ROWAN_GAME_RENJU, rowan_puzzles_count (ROWAN_GAME_RENJU) - 1));

  for (gsize i = 0; i < G_N_ELEMENTS (games) && g_test_slow (); i++)
    for (guint j = 0; j < rowan_puzzles_count (games[i]); j++)
      solve (rowan_puzzles_get (games[i], j));
}

static void
test_wrong_turn (void)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "");
  g_autoptr (RowanExercise) exercise = pose (model, find_puzzle (ROWAN_GAME_CONNECT6, 3, 1), NULL);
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

  g_assert_cmpint (rowan_test_attempt (exercise, ""), ==, ROWAN_EXERCISE_REFUTED);
  g_assert_cmpint (rowan_game_model_get_cursor_node (model)->depth, >=,
                   rowan_record_get_node (rowan_game_model_get_record (model), start)->depth + 4);
  g_assert_false (rowan_exercise_admits_input (exercise));

  rowan_exercise_undo (exercise);
  g_assert_true (
      g_str_has_suffix (rowan_exercise_get_status (exercise), " to play and win in 3 turns."));
  g_assert_cmpuint (rowan_game_model_get_cursor (model), ==, start);
  g_assert_false (rowan_game_model_can_redo (model));
}

/* Any stone in the corner or the first column, which is no answer. */
static RowanTurn
find_wrong_turn (const RowanPuzzle *puzzle, RowanPosition position)
{
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (puzzle);
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (&position, cells);

  for (int i = 0; i + position.stones_left <= n_cells; i++)
    {
      RowanTurn turn = { position.stones_left,
                         { rowan_stone_at (cells[i]), rowan_stone_at (cells[(i + 1) % n_cells]) } };
      gboolean is_answer = FALSE;

      for (guint j = 0; j < answers->len; j++)
        is_answer |=
            rowan_move_equal (g_array_index (answers, RowanTurn, j).moves[0], turn.moves[0]);
      if (!is_answer)
        return turn;
    }

  g_assert_not_reached ();
}

/* A failed defence is played out to the loss. A failed attack gets a reply after which the checker
 * finds no win in the turns that are left. */
static void
test_refutations (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    for (guint j = 0; j < rowan_puzzles_count (games[i]); j += g_test_slow () ? 1 : 17)
      {
        const RowanPuzzle *puzzle = rowan_puzzles_get (games[i], j);
        g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "");
        g_autoptr (RowanExercise) exercise = pose (model, puzzle, NULL);
        const RowanPosition *position = rowan_game_model_get_position (model);
        RowanSide player = position->side_to_move;
        RowanTurn wrong = find_wrong_turn (puzzle, *position);
        g_autoptr (GArray) wins = NULL;

        g_assert_cmpint (attempt_turn (exercise, &wrong), ==, ROWAN_EXERCISE_REFUTED);
        if (puzzle->goal == ROWAN_GOAL_DEFEND || position->outcome != ROWAN_OUTCOME_UNFINISHED)
          {
            g_assert_cmpint (position->outcome, ==,
                             rowan_outcome_won_by (rowan_side_other (player)));
            g_assert_true (g_str_has_prefix (rowan_exercise_get_status (exercise),
                                             "That lets your opponent win."));
            continue;
          }

        g_assert_cmpint (position->side_to_move, ==, player);
        if (puzzle->turns == 1)
          continue;

        wins = rowan_checker_list_wins (position, puzzle->turns - 1);
        g_assert_cmpuint (wins->len, ==, 0);
      }
}

static void
test_showing (void)
{
  RowanProgress *progress = rowan_progress_new (NULL);
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "");
  g_autoptr (RowanExercise) exercise =
      pose (model, find_puzzle (ROWAN_GAME_GOMOKU, 3, 1), progress);
  RowanSide player = rowan_game_model_get_position (model)->side_to_move;

  rowan_exercise_set_pace (exercise, 1);
  for (int turns = 3; turns > 0; turns--)
    {
      rowan_exercise_show_answer (exercise);
      g_assert_cmpint (rowan_test_attempt (exercise, ""), ==,
                       turns > 1 ? ROWAN_EXERCISE_ASKING : ROWAN_EXERCISE_SHOWN);
    }

  g_assert_cmpint (rowan_game_model_get_outcome (model), ==, rowan_outcome_won_by (player));
  g_assert_false (rowan_progress_is_solved (progress, rowan_exercise_get_puzzle (exercise)));
  g_clear_object (&exercise);
  rowan_test_release (progress);
}

static void
test_skipping (void)
{
  guint count = rowan_puzzles_count (ROWAN_GAME_GOMOKU);
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "");
  RowanExercise *exercise = pose (model, rowan_puzzles_get (ROWAN_GAME_GOMOKU, count - 2), NULL);
  guint64 revision;

  /* The judgement on the old puzzle must not reach the new one. */
  rowan_exercise_show_answer (exercise);
  rowan_exercise_next (exercise);
  g_assert_cmpuint (rowan_exercise_get_puzzle (exercise)->number, ==, count);
  g_assert_cmpint (rowan_test_attempt (exercise, "a1"), ==, ROWAN_EXERCISE_REFUTED);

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
  g_test_add_func ("/puzzles/released-puzzles-stay", test_released_puzzles_stay);
  g_test_add_func ("/puzzles/daily", test_daily);
  g_test_add_func ("/puzzles/refutations", test_refutations);
  g_test_add_func ("/puzzles/shapes", test_shapes);
  g_test_add_func ("/puzzles/faults-are-found", test_faults_are_found);
  g_test_add_func ("/puzzles/solver-agrees", test_solver_agrees);
  g_test_add_func ("/puzzles/wrong-turn", test_wrong_turn);
  g_test_add_func ("/puzzles/showing", test_showing);
  g_test_add_func ("/puzzles/skipping", test_skipping);
  g_test_add_func ("/puzzles/solving", test_solving);
  return g_test_run ();
}
