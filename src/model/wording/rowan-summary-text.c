/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/wording/rowan-summary-text.h"

#include "core/rowan-text.h"
#include "model/game/rowan-seats.h"
#include "model/storage/rowan-file.h"
#include "model/wording/rowan-status-text.h"

#include <glib/gi18n.h>

static GDateTime *
get_time (const RowanSummary *summary)
{
  GDateTime *time = g_date_time_new_from_unix_local (summary->played_us / G_TIME_SPAN_SECOND);

  return time != NULL ? time : g_date_time_new_from_unix_local (0);
}

static gboolean
are_same_day (GDateTime *a, GDateTime *b)
{
  return g_date_time_get_year (a) == g_date_time_get_year (b) &&
         g_date_time_get_day_of_year (a) == g_date_time_get_day_of_year (b);
}

static char *
describe_day (GDateTime *time)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) yesterday = g_date_time_add_days (now, -1);

  if (are_same_day (time, now))
    return g_strdup (_ ("Today"));
  if (are_same_day (time, yesterday))
    return g_strdup (_ ("Yesterday"));
  if (g_date_time_get_year (time) == g_date_time_get_year (now))
    /* Translators: a day of this year, for g_date_time_format(): "Monday 3 May". */
    return g_date_time_format (time, /* xgettext:no-c-format */ _ ("%A %-d %B"));

  /* Translators: a day of another year, for g_date_time_format(): "3 May 2021". */
  return g_date_time_format (time, /* xgettext:no-c-format */ _ ("%-d %B %Y"));
}

char *
rowan_describe_summary_section (const RowanSummary *summary)
{
  g_autoptr (GDateTime) time = get_time (summary);

  if (summary->is_added && summary->place == ROWAN_PLACE_LIBRARY)
    /* Translators: the heading of the games and collections that were added from files. */
    return g_strdup (C_ ("games", "Added"));

  return summary->is_unfinished && summary->place == ROWAN_PLACE_LIBRARY
             /* Translators: the heading of the games that can be continued. */
             ? g_strdup (_ ("Unfinished"))
             : describe_day (time);
}

char *
rowan_describe_summary_name (const RowanSummary *summary)
{
  const char *title =
      summary->record != NULL ? rowan_record_get_info (summary->record, ROWAN_INFO_TITLE) : NULL;
  g_autoptr (GFile) original = rowan_summary_get_original (summary);

  if (summary->place == ROWAN_PLACE_RECENT || summary->n_games > 0)
    return rowan_file_dup_display_name (summary->file);
  if (title != NULL)
    return rowan_text_to_line (title);
  return original != NULL ? rowan_file_dup_display_name (original) : NULL;
}

static char *
describe_win (const RowanRecord *record, RowanSide winner)
{
  RowanSide loser = rowan_side_other (winner);
  const char *winner_name = rowan_describe_player (record, winner);
  const char *loser_name = rowan_describe_player (record, loser);

  if (rowan_seats_is_you (record, winner))
    /* Translators: %s is the opponent, usually a level such as Novice. */
    return g_strdup_printf (_ ("You beat %s"), loser_name);
  if (rowan_seats_is_you (record, loser))
    /* Translators: %s is the opponent, usually a level such as Novice. */
    return g_strdup_printf (_ ("%s beat you"), winner_name);

  /* Translators: the winner and the loser: names, levels or sides such as Black. */
  return g_strdup_printf (_ ("%s beat %s"), winner_name, loser_name);
}

char *
rowan_describe_summary_result (const RowanSummary *summary)
{
  const RowanRecord *record = summary->record;
  RowanOutcome outcome;
  RowanPosition end;
  RowanSide one;
  const char *name;
  const char *other_name;

  if (record == NULL)
    return g_strdup (_ ("A game that cannot be read"));
  if (summary->n_games > 0)
    return g_strdup_printf (
        ngettext ("A collection of %u game", "A collection of %u games", summary->n_games),
        summary->n_games);

  outcome = rowan_summary_get_outcome (summary);
  rowan_record_get_position (record, rowan_record_find_end (record, ROWAN_ROOT), &end);
  if (rowan_outcome_get_winner (outcome) != ROWAN_SIDE_NONE)
    return describe_win (record,
                         rowan_position_get_seat (&end, rowan_outcome_get_winner (outcome)));

  one = rowan_seats_is_you (record, ROWAN_SIDE_SECOND) ? ROWAN_SIDE_SECOND : ROWAN_SIDE_FIRST;
  name = rowan_describe_player (record, one);
  other_name = rowan_describe_player (record, rowan_side_other (one));
  if (outcome == ROWAN_OUTCOME_DRAW)
    return rowan_seats_is_you (record, one)
               /* Translators: %s is the opponent, usually a level such as Novice. */
               ? g_strdup_printf (_ ("You drew with %s"), other_name)
               /* Translators: the two players: names, levels or sides such as Black. */
               : g_strdup_printf (_ ("%s drew with %s"), name, other_name);

  /* Translators: the two players of an unfinished game. The first may be "You". */
  return g_strdup_printf (_ ("%s against %s"), name, other_name);
}

