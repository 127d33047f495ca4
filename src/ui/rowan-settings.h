/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

#include <gio/gio.h>

/* The shared settings; the caller gets no reference. The schema in data/ describes the keys. */
GSettings *rowan_settings_get (void);

/* Makes the application follow the `color-scheme` key from now on. Call it once, at start-up. */
void rowan_settings_follow_color_scheme (void);

/* The rules for the next game. They are always valid, whatever is stored. */
RowanRules rowan_settings_get_rules (void);

/* Stores valid @rules in one change. */
void rowan_settings_set_rules (const RowanRules *rules);

/* Remembers the rules, the levels and the clocks of @record for the next game. */
void rowan_settings_remember (const RowanRecord *record);

/* The next game as the remembered choices have it: rules, players, clocks and today's date. */
RowanRecord *rowan_settings_new_record (void);
