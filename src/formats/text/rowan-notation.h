/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* Moves as people write them: "j10 k11, k10", "h8i9", "1. h8 i9 2. j10", "pass", and under gravity
 * "4 4 5" or "445". */

/* Longer than any move, and than a message quotes of a word that is none. */
#define ROWAN_MAX_WORD_BYTES 128
#define ROWAN_MAX_NUMBERING_DIGITS 3

typedef struct
{
  char text[ROWAN_MAX_WORD_BYTES + 1];
  guint64 number; /* that stood before it, or 0 */
} RowanWord;

/* Takes the next move's text off the front of *@text; FALSE when nothing is left. */
gboolean rowan_notation_next (const char **text, const RowanRules *rules, RowanWord *word);

/* Puts "Move 3 (k10): " before the message of *@error. */
void rowan_notation_blame (GError **error, int number, const char *word);

/* Says that @word is not a move, and returns FALSE. */
gboolean rowan_notation_reject (const char *word, GError **error);

/* Plays @text on @position. As in any record, a stone that Renju forbids stands and loses. */
gboolean rowan_notation_play (RowanPosition *position, const char *text, GError **error);

/* Adds @text below @parent, and returns its last node or else ROWAN_NO_NODE. */
RowanNodeId
rowan_notation_add (RowanRecord *record, RowanNodeId parent, const char *text, GError **error);

/* The moves after @from, up to and including its descendant @to, separated by spaces. */
char *rowan_notation_write (const RowanRecord *record, RowanNodeId from, RowanNodeId to);

/* The cells that @side holds, row by row from the bottom and separated by spaces. */
char *rowan_notation_list_stones (const RowanPosition *position, RowanSide side);
