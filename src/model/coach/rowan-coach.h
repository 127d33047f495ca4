/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/rowan-moment.h"
#include "model/study/rowan-review.h"

/* Goes through a game's moments, one card at a time, on a board of its own: nothing that it does
 * changes the game. The cards that follow from the rules come at once, and the others when the
 * review has graded every turn.
 *
 * Read-only properties: heading, text and place ("2 of 4"); and the flags
 *   has-card      there is one to show again, or to go on from
 *   can-try       it is of a turn that could have been better
 *   admits-input  a second try is waiting for a move
 *   busy          it is looking for cards, or judging a try
 *   finished      no card is left
 *
 * Signals:
 *   spoke ()  the board, the words and what they point at are new */
#define ROWAN_TYPE_COACH (rowan_coach_get_type ())
G_DECLARE_FINAL_TYPE (RowanCoach, rowan_coach, ROWAN, COACH, GObject)

/* Coaches @pupil as "you", or both sides by their names for ROWAN_SIDE_NONE. It follows @review of
 * @game, which the caller starts. g_object_run_dispose() stops it. */
RowanCoach *rowan_coach_new (RowanGameModel *game, RowanReview *review, RowanSide pupil);

/* The board to show. */
RowanGameModel *rowan_coach_get_board (RowanCoach *self);

const char *rowan_coach_get_heading (RowanCoach *self);
const char *rowan_coach_get_text (RowanCoach *self);

/* The cells that should glow, and the turn to show as ghosts; both may be empty. */
const RowanPattern *rowan_coach_get_pattern (RowanCoach *self);
const RowanTurn *rowan_coach_get_ghosts (RowanCoach *self);

/* The card's moment, or NULL. */
const RowanMoment *rowan_coach_get_moment (RowanCoach *self);

/* Whether any card so far is of a turn that could have been better. */
gboolean rowan_coach_has_lessons (RowanCoach *self);

/* Hides the answer and waits for rowan_coach_play(). */
void rowan_coach_try_again (RowanCoach *self);
gboolean rowan_coach_play (RowanCoach *self, RowanMove move, GError **error);

/* Plays what went wrong and then what was better, a stone at a time and at a reader's pace. While
 * that goes on, another call brings the next stone at once. */
void rowan_coach_show (RowanCoach *self);

void rowan_coach_next (RowanCoach *self);
