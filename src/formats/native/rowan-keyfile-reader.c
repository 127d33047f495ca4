/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rules/rowan-opening.h"
#include "formats/native/rowan-keyfile-private.h"
#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

/* A kept key takes some hundred times the three bytes that it can be written in. */
#define MAX_UNKNOWN_KEYS 2000000

static RowanIniEntry *
find_entry (RowanIni *ini, const char *key)
{
  return rowan_ini_find_entry (ini, rowan_ini_find_group (ini, GROUP_GAME), key);
}

static gboolean
check_version (RowanIni *ini, GError **error)
{
  const RowanIniEntry *entry = find_entry (ini, KEY_VERSION);
  int version = KEYFILE_VERSION;

  /* "2.1" is as much too new as "2" is. */
  if (entry != NULL && g_ascii_strtod (entry->value, NULL) > KEYFILE_VERSION)
    return rowan_format_fail (
        error, ROWAN_FORMAT_ERROR_TOO_NEW,
        /* Translators: %s is the file's version, and %d the newest that this program knows. */
        _ ("The file needs a newer Rowan: it is of version %.10s, and this "
           "one reads up to version %d"),
        g_strcanon (entry->value, "0123456789.", '?'), KEYFILE_VERSION);

  if (!rowan_keyfile_read_int (entry, &version, error))
    return FALSE;
  if (version == KEYFILE_VERSION)
    return TRUE;

  rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                     _ ("There is no version %d of the format"), version);
  return rowan_format_blame_line (error, entry->line);
}

/* The line on which a file breaks off may mislead: "k1" may have been "k10". Of moves the whole
 * words are kept, and of anything else nothing. */
static void
drop_last_line (RowanIni *ini)
{
  if (ini->error_line == ini->last_line)
    g_clear_error (&ini->error);

  for (guint i = 0; i < ini->groups->len; i++)
    {
      GArray *entries = ((RowanIniGroup *) ini->groups->pdata[i])->entries;
      RowanIniEntry *last =
          entries->len > 0 ? &g_array_index (entries, RowanIniEntry, entries->len - 1) : NULL;

      if (last == NULL || last->line != ini->last_line)
        continue;

      if (rowan_ini_equal_names (last->key, KEY_MOVES))
        for (gsize length = strlen (last->value);
             length > 0 && g_ascii_isalnum (last->value[length - 1]); length--)
          last->value[length - 1] = '\0';
      else
        g_array_set_size (entries, entries->len - 1);
    }
}

/* Rowan promises an end mark near the top of a file, before anything that makes it a game. */
static gboolean
check_completeness (RowanIni *ini, GError **error)
{
  gboolean has_end_mark = FALSE;

  if (!rowan_keyfile_read_boolean (find_entry (ini, KEY_END_MARK), &has_end_mark, error))
    return FALSE;

  if (has_end_mark && rowan_ini_find_group (ini, GROUP_END) == NULL)
    {
      drop_last_line (ini);
      if (find_entry (ini, KEY_MOVES) == NULL)
        return rowan_format_fail (error, ROWAN_FORMAT_ERROR_CUT_SHORT,
                                  _ ("The file has been cut short before the first move"));
      rowan_format_warn_cut_short (ini->warnings);
    }

  if (ini->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&ini->error));
  return FALSE;
}

static gboolean
read_rules (RowanIni *ini, RowanRules *rules, GError **error)
{
  const RowanIniEntry *name = find_entry (ini, KEY_RULES);
  RowanGame game;

  if (name == NULL)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                              /* Translators: keep "Rules=connect4" as it is. */
                              _ ("A line such as “Rules=connect4” is missing"));
  if (!rowan_game_parse (name->value, &game, error))
    return rowan_format_blame_line (error, name->line);

  *rules = rowan_rules_for_game (game);
  return rowan_keyfile_read_int (find_entry (ini, KEY_COLUMNS), &rules->columns, error) &&
         rowan_keyfile_read_int (find_entry (ini, KEY_ROWS), &rules->rows, error) &&
         rowan_keyfile_read_int (find_entry (ini, KEY_WIN_LENGTH), &rules->win_length, error) &&
         rowan_keyfile_read_boolean (find_entry (ini, KEY_GRAVITY), &rules->gravity, error) &&
         rowan_keyfile_read_int (find_entry (ini, KEY_FIRST_TURN_STONES), &rules->first_turn_stones,
                                 error) &&
         rowan_keyfile_read_int (find_entry (ini, KEY_TURN_STONES), &rules->turn_stones, error) &&
         rowan_rules_validate (rules, error);
}

static gboolean
read_set_up_stones (const RowanIniEntry *entry,
                    RowanSide side,
                    RowanPosition *start,
                    GError **error)
{
  const char *text = entry != NULL ? entry->value : "";
  RowanWord word;

  while (rowan_notation_next (&text, &start->rules, &word))
    {
      RowanMove move;

      if (!rowan_position_parse_move (start, word.text, &move, error))
        return rowan_format_blame_line (error, entry->line);
      if (!rowan_position_holds (start, move.cell, ROWAN_SIDE_NONE))
        {
          rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                             /* Translators: %s is a cell, such as d4. */
                             _ ("%s is not an empty cell of the board"),
                             rowan_move_name (move).text);
          return rowan_format_blame_line (error, entry->line);
        }

      rowan_position_put (start, move.cell, side);
    }

  return TRUE;
}

