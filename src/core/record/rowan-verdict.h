/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

/* From the best to the worst. */
typedef enum
{
  ROWAN_GRADE_BEST,
  ROWAN_GRADE_GOOD,
  ROWAN_GRADE_INACCURACY,
  ROWAN_GRADE_MISTAKE,
  ROWAN_GRADE_BLUNDER,
} RowanGrade;

#define ROWAN_N_GRADES (ROWAN_GRADE_BLUNDER + 1)

/* What a review says of one turn. Both candidates start from the position before the turn, and
 * their scores are for its player. */
typedef struct
{
  RowanGrade grade;
  RowanCandidate best;
  RowanCandidate played; /* after the turn itself, its line shows how a mistake is punished */
} RowanVerdict;

/* "blunder": the word in files and JSON. */
const char *rowan_grade_get_id (RowanGrade grade);

/* "Blunder", translated. */
const char *rowan_grade_get_name (RowanGrade grade);

/* "??", "?" or "?!", and "" for a sound turn. */
const char *rowan_grade_get_symbol (RowanGrade grade);

/* Whether the turn is worth a second try. */
static inline gboolean
rowan_grade_is_error (RowanGrade grade)
{
  return grade >= ROWAN_GRADE_MISTAKE;
}

/* "exact": the word in files and JSON. */
const char *rowan_score_kind_get_id (RowanScoreKind kind);

/* From -1 for a proved loss to 1 for a proved win. Estimates lie strictly between. */
double rowan_score_get_outlook (RowanScore score);

/* Whether it is an estimate that is all but a win: every defence that was tried has failed. */
static inline gboolean
rowan_score_is_likely_win (RowanScore score)
{
  return score.kind == ROWAN_SCORE_ESTIMATE && score.value >= ROWAN_MAX_ESTIMATE - 1;
}

/* Outlooks within this of 0 are even. */
#define ROWAN_EVEN_OUTLOOK 0.2
#define ROWAN_HOPELESS_OUTLOOK 0.8

/* Whether it is a proved loss, or an estimate of -0.8 or below. */
static inline gboolean
rowan_score_is_hopeless (RowanScore score)
{
  return rowan_score_is_loss (score) ||
         (score.kind == ROWAN_SCORE_ESTIMATE &&
          score.value <= -ROWAN_MAX_ESTIMATE * ROWAN_HOPELESS_OUTLOOK);
}

/* Whether the game was lost whatever was played, so that the turn earns neither blame nor praise.
 */
static inline gboolean
rowan_verdict_is_hopeless (const RowanVerdict *self)
{
  return rowan_score_is_hopeless (self->best.score);
}

/* The name of its grade, or "Already Lost" in place of praise for a hopeless turn. */
const char *rowan_verdict_get_name (const RowanVerdict *self);

/* The outlook for the first side after a turn of @mover, for a graph. */
double rowan_verdict_get_value (const RowanVerdict *self, RowanSide mover);
