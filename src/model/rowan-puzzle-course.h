/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rowan-course.h"

/* The puzzles of one game, judged by the prover on a thread. */
#define ROWAN_TYPE_PUZZLE_COURSE (rowan_puzzle_course_get_type ())
G_DECLARE_FINAL_TYPE (RowanPuzzleCourse, rowan_puzzle_course, ROWAN, PUZZLE_COURSE, RowanCourse)

RowanCourse *rowan_puzzle_course_new (const RowanPuzzle *first);
