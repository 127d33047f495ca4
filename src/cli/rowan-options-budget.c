/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rowan-options-budget.h"

gboolean
rowan_options_get_resources (const RowanOptions *self, RowanBudget *budget, GError **error)
{
  int turn_ms = ROWAN_DEFAULT_TURN_MS;

  *budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  if (!rowan_options_get_int (self, "time-ms", 0, G_MAXINT, &turn_ms, error))
    return FALSE;

  budget->turn_ms = turn_ms;
  budget->use_book = !rowan_options_has (self, "no-book");

  return rowan_options_get_int (self, "threads", 1, ROWAN_MAX_THREADS, &budget->threads, error) &&
         rowan_options_get_int (self, "hash-mb", 1, ROWAN_MAX_TABLE_MB, &budget->table_mb, error);
}

gboolean
rowan_options_get_budget (const RowanOptions *self, RowanBudget *budget, GError **error)
{
  if (!rowan_options_get_resources (self, budget, error))
    return FALSE;

  budget->has_seed = rowan_options_has (self, "seed");
  return rowan_options_get_int (self, "level", ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL, &budget->level,
                                error) &&
         rowan_options_get_seed (self, &budget->seed, error);
}
