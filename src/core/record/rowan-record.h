/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-game-info.h"
#include "core/record/rowan-node.h"
#include "core/record/rowan-player-info.h"

/* The most moves that a record holds, in all its variations together. */
#define ROWAN_MAX_NODES 5000000

/* The longest name of a player, an event or the like. */
#define ROWAN_MAX_NAME_BYTES 10000

/* A key of a saved game that this version does not know, kept so that saving writes it back. */
typedef struct
{
  char *group;
  char *key;
  char *value;
} RowanExtra;

/* Immutable rules, the players and a tree of legal moves. */
typedef struct _RowanRecord RowanRecord;

RowanRecord *rowan_record_new (const RowanRules *rules);
RowanRecord *rowan_record_new_from_position (const RowanPosition *start);

/* Cheap at any size. Neither sees a later change of the other, so another thread may have it. */
RowanRecord *rowan_record_copy (const RowanRecord *self);
void rowan_record_free (RowanRecord *self);

const RowanRules *rowan_record_get_rules (const RowanRecord *self);

/* The position at the root, with any set-up stones. */
const RowanPosition *rowan_record_get_start (const RowanRecord *self);

/* A name is tidied into one line within the limit; an empty one counts as none. */
const RowanPlayerInfo *rowan_record_get_player (const RowanRecord *self, RowanSide seat);
void rowan_record_set_player (RowanRecord *self, RowanSide seat, const char *name, int level);

/* The side's name, or under an opening rule "Player 1". */
const char *rowan_record_get_seat_name (const RowanRecord *self, RowanSide seat);

/* The player's name, or else their level's or their seat's. */
const char *rowan_record_get_player_label (const RowanRecord *self, RowanSide seat);

/* When the game was begun, such as "2026-12-25", or NULL. */
const char *rowan_record_get_date (const RowanRecord *self);
void rowan_record_set_date (RowanRecord *self, const char *date);

/* NULL if nothing is said; setting NULL or "" says nothing. */
const char *rowan_record_get_info (const RowanRecord *self, RowanInfo info);
void rowan_record_set_info (RowanRecord *self, RowanInfo info, const char *text);

/* ROWAN_INFO_RESULT, or ROWAN_OUTCOME_UNFINISHED if that names no outcome. */
RowanOutcome rowan_record_get_stated_outcome (const RowanRecord *self);

/* Tells a game that was begun here from all others, so that it is counted once; or NULL. */
const char *rowan_record_get_game_id (const RowanRecord *self);
void rowan_record_set_game_id (RowanRecord *self, const char *game_id);

RowanTimeControl rowan_record_get_time_control (const RowanRecord *self);
void rowan_record_set_time_control (RowanRecord *self, RowanTimeControl control);

/* The RowanExtra items, in the order of adding. */
const GPtrArray *rowan_record_get_extras (const RowanRecord *self);
void
rowan_record_add_extra (RowanRecord *self, const char *group, const char *key, const char *value);
void rowan_record_remove_extras (RowanRecord *self, const char *group);

/* The value of the last such extra, or NULL. As in a file, names are of either letter case. */
const char *rowan_record_find_extra (const RowanRecord *self, const char *group, const char *key);

/* Gives @self the players, the date, the time control, the information and the extras of @other. */
void rowan_record_copy_header (RowanRecord *self, const RowanRecord *other, gboolean swap_seats);

/* The number of moves in the tree; the root is not one. */
guint rowan_record_count_moves (const RowanRecord *self);

gboolean rowan_record_contains (const RowanRecord *self, RowanNodeId id);

/* The pointer lasts until the record is changed. */
const RowanNode *rowan_record_get_node (const RowanRecord *self, RowanNodeId id);

/* ROWAN_NO_NODE if @move has not been played from @parent. */
RowanNodeId rowan_record_find_child (const RowanRecord *self, RowanNodeId parent, RowanMove move);

/* Whether the tree can take @n_moves more. */
gboolean rowan_record_check_room (const RowanRecord *self, guint n_moves, GError **error);

/* Returns the child of @parent with @move, adding it as the last one if need be, or else
 * ROWAN_NO_NODE and an error. @position must be the parent's, and becomes the child's. A stone
 * that Renju forbids is accepted and loses. */