static gboolean
read_opening (const RowanIniEntry *entry, RowanPosition *start, GError **error)
{
  if (entry == NULL || *entry->value == '\0')
    return TRUE;

  if (rowan_ini_equal_names (entry->value, OPENING_SWAP2) &&
      rowan_rules_allow_swap2 (&start->rules) && start->n_stones == 0 &&
      start->side_to_move == ROWAN_SIDE_FIRST)
    {
      rowan_position_begin_swap2 (start);
      return TRUE;
    }

  rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                     /* Translators: keep "swap2" as it is. */
                     _ ("The only opening rule is “swap2”, for Gomoku from an empty board"));
  return rowan_format_blame_line (error, entry->line);
}

static gboolean
read_start (RowanIni *ini, RowanPosition *start, GError **error)
{
  RowanSide side_to_move = ROWAN_SIDE_FIRST;
  RowanRules rules;
  int stones_left;

  if (!read_rules (ini, &rules, error))
    return FALSE;

  rowan_position_init (start, &rules);
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    if (!read_set_up_stones (find_entry (ini, KEY_SET_UP (side)), side, start, error))
      return FALSE;

  stones_left = start->n_stones == 0 ? rules.first_turn_stones : rules.turn_stones;
  return rowan_keyfile_read_side (find_entry (ini, KEY_SET_UP_SIDE), &side_to_move, error) &&
         rowan_keyfile_read_int (find_entry (ini, KEY_SET_UP_STONES_LEFT), &stones_left, error) &&
         rowan_position_finish_set_up (start, side_to_move, stones_left, error) &&
         read_opening (find_entry (ini, KEY_OPENING), start, error);
}

static char *
dup_text (RowanIni *ini, const char *key)
{
  const RowanIniEntry *entry = find_entry (ini, key);

  return entry != NULL ? rowan_ini_unescape (entry->value) : NULL;
}

static gboolean
read_player (RowanIni *ini, RowanRecord *record, RowanSide side, GError **error)
{
  const RowanIniEntry *entry = find_entry (ini, KEY_LEVEL (side));
  g_autofree char *name = dup_text (ini, KEY_PLAYER (side));
  int level = ROWAN_HUMAN;

  if (!rowan_keyfile_read_int (entry, &level, error))
    return FALSE;
  if (level < ROWAN_HUMAN || level > ROWAN_MAX_LEVEL)
    {
      /* Translators: the numbers are the least and the most. */
      rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED, _ ("A level must be from %d to %d"),
                         ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL);
      return rowan_format_blame_line (error, entry->line);
    }

  rowan_record_set_player (record, side, name, level);
  return TRUE;
}

static gboolean
read_header (RowanIni *ini, RowanRecord *record, GError **error)
{
  g_autofree char *date = dup_text (ini, KEY_DATE);
  g_autofree char *game_id = dup_text (ini, KEY_GAME_ID);
  RowanTimeControl control = { 0 };

  if (!read_player (ini, record, ROWAN_SIDE_FIRST, error) ||
      !read_player (ini, record, ROWAN_SIDE_SECOND, error) ||
      !rowan_keyfile_read_seconds (find_entry (ini, KEY_TIME), &control.base_ms, error) ||
      !rowan_keyfile_read_seconds (find_entry (ini, KEY_INCREMENT), &control.increment_ms, error))
    return FALSE;

  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    {
      g_autofree char *text = dup_text (ini, rowan_keyfile_info_keys[info]);

      rowan_record_set_info (record, info, text);
    }

  rowan_record_set_date (record, date);
  rowan_record_set_game_id (record, game_id);
  rowan_record_set_time_control (record, control);
  return TRUE;
}

static gboolean
keep_unknown_keys (const RowanIni *ini, RowanRecord *record, GError **error)
{
  for (guint i = 0; i < ini->groups->len; i++)
    {
      const RowanIniGroup *group = ini->groups->pdata[i];

      for (guint j = 0; j < group->entries->len; j++)
        {
          const RowanIniEntry *entry = &g_array_index (group->entries, RowanIniEntry, j);

          if (!entry->is_known)
            rowan_record_add_extra (record, group->name, entry->key, entry->value);
          if (rowan_record_get_extras (record)->len > MAX_UNKNOWN_KEYS)
            return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                                      _ ("The file has more than 2,000,000 unknown keys"));
        }
    }

  return TRUE;
}

RowanSavedGame *
rowan_keyfile_parse (GBytes *bytes, GError **error)
{
  g_autoptr (RowanBuilder) builder = NULL;
  g_autoptr (RowanIni) ini = NULL;
  g_autoptr (RowanSavedGame) game = NULL;
  RowanPosition start;

  if (!rowan_format_check_size (bytes, error))
    return NULL;

  ini = rowan_ini_new (rowan_encoding_decode (bytes, ROWAN_WESTERN_CHARSET), KEY_MOVES);
  if (rowan_ini_find_group (ini, GROUP_GAME) == NULL)
    {
      rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                         /* Translators: keep "[Rowan Game]" as it is. */
                         _ ("The line “[Rowan Game]” is missing"));
      return NULL;
    }

  /* The version comes first, since a later one may allow what this one calls an error. */
  if (!check_version (ini, error) || !check_completeness (ini, error) ||
      !read_start (ini, &start, error))
    return NULL;

  builder = rowan_builder_new (&start);
  if (!read_header (ini, rowan_builder_get_game (builder)->record, error))
    return NULL;

  game = rowan_keyfile_read_tree (ini, builder, error);
  if (game == NULL || !keep_unknown_keys (ini, game->record, error))
    return NULL;

  g_ptr_array_extend_and_steal (game->warnings, g_steal_pointer (&ini->warnings));
  return g_steal_pointer (&game);
}
