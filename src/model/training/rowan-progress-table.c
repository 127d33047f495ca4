/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-progress-table.h"

#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-typed-keys.h"

#include <glib/gi18n.h>

#define PROGRESS_VERSION 1
#define MAX_COUNT 1000000000
#define MAX_RESULTS 500

#define GROUP_MAIN "Rowan Progress"
#define KEY_VERSION "Version"
#define KEY_HELPED "HelpedGames"
#define KEY_COUNTED "CountedGames"

/* In the group of a game, such as [connect4]. */
#define KEY_SOLVED "SolvedPuzzles"
#define KEY_LEARNT "Lessons"
#define KEY_RESULTS "Results"
#define KEY_STREAK "Streak"
#define KEY_STREAK_LEVEL "StreakLevel"

enum
{
  WINS,
  DRAWS,
  LOSSES,
  N_RESULTS,
};

/* In the group of a level, such as [connect4 level 3]: without help, and with. */
static const char *const tally_keys[][N_RESULTS] = {
  { "Wins", "Draws", "Losses" },
  { "HelpedWins", "HelpedDraws", "HelpedLosses" },
};

static char *
name_level_group (RowanGame game, int level)
{
  return g_strdup_printf ("%s level %d", rowan_game_get_id (game), level);
}

static int
get_count (GKeyFile *table, const char *group, const char *key)
{
  return g_key_file_get_integer (table, group, key, NULL);
}

static int
add_one (int count)
{
  return MIN (count + 1, MAX_COUNT);
}

static GStrv
get_list (GKeyFile *table, const char *group, const char *key)
{
  GStrv list = g_key_file_get_string_list (table, group, key, NULL, NULL);

  return list != NULL ? list : g_new0 (char *, 1);
}

static gboolean
list_has (GKeyFile *table, const char *group, const char *key, const char *id)
{
  g_auto (GStrv) list = get_list (table, group, key);

  return g_strv_contains ((const char *const *) list, id);
}

static void
set_listed (GKeyFile *table, const char *group, const char *key, const char *id, gboolean listed)
{
  g_auto (GStrv) old = get_list (table, group, key);
  g_autofree const char **ids = g_new (const char *, g_strv_length (old) + 1);
  gsize n_ids = 0;

  for (char **other = old; *other != NULL; other++)
    if (!g_str_equal (*other, id))
      ids[n_ids++] = *other;
  if (listed)
    ids[n_ids++] = id;

  g_key_file_set_string_list (table, group, key, ids, n_ids);
}

GKeyFile *
rowan_progress_table_new (void)
{
  GKeyFile *table = g_key_file_new ();

  g_key_file_set_integer (table, GROUP_MAIN, KEY_VERSION, PROGRESS_VERSION);
  return table;
}

/* A count that is missing is 0. */
static gboolean
check_count (GKeyFile *table, const char *group, const char *key, GError **error)
{
  g_autofree char *text = g_key_file_get_value (table, group, key, NULL);

  return text == NULL ||
         g_ascii_string_to_unsigned (g_strstrip (text), 10, 0, MAX_COUNT, NULL, error);
}

static gboolean
check_game (GKeyFile *table, RowanGame game, GError **error)
{
  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    {
      g_autofree char *group = name_level_group (game, level);

      for (int i = 0; i < N_RESULTS; i++)
        if (!check_count (table, group, tally_keys[FALSE][i], error) ||
            !check_count (table, group, tally_keys[TRUE][i], error))
          return FALSE;
    }

  return check_count (table, rowan_game_get_id (game), KEY_STREAK, error) &&
         check_count (table, rowan_game_get_id (game), KEY_STREAK_LEVEL, error);
}

