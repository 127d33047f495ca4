/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/import/rowan-foreign.h"

#define SGF_GAME_GO 1
#define SGF_GAME_CHESS 3
#define SGF_GAME_GOMOKU 4
#define SGF_GAME_RENJU 5 /* by custom; the standard gives it to Nine Men's Morris */
#define SGF_GAME_CONNECT6 511

/* Rowan's own property: the stones that are left of the first turn. */
#define SGF_STONES_LEFT "LEFT"

/* The words of RU after the name of Rowan's rules. */
#define SGF_RULE_WIN_LENGTH "win-length="
#define SGF_RULE_FIRST_STONES "first-turn-stones="
#define SGF_RULE_STONES "turn-stones="
#define SGF_RULE_GRAVITY "gravity="

typedef struct
{
  const char *property;
  RowanInfo fact;
} RowanSgfFact;

/* Ends with an empty entry. */
extern const RowanSgfFact rowan_sgf_facts[];

/* What the properties about a game as a whole have said, beside what is in the raw. */
typedef struct
{
  int game; /* or 0 */
  gboolean has_go_scoring;
} RowanSgfInfo;

/* Takes in a property about the game as a whole, and ignores any other. */
gboolean rowan_sgf_read_info (
    RowanSgfInfo *info, RowanRawGame *raw, const char *name, const char *value, GError **error);
