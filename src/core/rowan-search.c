/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rowan-search.h"

RowanBudget
rowan_budget_for_level (int level)
{
  return (RowanBudget){
    .level = level,
    .turn_ms = ROWAN_DEFAULT_TURN_MS,
    .clock_left_ms = ROWAN_NO_TIME_LIMIT,
    .threads = 1,
    .table_mb = ROWAN_DEFAULT_TABLE_MB,
    .use_book = TRUE,
    .n_candidates = 1,
  };
}
