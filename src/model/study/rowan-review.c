/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/rowan-review.h"

#include "model/rowan-flags.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/study/rowan-grading.h"
#include "model/study/rowan-search-pool.h"
#include "model/study/rowan-turn-grader.h"

/* How many times the usual nodes go into looking for a win that is known to be there. */
#define PROOF_EFFORT 4

enum
{
  PROP_BUSY = 1,
  PROP_CAN_START,
  PROP_HAS_DECIDING_TURN,
  N_PROPS,
};

struct _RowanReview
{
  GObject parent_instance;

  RowanGameModel *model;
  RowanSearchPool *pool;
  gboolean is_busy;
  gboolean flags[N_PROPS];

  GArray *turns;    /* of RowanNodeId, as of… */
  guint64 revision; /* …this revision */
};

G_DEFINE_FINAL_TYPE (RowanReview, rowan_review, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];
static guint failed_signal;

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
update_properties (RowanReview *self)
{
  const gboolean now[N_PROPS] = {
    [PROP_BUSY] = self->is_busy,
    [PROP_CAN_START] = rowan_record_count_moves (get_record (self)) > 0,
    [PROP_HAS_DECIDING_TURN] = rowan_review_find_deciding_turn (self) != ROWAN_NO_NODE,
  };

  rowan_flags_update (self, props, self->flags, now, N_PROPS);
}

static void
set_busy (RowanReview *self, gboolean is_busy)
{
  self->is_busy = is_busy;
  update_properties (self);
}

/* Returns FALSE if it has to wait for a search. */
static gboolean
grade_turn (RowanReview *self, RowanNodeId id, const RowanCandidate *reply, RowanVerdict *verdict)
{
  RowanTurn turn = rowan_record_get_turn (get_record (self), id);
  g_autoptr (RowanTurnGrader) grader = NULL;
  const RowanVerdict *found = NULL;
  RowanPosition position;
  RowanBudget budget;

  rowan_record_get_position_before_turn (get_record (self), id, &position);
  grader = rowan_turn_grader_new (&position, &turn, reply);
  while (found == NULL)
    {
      const RowanSearchResult *result;

      rowan_turn_grader_get_question (grader, &position, &budget);
      result = rowan_search_pool_look_up (self->pool, &position, &budget);
      if (result == NULL)
        return FALSE;
      found = rowan_turn_grader_answer (grader, result);
    }

  *verdict = *found;
  return TRUE;
}

/* Each turn is weighed by the verdict on the next, and so a loss that is proved late is traced back
 * to where it began. While one turn waits, those before it are graded on trial: that keeps the
 * other threads busy with searches which will nearly all be needed. Returns whether all are graded.
 */
static gboolean
grade_backwards (RowanReview *self)
{
  gboolean is_final = TRUE;
  gboolean has_next = FALSE;
  RowanVerdict next;

  for (guint i = rowan_review_count_turns (self); i > 0 && self->is_busy; i--)
    {
      RowanNodeId id = rowan_review_get_turn (self, i - 1);

      if (get_node (self, i - 1)->verdict != NULL)
        {
          next = *get_node (self, i - 1)->verdict;
          has_next = TRUE;
          continue;
        }

      has_next = grade_turn (self, id, has_next ? &next.best : NULL, &next);
      is_final &= has_next;
      if (is_final)
        rowan_game_model_set_verdict (self->model, id, &next);
      else if (rowan_search_pool_is_full (self->pool))
        break;
    }

  return is_final;
}

static void
revise (RowanReview *self, guint index, const RowanVerdict *verdict)
{
  const RowanVerdict *old = get_node (self, index)->verdict;

  if (verdict->grade != old->grade || memcmp (&verdict->best, &old->best, sizeof old->best) != 0 ||
      memcmp (&verdict->played, &old->played, sizeof old->played) != 0)
    rowan_game_model_set_verdict (self->model, rowan_review_get_turn (self, index), verdict);
}

