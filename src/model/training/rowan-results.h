/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct
{
  guint wins;
  guint draws;
  guint losses;
} RowanTally;

static inline guint
rowan_tally_count (RowanTally self)
{
  return self.wins + self.draws + self.losses;
}

/* One of the latest results. */
typedef struct
{
  GDate date;
  int level;
  RowanTally tally; /* of this one game */
  gboolean helped;
} RowanPastResult;

typedef enum
{
  ROWAN_PERIOD_DAY,
  ROWAN_PERIOD_WEEK,
  ROWAN_PERIOD_MONTH,
} RowanPeriod;

typedef struct
{
  GDate first_day;
  RowanTally tally;
} RowanPeriodTally;

/* Adds up RowanPastResults, with help or without, by the shortest @period of which at most @most
 * hold them all; failing that, it keeps the latest months. Returns RowanPeriodTallies, the oldest
 * first, and none for a time without games. */
GArray *rowan_results_add_up (const GArray *results, guint most, RowanPeriod *period);
