/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The judge of another turn in a moment's position, for the coach's cards and Retry alike. */

#include "model/coach/rowan-sequel.h"

typedef struct
{
  gboolean is_accepted;
  char *remark;           /* the caller frees it; that of a refusal does not give the answer away */
  RowanSequel refutation; /* from @turn on, if it loses by force */
} RowanSecondTry;

/* Whether judging the whole @turn takes a search of the position after it, with the review's
 * budget. */
gboolean rowan_second_try_needs_search (const RowanMoment *moment, const RowanTurn *turn);

/* @reply is the best candidate of that search, or NULL if none was needed. */
RowanSecondTry rowan_second_try_judge (const RowanMoment *moment,
                                       const RowanTurn *turn,
                                       const RowanCandidate *reply);
