/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "learning/rowan-test-study.h"

#include "model/study/rowan-review.h"

RowanGameModel *
rowan_test_model (RowanGame game, const char *moves)
{
  RowanRules rules = rowan_rules_for_game (game);
  RowanGameModel *model = rowan_game_model_new (&rules);
  RowanRecord *record = rowan_record_new (&rules);

  rowan_game_model_take_record (model, record, rowan_test_add_moves (record, ROWAN_ROOT, moves));
  return model;
}

void
rowan_test_review (RowanGameModel *model)
{
  RowanReview *review = rowan_review_new (model, NULL);

  rowan_review_start (review);
  while (rowan_review_is_busy (review))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpuint (rowan_review_count_graded (review), ==, rowan_review_count_turns (review));
  g_assert_finalize_object (review);
}

RowanExerciseState
rowan_test_attempt (RowanExercise *exercise, const char *cells)
{
  g_auto (GStrv) words = g_strsplit (cells, " ", -1);

  for (char **word = words; *word != NULL; word++)
    g_assert_true (rowan_exercise_play (exercise, rowan_stone_at (rowan_test_cell (*word)), NULL));

  while (rowan_exercise_get_state (exercise) == ROWAN_EXERCISE_JUDGING)
    g_main_context_iteration (NULL, TRUE);
  return rowan_exercise_get_state (exercise);
}

void
rowan_test_count (int *count)
{
  (*count)++;
}

/* A worker thread may hold the last reference, and its letting go wakes nobody. */
void
rowan_test_release (gpointer object)
{
  g_autoptr (GObject) left = NULL;
  GWeakRef weak;

  g_weak_ref_init (&weak, object);
  g_object_unref (object);
  while ((left = g_weak_ref_get (&weak)) != NULL)
    {
      g_clear_object (&left);
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (G_TIME_SPAN_MILLISECOND);
    }
  g_weak_ref_clear (&weak);
}
