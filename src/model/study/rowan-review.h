/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"
#include "model/players/rowan-searcher.h"

/* Grades the turns of the main line. Each verdict goes into the record as it is found, as the
 * `verdict` of the turn's last node, and so is saved with the game. A new record ends the review.
 *
 * Read-only boolean properties: busy, can-start and has-deciding-turn.
 * The model's "node-changed" tells of each verdict.
 *
 * Signals:
 *   failed (GError *error)  the review has stopped */
#define ROWAN_TYPE_REVIEW (rowan_review_get_type ())
G_DECLARE_FINAL_TYPE (RowanReview, rowan_review, ROWAN, REVIEW, GObject)

/* With a NULL @searcher it searches on all cores. Any other must serve nobody else. */
RowanReview *rowan_review_new (RowanGameModel *model, RowanSearcher *searcher);

/* Has an external @engine, which must serve nobody else, search from now on; or for NULL Rowan. */
void rowan_review_set_engine (RowanReview *self, RowanSearcher *engine);

/* Grades the turns that have no verdict yet, from the last to the first, and then carries what is
 * proved forwards through all of them. */
void rowan_review_start (RowanReview *self);

/* Keeps the verdicts found so far. */
void rowan_review_cancel (RowanReview *self);

gboolean rowan_review_is_busy (RowanReview *self);

guint rowan_review_count_turns (RowanReview *self);
guint rowan_review_count_graded (RowanReview *self);

/* The last node of the main line's turn number @index, from 0. The node has its side and its
 * verdict, which is NULL until it is graded. */
RowanNodeId rowan_review_get_turn (RowanReview *self, guint index);

/* The last node of the turn that decided the game. If it was won on the board, that is the loser's
 * last turn that was not hopeless, or else their first. Otherwise it is the loser's last error, or
 * in a draw the last one that let a win go. ROWAN_NO_NODE if there is none, or none so far. */
RowanNodeId rowan_review_find_deciding_turn (RowanReview *self);
