/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/native/rowan-keyfile-private.h"
#include "formats/rowan-format-class.h"
#include "formats/text/rowan-encoding.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

static const RowanEntry *
find_entry (RowanTypedKeys *keys, const char *key)
{
  return rowan_typed_keys_find (keys, GROUP_GAME, key);
}

static gboolean
check_version (RowanTypedKeys *keys, GError **error)
{
  const RowanEntry *entry = find_entry (keys, KEY_VERSION);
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
  if (version >= 1)
    return TRUE;

  return rowan_format_fail_at (error, entry->line, _ ("There is no version %d of the format"),
                               version);
}

static RowanTypedKeys *
load_keys (const char *text, GError **error)
{
  g_autofree const char **words = rowan_keyfile_list_words ();

  return rowan_typed_keys_new (text, words, KEY_MOVES, error);
}

/* The line on which a file breaks off may mislead: "k1" may have been "k10". Of moves the whole
 * words are kept, and of anything else nothing. */
static char *
drop_last_line (const char *text, const RowanEntry *last)
{
  gboolean has_moves = last != NULL && (g_str_equal (last->key, KEY_MOVES) ||
                                        g_str_has_prefix (last->key, KEY_PACKED));
  gsize length = strlen (text);

  while (length > 0 &&
         (has_moves ? g_ascii_isalnum (text[length - 1]) || strchr (":/", text[length - 1]) != NULL
                    : text[length - 1] != '\n'))
    length--;

  return g_strndup (text, length);
}

/* Rowan promises an end mark near the top of a file, before anything that makes it a game. */
static RowanTypedKeys *
load_what_is_whole (const char *text, GError **error)
{
  g_autoptr (RowanTypedKeys) keys = load_keys (text, error);
  g_autofree char *whole = NULL;
  gboolean has_end_mark = FALSE;

  if (keys == NULL)
    return NULL;

  if (!g_key_file_has_group (keys->file, GROUP_GAME))
    {
      rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN,
                         /* Translators: keep "[Rowan Game]" as it is. */
                         _ ("The line “[Rowan Game]” is missing"));
      return NULL;
    }

  /* The version comes first, since a later one may allow what this one calls an error. */
  if (!check_version (keys, error) ||
      !rowan_keyfile_read_boolean (find_entry (keys, KEY_END_MARK), &has_end_mark, error))
    return NULL;
  if (!has_end_mark || g_key_file_has_group (keys->file, GROUP_END))
    return g_steal_pointer (&keys);

  whole = drop_last_line (text, keys->last);
  rowan_typed_keys_free (keys);
  keys = load_keys (whole, NULL);
  if (keys == NULL || find_entry (keys, KEY_MOVES) == NULL)
    {
      rowan_format_fail (error, ROWAN_FORMAT_ERROR_CUT_SHORT,
                         _ ("The file has been cut short before the first move"));
      return NULL;
    }

  rowan_format_warn_cut_short (keys->warnings);
  return g_steal_pointer (&keys);
}

static gboolean
read_rules (RowanTypedKeys *keys, RowanRules *rules, GError **error)
{
  const RowanEntry *name = find_entry (keys, KEY_RULES);
  RowanGame game;

  if (name == NULL)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                              /* Translators: keep "Rules=connect4" as it is. */
                              _ ("A line such as “Rules=connect4” is missing"));
  if (!rowan_game_parse (name->value, &game, error))
    return rowan_format_blame_line (error, name->line);

  *rules = rowan_rules_for_game (game);
  return rowan_keyfile_read_int (find_entry (keys, KEY_COLUMNS), &rules->columns, error) &&
         rowan_keyfile_read_int (find_entry (keys, KEY_ROWS), &rules->rows, error) &&
         rowan_keyfile_read_int (find_entry (keys, KEY_WIN_LENGTH), &rules->win_length, error) &&
         rowan_keyfile_read_boolean (find_entry (keys, KEY_GRAVITY), &rules->gravity, error) &&
         rowan_keyfile_read_int (find_entry (keys, KEY_FIRST_TURN_STONES),
                                 &rules->first_turn_stones, error) &&
         rowan_keyfile_read_int (find_entry (keys, KEY_TURN_STONES), &rules->turn_stones, error) &&
         rowan_rules_validate (rules, error);
}

