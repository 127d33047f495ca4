/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/native/rowan-keyfile.h"
#include "formats/rowan-builder.h"
#include "formats/text/rowan-typed-keys.h"

/* Version 2 packs the variations, and is written only for a game past the limits of version 1. */
#define KEYFILE_VERSION 2
#define VERSION_1_MAX_NODES 200000
#define VERSION_1_MAX_BYTES ((gsize) 16 * 1024 * 1024)

#define GROUP_GAME ROWAN_KEYFILE_GROUP
#define GROUP_VARIATION "Variation "
#define GROUP_END "End"

#define KEY_VERSION "Version"
#define KEY_END_MARK "EndMark"
#define KEY_RULES "Rules"
#define KEY_OPENING "Opening"
#define KEY_HIDE_FORBIDDEN "HideForbidden"
#define KEY_TURN_TIME "TurnTime"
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

/* In the main group and in variations. */
#define KEY_MOVES "Moves"
#define KEY_CURSOR "Cursor"
#define KEY_VARIATION "Variation"
#define KEY_AFTER "After"

/* In the main group, followed by the move that they follow, as in "Variations 3 k10". */
#define KEY_PACKED "Variations"

#define NOWHERE (-1)

/* "3 k10". People may leave out either half, and nothing at all is the start. */
typedef struct
{
  int number; /* or NOWHERE */
  gboolean has_move;
  RowanMove move;
} RowanAnchor;

/* What reading and writing a note need beside its move. */
typedef struct
{
  const RowanSavedGame *game;
  RowanNodeId main_end; /* ROWAN_NO_NODE until the main line has been read */
  gboolean is_main_line;

  /* Only while reading. */
  RowanBuilder *builder;
  GPtrArray *warnings;
  RowanNodeId cursor;
  RowanNodeId last_graded;
} RowanNoteScope;

/* Something that is said of one move: "Comment 3 k10=Text" in a group, and "k10 {Comment=Text}" in
 * packed variations. A further kind is one more row of rowan_keyfile_notes. */
typedef struct
{
  const char *key;
  /* NULL if the move has no such note. */
  char *(*write) (const RowanNoteScope *scope, RowanNodeId id);
  /* @id is ROWAN_NO_NODE if an edit has removed the move, unless the note outlives it. */
  gboolean (*read) (RowanNoteScope *scope, RowanNodeId id, const RowanEntry *entry, GError **error);
  gboolean outlives_move;
} RowanNoteKind;

/* Ends with an empty entry. */
extern const RowanNoteKind rowan_keyfile_notes[];

extern const char *const rowan_keyfile_info_keys[ROWAN_N_INFOS];

/* Every word of a group or a key that means something. Free the list alone. */
const char **rowan_keyfile_list_words (void);

gboolean rowan_keyfile_parse_anchor (const char *text, RowanAnchor *anchor);

/* Whether @key is @word, perhaps with a move after it. */
gboolean rowan_keyfile_match_key (const char *key, const char *word, RowanAnchor *anchor);

/* The kind of note that @key is, or NULL. */
const RowanNoteKind *rowan_keyfile_find_note (const char *key, RowanAnchor *anchor);

gboolean rowan_keyfile_knows_key (const char *group, const char *key);

/* The known key that was probably meant by an unknown one, or NULL. */
const char *rowan_keyfile_suggest_key (const char *group, const char *key);

/* Whether @id needs a cursor written. Left unsaid at the end of the main line, the cursor follows
 * moves that are added by hand. */
static inline gboolean
rowan_keyfile_has_cursor (const RowanNoteScope *scope, RowanNodeId id)
{
  return id == scope->game->cursor && id != scope->main_end;
}

/* Plays the next move of a line. */
gboolean rowan_keyfile_play (RowanNoteScope *scope, const char *word, GError **error);

/* Takes the @problem with a move on @line. In a variation it only earns a warning. */
gboolean rowan_keyfile_excuse (RowanNoteScope *scope, int line, GError *problem, GError **error);

/* The variations that begin with @first and its younger siblings, as one value. */
char *rowan_keyfile_pack (const RowanNoteScope *scope, RowanNodeId first);

/* Adds those after the builder's current move. */
gboolean rowan_keyfile_unpack (RowanNoteScope *scope, const RowanEntry *entry, GError **error);

/* Each leaves *@value alone if @entry is NULL, and begins its error with the line. */
gboolean rowan_keyfile_read_int (const RowanEntry *entry, int *value, GError **error);
gboolean rowan_keyfile_read_boolean (const RowanEntry *entry, gboolean *value, GError **error);
gboolean rowan_keyfile_read_side (const RowanEntry *entry, RowanSide *value, GError **error);
gboolean rowan_keyfile_read_seconds (const RowanEntry *entry, gint64 *value, GError **error);

/* The verdict on the turn that ends at @id. One that is damaged, or about another position, is left
 * out without a word: a review can always make it again. */
char *rowan_keyfile_write_verdict (const RowanRecord *record, RowanNodeId id);
void rowan_keyfile_read_verdict (RowanRecord *record, RowanNodeId id, const char *value);

/* The two halves of the note "Marks". */
char *rowan_keyfile_write_marks (const RowanNoteScope *scope, RowanNodeId id);
gboolean rowan_keyfile_read_marks (RowanNoteScope *scope,
                                   RowanNodeId id,
                                   const RowanEntry *entry,
                                   GError **error);

/* Reads the main line, the variations and all that refers to their moves, and finishes @builder. */
RowanSavedGame *
rowan_keyfile_read_tree (RowanTypedKeys *keys, RowanBuilder *builder, GError **error);
