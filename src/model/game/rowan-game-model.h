/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

#include <glib-object.h>

/* The record, the cursor in it and the position there. It lives on the main thread and survives
 * New and Open, so observers connect once.
 *
 * Read-only properties: rules, cursor, outcome, can-undo, can-redo, in-variation and revision.
 * A command updates all state and then emits, in this order:
 *
 *   record-replaced ()         a new or loaded game: forget all node ids; no cursor-moved follows
 *   node-changed (id)          its children or annotations changed; the root stands for the players
 *   cursor-moved (from, to)    the position differs; @from may have just been deleted
 *   stone-played (id)          somebody really played, be it a pass; never for redo or loading
 *
 * Property notifications come last. A rejected command changes and emits nothing. Handlers may
 * read, but must defer further commands to an idle callback. */

#define ROWAN_TYPE_GAME_MODEL (rowan_game_model_get_type ())
G_DECLARE_FINAL_TYPE (RowanGameModel, rowan_game_model, ROWAN, GAME_MODEL, GObject)

#define ROWAN_TYPE_RULES (rowan_rules_get_type ())
#define ROWAN_TYPE_OUTCOME (rowan_outcome_get_type ())

GType rowan_rules_get_type (void);
GType rowan_outcome_get_type (void);

/* An empty board under @rules. */
RowanGameModel *rowan_game_model_new (const RowanRules *rules);

void rowan_game_model_take_record (RowanGameModel *self, RowanRecord *record, RowanNodeId cursor);

/* Takes a copy of the record as it is now, to which moves, comments and marks have been added. It
 * is the same game, and any node may have changed, though only the root and the cursor are named.
 */
void rowan_game_model_take_extended (RowanGameModel *self, RowanRecord *record);

const RowanRecord *rowan_game_model_get_record (RowanGameModel *self);
const RowanRules *rowan_game_model_get_rules (RowanGameModel *self);
const RowanPosition *rowan_game_model_get_position (RowanGameModel *self);
RowanNodeId rowan_game_model_get_cursor (RowanGameModel *self);
const RowanNode *rowan_game_model_get_cursor_node (RowanGameModel *self);

/* The outcome at the cursor. Unlike the position's, it counts a resignation or a loss on time. */
RowanOutcome rowan_game_model_get_outcome (RowanGameModel *self);

/* Rises with every change to the record, and never with navigation alone. */
guint64 rowan_game_model_get_revision (RowanGameModel *self);

/* The revision of the last change that was more than a grade or the game's id. */
guint64 rowan_game_model_get_edit_revision (RowanGameModel *self);

/* The node after @id on the remembered line, or ROWAN_NO_NODE. */
RowanNodeId rowan_game_model_get_next (RowanGameModel *self, RowanNodeId id);

/* The last node of the remembered line. */
RowanNodeId rowan_game_model_get_line_end (RowanGameModel *self);

/* Whether a player may make @move at the cursor. */
gboolean rowan_game_model_check (RowanGameModel *self, RowanMove move, GError **error);

/* Plays at the cursor and makes the result the main line. @time_left_ms, or ROWAN_NO_TIME, is kept
 * if the move hands over to the other seat. */
gboolean
rowan_game_model_play (RowanGameModel *self, RowanMove move, gint64 time_left_ms, GError **error);

/* The same for exactly the rest of the turn; every move is checked before any is made. */
gboolean rowan_game_model_play_turn (RowanGameModel *self,
                                     const RowanTurn *turn,
                                     gint64 time_left_ms,
                                     GError **error);

/* Adds @moves after @from as a variation, reusing those that are there, and puts the cursor on the
 * last of them. Nothing is promoted and nobody has played; but moves added at the very end of the
 * main line do prolong it. Every move is checked before any is added. */
gboolean rowan_game_model_add_variation (
    RowanGameModel *self, RowanNodeId from, const RowanMove *moves, int n_moves, GError **error);

gboolean rowan_game_model_can_undo (RowanGameModel *self);
gboolean rowan_game_model_can_redo (RowanGameModel *self);

/* One move back, or one forward along the remembered line; FALSE if there is none. */
gboolean rowan_game_model_undo (RowanGameModel *self);
gboolean rowan_game_model_redo (RowanGameModel *self);

void rowan_game_model_go_to (RowanGameModel *self, RowanNodeId id);

/* Makes the line through @id the main line. */
void rowan_game_model_promote (RowanGameModel *self, RowanNodeId id);

/* Deletes a move and all that follows it. A cursor in there goes to the move before. */
void rowan_game_model_delete (RowanGameModel *self, RowanNodeId id);

/* Takes back the last deletion, cursor and all. That is due while nothing has been edited since,
 * and whenever the cursor is back where the moves were. Returns the first of them. */
gboolean rowan_game_model_can_restore (RowanGameModel *self);
RowanNodeId rowan_game_model_restore (RowanGameModel *self);

void rowan_game_model_set_comment (RowanGameModel *self, RowanNodeId id, const char *comment);
void rowan_game_model_set_mark (RowanGameModel *self, RowanNodeId id, RowanMark mark);
void rowan_game_model_set_forfeit (RowanGameModel *self, RowanNodeId id, RowanForfeit forfeit);
void
rowan_game_model_set_verdict (RowanGameModel *self, RowanNodeId id, const RowanVerdict *verdict);
void rowan_game_model_set_game_id (RowanGameModel *self, const char *game_id);
void
rowan_game_model_set_player (RowanGameModel *self, RowanSide seat, const char *name, int level);
void rowan_game_model_set_info (RowanGameModel *self, RowanInfo info, const char *text);
