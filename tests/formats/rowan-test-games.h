/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-collection.h"
#include "formats/rowan-formats.h"
#include "support/rowan-test.h"

/* The bytes of a file in tests/formats/samples. */
GBytes *rowan_test_sample (const char *name);

/* The same as a string. */
char *rowan_test_sample_text (const char *name);

/* Reads @text, which must be a game. */
RowanSavedGame *rowan_test_read (const char *text);

/* Reading @text must fail, with a message that holds @cause. */
void rowan_test_refuse (const char *text, const char *cause);

/* The main line must be @moves. */
void rowan_test_assert_moves (const RowanSavedGame *game, const char *moves);

/* One of the warnings must hold @part; or if that is NULL, there must be none. */
void rowan_test_assert_warning (const RowanSavedGame *game, const char *part);

/* The node reached by @moves from the root. */
RowanNodeId rowan_test_find (const RowanSavedGame *game, const char *moves);
const RowanNode *rowan_test_node (const RowanSavedGame *game, const char *moves);

/* A tree under random rules with awkward text in it. @beyond_sgf adds what only a key-file holds.
 */
RowanSavedGame *rowan_test_random_game (GRand *rand, gboolean beyond_sgf);

/* Compares all but the extras, and node ids. */
void rowan_test_assert_same_game (const RowanSavedGame *a, const RowanSavedGame *b);
