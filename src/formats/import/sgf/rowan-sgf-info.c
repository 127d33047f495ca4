/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The properties of SGF that describe a game as a whole. */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/import/sgf/rowan-sgf-private.h"
#include "formats/text/rowan-protocol.h"
#include "formats/text/rowan-seconds.h"

#include <glib/gi18n.h>
#include <string.h>

const RowanSgfProperty rowan_sgf_properties[] = {
  { "GN", ROWAN_INFO_TITLE },
  { "EV", ROWAN_INFO_EVENT },
  { "RO", ROWAN_INFO_ROUND },
  { "PC", ROWAN_INFO_PLACE },
  { "SO", ROWAN_INFO_SOURCE },
  { "CP", ROWAN_INFO_COPYRIGHT },
  { "BR", ROWAN_INFO_FIRST_RANK },
  { "WR", ROWAN_INFO_SECOND_RANK },
  { "BT", ROWAN_INFO_FIRST_TEAM },
  { "WT", ROWAN_INFO_SECOND_TEAM },
  { "AN", ROWAN_INFO_ANNOTATOR },
  { "US", ROWAN_INFO_TRANSCRIBER },
  { "ON", ROWAN_INFO_OPENING_NAME },
  { "TERM", ROWAN_INFO_TERMINATION }, /* these three are Rowan's own */
  { "SWAPS", ROWAN_INFO_SWAPS },
  { "OFFERS", ROWAN_INFO_OFFERS },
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
    return rowan_format_refuse_chess (error);
  if (game < (int) G_N_ELEMENTS (others) && others[game] != NULL)
    return rowan_format_refuse_game (others[game], error);

  return rowan_format_fail (error, ROWAN_FORMAT_ERROR_OTHER_GAME,
                            /* Translators: keep "GM[%d]" as it is. */
                            _ ("The file is marked GM[%d], a game that Rowan does not play"), game);
}

static gboolean
read_size (RowanRawGame *raw, const char *value, GError **error)
{
  g_autofree char *quoted = rowan_text_excerpt (value);

  if ((rowan_size_parse (value, &raw->columns, &raw->rows) && raw->columns > 0 && raw->rows > 0))
    return TRUE;

  return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                            /* Translators: %s is what the file says. */
                            _ ("“%s” is not the size of a board"), quoted);
}

static void
read_override (const char *value, const char *word, int *number)
{
  const char *found = strstr (value, word);

  if (found != NULL)
    *number = to_int (found + strlen (word));
}

static void
drop_property (RowanRawGame *raw, const char *name)
{
  /* Translators: stands in the list after "Not kept:". %s is a property's name, such as KM. */
  g_autofree char *what = g_strdup_printf (C_ ("not kept", "the property %s"), name);

  rowan_raw_game_drop (raw, what);
}

/* A name that means nothing, such as the "Japanese" that a Go editor fills in, states no rules. */
static gboolean
read_rules (RowanRawGame *raw, const char *value, GError **error)
{
  g_autofree char *name = g_strndup (value, strcspn (value, "="));
  RowanRules *rules = &raw->rules;
  RowanGame game;

  if (value[strlen (name)] == '=' && strchr (name, ' ') != NULL)
    *strrchr (name, ' ') = '\0';
  if (g_str_equal (value, "0") || g_str_equal (value, "1") || g_str_equal (value, "4"))
    {
      rowan_raw_game_state_game (raw, rowan_gomocup_rule_to_game (to_int (value)));
      return TRUE;
    }

  if (g_str_equal (value, "8") || g_str_equal (value, "9"))
    return rowan_format_refuse_game ("Caro", error);
  if (!rowan_raw_game_name_rules (raw, name, error))
    return FALSE;

  if (!rowan_raw_game_parse_rules (name, &game))
    drop_property (raw, "RU");
  else if (!rowan_game_parse (name, &game, NULL))
    rowan_raw_game_add_info (raw, ROWAN_INFO_RULES_NAME, name);

  read_override (value, " " SGF_RULE_WIN_LENGTH, &rules->win_length);
  read_override (value, " " SGF_RULE_FIRST_STONES, &rules->first_turn_stones);
  read_override (value, " " SGF_RULE_STONES, &rules->turn_stones);
  read_override (value, " " SGF_RULE_GRAVITY, &rules->gravity);
  rules->gravity = rules->gravity != 0;
  return TRUE;
}

