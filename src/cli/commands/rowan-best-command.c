/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-options-budget.h"
#include "cli/terminal/rowan-terminal.h"
#include "engine/rowan-engine.h"
#include "model/study/rowan-hint.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  ROWAN_LEVEL_OPTION,
  ROWAN_TIME_OPTION,
  ROWAN_THREADS_OPTION,
  ROWAN_HASH_OPTION,
  ROWAN_NO_BOOK_OPTION,
  ROWAN_SEED_OPTION,
  { "explain", NULL, N_ ("Also print the reason, the score and the expected line") },
  { NULL },
};

static void
explain (const RowanPosition *position, const RowanSearchResult *result)
{
  const RowanCandidate *best = &result->best;
  g_autofree char *reason = rowan_hint_dup_reason (position, best);
  g_autoptr (GString) line = g_string_new ("line");

  for (int i = 0; i < best->line_length; i++)
    g_string_append_printf (line, " %s", rowan_move_name (best->line[i]).text);

  rowan_terminal_send ("reason %s", reason);
  rowan_terminal_send ("score %s %d", rowan_score_kind_get_id (best->score.kind),
                       best->score.value);
  rowan_terminal_send ("%s", line->str);
  rowan_terminal_send ("depth %d", result->depth);
  rowan_terminal_send ("nodes %" G_GUINT64_FORMAT, result->nodes);
  rowan_terminal_send ("time-ms %" G_GINT64_FORMAT, result->elapsed_ms);
}

static gboolean
run (RowanOptions *given, GError **error)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  g_autofree char *cells = NULL;
  RowanSearchResult result;
  RowanPosition position;
  RowanBudget budget;

  if (!rowan_options_get_budget (given, &budget, error) ||
      !rowan_options_load_position (given, &position, error) ||
      !rowan_outcome_check_unfinished (position.outcome, error))
    return FALSE;

  budget.explains = rowan_options_has (given, "explain");
  rowan_engine_search (engine, &position, &budget, NULL, &result);
  cells = rowan_turn_to_string (&result.best.turn);
  rowan_terminal_send ("%s", cells);

  if (rowan_options_has (given, "explain"))
    explain (&position, &result);
  else if (budget.level == ROWAN_MAX_LEVEL && result.best.score.kind == ROWAN_SCORE_ESTIMATE &&
           rowan_engine_aims_to_solve (&position))
    rowan_terminal_warn (
        _ ("This move rests on an estimate: the position was not solved in time."));

  return TRUE;
}

const RowanCommand rowan_best_command = {
  "best", N_ ("Print the computer’s turn in a position"), ROWAN_TAKES_GAME, options, run,
};
