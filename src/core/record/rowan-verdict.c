/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/record/rowan-verdict.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *name;
  const char *symbol;
} grades[ROWAN_N_GRADES] = {
  { "best", NC_ ("grade", "Best"), "" },
  { "good", NC_ ("grade", "Good"), "" },
  { "inaccuracy", NC_ ("grade", "Inaccuracy"), "?!" },
  { "mistake", NC_ ("grade", "Mistake"), "?" },
  { "blunder", NC_ ("grade", "Blunder"), "??" },
};

const char *
rowan_grade_get_id (RowanGrade grade)
{
  return grades[grade].id;
}

const char *
rowan_grade_get_name (RowanGrade grade)
{
  return g_dpgettext2 (NULL, "grade", grades[grade].name);
}

const char *
rowan_grade_get_symbol (RowanGrade grade)
{
  return grades[grade].symbol;
}

const char *
rowan_score_kind_get_id (RowanScoreKind kind)
{
  static const char *const ids[] = { "estimate", "bound", "exact" };

  return ids[kind];
}

double
rowan_score_get_outlook (RowanScore score)
{
  if (score.kind == ROWAN_SCORE_ESTIMATE)
    return CLAMP (score.value, 1 - ROWAN_MAX_ESTIMATE, ROWAN_MAX_ESTIMATE - 1) /
           (double) ROWAN_MAX_ESTIMATE;
  return CLAMP (score.value, -1, 1);
}

const char *
rowan_verdict_get_name (const RowanVerdict *self)
{
  if (self->grade <= ROWAN_GRADE_GOOD && rowan_verdict_is_hopeless (self))
    /* Translators: in place of the grade of a turn that could not have saved the game. */
    return C_ ("grade", "Already Lost");
  return rowan_grade_get_name (self->grade);
}

double
rowan_verdict_get_value (const RowanVerdict *self, RowanSide mover)
{
  double outlook = rowan_score_get_outlook (self->played.score);

  /* Negating would give a draw the value -0. */
  return mover == ROWAN_SIDE_FIRST ? outlook : 0.0 - outlook;
}
