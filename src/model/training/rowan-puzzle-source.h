/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-exercise-source.h"
#include "model/training/rowan-progress.h"

/* Puzzles, or the steps of a lesson, judged by the prover on a thread. What is solved is entered in
 * @progress, which may be NULL. */
#define ROWAN_TYPE_PUZZLE_SOURCE (rowan_puzzle_source_get_type ())
G_DECLARE_FINAL_TYPE (
    RowanPuzzleSource, rowan_puzzle_source, ROWAN, PUZZLE_SOURCE, RowanExerciseSource)

/* The RowanPuzzles from index @first on. If that one is unsolved, it passes over solved ones. */
RowanExerciseSource *
rowan_puzzle_source_new (GPtrArray *puzzles, guint first, RowanProgress *progress);

RowanExerciseSource *rowan_puzzle_source_new_for_lesson (const RowanLesson *lesson,
                                                         RowanProgress *progress);
RowanExerciseSource *rowan_puzzle_source_new_for_day (const RowanPuzzle *daily,
                                                      RowanProgress *progress);
