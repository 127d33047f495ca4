/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/wording/rowan-score-text.h"

#include <glib/gi18n.h>

/* The outlook from which a side is said to stand much better. */
#define MUCH_BETTER 0.6

static const char *
name_estimate (double outlook)
{
  if (outlook >= MUCH_BETTER)
    /* Translators: these five say how a player would stand after a turn. Keep them short. */
    return C_ ("estimate", "Much better");
  if (outlook >= ROWAN_EVEN_OUTLOOK)
    return C_ ("estimate", "Better");
  if (outlook > -ROWAN_EVEN_OUTLOOK)
    return C_ ("estimate", "Even");
  return outlook > -MUCH_BETTER ? C_ ("estimate", "Worse") : C_ ("estimate", "Much worse");
}

char *
rowan_describe_score (RowanScore score)
{
  if (score.kind == ROWAN_SCORE_ESTIMATE)
    return g_strdup (name_estimate (rowan_score_get_outlook (score)));
  if (score.value == 0)
    return g_strdup (C_ ("score", "Draw"));
  if (score.value > 0)
    /* Translators: %d is a number of turns. Keep it short: it stands above a column. */
    return g_strdup_printf (ngettext ("Win in %d", "Win in %d", score.turns), score.turns);
  if (score.turns == 0)
    return g_strdup (C_ ("score", "Loss"));
  /* Translators: %d is a number of turns. Keep it short: it stands above a column. */
  return g_strdup_printf (ngettext ("Loss in %d", "Loss in %d", score.turns), score.turns);
}

char *
rowan_describe_line (const RowanCandidate *candidate, int first)
{
  GString *text = g_string_new (NULL);

  for (int i = first; i < candidate->line_length; i++)
    {
      g_autofree char *move = rowan_turn_to_label (&(RowanTurn){ 1, { candidate->line[i] } });

      g_string_append_printf (text, i > first ? " %s" : "%s", move);
    }

  return g_string_free (text, FALSE);
}

/* What a turn that is not the best one has cost. */
static const char *
describe_harm (const RowanVerdict *verdict)
{
  RowanScore best = verdict->best.score;
  RowanScore played = verdict->played.score;

  if (rowan_score_is_win (played))
    return _ ("This still wins, but it takes longer.");
  if (rowan_score_is_likely_win (played))
    return _ ("This probably still wins, but there was a surer way.");
  if (rowan_score_is_loss (best))
    return _ ("The game was already lost, but this loses sooner.");
  if (rowan_score_is_hopeless (best))
    return _ ("The game seems to have been lost already.");
  if (rowan_score_is_win (best) && rowan_score_is_loss (played))
    return _ ("This turns a win into a loss.");
  if (rowan_score_is_win (best))
    return played.kind == ROWAN_SCORE_ESTIMATE ? _ ("This misses a forced win.")
                                               : _ ("This turns a win into a draw.");
  if (rowan_score_is_loss (played))
    return best.kind == ROWAN_SCORE_ESTIMATE ? _ ("This allows a forced loss.")
                                             : _ ("This turns a draw into a loss.");
  if (rowan_grade_is_error (verdict->grade))
    return _ ("This seems to give up a lot.");
  return verdict->grade == ROWAN_GRADE_GOOD ? _ ("A good turn.")
                                            : _ ("This seems to give up a little.");
}

char *
rowan_describe_verdict (const RowanVerdict *verdict)
{
  g_autofree char *better = rowan_turn_to_label (&verdict->best.turn);

  if (verdict->grade != ROWAN_GRADE_BEST)
    /* Translators: the first %s is a sentence, such as "This misses a forced win.", and the second
     * is a turn, such as "d4" or "j10 k11". */
    return g_strdup_printf (_ ("%s Better was %s."), describe_harm (verdict), better);

  if (rowan_verdict_is_hopeless (verdict))
    return g_strdup (rowan_score_is_loss (verdict->best.score)
                         ? _ ("The game was already lost, and no turn was found that lasts longer.")
                         : _ ("The game seems to have been lost already."));
  return g_strdup (_ ("No better turn was found."));
}

char *
rowan_describe_threat (const RowanRules *rules, const RowanThreat *threat)
{
  const char *side = rowan_rules_get_side_name (rules, threat->side);

  if (threat->kind == ROWAN_THREAT_WIN)
    /* Translators: %s is a side, such as Red or Cross. */
    return g_strdup_printf (_ ("%s could win here"), side);
  if (threat->kind == ROWAN_THREAT_DOUBLE)
    /* Translators: %s is a side, such as Red or Cross. */
    return g_strdup_printf (_ ("%s could make two threats at once here"), side);
  /* Translators: %s is a side, such as Red or Cross. */
  return g_strdup_printf (_ ("%s could win here once the cells below are filled"), side);
}
