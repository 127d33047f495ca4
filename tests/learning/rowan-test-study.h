/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-exercise.h"
#include "support/rowan-test.h"

/* A model with @moves as its main line, and the cursor at their end. */
RowanGameModel *rowan_test_model (RowanGame game, const char *moves);

/* Grades all of the main line with the real engine. */
void rowan_test_review (RowanGameModel *model);

/* Plays @cells, waits for the judge and returns the state that follows. */
RowanExerciseState rowan_test_attempt (RowanExercise *exercise, const char *cells);

/* A swapped signal handler that adds one to @count. */
void rowan_test_count (int *count);

/* Waits until cancelled requests have let go of @object, and with them the last reference. */
void rowan_test_release (gpointer object);
