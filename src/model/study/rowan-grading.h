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