static gboolean
read_set_up_stones (const RowanEntry *entry, RowanSide side, RowanPosition *start, GError **error)
{
  const char *text = entry != NULL ? entry->value : "";
  RowanWord word;

  while (rowan_notation_next (&text, &start->rules, &word))
    {
      RowanMove move;

      if (!rowan_position_parse_move (start, word.text, &move, error))
        return rowan_format_blame_line (error, entry->line);
      if (!rowan_position_holds (start, move.cell, ROWAN_SIDE_NONE))
        return rowan_format_fail_at (error, entry->line,
                                     /* Translators: %s is a cell, such as d4. */
                                     _ ("%s is not an empty cell of the board"),
                                     rowan_move_name (move).text);

      rowan_position_put (start, move.cell, side);
    }

  return TRUE;
}

static gboolean
read_opening (const RowanEntry *entry, RowanPosition *start, GError **error)
{
  RowanOpening opening = ROWAN_OPENING_NONE;

  return entry == NULL || *entry->value == '\0' ||
         (rowan_opening_parse (entry->value, &opening, error) &&
          rowan_position_begin_opening (start, opening, error)) ||
         rowan_format_blame_line (error, entry->line);
}

static gboolean
read_start (RowanTypedKeys *keys, RowanPosition *start, GError **error)
{
  RowanSide side_to_move = ROWAN_SIDE_FIRST;
  RowanRules rules;
  int stones_left;

  if (!read_rules (keys, &rules, error))
    return FALSE;

  rowan_position_init (start, &rules);
  for (int side = 0; side < ROWAN_N_SIDES; side++)
    if (!read_set_up_stones (find_entry (keys, KEY_SET_UP (side)), side, start, error))
      return FALSE;

  stones_left = start->n_stones == 0 ? rules.first_turn_stones : rules.turn_stones;
  return rowan_keyfile_read_side (find_entry (keys, KEY_SET_UP_SIDE), &side_to_move, error) &&
         rowan_keyfile_read_int (find_entry (keys, KEY_SET_UP_STONES_LEFT), &stones_left, error) &&
         rowan_position_finish_set_up (start, side_to_move, stones_left, error) &&
         rowan_keyfile_read_boolean (find_entry (keys, KEY_HIDE_FORBIDDEN), &start->hides_fouls,
                                     error) &&
         read_opening (find_entry (keys, KEY_OPENING), start, error);
}

/* *@name becomes NULL if there is no such key. */
static gboolean
read_name (RowanTypedKeys *keys, const char *key, const char **name, GError **error)
{
  const RowanEntry *entry = find_entry (keys, key);

  *name = entry != NULL ? entry->value : NULL;
  return entry == NULL || rowan_format_check_name (*name, error) ||
         rowan_format_blame_line (error, entry->line);
}

static gboolean
read_player (RowanTypedKeys *keys, RowanRecord *record, RowanSide side, GError **error)
{
  const RowanEntry *entry = find_entry (keys, KEY_LEVEL (side));
  const char *name;
  int level = ROWAN_HUMAN;

  if (!read_name (keys, KEY_PLAYER (side), &name, error) ||
      !rowan_keyfile_read_int (entry, &level, error))
    return FALSE;
  if (level < ROWAN_HUMAN || level > ROWAN_MAX_LEVEL)
    /* Translators: the numbers are the least and the most. */
    return rowan_format_fail_at (error, entry->line, _ ("A level must be from %d to %d"),
                                 ROWAN_MIN_LEVEL, ROWAN_MAX_LEVEL);

  rowan_record_set_player (record, side, name, level);
  return TRUE;
}

