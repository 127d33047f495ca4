/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-rules.h"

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

/* The stage of an opening rule; see rowan-opening.h. */
typedef enum
{
  ROWAN_OPENING_NONE,
  ROWAN_OPENING_SWAP2_FIRST_STONES,
  ROWAN_OPENING_SWAP2_CHOICE,
  ROWAN_OPENING_SWAP2_MORE_STONES,
  ROWAN_OPENING_SWAP2_LAST_CHOICE,
} RowanOpening;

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
 * the functions below. */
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
  RowanFoul foul; /* set if the game ended because Black played a forbidden stone */
  RowanOpening opening;
  gboolean swapped; /* each seat plays the other's side */
} RowanPosition;

/* The seat that plays @side, and equally the side that a seat plays. */
static inline RowanSeat
rowan_position_get_seat (const RowanPosition *self, RowanSide side)
{
  return self->swapped && side != ROWAN_SIDE_NONE ? rowan_side_other (side) : side;
}

static inline RowanSeat
rowan_position_get_seat_to_move (const RowanPosition *self)
{
  if (self->opening == ROWAN_OPENING_NONE)
    return rowan_position_get_seat (self, self->side_to_move);

  return self->opening == ROWAN_OPENING_SWAP2_CHOICE ||
                 self->opening == ROWAN_OPENING_SWAP2_MORE_STONES
             ? ROWAN_SIDE_SECOND
             : ROWAN_SIDE_FIRST;
}

static inline gboolean
rowan_position_awaits_choice (const RowanPosition *self)
{
  return self->opening == ROWAN_OPENING_SWAP2_CHOICE ||
         self->opening == ROWAN_OPENING_SWAP2_LAST_CHOICE;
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

static inline RowanOutcome
rowan_outcome_won_by (RowanSide side)
{
  return side == ROWAN_SIDE_FIRST ? ROWAN_OUTCOME_FIRST : ROWAN_OUTCOME_SECOND;
}

/* ROWAN_SIDE_NONE for a draw or an unfinished game. */
static inline RowanSide
rowan_outcome_get_winner (RowanOutcome outcome)
{
  if (outcome == ROWAN_OUTCOME_FIRST)
    return ROWAN_SIDE_FIRST;
  return outcome == ROWAN_OUTCOME_SECOND ? ROWAN_SIDE_SECOND : ROWAN_SIDE_NONE;
}

/* "first", "second", "draw" or "unfinished": the word in files and JSON. A side's is its win's. */
const char *rowan_outcome_get_id (RowanOutcome outcome);
const char *rowan_side_get_id (RowanSide side);

/* Any other text, or NULL, is ROWAN_OUTCOME_UNFINISHED. */
RowanOutcome rowan_outcome_from_id (const char *id);

/* Fails with ROWAN_ERROR_GAME_OVER for any other outcome. */
gboolean rowan_outcome_check_unfinished (RowanOutcome outcome, GError **error);

/* The empty board. @rules must be valid. */
void rowan_position_init (RowanPosition *self, const RowanRules *rules);

/* Sets up a position that was not reached by play: after rowan_position_init(), put the stones
 * in any order, then finish. Finishing refuses floating discs, a complete line and a full board. */
void rowan_position_put (RowanPosition *self, RowanCell cell, RowanSide side);
gboolean rowan_position_finish_set_up (RowanPosition *self,
                                       RowanSide side_to_move,
                                       int stones_left,
                                       GError **error);

/* Where a disc dropped in @column lands, or ROWAN_NO_CELL if the column is full. */
RowanCell rowan_position_find_landing (const RowanPosition *self, int column);

/* The stone meant by pointing at @cell: under gravity, the one dropped in its column. For a full
 * column that is the top cell, so that checking it names the cause. */
RowanMove rowan_position_aim (const RowanPosition *self, RowanCell cell);

/* Reads one word: what rowan_move_name() writes, or under gravity a column number from 1. The move
 * is not yet checked. */
gboolean rowan_position_parse_move (const RowanPosition *self,
                                    const char *word,
                                    RowanMove *move,
                                    GError **error);

/* Whether a player may make @move. ROWAN_ERROR_FORBIDDEN is raised only for a move that is right
 * in every other way. */
gboolean rowan_position_check (const RowanPosition *self, RowanMove move, GError **error);

/* Makes a move that passes the check, or that fails it only as forbidden: such a stone stands
 * and loses. */
void rowan_position_apply (RowanPosition *self, RowanMove move);

/* Checks, then applies. */
gboolean rowan_position_play (RowanPosition *self, RowanMove move, GError **error);

/* The same for a move of a recorded game, in which a forbidden stone stands and loses. */
gboolean rowan_position_replay (RowanPosition *self, RowanMove move, GError **error);

/* The position once each move of @turn is applied. The turn may stop short. */
RowanPosition rowan_position_after_turn (const RowanPosition *self, const RowanTurn *turn);

/* Plays exactly the rest of the turn, or else changes nothing. A choice counts as a turn. */
gboolean rowan_position_play_turn (RowanPosition *self, const RowanTurn *turn, GError **error);

/* Lists the cells that the side to move may play, by column and then row; returns how many. */
int rowan_position_list_playable (const RowanPosition *self, RowanCell cells[ROWAN_MAX_CELLS]);

/* Why the side to move may not play the empty @cell, if Renju forbids it. */
RowanFoul rowan_position_get_foul (const RowanPosition *self, RowanCell cell);

/* The unbroken line of @side that a stone of theirs on @cell is, or would be, part of. Returns its
 * length; @segment may be NULL. */
int rowan_position_measure_line (const RowanPosition *self,
                                 RowanCell cell,
                                 RowanSide side,
                                 RowanCell direction,
                                 RowanSegment *segment);

/* Whether the stone on the occupied cell is part of a winning line. */
gboolean rowan_has_won (const RowanPosition *position, int row, int column);

/* The lines that the last stone won with; returns how many. */
int rowan_position_get_winning_lines (const RowanPosition *self,
                                      RowanSegment lines[ROWAN_N_DIRECTIONS]);
