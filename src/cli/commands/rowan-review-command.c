/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-json-search.h"
#include "cli/rowan-options-budget.h"
#include "model/rowan-observe.h"
#include "model/study/rowan-review.h"
#include "model/wording/rowan-moment-text.h"
#include "model/wording/rowan-score-text.h"

#include <glib/gi18n.h>
#include <unistd.h>

static const RowanOption options[] = {
  ROWAN_ENGINE_OPTION,
  { "json", NULL, N_ ("Print JSON") },
  { NULL },
};

static void
add_turn (JsonBuilder *builder, const RowanNode *node)
{
  const RowanCandidate *played = &node->verdict->played;
  const RowanCandidate *best = &node->verdict->best;

  json_builder_begin_object (builder);
  rowan_json_add_int (builder, "number", node->turn);
  rowan_json_add_text (builder, "side", rowan_side_get_id (node->side));
  rowan_json_add_moves (builder, "cells", played->turn.moves, played->turn.n_moves);
  rowan_json_add_moves (builder, "best", best->turn.moves, best->turn.n_moves);
  rowan_json_add_text (builder, "grade", rowan_grade_get_id (node->verdict->grade));
  rowan_json_add_double (builder, "value", rowan_verdict_get_value (node->verdict, node->side));
  rowan_json_add_score (builder, "score", played->score);
  rowan_json_add_score (builder, "best_score", best->score);
  rowan_json_add_moves (builder, "line", played->line, played->line_length);
  rowan_json_add_moves (builder, "best_line", best->line, best->line_length);
  json_builder_end_object (builder);
}

static void
add_moment (JsonBuilder *builder, const RowanMoment *moment)
{
  g_autofree char *heading = rowan_describe_moment (moment, ROWAN_SIDE_NONE);
  g_autofree char *text = rowan_explain_moment (moment);

  json_builder_begin_object (builder);
  rowan_json_add_int (builder, "turn", moment->turn);
  rowan_json_add_text (builder, "side", rowan_side_get_id (moment->position.side_to_move));
  rowan_json_add_text (builder, "kind", rowan_moment_kind_get_id (moment->kind));
  rowan_json_add_moves (builder, "cells", moment->better.moves, moment->better.n_moves);

  rowan_json_open_array (builder, "pattern");
  for (int i = 0; i < moment->pattern.n_cells; i++)
    json_builder_add_string_value (builder, rowan_cell_name (moment->pattern.cells[i]).text);
  json_builder_end_array (builder);

  rowan_json_add_text (builder, "pattern_kind", rowan_pattern_kind_get_id (moment->pattern.kind));
  rowan_json_add_text (builder, "heading", heading);
  rowan_json_add_text (builder, "text", text);
  json_builder_end_object (builder);
}

static void
print_json (RowanReview *review, const RowanRecord *record)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GArray) moments = rowan_moments_find (record);
  RowanNodeId deciding = rowan_review_find_deciding_turn (review);

  json_builder_begin_object (builder);
  rowan_json_open_array (builder, "turns");
  for (guint i = 0; i < rowan_review_count_turns (review); i++)
    add_turn (builder, rowan_record_get_node (record, rowan_review_get_turn (review, i)));
  json_builder_end_array (builder);

  if (deciding != ROWAN_NO_NODE)
    rowan_json_add_int (builder, "deciding_turn", rowan_record_get_node (record, deciding)->turn);
  else
    rowan_json_add_text (builder, "deciding_turn", NULL);

  rowan_json_open_array (builder, "moments");
  for (guint i = 0; i < moments->len; i++)
    add_moment (builder, &g_array_index (moments, RowanMoment, i));
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  rowan_json_send (builder);
}

