/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-match.h"

/* Opening a game starts no program, so one of Rowan's levels stands in for another engine until
 * the player asks for it. */

/* The name of the engine whose @seat is taken like that, or NULL. */
const char *rowan_stand_in_get_engine (RowanMatch *match, RowanSeat seat);

/* A sentence that says so while the game goes on, or NULL. */
char *rowan_stand_in_dup_notice (RowanMatch *match);

/* Gives the engines their seats back. */
void rowan_stand_in_relieve (RowanMatch *match);
