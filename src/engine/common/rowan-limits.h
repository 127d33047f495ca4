/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

/* When a search has to end. Times are on the clock of g_get_monotonic_time(). */
typedef struct
{
  const gint *stop; /* may be NULL */
  gint64 start_us;
  gint64 last_start_us; /* no iteration begins after this */
  gint64 deadline_us;   /* G_MAXINT64 if there is none */
  guint64 max_nodes;    /* of the leading thread; G_MAXUINT64 if there is no limit */
} RowanLimits;

/* Starts the clock, and decides how much of the time in @budget this turn gets. */
RowanLimits
rowan_limits_start (const RowanBudget *budget, const RowanPosition *position, const gint *stop);

/* Limits for a first attempt, which leave the rest for another. */
RowanLimits rowan_limits_take_share (const RowanLimits *self, int percent);

/* Whether the caller or the clock has ended the search. */
gboolean rowan_limits_have_expired (const RowanLimits *self);

gint64 rowan_limits_get_elapsed_ms (const RowanLimits *self);