static void
append_game (GString *text, const RowanRecord *record)
{
  const RowanNode *end = rowan_record_get_node (record, rowan_record_find_end (record, ROWAN_ROOT));
  g_autofree char *title = rowan_rules_dup_title (rowan_record_get_rules (record));

  g_string_append_printf (text, "%s" ROWAN_SUMMARY_SEPARATOR, title);
  if (end->forfeit.kind == ROWAN_FORFEIT_RESIGNATION)
    g_string_append_printf (
        text, ngettext ("Resigned after %d turn", "Resigned after %d turns", end->turn), end->turn);
  else if (end->forfeit.kind == ROWAN_FORFEIT_TIMEOUT)
    g_string_append_printf (
        text, ngettext ("Time ran out after %d turn", "Time ran out after %d turns", end->turn),
        end->turn);
  else if (end->forfeit.kind == ROWAN_FORFEIT_AGREEMENT)
    g_string_append_printf (
        text, ngettext ("Draw agreed after %d turn", "Draw agreed after %d turns", end->turn),
        end->turn);
  else
    g_string_append_printf (text, ngettext ("%d turn", "%d turns", end->turn), end->turn);
  g_string_append (text, ROWAN_SUMMARY_SEPARATOR);
}

char *
rowan_describe_summary_occasion (const RowanSummary *summary)
{
  const RowanRecord *record = summary->n_games == 0 ? summary->record : NULL;
  const char *event = record != NULL ? rowan_record_get_info (record, ROWAN_INFO_EVENT) : NULL;
  const char *date = record != NULL ? rowan_record_get_date (record) : NULL;
  g_autofree char *text =
      event != NULL ? g_strjoin (ROWAN_SUMMARY_SEPARATOR, event, date, NULL) : g_strdup (date);

  return text != NULL ? rowan_text_to_line (text) : NULL;
}

char *
rowan_describe_summary_details (const RowanSummary *summary, gboolean with_day)
{
  g_autoptr (GDateTime) time = get_time (summary);
  g_autofree char *day = describe_day (time);
  /* Translators: a time of day, for g_date_time_format(): "14:02". */
  g_autofree char *hour = g_date_time_format (time, /* xgettext:no-c-format */ _ ("%H:%M"));
  g_autofree char *occasion = summary->is_added ? rowan_describe_summary_occasion (summary) : NULL;
  GString *text = g_string_new (NULL);

  if (summary->record != NULL && summary->n_games == 0)
    append_game (text, summary->record);

  if (occasion != NULL)
    g_string_append (text, occasion);
  else if (with_day || summary->is_added)
    /* Translators: a day and a time, as in "Yesterday, 14:02". */
    g_string_append_printf (text, C_ ("day and time", "%s, %s"), day, hour);
  else
    g_string_append (text, hour);

  return g_string_free (text, FALSE);
}

static char *
describe_copy (const RowanSummary *summary)
{
  g_autoptr (GFile) original = rowan_summary_get_original (summary);
  g_autofree char *name = rowan_file_dup_display_name (original);

  if (summary->copy_reason == ROWAN_COPY_ORPHANED)
    /* Translators: %s is a file's name, here and in the next two. */
    return g_strdup_printf (_ ("A copy, kept because “%s” has vanished"), name);
  if (summary->copy_reason == ROWAN_COPY_DIVERGED)
    return g_strdup_printf (_ ("A copy, kept because “%s” was changed elsewhere"), name);
  return g_strdup_printf (_ ("A copy with changes that “%s” lacks"), name);
}

char *
rowan_describe_summary_note (const RowanSummary *summary)
{
  g_autoptr (GFile) folder = g_file_get_parent (summary->file);
  g_autofree char *name = NULL;

  if (summary->problem != NULL)
    {
      g_autofree char *problem = rowan_text_to_line (summary->problem);

      name = rowan_file_dup_display_name (summary->file);
      /* Translators: a file's name, and what is wrong with it. */
      return g_strdup_printf (C_ ("damaged file", "%s: %s"), name, problem);
    }

  if (summary->copy_reason != ROWAN_COPY_NONE)
    return describe_copy (summary);
  if (summary->place != ROWAN_PLACE_RECENT || folder == NULL)
    return NULL;

  /* The document portal hides the real folder. */
  name = rowan_file_dup_display_name (folder);
  if (g_file_is_native (folder) &&
      g_str_has_prefix (g_file_peek_path (folder), g_get_user_runtime_dir ()))
    return g_strdup (_ ("Your own file"));

  /* Translators: %s is a folder's name. */
  return g_strdup_printf (_ ("Your own file, in “%s”"), name);
}

char *
rowan_describe_tally (const RowanOutcomeCounts *tally, const RowanRules *rules)
{
  const guint *counts = tally->n_outcomes;

  if (tally->n_games == 0)
    return g_strdup (_ ("No game of the library has this position."));

  return g_strdup_printf (
      /* Translators: how some games ended: “12 games: Black won 7, White won 4, 1 drawn”. */
      ngettext ("%u game: %s won %u, %s won %u, %u drawn",
                "%u games: %s won %u, %s won %u, %u drawn", tally->n_games),
      tally->n_games, rowan_rules_get_side_name (rules, ROWAN_SIDE_FIRST),
      counts[ROWAN_OUTCOME_FIRST], rowan_rules_get_side_name (rules, ROWAN_SIDE_SECOND),
      counts[ROWAN_OUTCOME_SECOND], counts[ROWAN_OUTCOME_DRAW]);
}