static void
print_turn (const RowanRules *rules, const RowanNode *node)
{
  const RowanVerdict *verdict = node->verdict;
  g_autofree char *cells = rowan_turn_to_label (&verdict->played.turn);
  g_autofree char *score = rowan_describe_score (verdict->played.score);
  g_autofree char *remark = rowan_describe_verdict (verdict);
  g_autofree char *line = rowan_describe_line (&verdict->played, verdict->played.turn.n_moves);

  g_print ("%3d. %s %s%s: %s (%s)\n", node->turn, rowan_rules_get_side_name (rules, node->side),
           cells, rowan_grade_get_symbol (verdict->grade), rowan_verdict_get_name (verdict), score);
  if (verdict->grade >= ROWAN_GRADE_INACCURACY)
    g_print ("     %s\n", remark);

  if (rowan_grade_is_error (verdict->grade) && *line != '\0')
    {
      /* Translators: %s is a list of moves, such as "d1 d2 e1". */
      g_autofree char *sequel = g_strdup_printf (_ ("It could go on: %s"), line);

      g_print ("     %s\n", sequel);
    }
}

static void
print_moments (const RowanRecord *record)
{
  g_autoptr (GArray) moments = rowan_moments_find_lessons (record, ROWAN_SIDE_NONE);

  for (guint i = 0; i < moments->len; i++)
    {
      const RowanMoment *moment = &g_array_index (moments, RowanMoment, i);
      g_autofree char *heading = rowan_describe_moment (moment, ROWAN_SIDE_NONE);
      g_autofree char *text = rowan_explain_moment (moment);
      /* Translators: %s is a sentence, such as "Red needed to block here." */
      g_autofree char *title = g_strdup_printf (_ ("Turn %d: %s"), moment->turn, heading);

      g_print ("\n%s\n     %s\n", title, text);
    }
}

static void
print_text (RowanReview *review, const RowanRecord *record)
{
  RowanNodeId deciding = rowan_review_find_deciding_turn (review);

  for (guint i = 0; i < rowan_review_count_turns (review); i++)
    print_turn (rowan_record_get_rules (record),
                rowan_record_get_node (record, rowan_review_get_turn (review, i)));

  if (deciding != ROWAN_NO_NODE)
    {
      g_autofree char *text = g_strdup_printf (_ ("Turn %d decided the game."),
                                               rowan_record_get_node (record, deciding)->turn);

      g_print ("\n%s\n", text);
    }

  print_moments (record);
}

static void
show_progress_cb (RowanReview *review)
{
  g_printerr ("\r\033[K");
  if (rowan_review_is_busy (review))
    g_printerr (_ ("Turns graded: %u of %u"), rowan_review_count_graded (review),
                rowan_review_count_turns (review));
}

static void
failed_cb (RowanReview *review, const GError *problem, GError **error)
{
  g_propagate_error (error, g_error_copy (problem));
}

static gboolean
run (RowanOptions *given, GError **error)
{
  g_autoptr (RowanSavedGame) game = rowan_options_load_game (given, error);
  g_autoptr (RowanGameModel) model = NULL;
  g_autoptr (RowanReview) review = NULL;
  g_autoptr (RowanSearcher) engine = NULL;

  if (game == NULL || (rowan_options_has (given, "engine") &&
                       (engine = rowan_options_create_searcher (given, error)) == NULL))
    return FALSE;

  model = rowan_game_model_new (rowan_record_get_rules (game->record));
  rowan_game_model_take_record (model, g_steal_pointer (&game->record), ROWAN_ROOT);
  review = rowan_review_new (model, NULL);
  rowan_review_set_engine (review, engine);
  g_signal_connect (review, "failed", G_CALLBACK (failed_cb), (gpointer) error);
  if (isatty (STDERR_FILENO))
    {
      rowan_observe (model, "node-changed", show_progress_cb, review);
      g_signal_connect (review, "notify::busy", G_CALLBACK (show_progress_cb), NULL);
    }

  rowan_review_start (review);
  while (rowan_review_is_busy (review))
    g_main_context_iteration (NULL, TRUE);
  if (rowan_review_count_graded (review) < rowan_review_count_turns (review))
    return FALSE;

  if (rowan_options_has (given, "json"))
    print_json (review, rowan_game_model_get_record (model));
  else
    print_text (review, rowan_game_model_get_record (model));
  return TRUE;
}

const RowanCommand rowan_review_command = {
  "review",
  N_ ("Grade every turn of a game, and say what to learn from it"),
  ROWAN_TAKES_GAME,
  options,
  run,
};
