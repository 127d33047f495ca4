/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/exact/connect4/rowan-solver.h"
#include "support/rowan-test.h"

RowanPosition solver_test_empty_board (int columns, int rows);

/* The 7 × 6 position after @digits, which are columns from 1 and may be followed by a space. */
RowanPosition solver_test_position (const char *digits);

/* The position after a stone in @column, from 0. */
RowanPosition solver_test_drop (const RowanPosition *position, int column);

/* An unfinished game of @n_stones random stones, in which the side to move cannot win at once. */
RowanPosition solver_test_random_position (GRand *rand, int columns, int rows, int n_stones);

/* A solver without the book. */
RowanSolver *solver_test_new_solver (gsize table_mb);

/* The exact score. */
int solver_test_solve (RowanSolver *solver, const RowanPosition *position);
