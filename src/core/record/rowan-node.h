/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-marks.h"
#include "core/record/rowan-verdict.h"
#include "core/rules/rowan-position.h"

#define ROWAN_NO_TIME (-1)

/* Stable for the life of a record and its copies, and never used again. */
typedef guint RowanNodeId;

#define ROWAN_ROOT ((RowanNodeId) 0)
#define ROWAN_NO_NODE ((RowanNodeId) G_MAXUINT)

typedef enum
{
  ROWAN_FORFEIT_NONE,
  ROWAN_FORFEIT_RESIGNATION,
  ROWAN_FORFEIT_TIMEOUT,
  ROWAN_FORFEIT_AGREEMENT, /* a draw, which has no loser */
} RowanForfeitKind;

/* An end of the game that the board does not show. */
typedef struct
{
  RowanForfeitKind kind;
  RowanSide loser;
} RowanForfeit;

#define ROWAN_NO_FORFEIT ((RowanForfeit){ ROWAN_FORFEIT_NONE, ROWAN_SIDE_NONE })
#define ROWAN_AGREED_DRAW ((RowanForfeit){ ROWAN_FORFEIT_AGREEMENT, ROWAN_SIDE_NONE })

/* The game's outcome, given what the board shows. */
static inline RowanOutcome
rowan_forfeit_decide (RowanForfeit forfeit, RowanOutcome on_board)
{
  if (forfeit.kind == ROWAN_FORFEIT_NONE || on_board != ROWAN_OUTCOME_UNFINISHED)
    return on_board;
  if (forfeit.kind == ROWAN_FORFEIT_AGREEMENT)
    return ROWAN_OUTCOME_DRAW;
  return rowan_outcome_won_by (rowan_side_other (forfeit.loser));
}

/* One move. The root has none: its side is ROWAN_SIDE_NONE, its depth and turn are 0. */
typedef struct
{
  RowanNodeId parent;
  RowanNodeId first_child; /* continues the main line */
  RowanNodeId next_sibling;
  RowanMove move;
  RowanSide side;
  int depth; /* the number of this move, from 1 */
  int turn;  /* the number of its turn, from 1 */
  gboolean ends_turn;
  RowanSide seat;
  gboolean hands_over; /* to the other seat; outside an opening rule, the same as ending the turn */
  gboolean is_opening; /* its turn began under an opening rule */
  char *comment;       /* or NULL */
  gint64 time_left_ms; /* on the mover's clock after handing over, or ROWAN_NO_TIME */
  RowanForfeit forfeit;        /* that happened in the position after this move */
  const RowanVerdict *verdict; /* on the turn up to this move, or NULL */
  RowanMarks *marks; /* on the position after this move, with the labels of the next; or NULL */
} RowanNode;
