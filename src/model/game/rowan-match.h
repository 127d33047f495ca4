/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"
#include "model/game/rowan-clock.h"
#include "model/game/rowan-game-model.h"
#include "model/game/rowan-game-setup.h"
#include "model/players/rowan-player.h"

/* A game in progress: it admits the humans' moves, starts the computer's and keeps the clocks.
 *
 * Play stands at one node, the live one. Playing, Undo and Redo move it. Any other movement of the
 * model's cursor is browsing, which suspends the match until the cursor returns or play resumes
 * from where it is.
 *
 * Read-only boolean properties: thinking, browsing, can-undo, can-redo, can-pause,
 * can-resign, can-offer-draw, can-hint, can-play-from-here, can-delete and can-start-engines.
 *
 * Signals:
 *   settled ()              it has caught up with the model, so the two can be described together
 *   draw-declined ()        the computer wants to play on
 *   failed (GError *error)  the computer could not move, and the match has paused */
#define ROWAN_TYPE_MATCH (rowan_match_get_type ())
G_DECLARE_FINAL_TYPE (RowanMatch, rowan_match, ROWAN, MATCH, GObject)

typedef enum
{
  ROWAN_MATCH_HUMAN_TO_MOVE,
  ROWAN_MATCH_THINKING,
  ROWAN_MATCH_PAUSED,
  ROWAN_MATCH_BROWSING,
  ROWAN_MATCH_OVER,
} RowanMatchState;

RowanMatch *rowan_match_new (RowanGameModel *model, RowanSearcher *searcher);

RowanGameModel *rowan_match_get_model (RowanMatch *self);
RowanClock *rowan_match_get_clock (RowanMatch *self);
RowanMatchState rowan_match_get_state (RowanMatch *self);
RowanNodeId rowan_match_get_live_node (RowanMatch *self);

/* The computer takes at least this long over a turn, so that people can follow it. */
void rowan_match_set_pace (RowanMatch *self, guint pace_ms);

/* For the top level; 1 at first. */
void rowan_match_set_threads (RowanMatch *self, int n_threads);

/* Returns the external engine called @name, or NULL if there is none that can play by @rules. */
typedef RowanSearcher *(*RowanEngineFinder) (const char *name, const RowanRules *rules);

/* A record knows an engine only as the top level under the engine's name. Such a player is not
 * started, so no saved game can start a program, and in its turn the match is paused. */
void rowan_match_set_engine_finder (RowanMatch *self, RowanEngineFinder finder);
void rowan_match_start_engines (RowanMatch *self);

/* The name of an engine that has yet to be started while the game goes on, or NULL. */
const char *rowan_match_get_waiting_engine (RowanMatch *self);

RowanPlayer *rowan_match_get_player (RowanMatch *self, RowanSide seat);

/* Gives a @seat of the top level to the @engine, started, or with NULL back to Rowan. */
void rowan_match_set_engine (RowanMatch *self, RowanSide seat, const char *engine);

/* Another game under @rules, or for NULL the same, with these players, clocks and opening rule. */
RowanGameSetup rowan_match_get_setup (RowanMatch *self, const RowanRules *rules);

/* Takes the record out of @game and goes on with it. If it has begun, and would run by itself
 * because it has clocks or no human, it starts paused. */
void rowan_match_load (RowanMatch *self, RowanSavedGame *game);

/* A copy of the game as it stands. */
RowanSavedGame *rowan_match_snapshot (RowanMatch *self);

/* Whether a person may place a stone at the cursor: in their turn, or for either side in browsing.
 */
gboolean rowan_match_admits_input (RowanMatch *self);

/* A person's move at the cursor, which ends a pause. In browsing it follows or begins a side line,
 * and the game stands as it is. */
gboolean rowan_match_play (RowanMatch *self, RowanMove move, GError **error);

/* The cells that a person has picked so far for the offer that is due at the cursor. */
RowanMove rowan_match_get_offers (RowanMatch *self);

/* Adds @cell to them, or takes it back. The last one that is due makes the offer. */
gboolean rowan_match_toggle_offer (RowanMatch *self, RowanCell cell, GError **error);

/* Between humans, one stone. Against the computer, to the start of a human's turn. Browsing stays
 * browsing, a stone at a time. Undo first takes back a deletion. */
gboolean rowan_match_can_undo (RowanMatch *self);
gboolean rowan_match_can_redo (RowanMatch *self);
void rowan_match_undo (RowanMatch *self);
void rowan_match_redo (RowanMatch *self);

/* The two ways to stop browsing. */
void rowan_match_play_from_here (RowanMatch *self);
void rowan_match_return_to_game (RowanMatch *self);

/* Only a match that can run by itself has anything to pause. */
gboolean rowan_match_can_pause (RowanMatch *self);
void rowan_match_set_paused (RowanMatch *self, gboolean paused);

/* The clocks stand still while the players cannot see the board. */
void rowan_match_set_covered (RowanMatch *self, gboolean covered);

/* Deletes the turn at the cursor and all that follows it, and returns how many moves that was. */
guint rowan_match_delete_from_here (RowanMatch *self);

void rowan_match_move_now (RowanMatch *self);

/* The only human, or else the one to move; ROWAN_SIDE_NONE if nobody can resign. */
RowanSide rowan_match_get_resigning_seat (RowanMatch *self);

/* Ends the game at the live node, wherever the cursor is. */
void rowan_match_resign (RowanMatch *self);

/* Offers the computer a draw. It answers at once in a person's turn, and else when it would move.
 */
void rowan_match_offer_draw (RowanMatch *self);
gboolean rowan_match_is_draw_offered (RowanMatch *self);

/* Ends the game at the live node, once two people have agreed. */
void rowan_match_agree_draw (RowanMatch *self);

/* As of the cursor; ROWAN_NO_TIME without clocks. */
gint64 rowan_match_get_time_left_ms (RowanMatch *self, RowanSide seat);
