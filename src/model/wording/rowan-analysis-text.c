/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/wording/rowan-analysis-text.h"

#include "core/rowan-units.h"
#include "model/wording/rowan-score-text.h"

#include <glib/gi18n.h>
#include <math.h>

int
rowan_score_get_percent (RowanScore score)
{
  int percent = (int) lround (50 + 50 * rowan_score_get_outlook (score));

  return score.kind == ROWAN_SCORE_ESTIMATE ? CLAMP (percent, 1, 99) : percent;
}

char *
rowan_describe_chances (RowanScore score)
{
  if (score.kind != ROWAN_SCORE_ESTIMATE)
    return rowan_describe_score (score);

  /* Translators: a percentage, such as a player's chances of winning. */
  return g_strdup_printf (_ ("%d%%"), rowan_score_get_percent (score));
}

char *
rowan_describe_effort (const RowanSearchResult *result, gboolean with_nodes)
{
  GString *text = g_string_new (NULL);

  if (result->depth > 0)
    {
      /* Translators: how many stones ahead a search has looked. */
      g_string_append_printf (text, _ ("Depth %d"), result->depth);
      g_string_append (text, " · ");
    }

  if (with_nodes && result->nodes > 0)
    {
      /* Translators: how many positions a search has looked at, such as 2.35 million. */
      g_string_append_printf (text, _ ("%.2f million positions"), (double) result->nodes / 1e6);
      g_string_append (text, " · ");
    }

  g_string_append_printf (
      /* Translators: a number of seconds. */
      text, _ ("%d s"),
      (int) ((result->elapsed_ms + ROWAN_MS_PER_SECOND / 2) / ROWAN_MS_PER_SECOND));
  return g_string_free (text, FALSE);
}

int
rowan_proof_count_turns (const RowanProof *proof)
{
  RowanPosition position = proof->start;
  RowanSide previous = ROWAN_SIDE_NONE;
  int n_turns = 0;

  for (int i = 0; i < proof->n_moves; i++)
    {
      n_turns +=
          position.side_to_move != previous && position.side_to_move == proof->start.side_to_move;
      previous = position.side_to_move;
      rowan_position_apply (&position, proof->moves[i]);
    }

  return n_turns;
}

char *
rowan_describe_proof (const RowanProof *proof, RowanSide side, RowanWinKind kind)
{
  const char *name = rowan_rules_get_side_name (&proof->start.rules, side);
  gboolean by_fours = kind == ROWAN_WIN_BY_FOURS;
  int n_turns = rowan_proof_count_turns (proof);

  if (proof->status == ROWAN_PROOF_UNKNOWN)
    /* Translators: %s is a side, such as Black. */
    return g_strdup_printf (_ ("Time ran out. %s may still have a forced win."), name);

  if (proof->status == ROWAN_PROOF_NONE)
    return g_strdup_printf (
        /* Translators: %s is a side, such as Black. A four is a threat to win on the next turn. */
        by_fours ? _ ("There is no win by fours for %s.")
                 /* Translators: %s is a side, such as Black. */
                 : _ ("There is no win by threats for %s."),
        name);

  return g_strdup_printf (
      by_fours
          /* Translators: %s is a side, such as Black. */
          ? ngettext ("%s wins by fours in %d turn.", "%s wins by fours in %d turns.", n_turns)
          /* Translators: %s is a side, such as Black. */
          : ngettext ("%s wins by threats in %d turn.", "%s wins by threats in %d turns.", n_turns),
      name, n_turns);
}
