/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-bench.h"

#include "engine/search/rowan-deepening.h"

#define TABLE_BYTES ((gsize) 16 * 1024 * 1024)

static const struct
{
  RowanGame game;
  int turns;
  const char *moves;
} runs[] = {
  { ROWAN_GAME_CONNECT4, 14, "d1 d2 d3 c1 c2 e1" },
  { ROWAN_GAME_CONNECT6, 3, "j10 k11 i11" },
  { ROWAN_GAME_CONNECT6, 3, "j10 k9 h10 i11 k11 j11 l12 h12 g13" },
  { ROWAN_GAME_GOMOKU, 9, "h8 i9 j7 i7" },
  { ROWAN_GAME_GOMOKU_EXACT, 9, "h8 h9 j10 i9 g9 j8" },
  { ROWAN_GAME_RENJU, 9, "h8 i9 j6 i7 i8 g8" },
  { ROWAN_GAME_TICTACTOE, 9, "" },
};

int
rowan_bench_count_runs (void)
{
  return G_N_ELEMENTS (runs);
}

RowanBenchRun
rowan_bench_run (int index)
{
  g_autoptr (RowanHashTable) table = rowan_hash_table_new (TABLE_BYTES);
  g_auto (GStrv) words = g_strsplit (runs[index].moves, " ", -1);
  RowanRules rules = rowan_rules_for_game (runs[index].game);
  RowanLevel level = *rowan_level_get (ROWAN_MAX_LEVEL);
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  RowanSearchResult result = { 0 };
  RowanPosition position;
  RowanJob job = { &position, &level,         rowan_variant_for_rules (&rules),
                   table,     .n_threads = 1, .n_candidates = 1 };
  RowanCell cell;

  rowan_position_init (&position, &rules);
  for (char **word = words; *word != NULL && rowan_cell_parse (*word, &cell); word++)
    rowan_position_apply (&position, rowan_stone_at (cell));

  level.max_turns = runs[index].turns;
  budget.turn_ms = ROWAN_NO_TIME_LIMIT;
  job.limits = rowan_limits_start (&budget, &position, NULL);
  rowan_job_run (&job, rowan_deepening_run, &result);

  return (RowanBenchRun){ rules, result.nodes, g_get_monotonic_time () - job.limits.start_us };
}
