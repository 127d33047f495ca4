/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-puzzles.h"

/* The same text for positions that differ only by a mirror, by an exchange of colours, or without
 * gravity by a turn or a shift. */
char *rowan_position_dup_shape (const RowanPosition *position);

/* Has the checker confirm that @puzzle is legal, that no faster win exists, that its answers
 * are exactly the turns that reach its goal, and that one of the collection has the right theme.
 * Returns what is wrong with it, or NULL. */
const char *rowan_puzzle_find_fault (const RowanPuzzle *puzzle);
