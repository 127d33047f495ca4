/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"
#include "model/players/rowan-searcher.h"

/* Finds a hint for the position at the cursor. A hint lasts, and a search goes on, only for as
 * long as that position does.
 *
 * A hint comes in two steps: where to look, and then the move with its reason.
 *
 * Read-only properties: busy, and text, which is notified last.
 *
 * Signals:
 *   failed (GError *error) */
#define ROWAN_TYPE_HINTER (rowan_hinter_get_type ())
G_DECLARE_FINAL_TYPE (RowanHinter, rowan_hinter, ROWAN, HINTER, GObject)

RowanHinter *rowan_hinter_new (RowanGameModel *model, RowanSearcher *searcher);

/* Has another engine give the hints from now on. */
void rowan_hinter_set_searcher (RowanHinter *self, RowanSearcher *searcher);

/* Takes the hint one step further. The game at the cursor must be unfinished. */
void rowan_hinter_ask (RowanHinter *self);

gboolean rowan_hinter_is_busy (RowanHinter *self);

/* What to tell the player, or NULL while there is no hint. */
const char *rowan_hinter_get_text (RowanHinter *self);

/* The cells to look at; returns how many. */
int rowan_hinter_get_cells (RowanHinter *self, const RowanCell **cells);

/* NULL before the second step. */
const RowanTurn *rowan_hinter_get_turn (RowanHinter *self);

/* The reason for that turn, which the text ends with. */
char *rowan_hinter_dup_reason (RowanHinter *self);