RowanNodeId rowan_record_add (
    RowanRecord *self, RowanNodeId parent, RowanPosition *position, RowanMove move, GError **error);

/* Removes a move and all that follows it. */
void rowan_record_remove (RowanRecord *self, RowanNodeId id);

/* Puts back what rowan_record_remove() took out at @id, with the same ids. That is possible while
 * its parent is there and its move has not been added again. */
gboolean rowan_record_can_restore (const RowanRecord *self, RowanNodeId id);
void rowan_record_restore (RowanRecord *self, RowanNodeId id);

/* Makes a node its parent's first child; returns whether that changed anything. */
gboolean rowan_record_promote (RowanRecord *self, RowanNodeId id);

/* An empty comment counts as none. */
void rowan_record_set_comment (RowanRecord *self, RowanNodeId id, const char *comment);
void rowan_record_set_time_left (RowanRecord *self, RowanNodeId id, gint64 time_left_ms);
void rowan_record_set_forfeit (RowanRecord *self, RowanNodeId id, RowanForfeit forfeit);
void rowan_record_set_verdict (RowanRecord *self, RowanNodeId id, const RowanVerdict *verdict);

/* Both want a cell of the board. Setting replaces all that the cell had, and adding only what @mark
 * has. */
void rowan_record_set_mark (RowanRecord *self, RowanNodeId id, RowanMark mark);
void rowan_record_add_mark (RowanRecord *self, RowanNodeId id, RowanMark mark);

/* The label that the position before @id has on its cell, or NULL. */
const char *rowan_record_get_label (const RowanRecord *self, RowanNodeId id);

void rowan_record_get_position (const RowanRecord *self, RowanNodeId id, RowanPosition *position);

/* The outcome there. Unlike the position's, it counts a resignation or a loss on time. */
RowanOutcome rowan_record_get_outcome (const RowanRecord *self, RowanNodeId id);

/* What the clock of @seat showed when it last stopped, at or before @id. */
gint64 rowan_record_find_time_left_ms (const RowanRecord *self, RowanNodeId id, RowanSide seat);

/* The moves of the turn that @id belongs to, up to and including its own. */
RowanTurn rowan_record_get_turn (const RowanRecord *self, RowanNodeId id);

/* The position in which that turn began. */
void rowan_record_get_position_before_turn (const RowanRecord *self,
                                            RowanNodeId id,
                                            RowanPosition *position);

/* The RowanNodeId of the last move of each turn of the main line. The last turn may not be whole.
 * Those of an opening rule, where nobody plays to win yet, are left out. */
GArray *rowan_record_list_turns (const RowanRecord *self);

/* The name of the Renju opening that the way to @id begins with, or NULL. */
char *rowan_record_dup_opening_name (const RowanRecord *self, RowanNodeId id);

/* The node reached from @id by always taking the first child. */
RowanNodeId rowan_record_find_end (const RowanRecord *self, RowanNodeId id);

/* Whether there is more than the main line. */
gboolean rowan_record_has_branches (const RowanRecord *self);

/* The last node, at or before @id, that ends a turn; the root counts as one. */
RowanNodeId rowan_record_find_turn_start (const RowanRecord *self, RowanNodeId id);

/* The same for a node that hands over. */
RowanNodeId rowan_record_find_handover (const RowanRecord *self, RowanNodeId id);

/* The first move of the innermost variation that holds @id; ROWAN_NO_NODE on the main line. */
RowanNodeId rowan_record_find_branch (const RowanRecord *self, RowanNodeId id);

/* Whether @self has the rules, start and names of @part, and each of its moves, comments, marks
 * and forfeits. */
gboolean rowan_record_holds (const RowanRecord *self, const RowanRecord *part);

/* Whether @id is @ancestor or follows it. */
gboolean rowan_record_descends_from (const RowanRecord *self, RowanNodeId id, RowanNodeId ancestor);

/* The node after @id in depth-first order, staying at or below @top; ROWAN_NO_NODE at the end. */
RowanNodeId rowan_record_walk (const RowanRecord *self, RowanNodeId id, RowanNodeId top);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanRecord, rowan_record_free)
