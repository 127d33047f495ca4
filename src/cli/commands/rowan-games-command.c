/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-files.h"
#include "cli/rowan-json-game.h"
#include "cli/terminal/rowan-terminal.h"
#include "core/record/rowan-by-colour.h"
#include "model/library/rowan-library-scan.h"
#include "model/wording/rowan-summary-text.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  { "search", N_ ("TEXT"), N_ ("Only games with all these words, such as a name or “gomoku”") },
  { "json", NULL, N_ ("Print JSON") },
  { NULL },
};

static void
add_game (JsonBuilder *json, const RowanSummary *summary)
{
  g_autoptr (RowanRecord) record = rowan_record_copy_by_colour (summary->record);
  g_autoptr (GFile) original = rowan_summary_get_original (summary);
  g_autofree char *copy_of = original != NULL ? g_file_get_parse_name (original) : NULL;
  g_autofree char *path = g_filename_display_name (g_file_peek_path (summary->file));
  g_autoptr (GDateTime) time =
      g_date_time_new_from_unix_utc (summary->played_us / G_TIME_SPAN_SECOND);
  g_autofree char *played = time != NULL ? g_date_time_format_iso8601 (time) : NULL;

  json_builder_begin_object (json);
  rowan_json_add_text (json, "file", path);
  rowan_json_add_text (json, "title", rowan_record_get_info (record, ROWAN_INFO_TITLE));
  rowan_json_add_text (json, "played", played);
  rowan_json_add_text (json, "copy_of", copy_of);
  rowan_json_add_game (json, record);
  json_builder_end_object (json);
}

static void
send_json (GPtrArray *summaries)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  json_builder_begin_array (json);
  for (guint i = 0; i < summaries->len; i++)
    {
      const RowanSummary *summary = summaries->pdata[i];

      if (summary->problem != NULL)
        rowan_files_warn (g_file_peek_path (summary->file), summary->problem);
      if (summary->record != NULL)
        add_game (json, summary);
    }
  json_builder_end_array (json);

  rowan_json_send (json);
}

static void
print_game (const RowanSummary *summary)
{
  g_autofree char *name = rowan_describe_summary_name (summary);
  g_autofree char *result = rowan_describe_summary_result (summary);
  g_autofree char *details = rowan_describe_summary_details (summary, TRUE);
  g_autofree char *note = rowan_describe_summary_note (summary);
  const char *const parts[] = { name, result, details, note };
  g_autoptr (GString) line = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (line, "%s%s", line->len > 0 ? ROWAN_SUMMARY_SEPARATOR : "", parts[i]);

  rowan_terminal_say ("%s", line->str);
  g_print ("  ");
  rowan_terminal_say ("%s", g_file_peek_path (summary->file));
}

static gboolean
run (RowanOptions *call, GError **error)
{
  const char *search = rowan_options_get_text (call, "search");
  g_autoptr (GPtrArray) summaries = rowan_library_scan_and_list (search, error);

  if (summaries == NULL)
    return FALSE;

  if (rowan_options_has (call, "json"))
    {
      send_json (summaries);
      return TRUE;
    }

  for (guint i = 0; i < summaries->len; i++)
    {
      rowan_summary_examine_original (summaries->pdata[i]);
      print_game (summaries->pdata[i]);
    }
  if (summaries->len == 0)
    rowan_terminal_warn ("%s", search != NULL ? _ ("No game matches.")
                                              : _ ("The library has no games yet."));
  return TRUE;
}

const RowanCommand rowan_games_command = {
  "games", N_ ("List the games in your library"), ROWAN_TAKES_NOTHING, options, run,
};
