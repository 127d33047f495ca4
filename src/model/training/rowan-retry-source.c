/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-retry-source.h"

#include "model/study/rowan-grading.h"
#include "model/wording/rowan-score-text.h"

#include <glib/gi18n.h>

struct _RowanRetrySource
{
  RowanExerciseSource parent_instance;

  RowanSearcher *searcher;
  RowanRecord *record;
  GArray *errors; /* of RowanNodeId */
  guint n_posed;
  const RowanNode *error; /* the current one; NULL after the last */
};

G_DEFINE_FINAL_TYPE (RowanRetrySource, rowan_retry_source, ROWAN_TYPE_EXERCISE_SOURCE)

/* The main line up to @last, with nothing that could give the answer away. */
static RowanRecord *
copy_opening (const RowanRecord *record, RowanNodeId last)
{
  RowanPosition position = *rowan_record_get_start (record);
  RowanRecord *copy = rowan_record_new_from_position (&position);
  RowanNodeId end = ROWAN_ROOT;

  for (RowanNodeId id = ROWAN_ROOT; id != last;)
    {
      id = rowan_record_get_node (record, id)->first_child;
      end = rowan_record_add (copy, end, &position, rowan_record_get_node (record, id)->move, NULL);
    }

  return copy;
}

static RowanRecord *
advance (RowanExerciseSource *course)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (course);

  self->error = NULL;
  if (self->n_posed == self->errors->len)
    return NULL;

  self->error = rowan_record_get_node (self->record,
                                       g_array_index (self->errors, RowanNodeId, self->n_posed++));
  return copy_opening (self->record,
                       rowan_record_find_turn_start (self->record, self->error->parent));
}

static char *
dup_title (RowanExerciseSource *course)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (course);

  if (self->errors->len == 0)
    return g_strdup (_ ("No Mistakes"));
  return g_strdup_printf (_ ("Mistake %u of %u"), self->n_posed, self->errors->len);
}

static char *
dup_prompt (RowanExerciseSource *course)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (course);
  g_autofree char *played = NULL;

  if (self->error == NULL)
    return g_strdup (self->errors->len == 0 ? _ ("The review found no mistake to retry.")
                                            : _ ("That was the last mistake."));

  played = rowan_turn_to_label (&self->error->verdict->played.turn);
  return g_strdup_printf (
      /* Translators: the first %s is a side, such as Red, and the second a turn, such as "d4". */
      _ ("%s played %s here. Find a better turn."),
      rowan_rules_get_side_name (rowan_record_get_rules (self->record), self->error->side), played);
}

static RowanJudgement
approve (const RowanCandidate *candidate)
{
  g_autofree char *turn = rowan_turn_to_label (&candidate->turn);
  g_autofree char *score = rowan_describe_score (candidate->score);

  return (
      RowanJudgement){ candidate->turn, TRUE,
                       .remark = g_strdup_printf (
                           /* Translators: the first %s is a turn, such as "d4", and the second its
                            * worth, such as "Win in 3" or "Even". */
                           _ ("%s is a right turn: %s."), turn, score) };
}

/* It names no cell, since the reply that punishes a turn is often the answer. */
static const char *
explain_refusal (RowanScore best, RowanScore tried)
{
  if (rowan_score_is_loss (tried))
    return _ ("That loses by force. Try again.");
  if (rowan_score_is_win (best))
    return _ ("That misses a forced win. Try again.");
  return _ ("There is a better turn. Try again.");
}

static void
rule (GTask *task, const RowanCandidate *reply)
{
  RowanRetrySource *self = g_task_get_source_object (task);
  const RowanAttempt *attempt = g_task_get_task_data (task);
  RowanCandidate tried = rowan_grading_weigh (&attempt->position, &attempt->turn, reply);
  RowanScore best = self->error->verdict->best.score;

  if (rowan_grading_is_same_result (best, tried.score) ||
      rowan_grading_grade (best, tried.score) <= ROWAN_GRADE_GOOD)
    rowan_exercise_source_return (task, approve (&tried));
  else
    rowan_exercise_source_return (
        task, (RowanJudgement){ attempt->turn,
                                .remark = g_strdup (explain_refusal (best, tried.score)) });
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
    rule (task, &result->best);
}

static void
judge (RowanExerciseSource *course, GTask *task)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (course);
  const RowanVerdict *verdict = self->error->verdict;
  const RowanAttempt *attempt = g_task_get_task_data (task);
  RowanPosition after = rowan_position_after_turn (&attempt->position, &attempt->turn);
  RowanBudget budget = rowan_grading_get_budget (&after);

  if (attempt->turn.n_moves == 0 ||
      rowan_grading_is_same_turn (&attempt->position, &attempt->turn, &verdict->best.turn))
    rowan_exercise_source_return (task, approve (&verdict->best));
  else if (rowan_grading_is_same_turn (&attempt->position, &attempt->turn, &verdict->played.turn))
    rowan_exercise_source_return (
        task,
        (RowanJudgement){ attempt->turn, .remark = g_strdup (
                                             _ ("That is the turn from the game. Try another.")) });
  else if (after.outcome != ROWAN_OUTCOME_UNFINISHED)
    rule (task, NULL);
  else
    rowan_searcher_search_async (self->searcher, &after, &budget, g_task_get_cancellable (task),
                                 searched_cb, g_object_ref (task));
}

static void
rowan_retry_source_finalize (GObject *object)
{
  RowanRetrySource *self = ROWAN_RETRY_SOURCE (object);

  g_clear_object (&self->searcher);
  g_clear_pointer (&self->record, rowan_record_free);
  g_array_unref (self->errors);

  G_OBJECT_CLASS (rowan_retry_source_parent_class)->finalize (object);
}

static void
rowan_retry_source_class_init (RowanRetrySourceClass *klass)
{
  RowanExerciseSourceClass *course_class = ROWAN_EXERCISE_SOURCE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rowan_retry_source_finalize;
  course_class->advance = advance;
  course_class->dup_title = dup_title;
  course_class->dup_prompt = dup_prompt;
  course_class->judge = judge;
}

static void
rowan_retry_source_init (RowanRetrySource *self)
{
  self->errors = g_array_new (FALSE, FALSE, sizeof (RowanNodeId));
}

RowanExerciseSource *
rowan_retry_source_new (RowanSearcher *searcher, const RowanRecord *reviewed, RowanSide side)
{
  RowanRetrySource *self = g_object_new (ROWAN_TYPE_RETRY_SOURCE, NULL);
  g_autoptr (GArray) turns = rowan_record_list_turns (reviewed);

  self->searcher = g_object_ref (searcher);
  self->record = rowan_record_copy (reviewed);

  for (guint i = 0; i < turns->len; i++)
    {
      RowanNodeId id = g_array_index (turns, RowanNodeId, i);
      const RowanNode *node = rowan_record_get_node (reviewed, id);

      if (node->verdict != NULL && rowan_grade_is_error (node->verdict->grade) &&
          (side == ROWAN_SIDE_NONE || node->side == side))
        g_array_append_val (self->errors, id);
    }

  return ROWAN_EXERCISE_SOURCE (self);
}