static RowanTypedKeys *
load_keys (GBytes *bytes, GError **error)
{
  static const char *const fixed[] = { "Rowan",          "Progress",  "level",    KEY_VERSION,
                                       KEY_HELPED,       KEY_COUNTED, KEY_SOLVED, KEY_STREAK,
                                       KEY_STREAK_LEVEL, KEY_LEARNT,  KEY_RESULTS };
  g_autofree char *text = rowan_encoding_decode (bytes, ROWAN_DEFAULT_ENCODING, NULL);
  g_autoptr (GArray) words = g_array_new (TRUE, FALSE, sizeof (const char *));

  g_array_append_vals (words, fixed, G_N_ELEMENTS (fixed));
  g_array_append_vals (words, tally_keys, 2 * N_RESULTS);
  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    g_array_append_vals (words, &(const char *){ rowan_game_get_id (game) }, 1);

  return rowan_typed_keys_new (text, (const char *const *) words->data, NULL, error);
}

GKeyFile *
rowan_progress_table_parse (GBytes *bytes, GError **error)
{
  g_autoptr (RowanTypedKeys) keys = load_keys (bytes, error);
  g_autoptr (GKeyFile) table = keys != NULL ? g_key_file_ref (keys->file) : NULL;
  int version;

  if (keys == NULL)
    return NULL;

  version = get_count (table, GROUP_MAIN, KEY_VERSION);
  if (version != PROGRESS_VERSION)
    {
      if (version > PROGRESS_VERSION)
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                             _ ("The file needs a newer Rowan"));
      else
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                             _ ("The file states no version"));
      return NULL;
    }

  if (keys->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&keys->error));
      return NULL;
    }

  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    if (!check_game (table, game, error))
      return NULL;

  return g_steal_pointer (&table);
}

gboolean
rowan_progress_table_has (GKeyFile *table, const RowanProgressEvent *event)
{
  if (event->kind == ROWAN_PROGRESS_EVENT_SOLVED)
    return list_has (table, rowan_game_get_id (event->game), KEY_SOLVED, event->id);
  if (event->kind == ROWAN_PROGRESS_EVENT_LEARNT)
    return list_has (table, rowan_game_get_id (event->game), KEY_LEARNT, event->id);

  return list_has (table, GROUP_MAIN, KEY_COUNTED, event->id) ||
         (event->kind == ROWAN_PROGRESS_EVENT_HELPED &&
          list_has (table, GROUP_MAIN, KEY_HELPED, event->id));
}

static void
update_streak (GKeyFile *table, const RowanProgressEvent *event, gboolean has_won)
{
  const char *group = rowan_game_get_id (event->game);
  int level = 0;
  int streak = rowan_progress_table_get_streak (table, event->game, &level);

  g_key_file_set_integer (table, group, KEY_STREAK,
                          has_won ? add_one (level == event->level ? streak : 0) : 0);
  g_key_file_set_integer (table, group, KEY_STREAK_LEVEL, event->level);
}

/* An entry is a date, a level, and the key of the tally that it went into. */
static void
append_result (GKeyFile *table, const RowanProgressEvent *event, const char *tally_key)
{
  const char *group = rowan_game_get_id (event->game);
  g_auto (GStrv) old = get_list (table, group, KEY_RESULTS);
  g_autofree char *entry = g_strdup_printf ("%04u-%02u-%02u %d %s", g_date_get_year (&event->date),
                                            g_date_get_month (&event->date),
                                            g_date_get_day (&event->date), event->level, tally_key);
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  guint n_old = g_strv_length (old);

  for (guint i = n_old - MIN (n_old, MAX_RESULTS - 1); i < n_old; i++)
    g_ptr_array_add (entries, old[i]);
  g_ptr_array_add (entries, entry);
  g_key_file_set_string_list (table, group, KEY_RESULTS, (const char *const *) entries->pdata,
                              entries->len);
}

