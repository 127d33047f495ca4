/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How turns are weighed and graded, for the review and for a second try alike. */

#include "core/record/rowan-verdict.h"

/* What one search of @position may take. It is limited by nodes, so that a review repeats. */
RowanBudget rowan_grading_get_budget (const RowanPosition *position);

/* Whether two turns lead from @position to the same board. */
gboolean
rowan_grading_is_same_turn (const RowanPosition *position, const RowanTurn *a, const RowanTurn *b);

/* @turn as a candidate in @position. @reply is the best candidate in the position that follows, or
 * NULL if the game is over there. */
RowanCandidate rowan_grading_weigh (const RowanPosition *position,
                                    const RowanTurn *turn,
                                    const RowanCandidate *reply);

/* Whether the player would rather have @a than @b. */
gboolean rowan_grading_prefers (RowanScore a, RowanScore b);

/* Whether both scores prove the same one of win, draw and loss. */
gboolean rowan_grading_is_same_result (RowanScore a, RowanScore b);

RowanGrade rowan_grading_grade (RowanScore best, RowanScore played);

/* Makes the proved @best the best of @verdict, and corrects the estimate of the played turn, which
 * cannot be worth more. The grade is left to the caller. */
void rowan_grading_take_proof (RowanVerdict *verdict,
                               const RowanPosition *position,
                               const RowanCandidate *best);

/* Brings @verdict into line with the score of the other side's turn @before it. After a proved win
 * every turn loses, whether or not its own search saw that far. */
void rowan_grading_carry (RowanVerdict *verdict, RowanScore before);
