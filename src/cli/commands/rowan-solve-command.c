/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-options-budget.h"
#include "cli/terminal/rowan-terminal.h"
#include "engine/rowan-engine.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>

/* A position that is solved sooner than this shows no progress. */
#define PATIENCE_MS 1000

static const RowanOption options[] = {
  ROWAN_THREADS_OPTION,
  ROWAN_HASH_OPTION,
  ROWAN_NO_BOOK_OPTION,
  { "time-ms", "T", N_ ("Give up on a position after T milliseconds, and report an estimate") },
  { NULL },
};

typedef struct
{
  RowanEngine *engine;
  RowanRules rules;
  RowanBudget budget;
  gboolean shows_progress;
} Session;

static void
progress_cb (const RowanSearchResult *so_far, gpointer data)
{
  Session *self = data;

  if (so_far->elapsed_ms < PATIENCE_MS)
    return;

  self->shows_progress = TRUE;
  /* Translators: the progress of a long search: its seconds, and its positions in millions. */
  rowan_terminal_show_progress (_ ("Solving… %.0f s, %.1f million positions"),
                                (double) so_far->elapsed_ms / 1e3, (double) so_far->nodes / 1e6);
}

/* Standard output is for exact scores alone, so anything less is told as a failure. */
static gboolean
give_up (Session *self, const RowanPosition *position, RowanScore score, GError **error)
{
  RowanBudget budget = rowan_budget_for_level (ROWAN_MAX_LEVEL - 1);
  RowanSearchResult result;

  if (score.kind == ROWAN_SCORE_ESTIMATE)
    {
      rowan_engine_search (self->engine, position, &budget, NULL, &result);
      score = result.best.score;
    }

  if (score.kind == ROWAN_SCORE_ESTIMATE)
    rowan_fail (error, ROWAN_ERROR_TOO_LARGE,
                _ ("Not solved in time; the estimate is %d, on a scale from %d to %d"), score.value,
                -ROWAN_MAX_ESTIMATE, ROWAN_MAX_ESTIMATE);
  else if (score.value >= 0)
    rowan_fail (error, ROWAN_ERROR_TOO_LARGE, _ ("Not solved in time; the score is at least %d"),
                score.value);
  else
    rowan_fail (error, ROWAN_ERROR_TOO_LARGE, _ ("Not solved in time; the score is at most %d"),
                score.value);
  return FALSE;
}

static gboolean
solve_line (Session *self, const char *line, GError **error)
{
  RowanEngineWatch watch = { .progress = progress_cb, .user_data = self };
  RowanPosition position;
  RowanScore score;

  rowan_position_init (&position, &self->rules);
  if (!rowan_notation_play (&position, line, error))
    return FALSE;
  if (!rowan_outcome_check_unfinished (position.outcome, error))
    return FALSE;

  self->shows_progress = FALSE;
  score = rowan_engine_solve (self->engine, &position, &self->budget, &watch);
  if (self->shows_progress)
    rowan_terminal_end_progress ();
  if (score.kind != ROWAN_SCORE_EXACT)
    return give_up (self, &position, score, error);

  rowan_terminal_send ("%s %d", line, score.value);
  return TRUE;
}

static gboolean
run (RowanOptions *given, GError **error)
{
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  Session self = { engine };
  gboolean solved_all = TRUE;

  if (!rowan_options_get_rules (given, &self.rules, error) ||
      !rowan_options_get_resources (given, &self.budget, error))
    return FALSE;
  if (!rowan_options_has (given, "time-ms"))
    self.budget.turn_ms = ROWAN_NO_TIME_LIMIT;

  /* The same input should take the same time. */
  self.budget.has_seed = TRUE;

  for (guint number = 1; !ferror (stdout); number++)
    {
      g_autofree char *line = rowan_terminal_read_line (stdin);
      g_autoptr (GError) problem = NULL;

      if (line == NULL)
        break;

      if (!solve_line (&self, line, &problem))
        {
          /* Translators: a line of the input, by its number, and what is wrong with it. */
          rowan_terminal_warn (_ ("Line %u: %s"), number, problem->message);
          solved_all = FALSE;
        }
    }

  return solved_all;
}

const RowanCommand rowan_solve_command = {
  "solve",
  N_ ("Print the exact score of each position on standard input"),
  ROWAN_TAKES_RULES,
  options,
  run,
};
