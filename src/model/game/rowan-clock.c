/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/rowan-clock.h"

#include "core/rowan-units.h"
#include "model/rowan-signal.h"

#define TENTH_MS 100
#define SHOW_TENTHS_BELOW_MS 10000

struct _RowanClock
{
  GObject parent_instance;

  RowanTimeSource now;
  gint64 allowance_ms;
  gint64 banked_us; /* elapsed before the clock was last started */
  gint64 started_at;
  gboolean running;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (RowanClock, rowan_clock, G_TYPE_OBJECT)

static guint tick_signal;

static gint64
get_display_step_ms (gint64 remaining_ms)
{
  return remaining_ms <= SHOW_TENTHS_BELOW_MS ? TENTH_MS : ROWAN_MS_PER_SECOND;
}

static void
tick_cb (gpointer data)
{
  RowanClock *self = data;

  self->tick_id = 0;
  rowan_clock_tick (self);
}

static void
schedule_tick (RowanClock *self)
{
  gint64 remaining_ms = rowan_clock_get_remaining_ms (self);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  if (self->running)
    self->tick_id = g_timeout_add_once ((remaining_ms - 1) % get_display_step_ms (remaining_ms) + 1,
                                        tick_cb, self);
}

static void
rowan_clock_dispose (GObject *object)
{
  rowan_clock_set_running (ROWAN_CLOCK (object), FALSE);

  G_OBJECT_CLASS (rowan_clock_parent_class)->dispose (object);
}

static void
rowan_clock_class_init (RowanClockClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rowan_clock_dispose;

  tick_signal = rowan_signal_new (klass, "tick", G_TYPE_NONE);
}

static void
rowan_clock_init (RowanClock *self)
{
  self->now = g_get_monotonic_time;
}

RowanClock *
rowan_clock_new (void)
{
  return g_object_new (ROWAN_TYPE_CLOCK, NULL);
}

void
rowan_clock_set_time_source (RowanClock *self, RowanTimeSource source)
{
  g_return_if_fail (!self->running);

  self->now = source;
}

void
rowan_clock_tick (RowanClock *self)
{
  schedule_tick (self);
  g_signal_emit (self, tick_signal, 0);
}

void
rowan_clock_reset (RowanClock *self, gint64 allowance_ms, gint64 elapsed_ms)
{
  rowan_clock_set_running (self, FALSE);
  self->allowance_ms = allowance_ms;
  self->banked_us = elapsed_ms * G_TIME_SPAN_MILLISECOND;
}

static gint64
get_elapsed_us (RowanClock *self)
{
  return self->banked_us + (self->running ? self->now () - self->started_at : 0);
}

void
rowan_clock_set_running (RowanClock *self, gboolean running)
{
  if (self->running == running)
    return;

  self->banked_us = get_elapsed_us (self);
  self->started_at = self->now ();
  self->running = running;
  schedule_tick (self);
}

gboolean
rowan_clock_get_running (RowanClock *self)
{
  return self->running;
}

gint64
rowan_clock_get_elapsed_ms (RowanClock *self)
{
  return get_elapsed_us (self) / G_TIME_SPAN_MILLISECOND;
}

gint64
rowan_clock_get_remaining_ms (RowanClock *self)
{
  gint64 remaining_ms = self->allowance_ms - rowan_clock_get_elapsed_ms (self);

  return MAX (remaining_ms, 0);
}

char *
rowan_clock_format (gint64 remaining_ms)
{
  /* Rounded up, so that zero shows only when the time is really over. */
  gint64 step_ms = get_display_step_ms (remaining_ms);
  gint64 shown_ms = (remaining_ms + step_ms - 1) / step_ms * step_ms;
  int seconds = (int) (shown_ms / ROWAN_MS_PER_SECOND);
  int minutes = seconds / 60;

  if (shown_ms < SHOW_TENTHS_BELOW_MS)
    return g_strdup_printf ("0:%02d.%d", seconds,
                            (int) (shown_ms % ROWAN_MS_PER_SECOND / TENTH_MS));
  if (minutes < 60)
    return g_strdup_printf ("%d:%02d", minutes, seconds % 60);
  return g_strdup_printf ("%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
}
