/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the search for forced wins, or with --best the top level, on a file of problems. Each line
 * has the first player's cells, the second's, and "first" or "second" to move, between tabs. */

#include "engine/engine-test.h"

#include <stdlib.h>

static char *rules_id;
static gboolean by_threats;
static gboolean uses_best;
static int turn_ms = 300;

static RowanProof
attempt (const RowanPosition *position)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  RowanSearchResult result;
  RowanProof proof;

  budget.turn_ms = turn_ms;
  if (!uses_best)
    {
      rowan_engine_prove (engine, position, position->side_to_move,
                          by_threats ? ROWAN_WIN_BY_THREATS : ROWAN_WIN_BY_FOURS, &budget, NULL,
                          &proof);
      return proof;
    }

  rowan_engine_search (engine, position, &budget, NULL, &result);
  return (RowanProof){ rowan_score_is_win (result.best.score) ? ROWAN_PROOF_FOUND
                                                              : ROWAN_PROOF_UNKNOWN,
                       .n_moves = result.best.line_length, .nodes = result.nodes,
                       .elapsed_ms = result.elapsed_ms };
}

int
main (int argc, char **argv)
{
  static const char *const words[] = { "unknown", "none", "found" };
  const GOptionEntry entries[] = {
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules_id, "The game, if not Renju", "NAME" },
    { "threats", 0, 0, G_OPTION_ARG_NONE, &by_threats, "Allow threats as well as fours" },
    { "best", 0, 0, G_OPTION_ARG_NONE, &uses_best, "Ask the top level for its move" },
    { "time-ms", 0, 0, G_OPTION_ARG_INT, &turn_ms, "The limit for each problem", "T" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("PROBLEMS");
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  RowanGame game = ROWAN_GAME_RENJU;
  int counts[G_N_ELEMENTS (words)] = { 0 };
  gint64 total_ms = 0;
  gint64 longest_ms = 0;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc != 2 ||
      (rules_id != NULL && !rowan_game_parse (rules_id, &game, NULL)) ||
      !g_file_get_contents (argv[1], &text, NULL, NULL))
    {
      g_printerr ("Give a file of problems; see --help\n");
      return EXIT_FAILURE;
    }

  lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);
      RowanRules rules = rowan_rules_for_game (game);
      RowanPosition position;
      RowanProof proof;

      if (lines[i][0] == '#' || g_strv_length (fields) < 3)
        continue;

      position = engine_test_set_up (rules, fields);
      proof = attempt (&position);
      g_print ("line %d: %s, %d moves, %" G_GUINT64_FORMAT " nodes, %" G_GINT64_FORMAT " ms\n",
               i + 1, words[proof.status], proof.n_moves, proof.nodes, proof.elapsed_ms);
      counts[proof.status]++;
      total_ms += proof.elapsed_ms;
      if (proof.status != ROWAN_PROOF_UNKNOWN)
        longest_ms = MAX (longest_ms, proof.elapsed_ms);
    }

  g_print ("%d found, %d have none, %d unknown; %" G_GINT64_FORMAT
           " ms in all, the longest answer %" G_GINT64_FORMAT " ms\n",
           counts[ROWAN_PROOF_FOUND], counts[ROWAN_PROOF_NONE], counts[ROWAN_PROOF_UNKNOWN],
           total_ms, longest_ms);
  return EXIT_SUCCESS;
}
