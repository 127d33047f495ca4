/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-json-search.h"
#include "cli/rowan-options-budget.h"
#include "cli/terminal/rowan-terminal.h"
#include "model/players/rowan-computer.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/study/rowan-analysis.h"
#include "model/wording/rowan-analysis-text.h"
#include "model/wording/rowan-score-text.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

static const RowanOption options[] = {
  { "lines", "N", N_ ("How many of the best turns to show, from 1 to 10 (default 3)") },
  { "time-ms", "T", N_ ("How long to search, in milliseconds (default 2000)") },
  { "until-stopped", NULL, N_ ("Search until Ctrl+C, or until all is proved") },
  ROWAN_THREADS_OPTION,
  ROWAN_HASH_OPTION,
  ROWAN_NO_BOOK_OPTION,
  ROWAN_ENGINE_OPTION,
  { "json", NULL, N_ ("Print JSON") },
  { NULL },
};

typedef struct
{
  RowanSearchResult result;
  GError *error;
} Answer;

static void
progressed_cb (Answer *self, const RowanSearchResult *so_far)
{
  g_autofree char *effort = rowan_describe_effort (so_far, TRUE);
  g_autofree char *chances = rowan_describe_chances (so_far->best.score);
  g_autofree char *turn = rowan_turn_to_label (&so_far->best.turn);

  self->result = *so_far;
  rowan_terminal_show_progress ("%s %s · %s", turn, chances, effort);
}

static void
failed_cb (Answer *self, const GError *error)
{
  self->error = g_error_copy (error);
}

static gboolean
interrupted_cb (gpointer computer)
{
  rowan_computer_hurry (computer);
  return G_SOURCE_CONTINUE;
}

static void
search (Answer *self,
        RowanSearcher *searcher,
        const RowanPosition *position,
        const RowanBudget *budget)
{
  g_autoptr (RowanComputer) computer = rowan_computer_new (searcher);
  /* Another engine cannot be hurried, so there Ctrl+C just ends the program. */
  guint interrupt_id = ROWAN_IS_THREAD_SEARCHER (searcher)
                           ? g_unix_signal_add (SIGINT, interrupted_cb, computer)
                           : 0;

  g_signal_connect_swapped (computer, "progressed", G_CALLBACK (progressed_cb), self);
  g_signal_connect_swapped (computer, "answered", G_CALLBACK (progressed_cb), self);
  g_signal_connect_swapped (computer, "failed", G_CALLBACK (failed_cb), self);
  rowan_computer_ask (computer, position, budget, 0);
  while (rowan_computer_is_busy (computer))
    g_main_context_iteration (NULL, TRUE);

  g_clear_handle_id (&interrupt_id, g_source_remove);
  rowan_terminal_end_progress ();
}

static void
send_json (const RowanPosition *position, const RowanSearchResult *result, gboolean has_scores)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_object (json);
  rowan_json_add_text (json, "to_move", rowan_side_get_id (position->side_to_move));
  rowan_json_add_int (json, "depth", result->depth);
  rowan_json_add_int (json, "nodes", (gint64) result->nodes);
  rowan_json_add_int (json, "time_ms", result->elapsed_ms);
  rowan_json_open_array (json, "lines");
  for (int i = 0; i < result->n_candidates; i++)
    {
      const RowanCandidate *candidate = &result->candidates[i];

      json_builder_begin_object (json);
      rowan_json_add_moves (json, "cells", candidate->turn.moves, candidate->turn.n_moves);
      if (has_scores)
        {
          rowan_json_add_score (json, "score", candidate->score);
          rowan_json_add_int (json, "chances", rowan_score_get_percent (candidate->score));
        }
      rowan_json_add_moves (json, "line", candidate->line, candidate->line_length);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  json_builder_end_object (json);
  rowan_json_send (json);
}

static void
print_lines (const RowanPosition *position, const RowanSearchResult *result, gboolean has_scores)
{
  g_autofree char *effort = rowan_describe_effort (result, TRUE);
  g_autofree char *heading = g_strdup_printf (
      /* Translators: above the lines that the analysis found; %s is a side, such as Red. */
      _ ("Best for %s"), rowan_rules_get_side_name (&position->rules, position->side_to_move));

  rowan_terminal_say ("%s · %s", heading, effort);
  for (int i = 0; i < result->n_candidates; i++)
    {
      g_autofree char *chances = rowan_describe_chances (result->candidates[i].score);
      g_autofree char *line = rowan_describe_line (&result->candidates[i], 0);

      g_print ("%2d. %-10s %s\n", i + 1, has_scores ? chances : "", line);
    }
}

static gboolean
read_budget (const RowanOptions *given, RowanBudget *budget, GError **error)
{
  if (!rowan_options_get_resources (given, budget, error))
    return FALSE;

  budget->explains = TRUE;
  budget->n_candidates = ROWAN_ANALYSIS_DEFAULT_LINES;
  if (rowan_options_has (given, "until-stopped"))
    {
      if (rowan_options_has (given, "time-ms") || rowan_options_has (given, "engine"))
        return rowan_options_refuse (
            error, _ ("--until-stopped goes with neither --time-ms nor --engine"));
      budget->turn_ms = ROWAN_NO_TIME_LIMIT;
    }

  return rowan_options_get_int (given, "lines", 1, ROWAN_ANALYSIS_MAX_LINES, &budget->n_candidates,
                                error);
}

static gboolean
run (RowanOptions *given, GError **error)
{
  g_autoptr (RowanSearcher) searcher = NULL;
  Answer answer = { 0 };
  RowanPosition position;
  RowanBudget budget;
  gboolean has_scores;

  if (!read_budget (given, &budget, error) ||
      (searcher = rowan_options_create_searcher (given, error)) == NULL ||
      !rowan_options_load_position (given, &position, error) ||
      !rowan_outcome_check_unfinished (position.outcome, error))
    return FALSE;

  search (&answer, searcher, &position, &budget);
  if (answer.error != NULL)
    {
      g_propagate_error (error, answer.error);
      return FALSE;
    }

  has_scores = ROWAN_IS_THREAD_SEARCHER (searcher) || answer.result.depth > 0;
  (rowan_options_has (given, "json") ? send_json : print_lines) (&position, &answer.result,
                                                                 has_scores);
  return TRUE;
}

const RowanCommand rowan_analyse_command = {
  "analyse", N_ ("Print the best turns with their scores and lines"), ROWAN_TAKES_GAME, options,
  run,
};
