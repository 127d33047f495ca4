/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/rowan-searcher.h"

/* Who plays for one seat of a match: a person, one of Rowan's levels, or an external engine. */
#define ROWAN_TYPE_PLAYER (rowan_player_get_type ())
G_DECLARE_FINAL_TYPE (RowanPlayer, rowan_player, ROWAN, PLAYER, GObject)

/* A person for ROWAN_HUMAN, and otherwise a level, for which @own searches. */
RowanPlayer *rowan_player_new (int level, RowanSearcher *own);

/* It is not ready until it is started, and no program runs before it is asked for a turn. The
 * protocols give an engine no say in an opening rule, so @own plays that part for it. */
RowanPlayer *rowan_player_new_engine (const char *name, RowanSearcher *engine, RowanSearcher *own);

/* As a record has it, where an engine counts as the top level. */
int rowan_player_get_level (RowanPlayer *self);

/* NULL unless it is an external engine. */
const char *rowan_player_get_engine_name (RowanPlayer *self);

gboolean rowan_player_is_ready (RowanPlayer *self);
void rowan_player_start (RowanPlayer *self);

/* What finds the turn in @position, unless a person does. */
RowanSearcher *rowan_player_get_searcher (RowanPlayer *self, const RowanPosition *position);
