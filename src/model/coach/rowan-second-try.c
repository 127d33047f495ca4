/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/rowan-second-try.h"

#include "core/rules/rowan-tactics.h"
#include "model/study/rowan-grading.h"
#include "model/wording/rowan-pattern-text.h"

#include <glib/gi18n.h>

static gboolean
is_right_on_sight (const RowanMoment *moment, const RowanTurn *turn)
{
  RowanPosition after = rowan_position_after_turn (&moment->position, turn);

  return rowan_grading_is_same_turn (&moment->position, turn, &moment->better) ||
         after.outcome == rowan_outcome_won_by (moment->position.side_to_move) ||
         (!rowan_moment_needs_verdict (moment) && rowan_moment_is_mended_by (moment, turn));
}

gboolean
rowan_second_try_needs_search (const RowanMoment *moment, const RowanTurn *turn)
{
  RowanPosition after = rowan_position_after_turn (&moment->position, turn);

  /* A threat of one's own may be a defence against a fork, or may only put it off. */
  return (rowan_moment_needs_verdict (moment) || moment->kind == ROWAN_MOMENT_ALLOWED_FORK) &&
         after.outcome == ROWAN_OUTCOME_UNFINISHED && !is_right_on_sight (moment, turn) &&
         !rowan_grading_is_same_turn (&moment->position, turn, &moment->played) &&
         !rowan_tactics_find_win (&after, NULL) && !rowan_tactics_find_fork (&after, NULL);
}

static gboolean
is_good_enough (const RowanMoment *moment, RowanScore tried)
{
  RowanScore best = moment->verdict.best.score;

  if (!rowan_moment_needs_verdict (moment))
    return !rowan_score_is_hopeless (tried);
  return rowan_grading_is_same_result (best, tried) ||
         rowan_grading_grade (best, tried) <= ROWAN_GRADE_GOOD;
}

static char *
explain_refusal (const RowanMoment *moment, const RowanTurn *turn, gboolean loses)
{
  const RowanRules *rules = &moment->position.rules;

  if (rowan_grading_is_same_turn (&moment->position, turn, &moment->played))
    return g_strdup (_ ("That is the move from the game."));
  if (loses)
    return g_strdup_printf (

        /* Translators: %s is a side, such as Yellow. */
        _ ("That lets %s win."),
        rowan_rules_get_side_name (rules, rowan_side_other (moment->position.side_to_move)));
  if (moment->kind == ROWAN_MOMENT_MISSED_WIN)
    /* Translators: %s is a row, such as "four in a row". */
    return g_strdup_printf (_ ("That is not %s yet."), rowan_describe_row (rules->win_length));
  return g_strdup (moment->kind == ROWAN_MOMENT_MISSED_FORK ? _ ("That is not a trap yet.")
                                                            : _ ("There is a better move."));
}

RowanSecondTry
rowan_second_try_judge (const RowanMoment *moment,
                        const RowanTurn *turn,
                        const RowanCandidate *reply)
{
  const RowanPosition *position = &moment->position;
  RowanPosition end = rowan_position_after_turn (position, turn);
  gboolean is_weighed =
      reply != NULL || (end.outcome == ROWAN_OUTCOME_DRAW && rowan_moment_needs_verdict (moment));
  RowanCandidate tried = rowan_grading_weigh (position, turn, reply);
  RowanSequel sequel;

  if (is_right_on_sight (moment, turn) || (is_weighed && is_good_enough (moment, tried.score)))
    return (RowanSecondTry){ TRUE, rowan_join_sentences (g_strdup (_ ("Yes!")),
                                                         rowan_describe_effect (position, turn)) };

  sequel = reply != NULL ? rowan_sequel_by_search (position, &tried)
                         : rowan_sequel_by_rules (position, turn);
  for (int i = turn->n_moves; i < sequel.n_moves; i++)
    rowan_position_apply (&end, sequel.moves[i]);
  if (end.outcome != rowan_outcome_won_by (rowan_side_other (position->side_to_move)))
    sequel.n_moves = 0;

  return (RowanSecondTry){ FALSE, explain_refusal (moment, turn, sequel.n_moves > 0), sequel };
}
