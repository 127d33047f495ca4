/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"
#include "model/training/rowan-exercise-source.h"

/* Poses positions on a GameModel of its own and judges the player's turns in the background: a
 * run of puzzles, a lesson, or the mistakes of a reviewed game. Nothing else may command that
 * model.
 *
 * Read-only properties: state, title, status, admits-input and can-undo, as their getters say.
 *
 * Signals:
 *   posed ()                a new position is on the board, or the same one again after a wrong
 * turn failed (GError *error)  a turn could not be judged, and was taken back */
#define ROWAN_TYPE_EXERCISE (rowan_exercise_get_type ())
G_DECLARE_FINAL_TYPE (RowanExercise, rowan_exercise, ROWAN, EXERCISE, GObject)

typedef enum
{
  ROWAN_EXERCISE_ASKING,   /* the player is to move */
  ROWAN_EXERCISE_JUDGING,  /* their turn is on the board, and input is refused */
  ROWAN_EXERCISE_WRONG,    /* it was taken back, and they are to move again */
  ROWAN_EXERCISE_REFUTED,  /* it stands with its refutation, until rowan_exercise_undo() */
  ROWAN_EXERCISE_SOLVED,   /* waiting for rowan_exercise_next() */
  ROWAN_EXERCISE_SHOWN,    /* the same, but they needed to be shown an answer */
  ROWAN_EXERCISE_FINISHED, /* nothing is left to pose */
} RowanExerciseState;

/* Takes @source, and poses its first position. */
RowanExercise *rowan_exercise_new (RowanGameModel *model, RowanExerciseSource *source);

/* A turn stays on the board at least this long before it is answered or taken back. */
void rowan_exercise_set_pace (RowanExercise *self, guint pace_ms);

RowanExerciseState rowan_exercise_get_state (RowanExercise *self);

/* "Puzzle 3 of 120" or "Mistake 1 of 2", translated. */
const char *rowan_exercise_get_title (RowanExercise *self);

/* What to do next, "Red to play and win in 3 turns", translated. It is not markup. */
const char *rowan_exercise_get_status (RowanExercise *self);

/* NULL when retrying mistakes, and once finished. */
const RowanPuzzle *rowan_exercise_get_puzzle (RowanExercise *self);

/* Whether the player is to move, and so may play or ask for the answer. */
gboolean rowan_exercise_admits_input (RowanExercise *self);

/* One move of the player. The turn is judged once it is whole. */
gboolean rowan_exercise_play (RowanExercise *self, RowanMove move, GError **error);

/* Takes back the stones of a turn that is not yet whole, or one that was refuted. */
gboolean rowan_exercise_can_undo (RowanExercise *self);
void rowan_exercise_undo (RowanExercise *self);

/* Plays a right turn for the player. In a longer puzzle they then go on from there. */
void rowan_exercise_show_answer (RowanExercise *self);

/* Poses the next position, in any state: this is both Skip and Next. */
void rowan_exercise_next (RowanExercise *self);