/* Turn number @index is known to have a win, which its search missed. Returns FALSE to wait. */
static gboolean
seek_proof (RowanReview *self, guint index, RowanVerdict *verdict)
{
  RowanVerdict before = *get_node (self, index - 1)->verdict;
  const RowanSearchResult *result;
  RowanCandidate weighed;
  RowanPosition position;
  RowanBudget budget;

  rowan_record_get_position_before_turn (get_record (self), rowan_review_get_turn (self, index),
                                         &position);
  budget = rowan_grading_get_budget (&position);
  budget.max_nodes *= PROOF_EFFORT;
  result = rowan_search_pool_look_up (self->pool, &position, &budget);
  if (result == NULL || !rowan_score_is_win (result->best.score))
    return result != NULL;

  rowan_grading_take_proof (verdict, &position, &result->best);
  verdict->grade = rowan_grading_grade (verdict->best.score, verdict->played.score);

  /* The turn before now has a line that runs to the win. */
  rowan_record_get_position_before_turn (get_record (self), rowan_review_get_turn (self, index - 1),
                                         &position);
  weighed = rowan_grading_weigh (&position, &before.played.turn, &result->best);
  weighed.score = before.played.score;
  if (rowan_grading_is_same_turn (&position, &before.best.turn, &before.played.turn))
    {
      RowanScore best = before.best.score;

      before.best = weighed;
      before.best.score = best;
    }
  before.played = weighed;
  revise (self, index - 1, &before);
  return TRUE;
}

/* What is proved of one turn holds for the next. Returns FALSE if it has to wait for a search. */
static gboolean
carry_forwards (RowanReview *self)
{
  RowanScore before = { ROWAN_SCORE_ESTIMATE };

  for (guint i = 0; i < rowan_review_count_turns (self) && self->is_busy; i++)
    {
      RowanVerdict verdict = *get_node (self, i)->verdict;

      if (rowan_score_is_loss (before) && verdict.best.score.kind == ROWAN_SCORE_ESTIMATE &&
          !seek_proof (self, i, &verdict))
        return FALSE;

      rowan_grading_carry (&verdict, before);
      revise (self, i, &verdict);
      before = verdict.played.score;
    }

  return TRUE;
}

static void
advance (RowanReview *self)
{
  if (grade_backwards (self) && carry_forwards (self))
    rowan_review_cancel (self);
}

static void
failed_cb (RowanReview *self, const GError *error)
{
  rowan_review_cancel (self);
  g_signal_emit (self, failed_signal, 0, error);
}

static void
rowan_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ROWAN_REVIEW (object)->flags[id]);
}

static void
rowan_review_finalize (GObject *object)
{
  RowanReview *self = ROWAN_REVIEW (object);

  g_clear_pointer (&self->turns, g_array_unref);
  g_clear_object (&self->pool);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (rowan_review_parent_class)->finalize (object);
}

static void
rowan_review_class_init (RowanReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_review_finalize;
  G_OBJECT_CLASS (klass)->get_property = rowan_review_get_property;

  props[PROP_BUSY] = rowan_flag_new ("busy");
  props[PROP_CAN_START] = rowan_flag_new ("can-start");
  props[PROP_HAS_DECIDING_TURN] = rowan_flag_new ("has-deciding-turn");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
  failed_signal = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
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
  rowan_observe (model, "notify::revision", update_properties, self);
  update_properties (self);

  self->pool = rowan_search_pool_new (searcher);
  rowan_observe (self->pool, "answered", advance, self);
  rowan_observe (self->pool, "failed", failed_cb, self);

  return self;
}

void
rowan_review_set_engine (RowanReview *self, RowanSearcher *engine)
{
  rowan_search_pool_set_engine (self->pool, engine);
  if (self->is_busy)
    advance (self);
}

void
rowan_review_start (RowanReview *self)
{
  set_busy (self, TRUE);
  advance (self);
}

void
rowan_review_cancel (RowanReview *self)
{
  rowan_search_pool_clear (self->pool);
  set_busy (self, FALSE);
}

gboolean
rowan_review_is_busy (RowanReview *self)
{
  return self->is_busy;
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

static gboolean
is_won_on_board (RowanReview *self)
{
  RowanPosition end;

  rowan_record_get_position (get_record (self),
                             rowan_record_find_end (get_record (self), ROWAN_ROOT), &end);
  return rowan_outcome_get_winner (end.outcome) != ROWAN_SIDE_NONE;
}

RowanNodeId
rowan_review_find_deciding_turn (RowanReview *self)
{
  RowanSide loser = find_loser (self);
  gboolean is_won = is_won_on_board (self);
  guint first = 0;

  for (guint i = rowan_review_count_turns (self); i > 0; i--)
    {
      const RowanNode *node = get_node (self, i - 1);

      if (node->verdict == NULL)
        return ROWAN_NO_NODE;
      if (loser != ROWAN_SIDE_NONE ? node->side != loser
                                   : !rowan_score_is_win (node->verdict->best.score))
        continue;
      if (is_won ? !rowan_verdict_is_hopeless (node->verdict)
                 : rowan_grade_is_error (node->verdict->grade))
        return rowan_review_get_turn (self, i - 1);
      first = i - 1;
    }

  return is_won && rowan_review_count_turns (self) > 0 ? rowan_review_get_turn (self, first)
                                                       : ROWAN_NO_NODE;
}
