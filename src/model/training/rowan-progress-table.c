/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-progress-table.h"

#include "formats/text/rowan-encoding.h"

#include <glib/gi18n.h>

#define LEDGER_VERSION 1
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
get_count (GKeyFile *ledger, const char *group, const char *key)
{
  return g_key_file_get_integer (ledger, group, key, NULL);
}

static int
add_one (int count)
{
  return MIN (count + 1, MAX_COUNT);
}

static GStrv
get_list (GKeyFile *ledger, const char *group, const char *key)
{
  GStrv list = g_key_file_get_string_list (ledger, group, key, NULL, NULL);

  return list != NULL ? list : g_new0 (char *, 1);
}

static gboolean
list_has (GKeyFile *ledger, const char *group, const char *key, const char *id)
{
  g_auto (GStrv) list = get_list (ledger, group, key);

  return g_strv_contains ((const char *const *) list, id);
}

static void
set_listed (GKeyFile *ledger, const char *group, const char *key, const char *id, gboolean listed)
{
  g_auto (GStrv) old = get_list (ledger, group, key);
  g_autofree const char **ids = g_new (const char *, g_strv_length (old) + 1);
  gsize n_ids = 0;

  for (char **other = old; *other != NULL; other++)
    if (!g_str_equal (*other, id))
      ids[n_ids++] = *other;
  if (listed)
    ids[n_ids++] = id;

  g_key_file_set_string_list (ledger, group, key, ids, n_ids);
}

GKeyFile *
rowan_progress_table_new (void)
{
  GKeyFile *ledger = g_key_file_new ();

  g_key_file_set_integer (ledger, GROUP_MAIN, KEY_VERSION, LEDGER_VERSION);
  return ledger;
}

/* A count that is missing is 0. */
static gboolean
check_count (GKeyFile *ledger, const char *group, const char *key, GError **error)
{
  g_autofree char *text = g_key_file_get_value (ledger, group, key, NULL);

  return text == NULL ||
         g_ascii_string_to_unsigned (g_strstrip (text), 10, 0, MAX_COUNT, NULL, error);
}

static gboolean
check_game (GKeyFile *ledger, RowanGame game, GError **error)
{
  for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
    {
      g_autofree char *group = name_level_group (game, level);

      for (int i = 0; i < N_RESULTS; i++)
        if (!check_count (ledger, group, tally_keys[FALSE][i], error) ||
            !check_count (ledger, group, tally_keys[TRUE][i], error))
          return FALSE;
    }

  return check_count (ledger, rowan_game_get_id (game), KEY_STREAK, error) &&
         check_count (ledger, rowan_game_get_id (game), KEY_STREAK_LEVEL, error);
}

/* Every group and key that means something. */
static GPtrArray *
list_names (void)
{
  static const char *const fixed[] = { GROUP_MAIN, KEY_VERSION, KEY_HELPED,      KEY_COUNTED,
                                       KEY_SOLVED, KEY_STREAK,  KEY_STREAK_LEVEL };
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (fixed); i++)
    g_ptr_array_add (names, g_strdup (fixed[i]));
  for (int i = 0; i < 2 * N_RESULTS; i++)
    g_ptr_array_add (names, g_strdup (tally_keys[i / N_RESULTS][i % N_RESULTS]));

  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    {
      g_ptr_array_add (names, g_strdup (rowan_game_get_id (game)));
      for (int level = ROWAN_MIN_LEVEL; level <= ROWAN_MAX_LEVEL; level++)
        g_ptr_array_add (names, name_level_group (game, level));
    }

  return names;
}

/* GKeyFile minds letter case, and somebody who mends the file by hand may not. */
static void
restore_letter_case (char *text)
{
  g_autoptr (GPtrArray) names = list_names ();

  for (char *line = text; *line != '\0'; line += strcspn (line, "\n"))
    {
      gsize length;

      line += strspn (line, " \t\n[");
      length = strcspn (line, "]=\n");
      while (length > 0 && g_ascii_isspace (line[length - 1]))
        length--;

      for (guint i = 0; i < names->len; i++)
        if (g_ascii_strncasecmp (line, names->pdata[i], length) == 0 &&
            strlen (names->pdata[i]) == length)
          memcpy (line, names->pdata[i], length);
    }
}

