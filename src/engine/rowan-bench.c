/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-bench.h"

#include "engine/common/rowan-pages.h"
#include "engine/exact/rowan-win-in-n.h"
#include "engine/rowan-engine.h"
#include "engine/rowan-methods.h"
#include "engine/search/rowan-deepening.h"

#define TABLE_MB 16

static guint64
run_deepening (const RowanPosition *position, const RowanBudget *budget, int turns)
{
  g_autoptr (RowanHashTable) table = rowan_hash_table_new (TABLE_MB * ROWAN_MEGABYTE);
  RowanLevel level = *rowan_level_get (ROWAN_MAX_LEVEL, &position->rules);
  RowanSearchResult result = { 0 };
  RowanJob job = { position, &level,         rowan_method_choose (position, &level),
                   table,    .n_threads = 1, .n_candidates = 1 };

  level.max_turns = turns;
  job.limits = rowan_limits_start (budget, position, NULL);
  rowan_job_run (&job, rowan_deepening_run, &result);
  return result.nodes;
}

static guint64
run_to_the_end (const RowanPosition *position, const RowanBudget *budget, int turns)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanSearchResult result;

  rowan_engine_search (engine, position, budget, NULL, &result);
  return result.nodes;
}

static guint64
run_win_in_n (const RowanPosition *position, const RowanBudget *budget, int turns)
{
  g_autoptr (RowanWinInN) prover = rowan_win_in_n_new (position, position->side_to_move, 0, NULL);

  rowan_win_in_n_wins (prover, turns);
  return rowan_win_in_n_get_nodes (prover);
}

static const struct
{
  const char *name;
  RowanGame game;
  guint64 (*run) (const RowanPosition *position, const RowanBudget *budget, int turns);
  int turns;
  const char *moves;
} runs[] = {
  { "connect4", ROWAN_GAME_CONNECT4, run_to_the_end, 0, "d1 d2 d3 c1 c2 e1" },
  { "connect6", ROWAN_GAME_CONNECT6, run_deepening, 3, "j10 k11 i11" },
  { "connect6", ROWAN_GAME_CONNECT6, run_deepening, 3, "j10 k9 h10 i11 k11 j11 l12 h12 g13" },
  { "gomoku", ROWAN_GAME_GOMOKU, run_deepening, 9, "h8 i9 j7 i7" },
  { "gomoku-exact", ROWAN_GAME_GOMOKU_EXACT, run_deepening, 9, "h8 h9 j10 i9 g9 j8" },
  { "renju", ROWAN_GAME_RENJU, run_deepening, 9, "h8 i9 j6 i7 i8 g8" },
  { "tictactoe", ROWAN_GAME_TICTACTOE, run_deepening, 9, "" },
  { "gravity", ROWAN_GAME_CONNECT4, run_deepening, 14, "d1 d2 d3 c1 c2 e1" },
  { "minimax", ROWAN_GAME_TICTACTOE, run_to_the_end, 0, "" },
  { "win-in-n", ROWAN_GAME_GOMOKU, run_win_in_n, 5, "h8 i9 j7 i7" },
};

int
rowan_bench_count_runs (void)
{
  return G_N_ELEMENTS (runs);
}

RowanBenchRun
rowan_bench_run (int index)
{
  g_auto (GStrv) words = g_strsplit (runs[index].moves, " ", -1);
  RowanRules rules = rowan_rules_for_game (runs[index].game);
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  gint64 start_us = g_get_monotonic_time ();
  RowanPosition position;
  RowanCell cell;
  guint64 nodes;

  /* Tic-tac-toe is over too soon to time, so minimax gets four in a row on 5 × 4. */
  if (runs[index].run == run_to_the_end && !rules.gravity)
    {
      rules.columns = 5;
      rules.rows = rules.win_length = 4;
    }

  rowan_position_init (&position, &rules);
  for (char **word = words; *word != NULL && rowan_cell_parse (*word, &cell); word++)
    rowan_position_apply (&position, rowan_stone_at (cell));

  budget.turn_ms = ROWAN_NO_TIME_LIMIT;
  budget.table_mb = TABLE_MB;
  budget.use_book = FALSE;
  budget.has_seed = TRUE;
  nodes = runs[index].run (&position, &budget, runs[index].turns);
  return (RowanBenchRun){ runs[index].name, nodes, g_get_monotonic_time () - start_us };
}
