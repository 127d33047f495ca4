/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rowan-puzzles.h"

#include <gio/gio.h>

/* The positions that a RowanExercise poses, and the judge of the turns played in them. */
#define ROWAN_TYPE_COURSE (rowan_course_get_type ())
G_DECLARE_DERIVABLE_TYPE (RowanCourse, rowan_course, ROWAN, COURSE, GObject)

typedef struct
{
  RowanTurn turn;
  gboolean is_accepted;
  RowanTurn reply; /* the opponent's, if the player has to go on after it */
  char *remark;    /* for the player; may be NULL for an accepted turn */
} RowanRuling;

/* A turn to rule on. One without moves asks for a right turn. */
typedef struct
{
  RowanPosition position;
  RowanTurn turn;
} RowanAttempt;

struct _RowanCourseClass
{
  GObjectClass parent_class;

  /* Moves on, and returns a game whose main line ends in the next position; NULL after the last. */
  RowanRecord *(*advance) (RowanCourse *self);

  char *(*dup_title) (RowanCourse *self);

  /* What is asked in the position that was posed; after the last, the closing words. */
  char *(*dup_prompt) (RowanCourse *self);

  /* @task has a RowanAttempt as its data, and is completed by rowan_course_return(). */
  void (*judge) (RowanCourse *self, GTask *task);

  const RowanPuzzle *(*get_puzzle) (RowanCourse *self); /* may be NULL */
};

/* Takes the remark of @ruling. */
void rowan_course_return (GTask *task, RowanRuling ruling);

void rowan_ruling_free (RowanRuling *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanRuling, rowan_ruling_free)
