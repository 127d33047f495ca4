/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/rowan-analysis-labels.h"

#include "core/record/rowan-verdict.h"
#include "model/wording/rowan-score-text.h"

#include <glib/gi18n.h>

static RowanTone
get_tone (RowanScore score)
{
  double outlook = rowan_score_get_outlook (score);

  if (ABS (outlook) < ROWAN_EVEN_OUTLOOK)
    return ROWAN_TONE_EVEN;
  return outlook > 0 ? ROWAN_TONE_GOOD : ROWAN_TONE_BAD;
}

static char *
dup_short_text (RowanScore score)
{
  static const char *const signs[] = {
    [ROWAN_TONE_EVEN] = "≈", [ROWAN_TONE_GOOD] = "+", [ROWAN_TONE_BAD] = "−"
  };

  if (score.kind == ROWAN_SCORE_ESTIMATE)
    return g_strdup (signs[get_tone (score)]);

  if (rowan_score_is_win (score))
    /* Translators: "Win in %d", in one letter and the number. */
    return g_strdup_printf (C_ ("short score", "W%d"), score.turns);

  if (rowan_score_is_loss (score))
    /* Translators: "Loss in %d", in one letter and the number. */
    return g_strdup_printf (C_ ("short score", "L%d"), score.turns);

  return g_strdup ("=");
}

static void
copy_text (char *field, gsize size, const char *text)
{
  const char *end;

  g_strlcpy (field, text, size);
  g_utf8_validate (field, -1, &end);
  field[end - field] = '\0';
}

/* Equally good turns share a rank. */
static int
get_rank (const RowanSearchResult *result, int index)
{
  RowanScore score = result->candidates[index].score;

  while (index > 0 && result->candidates[index - 1].score.value == score.value &&
         (result->candidates[index - 1].score.kind == ROWAN_SCORE_ESTIMATE) ==
             (score.kind == ROWAN_SCORE_ESTIMATE))
    index--;
  return index + 1;
}

/* A result that is stale, or a pass, has nothing to point at. */
static gboolean
can_be_shown (const RowanPosition *position, const RowanTurn *turn)
{
  RowanPosition after = *position;

  return rowan_position_play_turn (&after, turn, NULL) && turn->moves[0].kind == ROWAN_MOVE_STONE;
}

void
rowan_analysis_labels_fill (RowanStudy *study,
                            const RowanPosition *position,
                            const RowanSearchResult *result)
{
  gboolean by_column = position->rules.gravity;
  int n_candidates = result != NULL ? result->n_candidates : 0;
  gboolean labelled[ROWAN_MAX_SIZE] = { FALSE };

  study->n_labels = 0;
  for (int i = 0; i < n_candidates; i++)
    {
      const RowanCandidate *candidate = &result->candidates[i];
      g_autofree char *text = rowan_describe_score (candidate->score);
      g_autofree char *short_text = dup_short_text (candidate->score);
      RowanAnalysisLabel *label = &study->labels[study->n_labels];

      if (!can_be_shown (position, &candidate->turn) ||
          (by_column && labelled[candidate->turn.moves[0].cell.column]))
        continue;

      *label = (RowanAnalysisLabel){
        .turn = candidate->turn,
        .rank = by_column ? get_rank (result, i) : i + 1,
        .proved = candidate->score.kind != ROWAN_SCORE_ESTIMATE,
        .tone = get_tone (candidate->score),
      };
      copy_text (label->text, sizeof label->text, text);
      copy_text (label->short_text, sizeof label->short_text, short_text);
      labelled[candidate->turn.moves[0].cell.column] = TRUE;
      study->n_labels++;
    }
}
