/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-renju.h"
#include "learning/rowan-test-study.h"
#include "model/training/rowan-puzzle-source.h"
#include "tools/puzzles/rowan-puzzle-tools.h"

static gboolean
would_win (const RowanPosition *position, RowanCell cell, RowanSide side)
{
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    if (rowan_position_measure_line (position, cell, side, rowan_directions[i], NULL) >=
        position->rules.win_length)
      return TRUE;

  return FALSE;
}

/* A pattern is one side's stones, and perhaps a cell where they win or where Black may not play. */
static void
check_pattern (const RowanPuzzle *step, const RowanPosition *position)
{
  g_autoptr (GArray) cells = rowan_puzzle_list_pattern (step);

  for (guint i = 0; i < cells->len; i++)
    {
      RowanSide side = rowan_position_get (position, g_array_index (cells, RowanCell, 0));
      RowanCell cell = g_array_index (cells, RowanCell, i);

      g_assert_cmpint (side, !=, ROWAN_SIDE_NONE);
      if (rowan_position_get (position, cell) != ROWAN_SIDE_NONE)
        g_assert_cmpint (rowan_position_get (position, cell), ==, side);
      else if (step->game == ROWAN_GAME_RENJU)
        g_assert_cmpint (rowan_renju_judge (position, cell), !=, ROWAN_FOUL_NONE);
      else
        g_assert_true (would_win (position, cell, side));
    }
}

static void
check_step (const RowanPuzzle *step)
{
  const char *fault = rowan_puzzle_find_fault (step);
  g_autofree char *opponent = NULL;
  RowanPosition position;

  if (fault != NULL)
    g_test_fail_printf ("%s: %s", step->moves, fault);

  g_assert_true (rowan_puzzle_get_position (step, &position));
  g_assert_nonnull (step->praise);
  check_pattern (step, &position);

  opponent = g_strconcat (
      "ou are ",
      rowan_rules_get_side_name (&position.rules, rowan_side_other (position.side_to_move)), NULL);
  g_assert_null (strstr (step->prompt, opponent));
}

static void
test_proofs (gconstpointer data)
{
  RowanGame game = GPOINTER_TO_INT (data);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  g_assert_cmpuint (rowan_lessons_count (game), >=, 6);
  for (guint i = 0; i < rowan_lessons_count (game); i++)
    {
      const RowanLesson *lesson = rowan_lessons_get (game, i);
      g_autoptr (GPtrArray) practice = rowan_puzzles_list_theme (game, lesson->theme);

      g_assert_true (g_hash_table_add (ids, (gpointer) lesson->id));
      g_assert_cmpuint (practice->len, >=, 10);
      g_assert_cmpuint (rowan_lesson_count_steps (lesson), >=, 2);
      for (guint j = 0; j < rowan_lesson_count_steps (lesson); j++)
        {
          g_assert_cmpint (lesson->steps[j].game, ==, game);
          check_step (&lesson->steps[j]);
        }
    }
}

/* Plays a step by its shown answers. In Connect6, where answers can be too many to list, a careless
 * turn must fail. */
static void
follow_step (RowanExercise *exercise, RowanGameModel *model)
{
  const RowanPuzzle *step = rowan_exercise_get_puzzle (exercise);
  RowanSide player = rowan_game_model_get_position (model)->side_to_move;

  g_assert_cmpstr (rowan_exercise_get_status (exercise), ==, step->prompt);
  if (step->game == ROWAN_GAME_CONNECT6 && step->turns > 0)
    g_assert_cmpint (rowan_test_attempt (exercise, "a1 s19"), ==, ROWAN_EXERCISE_REFUTED);

  do
    rowan_exercise_show_answer (exercise);
  while (rowan_test_attempt (exercise, "") == ROWAN_EXERCISE_ASKING);

  g_assert_cmpint (rowan_exercise_get_state (exercise), ==, ROWAN_EXERCISE_SHOWN);
  g_assert_cmpstr (rowan_exercise_get_status (exercise), ==, step->praise);
  g_assert_cmpint (rowan_game_model_get_outcome (model), ==,
                   step->goal == ROWAN_GOAL_WIN ? rowan_outcome_won_by (player)
                                                : ROWAN_OUTCOME_UNFINISHED);
}

static void
test_playing (gconstpointer data)
{
  RowanGame game = GPOINTER_TO_INT (data);
  RowanProgress *progress = rowan_progress_new (NULL);

  for (guint i = 0; i < rowan_lessons_count (game); i++)
    {
      const RowanLesson *lesson = rowan_lessons_get (game, i);
      g_autoptr (RowanGameModel) model = rowan_test_model (game, "");
      g_autoptr (RowanExercise) exercise =
          rowan_exercise_new (model, rowan_puzzle_source_new_for_lesson (lesson, progress));

      for (guint j = 0; j < rowan_lesson_count_steps (lesson); j++)
        {
          g_assert_false (rowan_progress_is_learnt (progress, lesson));
          follow_step (exercise, model);
          rowan_exercise_next (exercise);
        }

      g_assert_cmpint (rowan_exercise_get_state (exercise), ==, ROWAN_EXERCISE_FINISHED);
      g_assert_true (rowan_progress_is_learnt (progress, lesson));
    }

  rowan_test_release (progress);
}

int
main (int argc, char **argv)
{
  const RowanGame games[] = { ROWAN_GAME_CONNECT4, ROWAN_GAME_CONNECT6, ROWAN_GAME_GOMOKU,
                              ROWAN_GAME_RENJU };

  rowan_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *proofs =
          g_strconcat ("/lessons/proofs/", rowan_game_get_id (games[i]), NULL);
      g_autofree char *playing =
          g_strconcat ("/lessons/playing/", rowan_game_get_id (games[i]), NULL);

      g_test_add_data_func (proofs, GINT_TO_POINTER (games[i]), test_proofs);
      g_test_add_data_func (playing, GINT_TO_POINTER (games[i]), test_playing);
    }
  return g_test_run ();
}