static gboolean
read_header (RowanTypedKeys *keys, RowanRecord *record, GError **error)
{
  const char *date;
  const char *game_id;
  RowanTimeControl control = { 0 };

  if (!read_name (keys, KEY_DATE, &date, error) ||
      !read_name (keys, KEY_GAME_ID, &game_id, error) ||
      !read_player (keys, record, ROWAN_SIDE_FIRST, error) ||
      !read_player (keys, record, ROWAN_SIDE_SECOND, error) ||
      !rowan_keyfile_read_seconds (find_entry (keys, KEY_TIME), &control.base_ms, error) ||
      !rowan_keyfile_read_seconds (find_entry (keys, KEY_TURN_TIME), &control.turn_ms, error) ||
      !rowan_keyfile_read_seconds (find_entry (keys, KEY_INCREMENT), &control.increment_ms, error))
    return FALSE;

  for (RowanInfo info = 0; info < ROWAN_N_INFOS; info++)
    {
      const char *text;

      if (!read_name (keys, rowan_keyfile_info_keys[info], &text, error))
        return FALSE;
      rowan_record_set_info (record, info, text);
    }

  rowan_record_set_date (record, date);
  rowan_record_set_game_id (record, game_id);
  rowan_record_set_time_control (record, control);
  return TRUE;
}

/* The known keys of a variation that was lost are not kept: they would be saved into the one that
 * takes over its number. */
static void
keep_unknown_keys (RowanTypedKeys *keys, const char *group, RowanRecord *record)
{
  g_auto (GStrv) names = rowan_typed_keys_list (keys, group);

  for (char **key = names; *key != NULL; key++)
    if (!rowan_keyfile_knows_key (group, *key))
      {
        g_autofree char *value = g_key_file_get_value (keys->file, group, *key, NULL);
        const char *meant = rowan_keyfile_suggest_key (group, *key);
        g_autofree char *quoted = meant != NULL ? rowan_text_excerpt (*key) : NULL;

        rowan_record_add_extra (record, group, *key, value);
        if (meant != NULL)
          rowan_format_warn (
              keys->warnings,
              /* Translators: %d is a line of a saved game. The first %s is a key there, such as
                 Size, and the second one that Rowan knows, such as Columns. */
              _ ("Line %d: “%s” has no effect; did you mean “%s”?"),
              rowan_typed_keys_get_line (keys, group, *key), quoted, meant);
      }
}

static RowanSavedGame *
load (const char *text, GError **error)
{
  g_autoptr (RowanTypedKeys) keys = load_what_is_whole (text, error);
  g_autoptr (RowanBuilder) builder = NULL;
  g_auto (GStrv) groups = NULL;
  RowanSavedGame *game;
  RowanPosition start;

  if (keys != NULL && keys->error != NULL)
    g_propagate_error (error, g_error_copy (keys->error));
  if (keys == NULL || keys->error != NULL || !read_start (keys, &start, error))
    return NULL;

  builder = rowan_builder_new (&start);
  if (!read_header (keys, rowan_builder_get_game (builder)->record, error))
    return NULL;

  game = rowan_keyfile_read_tree (keys, builder, error);
  if (game == NULL)
    return NULL;

  groups = g_key_file_get_groups (keys->file, NULL);
  for (char **group = groups; *group != NULL; group++)
    keep_unknown_keys (keys, *group, game->record);

  g_ptr_array_extend_and_steal (game->warnings, g_steal_pointer (&keys->warnings));
  return game;
}

RowanSavedGame *
rowan_keyfile_parse (GBytes *bytes, GError **error)
{
  gboolean has_misfits = FALSE;
  g_autofree char *text = rowan_format_check_size (bytes, error)
                              ? rowan_encoding_decode (bytes, ROWAN_DEFAULT_ENCODING, &has_misfits)
                              : NULL;
  RowanSavedGame *game = text != NULL ? load (text, error) : NULL;

  return has_misfits ? rowan_encoding_report (ROWAN_DEFAULT_ENCODING, game, error) : game;
}

const RowanFormatClass rowan_keyfile_format = {
  .extension = &ROWAN_FILE_EXTENSION[1],
  .title = N_ ("Rowan Game"),
  .signature = "^\\h*+\\[\\h*+" GROUP_GAME "\\h*+\\]",
  .load = load,
  .save = rowan_keyfile_write,
};
