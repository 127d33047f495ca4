/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/rowan-engine.h"
#include "support/rowan-test.h"

/* A seeded budget with no time limit, so that a test repeats. @nodes limits the top level. */
RowanBudget engine_test_budget (int level, guint32 seed, guint64 nodes);

/* Checks that every candidate is a whole legal turn with a legal line. */
void engine_test_check_result (const RowanPosition *position,
                               const RowanBudget *budget,
                               const RowanSearchResult *result);

/* Searches, and checks the result. */
RowanSearchResult
engine_test_search (RowanEngine *engine, const RowanPosition *position, const RowanBudget *budget);

/* The fewest stones with which the side to move wins in this turn, or 0, by trying them all. */
int engine_test_count_winning_stones (const RowanPosition *position);

/* Plays random moves that don't end the game until @n_empty cells are left, or it finds no more. */
RowanPosition engine_test_fill (GRand *rand, RowanRules rules, int n_empty);

/* The rules of a line of mnk/small-boards.txt, split into @fields. */
RowanRules engine_test_small_board (GStrv fields);

/* The position with the first player's cells, the second's, and "first" or "second" to move. */
RowanPosition engine_test_set_up (RowanRules rules, GStrv fields);

gint64 engine_test_number (const char *text);
