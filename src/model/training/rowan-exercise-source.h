/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"
#include "model/training/rowan-puzzle.h"

#include <gio/gio.h>

/* The positions that a RowanExercise poses, and the judge of the turns played in them. */
#define ROWAN_TYPE_EXERCISE_SOURCE (rowan_exercise_source_get_type ())
G_DECLARE_DERIVABLE_TYPE (
    RowanExerciseSource, rowan_exercise_source, ROWAN, EXERCISE_SOURCE, GObject)

typedef struct
{
  RowanTurn turn;
  gboolean is_accepted;
  RowanTurn reply; /* the opponent's, if the player has to go on after it */
  char *remark;    /* for the player; may be NULL for an accepted turn */

  /* What refutes a turn that is not accepted, to be played on the board after it. */
  int line_length;
  RowanMove line[ROWAN_MAX_LINE];
} RowanJudgement;

/* A turn to judge. One without moves asks for a right turn. */
typedef struct
{
  RowanPosition position;
  RowanTurn turn;
} RowanAttempt;

struct _RowanExerciseSourceClass
{
  GObjectClass parent_class;

  /* Moves on, and returns a game whose main line ends in the next position; NULL after the last. */
  RowanRecord *(*advance) (RowanExerciseSource *self);

  char *(*dup_title) (RowanExerciseSource *self);

  /* What is asked in the position that was posed; after the last, the closing words. */
  char *(*dup_prompt) (RowanExerciseSource *self);

  /* @task has a RowanAttempt as its data, and is completed by rowan_exercise_source_return(). */
  void (*judge) (RowanExerciseSource *self, GTask *task);

  /* The position has been answered. Returns the words for that, or NULL. It may itself be NULL. */
  const char *(*conclude) (RowanExerciseSource *self, gboolean was_shown);

  const RowanPuzzle *(*get_puzzle) (RowanExerciseSource *self); /* may be NULL */
};

/* Takes the remark of @judgement. */
void rowan_exercise_source_return (GTask *task, RowanJudgement judgement);

void rowan_judgement_free (RowanJudgement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanJudgement, rowan_judgement_free)
