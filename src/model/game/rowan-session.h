/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-series.h"
#include "model/storage/rowan-keeper.h"
#include "model/study/rowan-analysis.h"
#include "model/study/rowan-hinter.h"
#include "model/study/rowan-review.h"
#include "model/training/rowan-progress.h"

/* Everything about the game in one window or terminal. Games come and go in it, and its parts stay,
 * so observers connect once. It is the only place where a game is replaced, and it hands the old
 * one to the keeper first.
 *
 * Read-only boolean properties: can-choose-game and can-choose-rules.
 *
 * Signals:
 *   replaced ()             another game has been loaded, and all parts have caught up with it
 *   failed (GError *error)  a search gave no answer */
#define ROWAN_TYPE_SESSION (rowan_session_get_type ())
G_DECLARE_FINAL_TYPE (RowanSession, rowan_session, ROWAN, SESSION, GObject)

/* It has no game worth the name until one is started. Without a @keeper no game is kept, and
 * without @progress none is counted. @opponent plays the computer's turns; NULL for our engine. */
RowanSession *
rowan_session_new (RowanKeeper *keeper, RowanProgress *progress, RowanSearcher *opponent);

/* Hands the game to the keeper and stops every search. Its parts can still be read. */
void rowan_session_close (RowanSession *self);
gboolean rowan_session_is_closed (RowanSession *self);

RowanGameModel *rowan_session_get_model (RowanSession *self);
RowanMatch *rowan_session_get_match (RowanSession *self);
RowanDocument *rowan_session_get_document (RowanSession *self);
RowanHinter *rowan_session_get_hinter (RowanSession *self);
RowanAnalysis *rowan_session_get_analysis (RowanSession *self);
RowanReview *rowan_session_get_review (RowanSession *self);
RowanKeeper *rowan_session_get_keeper (RowanSession *self);
RowanProgress *rowan_session_get_progress (RowanSession *self);

/* The RowanThreadSearchers that its parts use. */
const GPtrArray *rowan_session_get_searchers (RowanSession *self);

/* NULL for our own engine. */
void rowan_session_set_hint_searcher (RowanSession *self, RowanSearcher *searcher);

/* Whether @file is the game's own, or its place in the library. */
gboolean rowan_session_holds_file (RowanSession *self, GFile *file);

/* Replacing the game */

/* Takes the game out of @state. */
void rowan_session_load (RowanSession *self, RowanDocumentState *state);

/* The same for a game that was read, whose request is remembered. */
void rowan_session_open (RowanSession *self, RowanLoadResult *loaded);

/* Takes @record, a new game. */
void rowan_session_start (RowanSession *self, RowanRecord *record);

void rowan_session_start_game (RowanSession *self, const RowanGameSetup *setup);

/* New games for the same players. In analysis a person moves for both, without clocks. */
void rowan_session_rematch (RowanSession *self);
void rowan_session_change_rules (RowanSession *self, const RowanRules *rules);
void rowan_session_set_up (RowanSession *self, const RowanPosition *position, gboolean analyses);

/* The same because the game is leaving the library: nobody has asked to see the new one. */
void rowan_session_withdraw (RowanSession *self);
gboolean rowan_session_is_withdrawing (RowanSession *self);

/* An unfinished game goes on from the cursor. A finished or imported one stays as it is, and a new
 * game begins with its moves up to there. */
void rowan_session_play_from_here (RowanSession *self);

/* What the game was read from, or NULL; and the labels of that collection's games, or NULL
 * if they have not been listed. */
const RowanLoadRequest *rowan_session_get_request (RowanSession *self);
const char *const *rowan_session_get_other_games (RowanSession *self);

/* The score of this game and of those that it is a rematch of. */
RowanSeries rowan_session_get_series (RowanSession *self);

/* Learning */

/* The one human's side, or else ROWAN_SIDE_NONE. */
RowanSide rowan_session_get_pupil (RowanSession *self);

/* Analysis, threats or a review are being shown. */
void rowan_session_mark_helped (RowanSession *self);

/* The level above the one that the player has just beaten, or 0; and a new game against it. */
int rowan_session_get_next_level (RowanSession *self);
void rowan_session_move_up (RowanSession *self);
