/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-format-class.h"

#define SGF_GAME_GO 1
#define SGF_GAME_CHESS 3
#define SGF_GAME_GOMOKU 4
#define SGF_GAME_RENJU 5 /* by custom; the standard gives it to Nine Men's Morris */
#define SGF_GAME_CONNECT6 511

/* Rowan's own property: the stones that are left of the first turn. */
#define SGF_STONES_LEFT "LEFT"

/* Two more, for a date and a result that do not have the fixed forms of DT and RE. */
#define SGF_FREE_DATE "DATE"
#define SGF_FREE_RESULT "RESULT"

#define SGF_FORFEIT "Forfeit"
#define SGF_MAX_SIZE_WITH_TT_PASS 19

/* The words of RU after the name of Rowan's rules. */
#define SGF_RULE_WIN_LENGTH "win-length="
#define SGF_RULE_FIRST_STONES "first-turn-stones="
#define SGF_RULE_STONES "turn-stones="
#define SGF_RULE_GRAVITY "gravity="

typedef struct
{
  const char *property;
  RowanInfo info;
} RowanSgfProperty;

/* Ends with an empty entry. */
extern const RowanSgfProperty rowan_sgf_properties[];

/* The property of each shape, with the labels' in place of none. */
extern const char *const rowan_sgf_mark_properties[ROWAN_N_SHAPES];

/* What the properties about a game as a whole have said, beside what is in the raw game. */
typedef struct
{
  int game; /* or 0 */
  gboolean has_go_scoring;
} RowanSgfInfo;

/* Takes in a property about the game as a whole, and names any other as not kept. */
gboolean rowan_sgf_read_info (
    RowanSgfInfo *info, RowanRawGame *raw, const char *name, const char *value, GError **error);

/* Names a property as not kept. */
void rowan_sgf_drop (RowanRawGame *raw, const char *name);

/* The "]" that ends the value whose "[" is at @text, or else the end of the text. */
const char *rowan_sgf_find_value_end (const char *text, gboolean has_misfits);

gboolean rowan_sgf_split (RowanSource *source, GError **error);
GBytes *rowan_sgf_write (const RowanRecord *record, RowanFeatures *kept);