static void
read_result (RowanRawGame *raw, const char *value)
{
  char winner = g_ascii_toupper (value[0]);
  const char *how = (winner == 'B' || winner == 'W') && value[1] == '+' ? value + 2 : NULL;

  if (g_str_equal (value, "0") || g_ascii_strcasecmp (how != NULL ? how : value, "draw") == 0)
    rowan_raw_game_state_result (raw, ROWAN_OUTCOME_DRAW);
  else if (how == NULL)
    rowan_raw_game_add_info (raw, ROWAN_INFO_RESULT, value);
  else
    {
      rowan_raw_game_state_result (raw, winner == 'B' ? ROWAN_OUTCOME_FIRST : ROWAN_OUTCOME_SECOND);
      if (g_ascii_toupper (*how) == 'R')
        raw->forfeit = ROWAN_FORFEIT_RESIGNATION;
      else if (g_ascii_toupper (*how) == 'T')
        raw->forfeit = ROWAN_FORFEIT_TIMEOUT;
      else if (g_ascii_toupper (*how) == 'F')
        rowan_raw_game_add_info (raw, ROWAN_INFO_TERMINATION, SGF_FORFEIT);
    }
}

/* TM[300], and OT[2 fischer] for an increment. */
static void
read_time (RowanRawGame *raw, const char *name, const char *value)
{
  RowanTimeControl control = rowan_record_get_time_control (raw->header);
  g_autofree char *seconds = g_strndup (value, strcspn (value, " "));

  if (g_str_equal (name, "TM") ? rowan_seconds_parse (value, &control.base_ms)
                               : g_ascii_strcasecmp (value + strlen (seconds), " fischer") == 0 &&
                                     rowan_seconds_parse (seconds, &control.increment_ms))
    rowan_record_set_time_control (raw->header, control);
  else
    drop_property (raw, name);
}

void
rowan_sgf_drop (RowanRawGame *raw, const char *name)
{
  /* These tell how the file was written, and nothing of the game. */
  static const char *const silent[] = { "", "FF", "CA", "AP", "ST", NULL };

  if (!g_strv_contains (silent, name))
    drop_property (raw, name);
}

static void
read_other (RowanSgfInfo *info, RowanRawGame *raw, const char *name, const char *value)
{
  if (g_str_equal (name, "KM") || g_str_equal (name, "HA"))
    {
      if (g_ascii_strtod (value, NULL) == 0)
        return;
      info->has_go_scoring = TRUE;
    }

  for (const RowanSgfProperty *known = rowan_sgf_properties; known->property != NULL; known++)
    if (g_str_equal (name, known->property))
      {
        rowan_raw_game_add_info (raw, known->info, value);
        return;
      }

  rowan_sgf_drop (raw, name);
}

gboolean
rowan_sgf_read_info (
    RowanSgfInfo *info, RowanRawGame *raw, const char *name, const char *value, GError **error)
{
  if (*value == '\0')
    return TRUE;
  if (g_str_equal (name, "GM"))
    return read_game (info, raw, value, error);
  if (g_str_equal (name, "SZ"))
    return read_size (raw, value, error);
  if (g_str_equal (name, "RU"))
    return read_rules (raw, value, error);

  if (g_str_equal (name, "PB") || g_str_equal (name, "PW"))
    rowan_raw_game_set_player (raw, name[1] == 'B' ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND, value);
  else if (g_str_equal (name, "DT") || g_str_equal (name, SGF_FREE_DATE))
    rowan_raw_game_set_date (raw, value);
  else if (g_str_equal (name, "RE"))
    read_result (raw, value);
  else if (g_str_equal (name, SGF_FREE_RESULT))
    rowan_raw_game_add_info (raw, ROWAN_INFO_RESULT, value);
  else if (g_str_equal (name, "TM") || g_str_equal (name, "OT"))
    read_time (raw, name, value);
  else if (g_str_equal (name, SGF_STONES_LEFT))
    raw->stones_left = to_int (value);
  else
    read_other (info, raw, name, value);

  return TRUE;
}