static gboolean
parse_result (char *entry, RowanPastResult *result)
{
  g_auto (GStrv) words = g_strsplit (g_strstrip (entry), " ", -1);
  g_autofree char *midnight = NULL;
  g_autoptr (GDateTime) time = NULL;
  guint64 level;

  if (g_strv_length (words) != 3 ||
      !g_ascii_string_to_unsigned (words[1], 10, ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL, &level, NULL))
    return FALSE;

  midnight = g_strconcat (words[0], "T00:00:00Z", NULL);
  time = g_date_time_new_from_iso8601 (midnight, NULL);
  for (int i = 0; i < 2 * N_RESULTS && time != NULL; i++)
    if (g_ascii_strcasecmp (words[2], tally_keys[i / N_RESULTS][i % N_RESULTS]) == 0)
      {
        *result = (RowanPastResult){ .level = (int) level,
                                     .tally = { i % N_RESULTS == WINS, i % N_RESULTS == DRAWS,
                                                i % N_RESULTS == LOSSES },
                                     .helped = i / N_RESULTS };
        g_date_set_dmy (&result->date, g_date_time_get_day_of_month (time),
                        g_date_time_get_month (time), g_date_time_get_year (time));
        return TRUE;
      }

  return FALSE;
}

static void
enter_result (GKeyFile *table, const RowanProgressEvent *event)
{
  g_autofree char *group = name_level_group (event->game, event->level);
  gboolean helped = list_has (table, GROUP_MAIN, KEY_HELPED, event->id);
  gboolean has_won = event->outcome == rowan_outcome_won_by (event->player);
  const char *key = tally_keys[helped][has_won ? WINS : LOSSES];

  if (event->outcome == ROWAN_OUTCOME_DRAW)
    key = tally_keys[helped][DRAWS];

  g_key_file_set_integer (table, group, key, add_one (get_count (table, group, key)));
  append_result (table, event, key);
  set_listed (table, GROUP_MAIN, KEY_COUNTED, event->id, TRUE);
  if (helped)
    set_listed (table, GROUP_MAIN, KEY_HELPED, event->id, FALSE);
  else
    update_streak (table, event, has_won);
}

void
rowan_progress_table_enter (GKeyFile *table, const RowanProgressEvent *event)
{
  if (rowan_progress_table_has (table, event))
    return;

  if (event->kind == ROWAN_PROGRESS_EVENT_SOLVED)
    set_listed (table, rowan_game_get_id (event->game), KEY_SOLVED, event->id, TRUE);
  else if (event->kind == ROWAN_PROGRESS_EVENT_LEARNT)
    set_listed (table, rowan_game_get_id (event->game), KEY_LEARNT, event->id, TRUE);
  else if (event->kind == ROWAN_PROGRESS_EVENT_HELPED)
    set_listed (table, GROUP_MAIN, KEY_HELPED, event->id, TRUE);
  else
    enter_result (table, event);
}

GArray *
rowan_progress_table_list_results (GKeyFile *table, RowanGame game)
{
  g_auto (GStrv) entries = get_list (table, rowan_game_get_id (game), KEY_RESULTS);
  GArray *results = g_array_new (FALSE, FALSE, sizeof (RowanPastResult));
  RowanPastResult result;

  for (char **entry = entries; *entry != NULL; entry++)
    if (parse_result (*entry, &result))
      g_array_append_val (results, result);
  return results;
}

RowanTally
rowan_progress_table_get_tally (GKeyFile *table, RowanGame game, int level, gboolean helped)
{
  g_autofree char *group = name_level_group (game, level);
  const char *const *keys = tally_keys[helped != FALSE];

  return (RowanTally){ get_count (table, group, keys[WINS]), get_count (table, group, keys[DRAWS]),
                       get_count (table, group, keys[LOSSES]) };
}

int
rowan_progress_table_get_streak (GKeyFile *table, RowanGame game, int *level)
{
  *level = get_count (table, rowan_game_get_id (game), KEY_STREAK_LEVEL);
  return get_count (table, rowan_game_get_id (game), KEY_STREAK);
}
