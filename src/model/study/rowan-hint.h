/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"
#include "core/rules/rowan-pattern.h"

/* The first step of a hint: where to look. It does not single out the move. */
typedef struct
{
  char *text;
  int n_cells;
  RowanCell cells[ROWAN_MAX_PATTERN_CELLS];
} RowanClue;

/* The budget for a hint: full strength, and a short wait. */
RowanBudget rowan_hint_get_budget (void);

/* The caller frees its text, which is NULL if @turn is no stone and there is nowhere to look. */
RowanClue rowan_hint_find_clue (const RowanPosition *position, const RowanTurn *turn);

/* The translated sentence that names @turn, such as "Try d4." */
char *rowan_hint_dup_advice (const RowanTurn *turn);

/* The translated reason for playing @candidate in @position, such as "That blocks four in a row."
 * It says only what the board shows or the search has proved. */
char *rowan_hint_dup_reason (const RowanPosition *position, const RowanCandidate *candidate);
