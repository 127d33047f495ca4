/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-match.h"
#include "model/study/rowan-hinter.h"
#include "model/training/rowan-progress.h"

/* Watches a match and enters its result in the player's progress. A game counts if it was begun
 * here on an empty board, under standard rules, between one human and the computer, and it counts
 * at the first end that it comes to. Hints, taking moves back and changing a player are help. */
#define ROWAN_TYPE_SCOREKEEPER (rowan_scorekeeper_get_type ())
G_DECLARE_FINAL_TYPE (RowanScorekeeper, rowan_scorekeeper, ROWAN, SCOREKEEPER, GObject)

RowanScorekeeper *
rowan_scorekeeper_new (RowanMatch *match, RowanHinter *hinter, RowanProgress *progress);

/* For help that it cannot see: call it whenever analysis, threats or a review are shown. Once the
 * game is over it changes nothing. */
void rowan_scorekeeper_mark_helped (RowanScorekeeper *self);
