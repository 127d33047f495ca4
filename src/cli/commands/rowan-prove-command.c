/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-json-search.h"
#include "cli/rowan-options-budget.h"
#include "cli/terminal/rowan-terminal.h"
#include "engine/rowan-engine.h"
#include "model/study/rowan-prover.h"
#include "model/wording/rowan-analysis-text.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  /* Translators: keep the words “fours” and “threats” in the brackets as they are. */
  { "by", "fours|threats", N_ ("The kind of win (default “threats”, which includes “fours”)") },
  { "side", "first|second",
    N_ ("Whose win, as if it were their turn (default: the side to move)") },
  { "time-ms", "T", N_ ("Give up after T milliseconds (default 10000)") },
  ROWAN_HASH_OPTION,
  { "json", NULL, N_ ("Print JSON") },
  { NULL },
};

static const char *const kinds[] = {
  [ROWAN_WIN_BY_FOURS] = "fours", [ROWAN_WIN_BY_THREATS] = "threats"
};

/* Leaves *@choice alone if the option was not given. */
static gboolean
choose (const RowanOptions *given,
        const char *option,
        const char *const words[2],
        int *choice,
        GError **error)
{
  const char *text = rowan_options_get_text (given, option);

  if (text == NULL)
    return TRUE;

  for (*choice = 0; *choice < 2; ++*choice)
    if (g_ascii_strcasecmp (text, words[*choice]) == 0)
      return TRUE;

  /* Translators: an option's name, and the two words that it takes. */
  return rowan_options_refuse (error, _ ("--%s takes “%s” or “%s”"), option, words[0], words[1]);
}

static void
send_json (const RowanProof *proof, RowanSide side, RowanWinKind kind)
{
  static const char *const results[] = {
    [ROWAN_PROOF_UNKNOWN] = "timeout", [ROWAN_PROOF_NONE] = "none", [ROWAN_PROOF_FOUND] = "win"
  };
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  rowan_json_add_text (json, "result", results[proof->status]);
  rowan_json_add_text (json, "side", rowan_side_get_id (side));
  rowan_json_add_text (json, "by", kinds[kind]);
  rowan_json_add_int (json, "turns", rowan_proof_count_turns (proof));
  rowan_json_add_moves (json, "line", proof->moves, proof->n_moves);
  rowan_json_add_int (json, "nodes", (gint64) proof->nodes);
  rowan_json_add_int (json, "time_ms", proof->elapsed_ms);
  json_builder_end_object (json);
  rowan_json_send (json);
}

static void
print_proof (const RowanProof *proof, RowanSide side, RowanWinKind kind)
{
  g_autofree char *sentence = rowan_describe_proof (proof, side, kind);

  rowan_terminal_say ("%s", sentence);
  for (int i = 0; i < proof->n_moves; i++)
    g_print ("%s%c", rowan_move_name (proof->moves[i]).text, i + 1 < proof->n_moves ? ' ' : '\n');
}

static gboolean
run (RowanOptions *given, GError **error)
{
  const char *const sides[] = { rowan_side_get_id (ROWAN_SIDE_FIRST),
                                rowan_side_get_id (ROWAN_SIDE_SECOND) };
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL);
  int kind = ROWAN_WIN_BY_THREATS;
  int side = ROWAN_SIDE_NONE;
  int time_ms = ROWAN_PROVER_DEFAULT_MS;
  RowanPosition position;
  RowanProof proof;

  if (!choose (given, "by", kinds, &kind, error) || !choose (given, "side", sides, &side, error) ||
      !rowan_options_get_int (given, "time-ms", 0, G_MAXINT, &time_ms, error) ||
      !rowan_options_get_int (given, "hash-mb", 1, ROWAN_MAX_TABLE_MB, &budget.table_mb, error) ||
      !rowan_options_load_position (given, &position, error) ||
      !rowan_outcome_check_unfinished (position.outcome, error))
    return FALSE;

  if (side == ROWAN_SIDE_NONE)
    side = (int) position.side_to_move;

  budget.turn_ms = time_ms;
  rowan_engine_prove (engine, &position, side, kind, &budget, NULL, &proof);
  (rowan_options_has (given, "json") ? send_json : print_proof) (&proof, side, kind);
  return TRUE;
}

const RowanCommand rowan_prove_command = {
  "prove", N_ ("Find a forced win, or show that there is none"), ROWAN_TAKES_GAME, options, run,
};
