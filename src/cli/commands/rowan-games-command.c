/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/rowan-files.h"
#include "cli/rowan-json-game.h"
#include "cli/terminal/rowan-terminal.h"
#include "core/record/rowan-by-colour.h"
#include "model/library/rowan-addition.h"
#include "model/library/rowan-library-scan.h"
#include "model/wording/rowan-summary-text.h"

#include <glib/gi18n.h>

static const RowanOption options[] = {
  { "search", N_ ("TEXT"), N_ ("Only games with all these words, such as a name or “gomoku”") },
  { "add", NULL, N_ ("Add every game of the files, unless it is there already") },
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
  rowan_json_add_int (json, "game", MAX (summary->number, 1));
  rowan_json_add_boolean (json, "added", summary->is_added);
  rowan_json_add_text (json, "title", rowan_record_get_info (record, ROWAN_INFO_TITLE));
  rowan_json_add_text (json, "played", played);
  rowan_json_add_text (json, "copy_of", copy_of);
  rowan_json_add_game (json, record);
  json_builder_end_object (json);
}

/* A game at a time, since the whole list may not fit in memory. */
static void
send_json (GPtrArray *rows)
{
  const char *separator = "";

  (void) fputs ("[", stdout);
  for (guint i = 0; i < rows->len && !ferror (stdout); i++)
    {
      g_autoptr (RowanSummary) summary = rowan_index_row_restore (rows->pdata[i]);
      g_autoptr (JsonBuilder) json = json_builder_new ();
      g_autofree char *text = NULL;

      if (summary->problem != NULL)
        rowan_files_warn (g_file_peek_path (summary->file), summary->problem);
      if (summary->record == NULL)
        continue;

      add_game (json, summary);
      text = rowan_json_to_string (json);
      (void) fprintf (stdout, "%s%s", separator, text);
      separator = ",";
    }

  rowan_terminal_send ("]");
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
  if (summary->number > 0)
    rowan_terminal_say ("%s --game %u", g_file_peek_path (summary->file), summary->number);
  else
    rowan_terminal_say ("%s", g_file_peek_path (summary->file));
}

static gboolean
list (const RowanOptions *given, GError **error)
{
  const char *search = rowan_options_get_text (given, "search");
  g_autoptr (GPtrArray) rows = rowan_library_scan_and_list (search, error);

  if (rows == NULL)
    return FALSE;

  if (rowan_options_has (given, "json"))
    {
      send_json (rows);
      return TRUE;
    }

  for (guint i = 0; i < rows->len && !ferror (stdout); i++)
    {
      g_autoptr (RowanSummary) summary = rowan_index_row_restore (rows->pdata[i]);

      rowan_summary_examine_original (summary);
      print_game (summary);
    }
  if (rows->len == 0)
    rowan_terminal_warn ("%s", search != NULL ? _ ("No game matches.")
                                              : _ ("The library has no games yet."));
  return TRUE;
}

static void
progressed_cb (guint n_read, guint n_games, gpointer unused)
{
  /* Translators: how many games of how many have been read. */
  rowan_terminal_show_progress (_ ("Adding games… %u of %u"), n_read, n_games);
}

static gboolean
add_file (const RowanOptions *given, RowanAddition *addition, const char *path, GError **error)
{
  g_autoptr (RowanCollection) collection = rowan_options_open_file (given, path, error);
  gboolean is_added;

  if (collection == NULL)
    return FALSE;

  is_added = rowan_addition_add (addition, collection, path, error);
  rowan_terminal_end_progress ();
  for (guint i = 0; i < addition->warnings->len; i++)
    rowan_files_warn (path, addition->warnings->pdata[i]);
  return is_added || rowan_files_blame (error, path);
}

static void
report (const RowanOptions *given, const RowanAddition *addition)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autofree char *text = rowan_addition_describe (addition);

  rowan_json_add_int (json, "added", addition->n_added);
  rowan_json_add_int (json, "known", addition->n_known);
  rowan_json_add_int (json, "unreadable", addition->n_unreadable);
  if (rowan_options_has (given, "json"))
    rowan_json_send (json_builder_end_object (json));
  else
    rowan_terminal_say ("%s", text);
}

/* A file that fails does not stop the others. */
static gboolean
add (const RowanOptions *given, GError **error)
{
  g_autoptr (RowanAddition) addition = rowan_addition_new ();
  gboolean added_all = TRUE;
  RowanRules rules;

  if (rowan_options_get_file (given) == NULL || rowan_options_has (given, "search"))
    return rowan_options_refuse (error, _ ("--add takes one file or more, and no --search"));
  if (!rowan_options_get_rules (given, &rules, error))
    return FALSE;

  addition->rules = rowan_options_has (given, "rules") ? &rules : NULL;
  addition->progressed = progressed_cb;
  for (const char *const *path = rowan_options_get_files (given); *path != NULL; path++)
    {
      g_autoptr (GError) problem = NULL;

      if (add_file (given, addition, *path, &problem))
        continue;
      if (problem->domain == G_OPTION_ERROR)
        return rowan_options_refuse (error, "%s", problem->message);

      rowan_terminal_warn ("%s", problem->message);
      added_all = FALSE;
    }

  report (given, addition);
  return added_all && addition->n_unreadable == 0;
}

static gboolean
run (RowanOptions *given, GError **error)
{
  if (rowan_options_has (given, "add"))
    return add (given, error);
  if (rowan_options_get_file (given) != NULL || rowan_options_has (given, "rules") ||
      rowan_options_has (given, "encoding"))
    return rowan_options_refuse (error, _ ("Files, --rules and --encoding need --add"));
  return list (given, error);
}

const RowanCommand rowan_games_command = {
  "games", N_ ("List the games in your library, or add some"), ROWAN_TAKES_FILES, options, run,
};
