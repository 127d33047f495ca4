/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-rules.h"

/* What a position holds, for the parts of the rules that rowan-position.h puts together. */

/* What the board shows. Resignations and losses on time belong to the record. */
typedef enum
{
  ROWAN_OUTCOME_UNFINISHED,
  ROWAN_OUTCOME_FIRST,
  ROWAN_OUTCOME_SECOND,
  ROWAN_OUTCOME_DRAW,
} RowanOutcome;

/* Why Renju forbids a cell to Black. */
typedef enum
{
  ROWAN_FOUL_NONE,
  ROWAN_FOUL_OVERLINE,
  ROWAN_FOUL_DOUBLE_FOUR,
  ROWAN_FOUL_DOUBLE_THREE,
} RowanFoul;

/* See rowan-opening.h. */
typedef enum
{
  ROWAN_OPENING_NONE,
  ROWAN_OPENING_SWAP2,
  ROWAN_OPENING_TARAGUCHI_10,
  ROWAN_OPENING_SOOSORV_8,
} RowanOpening;

#define ROWAN_N_OPENINGS (ROWAN_OPENING_SOOSORV_8 + 1)

#define ROWAN_N_DIRECTIONS 4

/* One step across, up, and along each diagonal. */
extern const RowanCell rowan_directions[ROWAN_N_DIRECTIONS];

/* A straight line of stones, both ends included. */
typedef struct
{
  RowanCell from;
  RowanCell to;
} RowanSegment;

/* A plain value: copy it by assignment and read its fields freely, but change it only through
 * the functions here and in rowan-position.h. */
typedef struct
{
  RowanRules rules;
  guint8 grid[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE]; /* a RowanSide at [row][column] */
  int n_stones;
  RowanSide side_to_move; /* once the game is over: who would have been next */
  int stones_left;        /* in this turn, never more than the empty cells; 0 once over */
  int n_passes;           /* in succession, up to now */
  RowanCell last_stone;   /* ROWAN_NO_CELL at the start and after a pass */
  RowanOutcome outcome;
  RowanFoul foul;       /* set if the game ended because Black played a forbidden stone */
  RowanOpening opening; /* ROWAN_OPENING_NONE once its last stage is over */
  int stage;
  RowanMove offer;      /* the last count or offer of the opening rule, for as long as that lasts */
  gboolean swapped;     /* each seat plays the other's side */
  gboolean hides_fouls; /* as in a tournament, a forbidden point is not shown, and loses */
} RowanPosition;

/* A seat is a player with their clock, named after the side that they begin with; only an opening
 * rule parts the two. This is the seat that plays @side, and equally the side that a seat plays. */
static inline RowanSide
rowan_position_get_seat (const RowanPosition *self, RowanSide side)
{
  return self->swapped && side != ROWAN_SIDE_NONE ? rowan_side_other (side) : side;
}

static inline RowanSide
rowan_position_get (const RowanPosition *self, RowanCell cell)
{
  return self->grid[cell.row][cell.column];
}

/* Whether @cell is on the board and holds @side, which may be ROWAN_SIDE_NONE. */
static inline gboolean
rowan_position_holds (const RowanPosition *self, RowanCell cell, RowanSide side)
{
  return rowan_rules_contain (&self->rules, cell) && rowan_position_get (self, cell) == side;
}

static inline RowanCell
rowan_cell_step (RowanCell cell, RowanCell direction, int steps)
{
  return rowan_cell (cell.column + direction.column * steps, cell.row + direction.row * steps);
}

/* For setting up; ROWAN_SIDE_NONE clears the cell. */
void rowan_position_put (RowanPosition *self, RowanCell cell, RowanSide side);

/* The unbroken line of @side that a stone of theirs on @cell is, or would be, part of. Returns its
 * length; @segment may be NULL. */
int rowan_position_measure_line (const RowanPosition *self,
                                 RowanCell cell,
                                 RowanSide side,
                                 RowanCell direction,
                                 RowanSegment *segment);
