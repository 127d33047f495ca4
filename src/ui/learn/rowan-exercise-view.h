/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-exercise.h"
#include "model/training/rowan-lessons.h"

#include <adwaita.h>

/* A page on which a lesson is followed, puzzles are solved or mistakes retried. A finished lesson
 * offers the actions learn.practise and learn.next-lesson, which an ancestor must have.
 *
 * Signal "done": the player wants to leave. */
#define ROWAN_TYPE_EXERCISE_VIEW (rowan_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (RowanExerciseView, rowan_exercise_view, ROWAN, EXERCISE_VIEW, AdwBin)

/* Takes @source, and drops any earlier one. @lesson is the one that it poses, and @chooser a
 * popover for choosing among its puzzles; both may be NULL. */
void rowan_exercise_view_start (RowanExerciseView *self,
                                RowanExerciseSource *source,
                                const char *title,
                                const RowanLesson *lesson,
                                GtkWidget *chooser);
void rowan_exercise_view_stop (RowanExerciseView *self);

/* NULL while it is stopped. */
RowanExercise *rowan_exercise_view_get_exercise (RowanExerciseView *self);
