/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-progress-table.h"

#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-typed-keys.h"

#include <glib/gi18n.h>

#define PROGRESS_VERSION 1
#define MAX_COUNT 1000000000

#define GROUP_MAIN "Rowan Progress"
#define KEY_VERSION "Version"
#define KEY_HELPED "HelpedGames"
#define KEY_COUNTED "CountedGames"

/* In the group of a game, such as [connect4]. */
#define KEY_SOLVED "SolvedPuzzles"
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
  static const char *const fixed[] = { "Rowan",     "Progress", "level",
                                       KEY_VERSION, KEY_HELPED, KEY_COUNTED,
                                       KEY_SOLVED,  KEY_STREAK, KEY_STREAK_LEVEL };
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
  else if (event->kind == ROWAN_PROGRESS_EVENT_HELPED)
    set_listed (table, GROUP_MAIN, KEY_HELPED, event->id, TRUE);
  else
    enter_result (table, event);
}

GStrv
rowan_progress_table_list_solved (GKeyFile *table, RowanGame game)
{
  return get_list (table, rowan_game_get_id (game), KEY_SOLVED);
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
