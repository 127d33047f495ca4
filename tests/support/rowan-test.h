/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* g_test_init() with private XDG directories. */
void rowan_test_init (int *argc, char ***argv);

/* The path of @name in the outside test data. Without ROWAN_TEST_DATA it marks the test as
 * skipped and returns NULL. */
char *rowan_test_data_path (const char *name);

/* The lines of that file, less comments and empty lines; or NULL as above. */
GStrv rowan_test_data_lines (const char *name);

/* The number in an environment variable, by which a test is made longer. */
guint rowan_test_get_number (const char *variable, guint fallback);

RowanCell rowan_test_cell (const char *text);

/* The position after @moves, which are separated by spaces and must be legal. */
RowanPosition rowan_test_position (RowanRules rules, const char *moves);

/* Adds @moves below @parent and returns the last one's node. */
RowanNodeId rowan_test_add_moves (RowanRecord *record, RowanNodeId parent, const char *moves);

/* Valid rules of any kind, with at most @max_size columns and rows. */
RowanRules rowan_test_random_rules (GRand *rand, int max_size);

/* A move that a player may make in the unfinished @position. */
RowanMove rowan_test_random_move (GRand *rand, const RowanPosition *position);
