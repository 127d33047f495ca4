/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-puzzle-source.h"

#include "model/training/rowan-puzzle-judge.h"

#include <glib/gi18n.h>

struct _RowanPuzzleSource
{
  RowanExerciseSource parent_instance;

  GPtrArray *puzzles;
  const RowanLesson *lesson; /* that they are the steps of, or NULL */
  RowanProgress *progress;
  const char *closing_words;
  gboolean skips_solved;

  guint next_index;
  const RowanPuzzle *puzzle; /* NULL after the last */
  RowanPosition start;
};

G_DEFINE_FINAL_TYPE (RowanPuzzleSource, rowan_puzzle_source, ROWAN_TYPE_EXERCISE_SOURCE)

static RowanRecord *
advance (RowanExerciseSource *source)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (source);

  do
    self->puzzle =
        self->next_index < self->puzzles->len ? self->puzzles->pdata[self->next_index++] : NULL;
  while (self->puzzle != NULL && self->skips_solved &&
         rowan_progress_is_solved (self->progress, self->puzzle));

  if (self->puzzle == NULL)
    return NULL;

  rowan_puzzle_get_position (self->puzzle, &self->start);
  return rowan_puzzle_to_record (self->puzzle);
}

static char *
dup_title (RowanExerciseSource *source)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (source);

  if (self->lesson != NULL)
    /* Translators: the steps of a lesson. */
    return g_strdup_printf (_ ("Step %u of %u"), self->next_index, self->puzzles->len);
  if (self->puzzles->len == 1)
    return rowan_rules_dup_title (&self->start.rules);
  return g_strdup_printf (_ ("Puzzle %u of %u"), self->next_index, self->puzzles->len);
}

static char *
dup_prompt (RowanExerciseSource *source)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (source);

  if (self->puzzle == NULL)
    return g_strdup (self->closing_words);
  if (self->lesson != NULL)
    return g_strdup (_ (self->puzzle->prompt));
  if (self->puzzle->prompt != NULL)
    return g_strdup (self->puzzle->prompt);
  return rowan_puzzle_describe_goal (self->puzzle);
}

static void
stop_cb (GCancellable *cancellable, gpointer data)
{
  g_atomic_int_set (&((RowanPuzzleQuestion *) data)->stop, TRUE);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  gulong handler = g_cancellable_connect (cancellable, G_CALLBACK (stop_cb), data, NULL);
  RowanJudgement judgement = rowan_puzzle_judge (data);

  g_cancellable_disconnect (cancellable, handler);
  rowan_exercise_source_return (task, judgement);
}

static void
judge (RowanExerciseSource *source, GTask *task)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (source);
  const RowanAttempt *attempt = g_task_get_task_data (task);
  int rounds = (attempt->position.n_stones - self->start.n_stones) /
               (ROWAN_N_SIDES * self->start.rules.turn_stones);
  RowanPuzzleQuestion question = { *attempt, self->puzzle->goal, self->puzzle->turns - rounds };
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (self->puzzle);

  if (attempt->turn.n_moves == 0 && rounds == 0 && answers->len > 0)
    question.attempt.turn = g_array_index (answers, RowanTurn, 0);

  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), g_free);
  g_task_run_in_thread (task, judge_in_thread);
}

/* A lesson is for learning, so it counts even with its answers shown. */
static const char *
conclude (RowanExerciseSource *source, gboolean was_shown)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (source);

  if (self->lesson != NULL)
    {
      if (self->progress != NULL && self->next_index == self->puzzles->len)
        rowan_progress_mark_learnt (self->progress, self->lesson);
      return _ (self->puzzle->praise);
    }

  if (self->progress != NULL && !was_shown)
    rowan_progress_mark_solved (self->progress, self->puzzle);
  if (self->puzzle->goal == ROWAN_GOAL_WIN)
    return NULL;
  return was_shown ? _ ("That is how it is stopped.") : _ ("Solved! You stopped it.");
}

static const RowanPuzzle *
get_puzzle (RowanExerciseSource *source)
{
  return ROWAN_PUZZLE_SOURCE (source)->puzzle;
}

static void
rowan_puzzle_source_finalize (GObject *object)
{
  RowanPuzzleSource *self = ROWAN_PUZZLE_SOURCE (object);

  g_ptr_array_unref (self->puzzles);
  g_clear_object (&self->progress);

  G_OBJECT_CLASS (rowan_puzzle_source_parent_class)->finalize (object);
}

static void
rowan_puzzle_source_class_init (RowanPuzzleSourceClass *klass)
{
  RowanExerciseSourceClass *source_class = ROWAN_EXERCISE_SOURCE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_puzzle_source_finalize;
  source_class->advance = advance;
  source_class->dup_title = dup_title;
  source_class->dup_prompt = dup_prompt;
  source_class->judge = judge;
  source_class->conclude = conclude;
  source_class->get_puzzle = get_puzzle;
}

static void
rowan_puzzle_source_init (RowanPuzzleSource *self)
{
}

static RowanPuzzleSource *
create (GPtrArray *puzzles, RowanProgress *progress)
{
  RowanPuzzleSource *self = g_object_new (ROWAN_TYPE_PUZZLE_SOURCE, NULL);

  self->puzzles = g_ptr_array_ref (puzzles);
  self->closing_words = _ ("That was the last puzzle here.");
  g_set_object (&self->progress, progress);
  return self;
}

RowanExerciseSource *
rowan_puzzle_source_new (GPtrArray *puzzles, guint first, RowanProgress *progress)
{
  RowanPuzzleSource *self = create (puzzles, progress);

  self->next_index = first;
  self->skips_solved =
      progress != NULL && !rowan_progress_is_solved (progress, puzzles->pdata[first]);
  return ROWAN_EXERCISE_SOURCE (self);
}

RowanExerciseSource *
rowan_puzzle_source_new_for_lesson (const RowanLesson *lesson, RowanProgress *progress)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();
  RowanPuzzleSource *self = create (steps, progress);

  for (guint i = 0; i < rowan_lesson_count_steps (lesson); i++)
    g_ptr_array_add (steps, (gpointer) &lesson->steps[i]);
  self->lesson = lesson;
  self->closing_words = _ (lesson->summary);
  return ROWAN_EXERCISE_SOURCE (self);
}

RowanExerciseSource *
rowan_puzzle_source_new_for_day (const RowanPuzzle *daily, RowanProgress *progress)
{
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new ();
  RowanPuzzleSource *self = create (puzzles, progress);

  g_ptr_array_add (puzzles, (gpointer) daily);
  self->closing_words = _ ("There will be a new puzzle tomorrow.");
  return ROWAN_EXERCISE_SOURCE (self);
}
