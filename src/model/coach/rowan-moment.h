/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The turns of a game that there is something to learn from. */

#include "core/record/rowan-record.h"
#include "core/rules/rowan-pattern.h"

#define ROWAN_MAX_MOMENTS 5 /* for each side */

/* The longest forced win, in the winner's turns, that a beginner can be expected to follow. */
#define ROWAN_PLAIN_WIN_TURNS 5

/* The easiest to learn from first. */
typedef enum
{
  /* These five follow from the rules alone. */
  ROWAN_MOMENT_MISSED_WIN,
  ROWAN_MOMENT_MISSED_BLOCK,
  ROWAN_MOMENT_GAVE_WIN,
  ROWAN_MOMENT_MISSED_FORK,
  ROWAN_MOMENT_ALLOWED_FORK,

  /* These three need the turn's verdict. */
  ROWAN_MOMENT_MISSED_FORCED_WIN,
  ROWAN_MOMENT_ALLOWED_FORCED_WIN,
  ROWAN_MOMENT_SLIP,

  /* Praise. */
  ROWAN_MOMENT_FOUND_FORK,
  ROWAN_MOMENT_FOUND_BLOCK,
} RowanMomentKind;

/* A plain value, which outlives its record. */
typedef struct
{
  RowanMomentKind kind;
  RowanNodeId node;       /* the turn's last */
  int turn;               /* its number */
  RowanPosition position; /* before it; the side to move is the moment's */
  RowanTurn played;
  RowanTurn better; /* in praise, the same */

  /* Of the better turn where a chance was missed, and otherwise of the other side's reply to the
   * played one. */
  RowanPattern pattern;

  RowanVerdict verdict; /* only for the kinds that need one */

  /* It repeats another moment, or is a win too long to follow in a game with easier lessons. */
  gboolean is_minor;
} RowanMoment;

/* The RowanMoments of the main line, the easiest first, and no praise. It uses what verdicts there
 * are, and no engine. A long game of Connect6 takes some tenths of a second, so keep it off the
 * main loop. */
GArray *rowan_moments_find (const RowanRecord *record);

/* Those that are worth a card and a second try: all of @side, or of both for ROWAN_SIDE_NONE, that
 * are not minor. */
GArray *rowan_moments_find_lessons (const RowanRecord *record, RowanSide side);

/* The best thing that @side, or either, can be praised for. */
gboolean rowan_moments_find_praise (const RowanRecord *record, RowanSide side, RowanMoment *praise);

/* Whether the whole turn @played leaves a win open that another would not. It is quick. */
gboolean rowan_moment_find_open_win (const RowanPosition *position,
                                     const RowanTurn *played,
                                     RowanMoment *moment);

/* Whether @turn does what the played one did not, for a kind that follows from the rules. */
gboolean rowan_moment_is_mended_by (const RowanMoment *self, const RowanTurn *turn);

/* "missed-block": the word in JSON. */
const char *rowan_moment_kind_get_id (RowanMomentKind kind);

static inline gboolean
rowan_moment_needs_verdict (const RowanMoment *self)
{
  return self->kind >= ROWAN_MOMENT_MISSED_FORCED_WIN && self->kind <= ROWAN_MOMENT_SLIP;
}

static inline gboolean
rowan_moment_is_praise (const RowanMoment *self)
{
  return self->kind > ROWAN_MOMENT_SLIP;
}
