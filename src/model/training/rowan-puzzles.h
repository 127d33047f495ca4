/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The collection that comes with Rowan. Its puzzles last as long as the program. */

#include "model/training/rowan-puzzle.h"

/* 0 for a game that has no puzzles. */
guint rowan_puzzles_count (RowanGame game);

/* @index counts from 0. The forced wins come first, the shortest first. */
const RowanPuzzle *rowan_puzzles_get (RowanGame game, guint index);

/* All of them, in that order. */
GPtrArray *rowan_puzzles_list (RowanGame game);

/* The RowanPuzzles of one theme, the easiest first. There may be none. */
GPtrArray *rowan_puzzles_list_theme (RowanGame game, RowanPuzzleTheme theme);

/* The same for everybody on that date. None returns until all that are fit have had their day.
 * @game must have puzzles. */
const RowanPuzzle *rowan_puzzles_get_daily (RowanGame game, const GDate *date);
