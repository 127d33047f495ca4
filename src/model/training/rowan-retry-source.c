/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-retry-source.h"

#include "model/coach/rowan-second-try.h"
#include "model/study/rowan-grading.h"
#include "model/wording/rowan-moment-text.h"

#include <glib/gi18n.h>

struct _RowanRetrySource
{
  RowanExerciseSource parent_instance;

  RowanSearcher *searcher;
  GArray *moments;
  guint n_posed;
  const RowanMoment *moment; /* NULL after the last */
};

G_DEFINE_FINAL_TYPE (RowanRetrySource, rowan_retry_source, ROWAN_TYPE_EXERCISE_SOURCE)

static RowanRecord *
advance (RowanExerciseSource *source)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (source);

  self->moment = NULL;
  if (self->n_posed == self->moments->len)
    return NULL;

  self->moment = &g_array_index (self->moments, RowanMoment, self->n_posed++);
  return rowan_record_new_from_position (&self->moment->position);
}

static char *
dup_title (RowanExerciseSource *source)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (source);

  if (self->moments->len == 0)
    return g_strdup (_ ("No Mistakes"));
  return g_strdup_printf (_ ("Mistake %u of %u"), self->n_posed, self->moments->len);
}

static char *
dup_prompt (RowanExerciseSource *source)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (source);

  if (self->moment != NULL)
    return rowan_describe_task (self->moment);
  return g_strdup (self->moments->len == 0 ? _ ("The review found no mistake to retry.")
                                           : _ ("That was the last mistake."));
}

static void
conclude (GTask *task, const RowanCandidate *reply)
{
  RowanRetrySource *self = g_task_get_source_object (task);
  const RowanAttempt *attempt = g_task_get_task_data (task);
  RowanSecondTry second = rowan_second_try_judge (self->moment, &attempt->turn, reply);
  RowanJudgement judgement = { attempt->turn, second.is_accepted, .remark = second.remark };

  for (int i = attempt->turn.n_moves; i < second.refutation.n_moves; i++)
    judgement.line[judgement.line_length++] = second.refutation.moves[i];
  rowan_exercise_source_return (task, judgement);
}

static void
searched_cb (GObject *source, GAsyncResult *async_result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autofree RowanSearchResult *result = g_new0 (RowanSearchResult, 1);
  GError *error = NULL;

  if (!rowan_searcher_search_finish (ROWAN_SEARCHER (source), async_result, result, &error))
    g_task_return_error (task, error);
  else if (!g_task_return_error_if_cancelled (task))
    conclude (task, &result->best);
}

static void
judge (RowanExerciseSource *source, GTask *task)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (source);
  const RowanMoment *moment = self->moment;
  const RowanAttempt *attempt = g_task_get_task_data (task);
  RowanPosition after = rowan_position_after_turn (&attempt->position, &attempt->turn);
  RowanBudget budget = rowan_grading_get_budget (&after);

  if (attempt->turn.n_moves == 0)
    rowan_exercise_source_return (
        task, (RowanJudgement){ moment->better, TRUE, .remark = rowan_explain_moment (moment) });
  else if (!rowan_second_try_needs_search (moment, &attempt->turn))
    conclude (task, NULL);
  else
    rowan_searcher_search_async (self->searcher, &after, &budget, g_task_get_cancellable (task),
                                 searched_cb, g_object_ref (task));
}

static void
rowan_retry_source_finalize (GObject *object)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (object);

  g_clear_object (&self->searcher);
  g_array_unref (self->moments);

  G_OBJECT_CLASS (rowan_retry_source_parent_class)->finalize (object);
}

static void
rowan_retry_source_class_init (RowanRetrySourceClass *klass)
{
  RowanExerciseSourceClass *source_class = ROWAN_EXERCISE_SOURCE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_retry_source_finalize;
  source_class->advance = advance;
  source_class->dup_title = dup_title;
  source_class->dup_prompt = dup_prompt;
  source_class->judge = judge;
}

static void
rowan_retry_source_init (RowanRetrySource *self)
{
}

RowanExerciseSource *
rowan_retry_source_new (RowanSearcher *searcher, const RowanRecord *reviewed, RowanSide side)
{
  RowanRetrySource *self = g_object_new (ROWAN_TYPE_RETRY_SOURCE, NULL);

  self->searcher = g_object_ref (searcher);
  self->moments = rowan_moments_find_lessons (reviewed, side);
  return ROWAN_EXERCISE_SOURCE (self);
}
