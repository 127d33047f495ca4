/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/rowan-hint.h"

#include "engine/rowan-engine.h"

#include <glib/gi18n.h>

#define HINT_MS 1000

RowanBudget
rowan_hint_get_budget (void)
{
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);

  budget.turn_ms = HINT_MS;
  return budget;
}

static const char *
describe_block (int win_length)
{
  static const char *const reasons[ROWAN_MAX_WIN_LENGTH - ROWAN_MIN_WIN_LENGTH + 1] = {
    /* Translators: this and the following are reasons for a hinted move. */
    N_ ("Blocks three in a row"), N_ ("Blocks four in a row"),  N_ ("Blocks five in a row"),
    N_ ("Blocks six in a row"),   N_ ("Blocks seven in a row"), N_ ("Blocks eight in a row"),
    N_ ("Blocks nine in a row"),  N_ ("Blocks ten in a row"),
  };

  return _ (reasons[win_length - ROWAN_MIN_WIN_LENGTH]);
}

static char *
describe_win (RowanScore score)
{
  if (score.kind == ROWAN_SCORE_EXACT)
    return g_strdup_printf (
        /* Translators: the reason for a hinted move; %d counts the player's own turns. */
        ngettext ("Forces a win in %d turn", "Forces a win in %d turns", score.turns), score.turns);

  return g_strdup_printf (
      /* Translators: the reason for a hinted move; the win may come sooner than in %d turns. */
      ngettext ("Forces a win within %d turn", "Forces a win within %d turns", score.turns),
      score.turns);
}

static const char *
describe_loss (RowanScore score, gboolean is_safe)
{
  if (is_safe && score.kind == ROWAN_SCORE_EXACT)
    /* Translators: the reason for a hinted move in a lost position. */
    return _ ("Holds out longest against perfect play");

  /* Translators: said of a hinted move in a lost position. */
  return _ ("Nothing saves the game against perfect play");
}

static char *
describe_prospects (const RowanPosition *before, const RowanPosition *after, RowanScore score)
{
  RowanSide opponent = rowan_side_other (before->side_to_move);
  gboolean is_safe = !rowan_engine_is_threatening (after, opponent);

  /* What the player can see on the board comes before what only the search knows. */
  if (is_safe && rowan_engine_is_threatening (before, opponent))
    return g_strdup (describe_block (before->rules.win_length));
  if (rowan_score_is_win (score))
    return describe_win (score);
  if (rowan_score_is_loss (score))
    return g_strdup (describe_loss (score, is_safe));

  if (score.kind == ROWAN_SCORE_EXACT)
    /* Translators: the reason for a hinted move. */
    return g_strdup (_ ("Keeps the draw"));

  if (is_safe && rowan_engine_is_threatening (after, before->side_to_move))
    /* Translators: the reason for a hinted move. */
    return g_strdup (_ ("Threatens to win on the next turn"));

  /* Translators: the reason for a hinted move, when nothing is proved. */
  return g_strdup (_ ("Looks strongest, though nothing is proved"));
}

char *
rowan_hint_dup_reason (const RowanPosition *position, const RowanCandidate *candidate)
{
  RowanPosition after = rowan_position_after_turn (position, &candidate->turn);

  if (position->opening != ROWAN_OPENING_NONE)
    /* Translators: the reason for a hinted move in the Swap2 opening. */
    return g_strdup (rowan_position_awaits_choice (position) ? _ ("Looks like the best choice")
                                                             : _ ("Looks even for both sides"));
  if (after.outcome == rowan_outcome_won_by (position->side_to_move))
    /* Translators: the reason for a hinted move. */
    return g_strdup (_ ("Wins the game"));
  if (after.outcome == ROWAN_OUTCOME_DRAW)
    /* Translators: the reason for a hinted move. */
    return g_strdup (_ ("Ends the game in a draw"));

  return describe_prospects (position, &after, candidate->score);
}
