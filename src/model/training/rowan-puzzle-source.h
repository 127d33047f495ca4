/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-exercise-source.h"

/* The puzzles of one game, judged by the prover on a thread. */
#define ROWAN_TYPE_PUZZLE_SOURCE (rowan_puzzle_source_get_type ())
G_DECLARE_FINAL_TYPE (
    RowanPuzzleSource, rowan_puzzle_source, ROWAN, PUZZLE_SOURCE, RowanExerciseSource)

RowanExerciseSource *rowan_puzzle_source_new (const RowanPuzzle *first);
