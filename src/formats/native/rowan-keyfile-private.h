/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/native/rowan-ini.h"
#include "formats/native/rowan-keyfile.h"
#include "formats/rowan-builder.h"

#define KEYFILE_VERSION 1

#define GROUP_GAME ROWAN_KEYFILE_GROUP
#define GROUP_VARIATION "Variation "
#define GROUP_END "End"

#define KEY_VERSION "Version"
#define KEY_END_MARK "EndMark"
#define KEY_RULES "Rules"
#define KEY_OPENING "Opening"
#define OPENING_SWAP2 "swap2"
#define KEY_COLUMNS "Columns"
#define KEY_ROWS "Rows"
#define KEY_WIN_LENGTH "WinLength"
#define KEY_GRAVITY "Gravity"
#define KEY_FIRST_TURN_STONES "FirstTurnStones"
#define KEY_TURN_STONES "TurnStones"
#define KEY_DATE "Date"
#define KEY_GAME_ID "Id"
#define KEY_TIME "Time"
#define KEY_INCREMENT "Increment"
#define KEY_SET_UP_SIDE "SetUpSide"
#define KEY_SET_UP_STONES_LEFT "SetUpStonesLeft"

#define KEY_PLAYER(side) ((side) == ROWAN_SIDE_FIRST ? "FirstPlayer" : "SecondPlayer")
#define KEY_LEVEL(side) ((side) == ROWAN_SIDE_FIRST ? "FirstLevel" : "SecondLevel")
#define KEY_SET_UP(side) ((side) == ROWAN_SIDE_FIRST ? "SetUpFirst" : "SetUpSecond")

extern const char *const rowan_keyfile_info_keys[ROWAN_N_INFOS];

/* In the main group and in variations. */
#define KEY_MOVES "Moves"
#define KEY_CURSOR "Cursor"
#define KEY_VARIATION "Variation"
#define KEY_AFTER "After"

/* Followed by the move that they are about, as in "Comment 3 k10". */
#define KEY_COMMENT "Comment"
#define KEY_GRADE "Grade"
#define KEY_TIME_LEFT "TimeLeft"
#define KEY_TIME_RUNNING "TimeRunning"
#define KEY_RESIGNED "Resigned"
#define KEY_TIMED_OUT "TimedOut"

/* Each leaves *@value alone if @entry is NULL, and begins its error with the line. */
gboolean rowan_keyfile_read_int (const RowanIniEntry *entry, int *value, GError **error);
gboolean rowan_keyfile_read_boolean (const RowanIniEntry *entry, gboolean *value, GError **error);
gboolean rowan_keyfile_read_side (const RowanIniEntry *entry, RowanSide *value, GError **error);
gboolean rowan_keyfile_read_seconds (const RowanIniEntry *entry, gint64 *value, GError **error);

/* The verdict on the turn that ends at @id. One that is damaged, or about another position, is left
 * out without a word: a review can always make it again. */
char *rowan_keyfile_write_verdict (const RowanRecord *record, RowanNodeId id);
void rowan_keyfile_read_verdict (RowanRecord *record, RowanNodeId id, const char *value);

/* Reads the main line, the variations and all that refers to their moves, and finishes @builder. */
RowanSavedGame *rowan_keyfile_read_tree (RowanIni *ini, RowanBuilder *builder, GError **error);
