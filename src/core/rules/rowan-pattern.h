/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"

#define ROWAN_MAX_PATTERN_CELLS 48

/* What a turn makes. A threat is a line that one more turn completes. */
typedef enum
{
  ROWAN_PATTERN_NONE,
  ROWAN_PATTERN_LINE, /* it wins */

  /* Forks, which win on the next turn. */
  ROWAN_PATTERN_OPEN_ENDS,       /* an unbroken row that wins at either end */
  ROWAN_PATTERN_TWO_THREATS,     /* or more, with one stone a turn */
  ROWAN_PATTERN_STACKED_THREATS, /* under gravity, one right above another */
  ROWAN_PATTERN_FORBIDDEN_BLOCK, /* a threat on a point that Renju forbids to Black */
  ROWAN_PATTERN_MANY_THREATS,    /* more than a turn of several stones can block */
  ROWAN_PATTERN_TRAP,            /* any other, such as leaving only cells beneath a threat */

  ROWAN_PATTERN_FOUR_THREE, /* a four, and an open three that outlasts the block */
  ROWAN_PATTERN_THREAT,     /* that can be blocked */
  ROWAN_PATTERN_TWO_THREES, /* open ones */
  ROWAN_PATTERN_OPEN_THREE,
} RowanPatternKind;

typedef struct
{
  RowanPatternKind kind;
  RowanSide side;
  RowanTurn turn; /* that makes it */

  /* What to point at: first the stones that stood before the turn, then the turn's own, then the
   * cells that it threatens to win on. */
  RowanCell cells[ROWAN_MAX_PATTERN_CELLS];
  int n_cells;
  int n_stones;

  int n_in_a_row; /* of a line: how many stones stood, if there was no gap among them; else 0 */
  int n_threats;  /* without gravity: how many stones it would take to block them all */
  RowanCell targets[2]; /* with one stone a turn: where it threatens to win, the lower first */
} RowanPattern;

/* What the legal @turn of the side to move makes. A threat counts only if the other side cannot win
 * first. */
RowanPattern rowan_pattern_find (const RowanPosition *position, const RowanTurn *turn);

/* "four-three": the word in JSON, or NULL for no pattern. */
const char *rowan_pattern_kind_get_id (RowanPatternKind kind);

static inline gboolean
rowan_pattern_is_fork (const RowanPattern *self)
{
  return self->kind >= ROWAN_PATTERN_OPEN_ENDS && self->kind <= ROWAN_PATTERN_TRAP;
}

/* Whether players of these rules speak of threes and fours. */
static inline gboolean
rowan_rules_have_threes_and_fours (const RowanRules *rules)
{
  return rules->win_length == 5 && rules->turn_stones == 1 && !rules->gravity;
}
