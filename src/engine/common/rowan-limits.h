/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

/* When a search has to end. Zero in a field sets no limit. Times are on the clock of
 * g_get_monotonic_time(). */
typedef struct
{
  const gint *stop; /* read atomically */
  gint64 start_us;
  gint64 last_start_us; /* no iteration begins after this */
  gint64 deadline_us;
  guint64 max_nodes; /* of the leading thread */
} RowanLimits;

/* Starts the clock, and decides how much of the time in @budget this turn gets. */
RowanLimits
rowan_limits_start (const RowanBudget *budget, const RowanPosition *position, const gint *stop);

/* Limits for a first attempt, which leave the rest for another. */
RowanLimits rowan_limits_take_share (const RowanLimits *self, int percent);

/* The lesser of @nodes and the limit. */
guint64 rowan_limits_cap_nodes (const RowanLimits *self, guint64 nodes);

/* Whether a search that has taken @nodes has to end. */
gboolean rowan_limits_are_reached (const RowanLimits *self, guint64 nodes);

gint64 rowan_limits_get_elapsed_ms (const RowanLimits *self);
