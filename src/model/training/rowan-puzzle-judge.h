/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-exercise-source.h"

/* A turn in a puzzle, or in what has followed from it. */
typedef struct
{
  RowanAttempt attempt;
  RowanGoal goal;
  int turns; /* that the attacker has left */
  gint stop; /* any thread may set it, after which the judgement means nothing */
} RowanPuzzleQuestion;

/* Proves the turn right, or finds what refutes it. It blocks. */
RowanJudgement rowan_puzzle_judge (RowanPuzzleQuestion *question);
