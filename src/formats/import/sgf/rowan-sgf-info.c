/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The properties of SGF that describe a game as a whole. */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/import/sgf/rowan-sgf-private.h"
#include "formats/text/rowan-protocol.h"
#include "formats/text/rowan-seconds.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_RULE_WORDS 8

const RowanSgfFact rowan_sgf_facts[] = {
  { "GN", ROWAN_INFO_TITLE },
  { "EV", ROWAN_INFO_EVENT },
  { "RO", ROWAN_INFO_ROUND },
  { "PC", ROWAN_INFO_PLACE },
  { "SO", ROWAN_INFO_SOURCE },
  { "CP", ROWAN_INFO_COPYRIGHT },
  { NULL },
};

static int
to_int (const char *text)
{
  gint64 number = g_ascii_strtoll (text, NULL, 10);

  return (int) CLAMP (number, 0, G_MAXINT);
}

static gboolean
read_game (RowanSgfInfo *info, RowanRawGame *raw, const char *value, GError **error)
{
  static const char *const others[] = {
    [2] = "Othello", [6] = "Backgammon", [7] = "Xiangqi", [8] = "Shogi", [11] = "Hex"
  };
  int game = to_int (value);

  info->game = game;
  if (game == SGF_GAME_CONNECT6 && !raw->states_rules)
    rowan_raw_game_state_game (raw, ROWAN_GAME_CONNECT6);
  if (game <= SGF_GAME_GO || game == SGF_GAME_GOMOKU || game == SGF_GAME_RENJU ||
      game == SGF_GAME_CONNECT6)
    return TRUE;

  if (game == SGF_GAME_CHESS)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_OTHER_GAME,
                              _ ("This is a game of chess, which Rowan does not play"));
  if (game < (int) G_N_ELEMENTS (others) && others[game] != NULL)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_OTHER_GAME,
                              /* Translators: %s is the name of a board game, such as Othello. */
                              _ ("This is a game of %s, which Rowan does not play"), others[game]);

  return rowan_format_fail (error, ROWAN_FORMAT_ERROR_OTHER_GAME,
                            /* Translators: keep "GM[%d]" as it is. */
                            _ ("The file is marked GM[%d], a game that Rowan does not play"), game);
}

static gboolean
read_size (RowanRawGame *raw, const char *value, GError **error)
{
  const char *colon = strpbrk (value, ":xX");
  g_autofree char *quoted = rowan_text_excerpt (value);

  raw->columns = to_int (value);
  raw->rows = colon != NULL ? to_int (colon + 1) : raw->columns;
  if (*value == '\0' || (raw->columns > 0 && raw->rows > 0))
    return TRUE;

  return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                            /* Translators: %s is what the file says. */
                            _ ("“%s” is not the size of a board"), quoted);
}

static void
read_override (const char *word, const char *prefix, int *value)
{
  if (g_ascii_strncasecmp (word, prefix, strlen (prefix)) == 0)
    *value = to_int (word + strlen (prefix));
}

/* Anything else, such as the "Japanese" that a Go editor fills in, says nothing about our rules. */
static void
read_rules (RowanRawGame *raw, const char *value)
{
  g_auto (GStrv) words = g_strsplit (value, " ", MAX_RULE_WORDS);
  RowanRules *rules = &raw->rules;
  RowanGame game;

  if (words[0] == NULL)
    return;

  if (rowan_game_parse (words[0], &game, NULL))
    rowan_raw_game_state_game (raw, game);
  else if (g_ascii_strcasecmp (value, "freestyle") == 0)
    rowan_raw_game_state_game (raw, ROWAN_GAME_GOMOKU);
  else if (g_str_equal (value, "0") || g_str_equal (value, "1") || g_str_equal (value, "4"))
    rowan_raw_game_state_game (raw, rowan_gomocup_rule_to_game (to_int (value)));

  for (char **word = words + 1; *word != NULL; word++)
    {
      read_override (*word, SGF_RULE_WIN_LENGTH, &rules->win_length);
      read_override (*word, SGF_RULE_FIRST_STONES, &rules->first_turn_stones);
      read_override (*word, SGF_RULE_STONES, &rules->turn_stones);
      read_override (*word, SGF_RULE_GRAVITY, &rules->gravity);
    }
  rules->gravity = rules->gravity != 0;
}

static void
read_result (RowanRawGame *raw, const char *value)
{
  char winner = g_ascii_toupper (value[0]);

  if (g_str_equal (value, "0") || g_ascii_strcasecmp (value, "draw") == 0)
    rowan_raw_game_state_result (raw, ROWAN_OUTCOME_DRAW);
  else if ((winner != 'B' && winner != 'W') || value[1] != '+')
    rowan_raw_game_add_info (raw, ROWAN_INFO_RESULT, value);
  else
    {
      rowan_raw_game_state_result (raw, winner == 'B' ? ROWAN_OUTCOME_FIRST : ROWAN_OUTCOME_SECOND);
      if (g_ascii_toupper (value[2]) == 'R')
        raw->forfeit = ROWAN_FORFEIT_RESIGNATION;
      else if (g_ascii_toupper (value[2]) == 'T')
        raw->forfeit = ROWAN_FORFEIT_TIMEOUT;
    }
}

/* TM[300], and OT[2 fischer] for an increment. */
static void
read_time (RowanRawGame *raw, const char *name, const char *value)
{
  RowanTimeControl control = rowan_record_get_time_control (raw->header);
  g_autofree char *seconds = g_strndup (value, strcspn (value, " "));

  if (g_str_equal (name, "TM"))
    rowan_seconds_parse (value, &control.base_ms);
  else if (g_ascii_strcasecmp (value + strlen (seconds), " fischer") == 0)
    rowan_seconds_parse (seconds, &control.increment_ms);

  rowan_record_set_time_control (raw->header, control);
}

gboolean
rowan_sgf_read_info (
    RowanSgfInfo *info, RowanRawGame *raw, const char *name, const char *value, GError **error)
{
  if (g_str_equal (name, "GM"))
    return read_game (info, raw, value, error);
  if (g_str_equal (name, "SZ"))
    return read_size (raw, value, error);

  if (g_str_equal (name, "RU"))
    read_rules (raw, value);
  else if (g_str_equal (name, "PB") || g_str_equal (name, "PW"))
    rowan_record_set_player (raw->header, name[1] == 'B' ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND,
                             value, ROWAN_HUMAN);
  else if (g_str_equal (name, "DT"))
    rowan_record_set_date (raw->header, value);
  else if (g_str_equal (name, "RE"))
    read_result (raw, value);
  else if (g_str_equal (name, "TM") || g_str_equal (name, "OT"))
    read_time (raw, name, value);
  else if (g_str_equal (name, SGF_STONES_LEFT))
    raw->stones_left = to_int (value);
  else if (g_str_equal (name, "KM"))
    info->has_go_scoring |= g_ascii_strtod (value, NULL) != 0;
  else if (g_str_equal (name, "HA"))
    info->has_go_scoring |= to_int (value) > 0;

  for (const RowanSgfFact *fact = rowan_sgf_facts; fact->property != NULL; fact++)
    if (g_str_equal (name, fact->property))
      rowan_raw_game_add_info (raw, fact->fact, value);

  return TRUE;
}
