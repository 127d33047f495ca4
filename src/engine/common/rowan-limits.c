/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-limits.h"

#define US_PER_MS G_TIME_SPAN_MILLISECOND

/* Longer than any game, and short enough for the arithmetic. */
#define LONGEST_MS (G_GINT64_CONSTANT (1) << 40)

/* Kept back from every limit for unwinding the search, and since a thread may lose its core for a
 * time slice just before the deadline. A very short turn cannot afford a whole slice. */
#define UNWIND_MS 3
#define SLICE_MS 9
#define SHORT_TURN_PARTS 3
#define SPARE_PERCENT 3
#define MOST_SPARE_MS 50

/* Kept back from a clock, which also runs while the answer travels. */
#define CLOCK_RESERVE_MS 100

/* A clock is shared among this many turns, or as many as the board still has room for. */
#define PLANNED_TURNS 20

/* An iteration that begins later than this seldom gets far enough to change the answer. */
#define LAST_START_PERCENT 80

static gint64
share_clock (const RowanBudget *budget, const RowanPosition *position)
{
  int empty_cells = rowan_rules_count_cells (&position->rules) - position->n_stones;
  int turns = MIN (empty_cells / (2 * position->rules.turn_stones) + 2, PLANNED_TURNS);
  gint64 usable_ms = CLAMP (budget->clock_left_ms - CLOCK_RESERVE_MS, 0, LONGEST_MS);

  /* The increment arrives only after the turn, so it cannot be spent from an empty clock. */
  return MIN (usable_ms / turns + CLAMP (budget->increment_ms, 0, LONGEST_MS), usable_ms / 2);
}

static gint64
get_spare_ms (gint64 allowed_ms)
{
  gint64 base_ms = CLAMP (allowed_ms / SHORT_TURN_PARTS, UNWIND_MS, SLICE_MS);

  return MIN (base_ms + allowed_ms * SPARE_PERCENT / 100, MOST_SPARE_MS);
}

RowanLimits
rowan_limits_start (const RowanBudget *budget, const RowanPosition *position, const gint *stop)
{
  RowanLimits self = { stop, g_get_monotonic_time (), .max_nodes = budget->max_nodes };
  gint64 allowed_ms = budget->turn_ms != ROWAN_NO_TIME_LIMIT ? budget->turn_ms : LONGEST_MS;

  if (budget->clock_left_ms != ROWAN_NO_TIME_LIMIT)
    allowed_ms = MIN (allowed_ms, share_clock (budget, position));

  if (allowed_ms < LONGEST_MS)
    {
      gint64 allowed_us = MAX (allowed_ms - get_spare_ms (allowed_ms), 0) * US_PER_MS;

      self.deadline_us = self.start_us + allowed_us;
      self.last_start_us = self.start_us + allowed_us / 100 * LAST_START_PERCENT;
    }

  return self;
}

RowanLimits
rowan_limits_take_share (const RowanLimits *self, int percent)
{
  RowanLimits share = *self;

  if (self->deadline_us != 0)
    share.deadline_us = self->start_us + (self->deadline_us - self->start_us) / 100 * percent;
  if (self->max_nodes != 0)
    share.max_nodes = self->max_nodes / 100 * percent + 1;

  return share;
}

guint64
rowan_limits_cap_nodes (const RowanLimits *self, guint64 nodes)
{
  return self->max_nodes != 0 ? MIN (self->max_nodes, nodes) : nodes;
}

gboolean
rowan_limits_are_reached (const RowanLimits *self, guint64 nodes)
{
  return (self->stop != NULL && g_atomic_int_get (self->stop) != 0) ||
         (self->max_nodes != 0 && nodes >= self->max_nodes) ||
         (self->deadline_us != 0 && g_get_monotonic_time () >= self->deadline_us);
}

gint64
rowan_limits_get_elapsed_ms (const RowanLimits *self)
{
  return (g_get_monotonic_time () - self->start_us) / US_PER_MS;
}
