/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* One of the puzzles that come with Rowan: the side to move wins, however the other defends. */
typedef struct
{
  RowanGame game;
  guint number;      /* among the puzzles of its game, from 1, the easiest first */
  int turns;         /* the fewest that win, the winning one included */
  const char *moves; /* that lead to it from the empty board: "d1 d2" */
  const char *id;    /* stays the same if puzzles are added or reordered */
  guint n_answers;
  const RowanTurn *answers; /* every first turn that wins in that many */
  guint32 seed;             /* of the game that the generator took it from */
} RowanPuzzle;

/* 0 for a game that has no puzzles. */
guint rowan_puzzles_count (RowanGame game);

/* @index counts from 0. The puzzle lasts as long as the program. */
const RowanPuzzle *rowan_puzzles_get (RowanGame game, guint index);

/* A game between two humans whose main line ends in the puzzle's position. */
RowanRecord *rowan_puzzle_to_record (const RowanPuzzle *self);

/* FALSE if its moves lead to no unfinished position. */
gboolean rowan_puzzle_get_position (const RowanPuzzle *self, RowanPosition *position);

/* For the tools: a line of data/puzzles.txt. A line that is no puzzle gives NULL. */
RowanPuzzle *rowan_puzzle_parse (const char *line);
char *rowan_puzzle_to_line (const RowanPuzzle *self);
void rowan_puzzle_free (RowanPuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanPuzzle, rowan_puzzle_free)
