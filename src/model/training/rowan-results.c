/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/training/rowan-results.h"

static GDate
find_first_day (GDate date, RowanPeriod period)
{
  if (period == ROWAN_PERIOD_MONTH)
    g_date_set_day (&date, 1);
  else if (period == ROWAN_PERIOD_WEEK)
    g_date_subtract_days (&date, g_date_get_weekday (&date) - G_DATE_MONDAY);
  return date;
}

static GArray *
add_up (const GArray *results, RowanPeriod period)
{
  GArray *sums = g_array_new (FALSE, FALSE, sizeof (RowanPeriodTally));

  for (guint i = 0; i < results->len; i++)
    {
      const RowanPastResult *result = &g_array_index (results, RowanPastResult, i);
      RowanPeriodTally next = { find_first_day (result->date, period) };
      RowanPeriodTally *sum;

      if (sums->len == 0 ||
          g_date_compare (&g_array_index (sums, RowanPeriodTally, sums->len - 1).first_day,
                          &next.first_day) != 0)
        g_array_append_val (sums, next);

      sum = &g_array_index (sums, RowanPeriodTally, sums->len - 1);
      sum->tally.wins += result->tally.wins;
      sum->tally.draws += result->tally.draws;
      sum->tally.losses += result->tally.losses;
    }

  return sums;
}

GArray *
rowan_results_add_up (const GArray *results, guint most, RowanPeriod *period)
{
  for (*period = ROWAN_PERIOD_DAY;; ++*period)
    {
      GArray *sums = add_up (results, *period);

      if (sums->len <= most || *period == ROWAN_PERIOD_MONTH)
        return g_array_remove_range (sums, 0, sums->len - MIN (sums->len, most));
      g_array_unref (sums);
    }
}