GKeyFile *
rowan_progress_table_parse (GBytes *bytes, GError **error)
{
  g_autofree char *text = rowan_encoding_decode (bytes, ROWAN_WESTERN_CHARSET);
  g_autoptr (GKeyFile) ledger = g_key_file_new ();
  int version;

  restore_letter_case (text);
  if (!g_key_file_load_from_data (ledger, text, strlen (text),
                                  G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, error))
    return NULL;

  version = get_count (ledger, GROUP_MAIN, KEY_VERSION);
  if (version != LEDGER_VERSION)
    {
      if (version > LEDGER_VERSION)
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                             _ ("The file needs a newer Rowan"));
      else
        g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                             _ ("The file states no version"));
      return NULL;
    }

  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    if (!check_game (ledger, game, error))
      return NULL;

  return g_steal_pointer (&ledger);
}

gboolean
rowan_progress_table_has (GKeyFile *ledger, const RowanProgressEvent *deed)
{
  if (deed->kind == ROWAN_PROGRESS_EVENT_SOLVED)
    return list_has (ledger, rowan_game_get_id (deed->game), KEY_SOLVED, deed->id);

  return list_has (ledger, GROUP_MAIN, KEY_COUNTED, deed->id) ||
         (deed->kind == ROWAN_PROGRESS_EVENT_HELPED &&
          list_has (ledger, GROUP_MAIN, KEY_HELPED, deed->id));
}

static void
update_streak (GKeyFile *ledger, const RowanProgressEvent *deed, gboolean has_won)
{
  const char *group = rowan_game_get_id (deed->game);
  int level = 0;
  int streak = rowan_progress_table_get_streak (ledger, deed->game, &level);

  g_key_file_set_integer (ledger, group, KEY_STREAK,
                          has_won ? add_one (level == deed->level ? streak : 0) : 0);
  g_key_file_set_integer (ledger, group, KEY_STREAK_LEVEL, deed->level);
}

static void
enter_result (GKeyFile *ledger, const RowanProgressEvent *deed)
{
  g_autofree char *group = name_level_group (deed->game, deed->level);
  gboolean helped = list_has (ledger, GROUP_MAIN, KEY_HELPED, deed->id);
  gboolean has_won = deed->outcome == rowan_outcome_won_by (deed->player);
  const char *key = tally_keys[helped][has_won ? WINS : LOSSES];

  if (deed->outcome == ROWAN_OUTCOME_DRAW)
    key = tally_keys[helped][DRAWS];

  g_key_file_set_integer (ledger, group, key, add_one (get_count (ledger, group, key)));
  set_listed (ledger, GROUP_MAIN, KEY_COUNTED, deed->id, TRUE);
  if (helped)
    set_listed (ledger, GROUP_MAIN, KEY_HELPED, deed->id, FALSE);
  else
    update_streak (ledger, deed, has_won);
}

void
rowan_progress_table_enter (GKeyFile *ledger, const RowanProgressEvent *deed)
{
  if (rowan_progress_table_has (ledger, deed))
    return;

  if (deed->kind == ROWAN_PROGRESS_EVENT_SOLVED)
    set_listed (ledger, rowan_game_get_id (deed->game), KEY_SOLVED, deed->id, TRUE);
  else if (deed->kind == ROWAN_PROGRESS_EVENT_HELPED)
    set_listed (ledger, GROUP_MAIN, KEY_HELPED, deed->id, TRUE);
  else
    enter_result (ledger, deed);
}

GStrv
rowan_progress_table_list_solved (GKeyFile *ledger, RowanGame game)
{
  return get_list (ledger, rowan_game_get_id (game), KEY_SOLVED);
}

RowanTally
rowan_progress_table_get_tally (GKeyFile *ledger, RowanGame game, int level, gboolean helped)
{
  g_autofree char *group = name_level_group (game, level);
  const char *const *keys = tally_keys[helped != FALSE];

  return (RowanTally){ get_count (ledger, group, keys[WINS]),
                       get_count (ledger, group, keys[DRAWS]),
                       get_count (ledger, group, keys[LOSSES]) };
}

int
rowan_progress_table_get_streak (GKeyFile *ledger, RowanGame game, int *level)
{
  *level = get_count (ledger, rowan_game_get_id (game), KEY_STREAK_LEVEL);
  return get_count (ledger, rowan_game_get_id (game), KEY_STREAK);
}
