/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/rowan-review.h"

#include "model/players/rowan-computer.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/study/rowan-turn-grader.h"

struct _RowanReview
{
  GObject parent_instance;

  RowanGameModel *model;
  RowanComputer *computer;
  RowanTurnGrader *appraisal; /* NULL unless it is busy */
  RowanNodeId subject;        /* of the appraisal */

  GArray *turns;    /* of RowanNodeId, as of… */
  guint64 revision; /* …this revision */
};

G_DEFINE_FINAL_TYPE (RowanReview, rowan_review, G_TYPE_OBJECT)

enum
{
  CHANGED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static const RowanRecord *
get_record (RowanReview *self)
{
  return rowan_game_model_get_record (self->model);
}

/* Other observers of the model may ask before this one has heard of a change. */
static GArray *
get_turns (RowanReview *self)
{
  if (self->turns == NULL || self->revision != rowan_game_model_get_revision (self->model))
    {
      g_clear_pointer (&self->turns, g_array_unref);
      self->turns = rowan_record_list_turns (get_record (self));
      self->revision = rowan_game_model_get_revision (self->model);
    }

  return self->turns;
}

static const RowanNode *
get_node (RowanReview *self, guint index)
{
  return rowan_record_get_node (get_record (self), rowan_review_get_turn (self, index));
}

static void
ask (RowanReview *self)
{
  RowanPosition position;
  RowanBudget budget;

  rowan_turn_grader_get_question (self->appraisal, &position, &budget);
  rowan_computer_ask (self->computer, &position, &budget, 0);
}

/* Going backwards, each turn is weighed by what is known of the next, and so a loss that is proved
 * late is traced back to where it began. */
static void
open_next_appraisal (RowanReview *self)
{
  const RowanVerdict *next = NULL;
  guint n_left = rowan_review_count_turns (self);
  RowanPosition position;
  RowanTurn turn;

  while (n_left > 0 && get_node (self, n_left - 1)->verdict != NULL)
    next = get_node (self, --n_left)->verdict;
  if (n_left == 0)
    return;

  self->subject = rowan_review_get_turn (self, n_left - 1);
  turn = rowan_record_get_turn (get_record (self), self->subject);
  rowan_record_get_position_before_turn (get_record (self), self->subject, &position);
  self->appraisal = rowan_turn_grader_new (&position, &turn, next != NULL ? &next->best : NULL);
  ask (self);
}

static void
answered_cb (RowanReview *self, const RowanSearchResult *result)
{
  const RowanVerdict *verdict = rowan_turn_grader_answer (self->appraisal, result);

  if (verdict == NULL)
    {
      ask (self);
      return;
    }

  if (rowan_record_contains (get_record (self), self->subject))
    rowan_game_model_set_verdict (self->model, self->subject, verdict);

  /* An observer may have cancelled. */
  if (self->appraisal == NULL)
    return;

  g_clear_pointer (&self->appraisal, rowan_turn_grader_free);
  open_next_appraisal (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
failed_cb (RowanReview *self, const GError *error)
{
  rowan_review_cancel (self);
  g_signal_emit (self, signals[FAILED], 0, error);
}

static void
node_changed_cb (RowanReview *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
rowan_review_finalize (GObject *object)
{
  RowanReview *self = ROWAN_REVIEW (object);

  g_clear_pointer (&self->appraisal, rowan_turn_grader_free);
  g_clear_pointer (&self->turns, g_array_unref);
  g_clear_object (&self->computer);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (rowan_review_parent_class)->finalize (object);
}

static void
rowan_review_class_init (RowanReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_review_finalize;

  signals[CHANGED] = rowan_signal_new (klass, "changed", G_TYPE_NONE);
  signals[FAILED] = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_review_init (RowanReview *self)
{
}

RowanReview *
rowan_review_new (RowanGameModel *model, RowanSearcher *searcher)
{
  RowanReview *self = g_object_new (ROWAN_TYPE_REVIEW, NULL);

  self->model = g_object_ref (model);
  rowan_observe (model, "record-replaced", rowan_review_cancel, self);
  rowan_observe (model, "node-changed", node_changed_cb, self);

  self->computer = rowan_computer_new (searcher);
  rowan_observe (self->computer, "answered", answered_cb, self);
  rowan_observe (self->computer, "failed", failed_cb, self);

  return self;
}

void
rowan_review_start (RowanReview *self)
{
  if (self->appraisal == NULL)
    open_next_appraisal (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
rowan_review_cancel (RowanReview *self)
{
  rowan_computer_cancel (self->computer);
  g_clear_pointer (&self->appraisal, rowan_turn_grader_free);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
rowan_review_is_busy (RowanReview *self)
{
  return self->appraisal != NULL;
}

guint
rowan_review_count_turns (RowanReview *self)
{
  return get_turns (self)->len;
}

guint
rowan_review_count_graded (RowanReview *self)
{
  guint count = 0;

  for (guint i = 0; i < rowan_review_count_turns (self); i++)
    count += get_node (self, i)->verdict != NULL;
  return count;
}

RowanNodeId
rowan_review_get_turn (RowanReview *self, guint index)
{
  g_return_val_if_fail (index < rowan_review_count_turns (self), ROWAN_NO_NODE);

  return g_array_index (get_turns (self), RowanNodeId, index);
}

guint
rowan_review_count_grade (RowanReview *self, RowanSide side, RowanGrade grade)
{
  guint count = 0;

  for (guint i = 0; i < rowan_review_count_turns (self); i++)
    {
      const RowanNode *node = get_node (self, i);

      count += node->side == side && node->verdict != NULL && node->verdict->grade == grade;
    }

  return count;
}

/* Who lost; or in a game that nobody has won yet, who is proved to lose. */
static RowanSide
find_loser (RowanReview *self)
{
  RowanNodeId end = rowan_record_find_end (get_record (self), ROWAN_ROOT);
  const RowanNode *node = rowan_record_get_node (get_record (self), end);
  RowanSide winner = rowan_outcome_get_winner (rowan_record_get_outcome (get_record (self), end));

  if (winner != ROWAN_SIDE_NONE)
    return rowan_side_other (winner);

  if (node->verdict != NULL && rowan_score_is_win (node->verdict->played.score))
    return rowan_side_other (node->side);
  if (node->verdict != NULL && rowan_score_is_loss (node->verdict->played.score))
    return node->side;
  return ROWAN_SIDE_NONE;
}

RowanNodeId
rowan_review_find_deciding_turn (RowanReview *self)
{
  RowanSide loser = find_loser (self);

  for (guint i = rowan_review_count_turns (self); i > 0; i--)
    {
      const RowanNode *node = get_node (self, i - 1);

      if (node->verdict == NULL)
        break;
      if (rowan_grade_is_error (node->verdict->grade) &&
          (loser != ROWAN_SIDE_NONE ? node->side == loser
                                    : rowan_score_is_win (node->verdict->best.score)))
        return rowan_review_get_turn (self, i - 1);
    }

  return ROWAN_NO_NODE;
}
