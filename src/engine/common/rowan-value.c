/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-value.h"

#include <math.h>

RowanScore
rowan_value_to_score (int value, const RowanPosition *position, gboolean exact)
{
  int turn_stones = position->rules.turn_stones;
  int stones_before = ROWAN_VALUE_WIN - ABS (value);
  int later_stones = stones_before - position->n_stones - position->stones_left;
  int margin = (rowan_rules_count_cells (&position->rules) + 1 - stones_before) / 2;
  int rounds;

  if (!rowan_value_is_proved (value))
    {
      double share = tanh (value / (2.0 * ROWAN_VALUE_PER_LOG_ODDS));

      return (RowanScore){ exact ? ROWAN_SCORE_EXACT : ROWAN_SCORE_ESTIMATE,
                           (int) lround (share * (ROWAN_MAX_ESTIMATE - 1)), 0 };
    }

  /* Nothing comes sooner than the first stone of the winner's next turn. */
  if (later_stones <= (value > 0 ? turn_stones : 0))
    exact = TRUE;

  rounds = later_stones < 0 ? 0 : 1 + later_stones / (2 * turn_stones);
  return (RowanScore){ exact ? ROWAN_SCORE_EXACT : ROWAN_SCORE_BOUND, value > 0 ? margin : -margin,
                       rounds + (value > 0) };
}

static int
rank_score (RowanScore score)
{
  if (rowan_score_is_win (score))
    return score.value + ROWAN_MAX_ESTIMATE;
  return rowan_score_is_loss (score) ? score.value - ROWAN_MAX_ESTIMATE : score.value;
}

void
rowan_sort_candidates (RowanSearchResult *result)
{
  for (int i = 1; i < result->n_candidates; i++)
    {
      RowanCandidate candidate = result->candidates[i];
      int place = i;

      for (; place > 0 &&
             rank_score (result->candidates[place - 1].score) < rank_score (candidate.score);
           place--)
        result->candidates[place] = result->candidates[place - 1];
      result->candidates[place] = candidate;
    }
}
