/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-setup.h"

#include <gio/gio.h>

/* The shared settings; the caller gets no reference. The schema in data/ describes the keys. */
GSettings *rowan_settings_get (void);

/* Makes the application follow the `color-scheme` key from now on. Call it once, at start-up. */
void rowan_settings_follow_color_scheme (void);

/* The rules for the next game. They are always valid, whatever is stored. */
RowanRules rowan_settings_get_rules (void);

/* Stores valid @rules in one change. */
void rowan_settings_set_rules (const RowanRules *rules);

/* The choices for the next game. Engines are not remembered, and names are stored by the
 * functions below. Those that are returned stay valid. */
RowanGameSetup rowan_settings_get_setup (void);
void rowan_settings_set_setup (const RowanGameSetup *setup);

/* The opening rule last chosen for games such as @rules. */
RowanOpening rowan_settings_get_opening (const RowanRules *rules);

/* The level last chosen for @game. */
int rowan_settings_get_opponent (RowanGame game);

/* The names of two people who play each other; empty for none. */
const char *rowan_settings_get_friend (RowanSide seat);
void rowan_settings_set_friends (const char *first, const char *second);

/* Has later games use the names of the people in @record. */
void rowan_settings_remember_names (const RowanRecord *record);
