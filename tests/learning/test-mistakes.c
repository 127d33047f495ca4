/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/native/rowan-keyfile.h"
#include "learning/rowan-test-study.h"
#include "model/study/rowan-grading.h"
#include "model/training/rowan-mistakes.h"
#include "model/training/rowan-puzzle-source.h"
#include "tools/puzzles/rowan-checker.h"

#define UNBLOCKED_COLUMN "d1 a1 d2 a2 g1 a3 g2 a4"

static RowanRecord *
new_game (RowanGame game, const char *moves, int first_level, int second_level)
{
  RowanRules rules = rowan_rules_for_game (game);
  RowanRecord *record = rowan_record_new (&rules);

  rowan_record_set_player (record, ROWAN_SIDE_FIRST, NULL, first_level);
  rowan_record_set_player (record, ROWAN_SIDE_SECOND, NULL, second_level);
  rowan_test_add_moves (record, ROWAN_ROOT, moves);
  return record;
}

static GPtrArray *
find_in (const RowanRecord *record)
{
  GPtrArray *puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_puzzle_free);

  rowan_mistakes_add (puzzles, record);
  return puzzles;
}

static guint
count_in (const char *moves, int first_level, int second_level)
{
  g_autoptr (RowanRecord) record = new_game (ROWAN_GAME_CONNECT4, moves, first_level, second_level);
  g_autoptr (GPtrArray) puzzles = find_in (record);

  return puzzles->len;
}

static void
test_only_own_losses (void)
{
  g_assert_cmpuint (count_in (UNBLOCKED_COLUMN, ROWAN_HUMAN, 2), ==, 1);
  g_assert_cmpuint (count_in (UNBLOCKED_COLUMN, 2, ROWAN_HUMAN), ==, 0);
  g_assert_cmpuint (count_in (UNBLOCKED_COLUMN, ROWAN_HUMAN, ROWAN_HUMAN), ==, 0);
  g_assert_cmpuint (count_in ("d1 a1 d2 a2 g1 a3 g2", ROWAN_HUMAN, 2), ==, 0);
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GPtrArray **) data = rowan_mistakes_find_finish (result, NULL);
  g_assert_nonnull (*(GPtrArray **) data);
}

static void
add_to_library (const char *name, RowanRecord *record)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "rowan", "games", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (RowanSavedGame) game = rowan_saved_game_new (record);
  g_autoptr (GBytes) bytes = rowan_keyfile_write (game);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

static void
test_from_the_library (void)
{
  g_autoptr (RowanGameModel) model = rowan_test_model (ROWAN_GAME_TICTACTOE, "");
  RowanProgress *progress = rowan_progress_new (NULL);
  g_autoptr (GPtrArray) puzzles = NULL;
  RowanExercise *exercise;

  add_to_library ("lost.rowan", new_game (ROWAN_GAME_CONNECT4, UNBLOCKED_COLUMN, ROWAN_HUMAN, 2));
  add_to_library ("again.rowan", new_game (ROWAN_GAME_CONNECT4, UNBLOCKED_COLUMN, ROWAN_HUMAN, 3));
  rowan_mistakes_find_async (NULL, found_cb, (gpointer) &puzzles);
  while (puzzles == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (puzzles->len, ==, 1);

  exercise = rowan_exercise_new (model, rowan_puzzle_source_new (puzzles, 0, progress));
  g_assert_cmpint (rowan_game_model_get_position (model)->n_stones, ==, 6);
  g_assert_cmpint (rowan_test_attempt (exercise, "g2"), ==, ROWAN_EXERCISE_REFUTED);
  g_assert_cmpint (rowan_game_model_get_outcome (model), ==, ROWAN_OUTCOME_SECOND);
  g_assert_false (rowan_progress_is_solved (progress, puzzles->pdata[0]));

  rowan_exercise_undo (exercise);
  g_assert_cmpint (rowan_test_attempt (exercise, "a4"), ==, ROWAN_EXERCISE_SOLVED);
  g_assert_true (rowan_progress_is_solved (progress, puzzles->pdata[0]));
  g_assert_finalize_object (exercise);
  rowan_test_release (progress);
}

static void
assert_checker_agrees (const RowanPuzzle *puzzle)
{
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (puzzle);
  g_autoptr (GArray) right = NULL;
  gboolean is_right = FALSE;
  RowanPosition position;

  g_assert_true (rowan_puzzle_get_position (puzzle, &position));
  right = rowan_checker_list_turns (&position,
                                    puzzle->goal == ROWAN_GOAL_WIN
                                        ? position.side_to_move
                                        : rowan_side_other (position.side_to_move),
                                    puzzle->turns);
  for (guint i = 0; i < right->len; i++)
    is_right |= rowan_grading_is_same_turn (&position, &g_array_index (right, RowanTurn, i),
                                            &g_array_index (answers, RowanTurn, 0));
  g_assert_true (is_right);
}

/* Both sides play at random, on a board that is small enough for lines to come about. */
static void
test_careless_games (void)
{
  const RowanRules rules[] = { rowan_rules_for_game (ROWAN_GAME_CONNECT4),
                               { ROWAN_GAME_GOMOKU, 8, 8, 5, FALSE, 1, 1 },
                               { ROWAN_GAME_RENJU, 8, 8, 5, FALSE, 1, 1, ROWAN_OVERLINE_RENJU } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_puzzles = 0;

  for (guint i = 0; i < 30; i++)
    {
      g_autoptr (RowanRecord) record = rowan_record_new (&rules[i % G_N_ELEMENTS (rules)]);
      RowanPosition position = *rowan_record_get_start (record);
      g_autoptr (GPtrArray) puzzles = NULL;

      for (RowanNodeId id = ROWAN_ROOT; position.outcome == ROWAN_OUTCOME_UNFINISHED;)
        id = rowan_record_add (record, id, &position, rowan_test_random_move (rand, &position),
                               NULL);
      rowan_record_set_player (
          record, position.outcome == ROWAN_OUTCOME_FIRST ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND,
          NULL, 1);

      puzzles = find_in (record);
      for (guint j = 0; j < puzzles->len; j++)
        assert_checker_agrees (puzzles->pdata[j]);
      n_puzzles += puzzles->len;
    }

  g_assert_cmpuint (n_puzzles, >=, 30);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/mistakes/only-own-losses", test_only_own_losses);
  g_test_add_func ("/mistakes/from-the-library", test_from_the_library);
  g_test_add_func ("/mistakes/careless-games", test_careless_games);
  return g_test_run ();
}
