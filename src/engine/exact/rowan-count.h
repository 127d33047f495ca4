/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Counts the distinct positions with 0, 1, 2… stones, by the rules of the core alone. Finished
 * games are counted and not continued, nobody passes, and nobody plays a forbidden stone. */

#include "core/rules/rowan-position.h"

/* The memory that the positions with one number of stones may take. */
#define ROWAN_COUNT_MAX_MB 1024

typedef struct _RowanCounter RowanCounter;

/* Starts at the empty board. */
RowanCounter *rowan_counter_new (const RowanRules *rules, gsize max_mb);
void rowan_counter_free (RowanCounter *self);

guint64 rowan_counter_get_count (const RowanCounter *self);

/* Goes on to one more stone. Fails with ROWAN_ERROR_TOO_LARGE, and then changes nothing. */
gboolean rowan_counter_advance (RowanCounter *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanCounter, rowan_counter_free)
