/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-opening.h"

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

/* Whether @cell may join the @offers so far, in a stage that takes them. */
gboolean rowan_position_check_offer (const RowanPosition *self,
                                     const RowanMove *offers,
                                     RowanCell cell,
                                     GError **error);

/* As rowan_position_check(), but where fouls are hidden it lets a player make one. */
gboolean rowan_position_admit (const RowanPosition *self, RowanMove move, GError **error);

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

/* The same, unless fouls are hidden. */
static inline RowanFoul
rowan_position_get_shown_foul (const RowanPosition *self, RowanCell cell)
{
  return self->hides_fouls ? ROWAN_FOUL_NONE : rowan_position_get_foul (self, cell);
}

/* Whether the stone on the occupied cell is part of a winning line. */
gboolean rowan_has_won (const RowanPosition *position, int row, int column);

/* The lines that the last stone won with; returns how many. */
int rowan_position_get_winning_lines (const RowanPosition *self,
                                      RowanSegment lines[ROWAN_N_DIRECTIONS]);
