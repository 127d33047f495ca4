/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"

/* Grows a saved game for a reader. It keeps every position on the way to the current move, so
 * starting a variation costs nothing however deep it lies. */
typedef struct _RowanBuilder RowanBuilder;

RowanBuilder *rowan_builder_new (const RowanPosition *start);
void rowan_builder_free (RowanBuilder *self);

/* The game so far. Its comments are missing until it is finished. */
RowanSavedGame *rowan_builder_get_game (RowanBuilder *self);

/* The number of the current move; 0 at the root. */
int rowan_builder_get_depth (const RowanBuilder *self);

const RowanPosition *rowan_builder_get_position (const RowanBuilder *self);

/* The current move, or the one before it with the number @depth. */
RowanNodeId rowan_builder_get_current (const RowanBuilder *self);
RowanNodeId rowan_builder_get_earlier (const RowanBuilder *self, int depth);

void rowan_builder_go_back (RowanBuilder *self, int depth);

/* Adds a move after the current one, or follows it if it is there already. The error begins with
 * the move's number and cell. */
gboolean rowan_builder_play (RowanBuilder *self, RowanMove move, GError **error);

/* The same for a move that is still a word. */
gboolean rowan_builder_play_word (RowanBuilder *self, const char *word, GError **error);

/* A second comment on a node becomes another line of the first. */
void rowan_builder_comment (RowanBuilder *self, RowanNodeId id, const char *comment);

/* Hands over the game. A @cursor of ROWAN_NO_NODE is the end of the main line. */
RowanSavedGame *rowan_builder_finish (RowanBuilder *self, RowanNodeId cursor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanBuilder, rowan_builder_free)
