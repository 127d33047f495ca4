/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/rowan-turn-grader.h"

#include "model/study/rowan-grading.h"

/* How many turns are tried as ways out of a forced loss. */
#define N_ESCAPES 5

typedef enum
{
  STEP_WEIGH_PLAYED,
  STEP_FIND_BEST,
  STEP_WEIGH_RIVAL,
  STEP_FIND_ESCAPES,
  STEP_DONE,
} Step;

struct _RowanTurnGrader
{
  RowanPosition position;
  Step step;
  RowanVerdict verdict; /* its best candidate is the best so far */

  RowanTurn rivals[N_ESCAPES + 1];
  int n_rivals;
  int n_weighed;
  gboolean has_sought_escapes;
};

static void
set_played (RowanTurnGrader *self, const RowanCandidate *reply)
{
  RowanTurn turn = self->verdict.played.turn;

  self->verdict.played = rowan_grading_weigh (&self->position, &turn, reply);
  self->verdict.best = self->verdict.played;
  self->step = STEP_FIND_BEST;
}

RowanTurnGrader *
rowan_turn_grader_new (const RowanPosition *position,
                       const RowanTurn *turn,
                       const RowanCandidate *reply)
{
  RowanTurnGrader *self = g_new0 (RowanTurnGrader, 1);

  self->position = *position;
  self->verdict.played.turn = *turn;

  if (rowan_position_after_turn (position, turn).outcome != ROWAN_OUTCOME_UNFINISHED)
    set_played (self, NULL);
  else if (reply != NULL)
    set_played (self, reply);
  return self;
}

void
rowan_turn_grader_free (RowanTurnGrader *self)
{
  g_free (self);
}

void
rowan_turn_grader_get_question (const RowanTurnGrader *self,
                                RowanPosition *position,
                                RowanBudget *budget)
{
  if (self->step == STEP_WEIGH_PLAYED)
    *position = rowan_position_after_turn (&self->position, &self->verdict.played.turn);
  else if (self->step == STEP_WEIGH_RIVAL)
    *position = rowan_position_after_turn (&self->position, &self->rivals[self->n_weighed]);
  else
    *position = self->position;

  *budget = rowan_grading_get_budget (position);
  if (self->step == STEP_FIND_ESCAPES)
    budget->n_candidates = N_ESCAPES;
}

static gboolean
is_played (const RowanTurnGrader *self, const RowanTurn *turn)
{
  return rowan_grading_is_same_turn (&self->position, turn, &self->verdict.played.turn);
}

static void
consider (RowanTurnGrader *self, const RowanCandidate *candidate)
{
  if (rowan_grading_prefers (candidate->score, self->verdict.best.score))
    self->verdict.best = *candidate;
}

/* A search sees less of what follows a turn than one that starts after it, and their estimates
 * differ by whose move it is. So no estimate counts against the player until the rival turn has had
 * the same search as theirs. */
static void
add_rival (RowanTurnGrader *self, const RowanCandidate *rival)
{
  if (is_played (self, &rival->turn))
    return;

  for (int i = 0; i < self->n_rivals; i++)
    if (rowan_grading_is_same_turn (&self->position, &rival->turn, &self->rivals[i]))
      return;

  if (rival->score.kind != ROWAN_SCORE_ESTIMATE ||
      rowan_grading_grade (rival->score, self->verdict.played.score) <= ROWAN_GRADE_GOOD ||
      rowan_position_after_turn (&self->position, &rival->turn).outcome != ROWAN_OUTCOME_UNFINISHED)
    consider (self, rival);
  else
    self->rivals[self->n_rivals++] = rival->turn;
}

static Step
choose_step (const RowanTurnGrader *self)
{
  gboolean is_lost = rowan_score_is_loss (self->verdict.best.score);

  if (self->n_weighed < self->n_rivals && (is_lost || !self->has_sought_escapes))
    return STEP_WEIGH_RIVAL;
  return is_lost && !self->has_sought_escapes ? STEP_FIND_ESCAPES : STEP_DONE;
}

static Step
take_best (RowanTurnGrader *self, const RowanCandidate *best)
{
  gboolean is_proved = best->score.kind != ROWAN_SCORE_ESTIMATE;

  if (is_proved && self->verdict.played.score.kind == ROWAN_SCORE_ESTIMATE)
    rowan_grading_take_proof (&self->verdict, &self->position, best);

  add_rival (self, best);
  return is_proved ? STEP_DONE : choose_step (self);
}

static void
conclude (RowanTurnGrader *self)
{
  RowanVerdict *verdict = &self->verdict;

  verdict->grade = rowan_grading_grade (verdict->best.score, verdict->played.score);

  if (verdict->grade == ROWAN_GRADE_BEST &&
      !rowan_grading_prefers (verdict->best.score, verdict->played.score))
    verdict->best = verdict->played;

  /* A few turns that lose do not prove that all do, and the turn before builds on this score. */
  if (self->has_sought_escapes && rowan_score_is_loss (verdict->best.score))
    {
      verdict->grade = ROWAN_GRADE_BEST;
      verdict->best = verdict->played;
      verdict->best.score = (RowanScore){ ROWAN_SCORE_ESTIMATE, 1 - ROWAN_MAX_ESTIMATE, 0 };
    }
}

const RowanVerdict *
rowan_turn_grader_answer (RowanTurnGrader *self, const RowanSearchResult *result)
{
  if (self->step == STEP_WEIGH_PLAYED)
    set_played (self, &result->best);
  else if (self->step == STEP_FIND_BEST)
    self->step = take_best (self, &result->best);
  else if (self->step == STEP_WEIGH_RIVAL)
    {
      RowanCandidate rival =
          rowan_grading_weigh (&self->position, &self->rivals[self->n_weighed++], &result->best);

      consider (self, &rival);
      self->step = choose_step (self);
    }
  else
    {
      self->has_sought_escapes = TRUE;
      for (int i = 0; i < MIN (result->n_candidates, N_ESCAPES); i++)
        add_rival (self, &result->candidates[i]);
      self->step = choose_step (self);
    }

  if (self->step != STEP_DONE)
    return NULL;

  conclude (self);
  return &self->verdict;
}
