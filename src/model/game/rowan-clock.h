/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* The running half of a game clock: it counts one turn's time against an allowance. It subtracts
 * monotonic timestamps, so a late tick loses nothing.
 *
 * Signal "tick": the time left, as it is displayed, has changed or reached zero. */
#define ROWAN_TYPE_CLOCK (rowan_clock_get_type ())
G_DECLARE_FINAL_TYPE (RowanClock, rowan_clock, ROWAN, CLOCK, GObject)

/* Microseconds, like g_get_monotonic_time(). */
typedef gint64 (*RowanTimeSource) (void);

RowanClock *rowan_clock_new (void);

/* For tests, which then call rowan_clock_tick() instead of waiting. */
void rowan_clock_set_time_source (RowanClock *self, RowanTimeSource source);
void rowan_clock_tick (RowanClock *self);

/* Begins a turn, with the clock stopped. */
void rowan_clock_reset (RowanClock *self, gint64 allowance_ms, gint64 elapsed_ms);

void rowan_clock_set_running (RowanClock *self, gboolean running);
gboolean rowan_clock_get_running (RowanClock *self);

gint64 rowan_clock_get_elapsed_ms (RowanClock *self);

/* Never negative. */
gint64 rowan_clock_get_remaining_ms (RowanClock *self);

/* "1:05:00", "4:59", or "0:09.4" in the last seconds. */
char *rowan_clock_format (gint64 remaining_ms);
