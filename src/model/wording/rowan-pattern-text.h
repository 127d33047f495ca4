/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Patterns in translated words that a child can follow. None of it is markup. */

#include "core/rules/rowan-pattern.h"

/* "four in a row", to stand in a sentence. */
const char *rowan_describe_row (int length);

/* What the pattern's turn does, to follow a sentence that names the turn: "That makes a four and
 * an open three at once. …". NULL for no pattern. */
char *rowan_describe_pattern (const RowanRules *rules, const RowanPattern *pattern);

/* What the legal @turn does on the board, in the same way: its pattern, or else what it blocks.
 * NULL if there is nothing to see. */
char *rowan_describe_effect (const RowanPosition *position, const RowanTurn *turn);

/* "Yellow plays e4. That makes four in a row." */
char *rowan_describe_turn (const RowanPosition *position, const RowanTurn *turn);

/* "e4", or "j10 and k11", to stand in a sentence. */
char *rowan_describe_cells (const RowanTurn *turn);

/* Joins two sentences, and frees them. Either may be NULL. */
char *rowan_join_sentences (char *first, char *second);
