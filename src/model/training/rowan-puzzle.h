/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"
#include "model/training/rowan-puzzle-theme.h"

typedef enum
{
  ROWAN_GOAL_WIN,    /* within the puzzle's turns, however the opponent defends */
  ROWAN_GOAL_DEFEND, /* play a turn after which the opponent cannot win within them */
} RowanGoal;

/* A position with something to find: one of the collection, a step of a lesson, or a mistake from
 * the player's own game. */
typedef struct
{
  RowanGame game;
  const char *moves; /* that lead to it from the empty board: "d1 d2" */
  RowanGoal goal;
  int turns;           /* the winner's, with the winning one. Defending for 0 allows any turn. */
  const char *answers; /* every right first turn, "k8 j7,k8 n11"; NULL if there are many.
                        * One from the player's game lists just one. */

  /* Each may be NULL. A lesson's are not yet translated. */
  const char *prompt;
  const char *praise;  /* once it is solved */
  const char *pattern; /* the cells to point at */

  const char *id; /* stays the same if puzzles are added or reordered; NULL in a lesson */
  RowanPuzzleTheme theme;
  guint number;        /* in the collection, among the puzzles of its game, from 1 */
  guint32 seed;        /* of the game that the generator took it from */
  RowanRecord *record; /* stands for @moves where the rules or the start are not the usual ones */
} RowanPuzzle;

/* "win", "win-in-one", "block" or "defend", as JSON has it. */
const char *rowan_puzzle_get_kind_id (const RowanPuzzle *self);

/* Whether it is won by force, in two turns or more. */
gboolean rowan_puzzle_is_forced_win (const RowanPuzzle *self);

/* "Red to play and win in 3 turns.", translated. */
char *rowan_puzzle_describe_goal (const RowanPuzzle *self);

/* A game between two humans whose main line ends in the puzzle's position. */
RowanRecord *rowan_puzzle_to_record (const RowanPuzzle *self);

/* FALSE if its moves lead to no unfinished position. */
gboolean rowan_puzzle_get_position (const RowanPuzzle *self, RowanPosition *position);

/* Its answers as RowanTurns, or NULL if one cannot be read. */
GArray *rowan_puzzle_list_answers (const RowanPuzzle *self);

/* The RowanCells of its pattern. */
GArray *rowan_puzzle_list_pattern (const RowanPuzzle *self);

/* An id for the puzzle that @text stands for. */
char *rowan_puzzle_make_id (const char *text);

/* A line of data/puzzles.txt. A line that is no puzzle gives NULL. */
RowanPuzzle *rowan_puzzle_parse (const char *line);
char *rowan_puzzle_to_line (const RowanPuzzle *self);

/* For one that owns its strings and its record. */
void rowan_puzzle_free (RowanPuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanPuzzle, rowan_puzzle_free)
