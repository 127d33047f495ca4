/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-exercise.h"

#include <adwaita.h>

/* A board on which puzzles are solved or mistakes retried, with a header bar of its own.
 *
 * Signal "done": the player wants to leave. */
#define ROWAN_TYPE_EXERCISE_VIEW (rowan_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (RowanExerciseView, rowan_exercise_view, ROWAN, EXERCISE_VIEW, AdwBin)

#define ROWAN_EXERCISE_DIALOG_WIDTH 620
#define ROWAN_EXERCISE_DIALOG_HEIGHT 700

/* @model is the exercise's own. */
GtkWidget *rowan_exercise_view_new (RowanGameModel *model, RowanExercise *exercise);
