/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-json-search.h"
#include "cli/terminal/rowan-terminal.h"
#include "model/library/rowan-library-scan.h"
#include "model/wording/rowan-summary-text.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  { "own", NULL, N_ ("Count only your own games, and none that were added") },
  { "list", "N", N_ ("Also list up to N of the games") },
  { "json", NULL, N_ ("Print JSON") },
  { NULL },
};

#define MAX_LISTED 10000

static void
add_tally (JsonBuilder *json, const RowanOutcomeCounts *tally)
{
  rowan_json_add_int (json, "games", tally->n_games);
  rowan_json_add_int (json, "first", tally->n_outcomes[ROWAN_OUTCOME_FIRST]);
  rowan_json_add_int (json, "second", tally->n_outcomes[ROWAN_OUTCOME_SECOND]);
  rowan_json_add_int (json, "draws", tally->n_outcomes[ROWAN_OUTCOME_DRAW]);
}

static void
add_continuation (JsonBuilder *json, const RowanContinuation *next)
{
  json_builder_begin_object (json);
  rowan_json_add_moves (json, "cells", next->turns[0].moves, next->turns[0].n_moves);
  add_tally (json, &next->tally);
  rowan_json_open_array (json, "equal");
  for (guint i = 1; i < next->n_turns; i++)
    {
      g_autofree char *turn = rowan_turn_to_string (&next->turns[i]);

      json_builder_add_string_value (json, turn);
    }
  json_builder_end_object (json_builder_end_array (json));
}

static void
send_json (const RowanExploration *found)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());

  add_tally (json, &found->tally);
  rowan_json_open_array (json, "next");
  for (guint i = 0; i < found->next->len; i++)
    add_continuation (json, found->next->pdata[i]);
  json_builder_end_array (json);

  rowan_json_open_array (json, "listed");
  for (guint i = 0; i < found->games->len; i++)
    {
      const RowanSummary *summary = found->games->pdata[i];
      g_autofree char *path = g_filename_display_name (g_file_peek_path (summary->file));

      rowan_json_add_text (json_builder_begin_object (json), "file", path);
      rowan_json_add_int (json, "game", MAX (summary->number, 1));
      json_builder_end_object (json);
    }
  rowan_json_send (json_builder_end_object (json_builder_end_array (json)));
}

static void
print_table (const RowanExploration *found)
{
  g_autofree char *all = rowan_describe_tally (&found->tally, &found->rules);

  rowan_terminal_say ("%s", all);
  for (guint i = 0; i < found->next->len; i++)
    {
      const RowanContinuation *next = found->next->pdata[i];
      g_autofree char *turn = rowan_turn_to_label (&next->turns[0]);
      g_autofree char *tally = rowan_describe_tally (&next->tally, &found->rules);

      g_print ("  %-*s %s\n", 4 * found->rules.turn_stones, turn, tally);
    }

  for (guint i = 0; i < found->games->len; i++)
    {
      const RowanSummary *summary = found->games->pdata[i];
      g_autofree char *result = rowan_describe_summary_result (summary);

      rowan_terminal_say ("%s: %s --game %u", result, g_file_peek_path (summary->file),
                          MAX (summary->number, 1));
    }
}

static gboolean
run (RowanOptions *given, GError **error)
{
  RowanExplorationQuery query = { .only_own = rowan_options_has (given, "own") };
  g_autoptr (RowanExploration) found = NULL;
  int n_listed = 0;

  if (!rowan_options_get_int (given, "list", 0, MAX_LISTED, &n_listed, error) ||
      !rowan_options_load_position (given, &query.position, error))
    return FALSE;

  query.max_games = n_listed;
  found = rowan_library_scan_and_explore (&query, error);
  if (found != NULL)
    (rowan_options_has (given, "json") ? send_json : print_table) (found);
  return found != NULL;
}

const RowanCommand rowan_explore_command = {
  "explore", N_ ("Print what the library’s games played in a position"), ROWAN_TAKES_GAME, options,
  run,
};
