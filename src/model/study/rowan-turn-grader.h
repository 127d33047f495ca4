/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-verdict.h"

/* The searches that lead to the verdict on one turn. It runs none of them itself: its owner asks
 * what to search, and tells it the result, until there is a verdict. */
typedef struct _RowanTurnGrader RowanTurnGrader;

/* @reply is the best candidate in the position after @turn, or NULL if that is not known. */
RowanTurnGrader *rowan_turn_grader_new (const RowanPosition *position,
                                        const RowanTurn *turn,
                                        const RowanCandidate *reply);
void rowan_turn_grader_free (RowanTurnGrader *self);

/* The search that it needs next. A new grader always needs one. */
void rowan_turn_grader_get_question (const RowanTurnGrader *self,
                                     RowanPosition *position,
                                     RowanBudget *budget);

/* Takes the result of that search. Returns the verdict, or NULL if it has another question. */
const RowanVerdict *rowan_turn_grader_answer (RowanTurnGrader *self,
                                              const RowanSearchResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanTurnGrader, rowan_turn_grader_free)
