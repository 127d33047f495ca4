/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/training/rowan-lessons.h"
#include "model/training/rowan-results.h"

#include <gio/gio.h>

/* What the player has achieved: lessons, solved puzzles, and results against the computer. One
 * serves the whole application. It reads and writes its file in the background, and can be used at
 * once: what happens before the file is read is added to what the file holds.
 *
 * Read-only properties:
 *   busy      as rowan_progress_is_busy()
 *   revision  rises whenever anything that it reports may differ
 *
 * Signal:
 *   failed (GError *error)  a whole message for the player: the file was damaged and has been set
 *                           aside, or could not be read or written */
#define ROWAN_TYPE_PROGRESS (rowan_progress_get_type ())
G_DECLARE_FINAL_TYPE (RowanProgress, rowan_progress, ROWAN, PROGRESS, GObject)

/* A finished game between the player and the computer, under standard rules. */
typedef struct
{
  const char *id; /* the record's */
  RowanGame game;
  int level;
  RowanSide player;
  RowanOutcome outcome;
} RowanResult;

/* @file is NULL for the usual one, under the user's data directory. */
RowanProgress *rowan_progress_new (GFile *file);

/* Whether the file is being read or written. Before quitting, iterate until it is not. */
gboolean rowan_progress_is_busy (RowanProgress *self);

gboolean rowan_progress_is_solved (RowanProgress *self, const RowanPuzzle *puzzle);
void rowan_progress_mark_solved (RowanProgress *self, const RowanPuzzle *puzzle);

/* These two take RowanPuzzles. The index is that of the first that is not solved, or else 0. */
guint rowan_progress_count_solved (RowanProgress *self, const GPtrArray *puzzles);
guint rowan_progress_find_unsolved (RowanProgress *self, const GPtrArray *puzzles);

gboolean rowan_progress_is_learnt (RowanProgress *self, const RowanLesson *lesson);
void rowan_progress_mark_learnt (RowanProgress *self, const RowanLesson *lesson);

/* The RowanPastResults of @game, the oldest first. */
GArray *rowan_progress_list_results (RowanProgress *self, RowanGame game);

/* @helped chooses the games with hints, analysis or undo, which count apart. */
RowanTally
rowan_progress_get_tally (RowanProgress *self, RowanGame game, int level, gboolean helped);

/* The level to move up to, if the latest unhelped games of @game show that it is time; else 0. */
int rowan_progress_suggest_level (RowanProgress *self, RowanGame game);

/* These two are RowanScorekeeper's. A game counts once, however often it is reported. */
void rowan_progress_mark_helped (RowanProgress *self, const char *game_id);
void rowan_progress_add_result (RowanProgress *self, const RowanResult *result);
