/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The records of the Chinese championships, with C5 for Renju and C6 for Connect6:
 * {[C6][black][white][result][date and place][event];B(J,10);W(I,10)MARK[-1];…} */

#include "config.h"

#include "formats/rowan-format-class.h"
#include "formats/text/rowan-notation.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  FIELD_FIRST_PLAYER,
  FIELD_SECOND_PLAYER,
  FIELD_RESULT,
  FIELD_DATE_AND_PLACE,
  FIELD_EVENT,
};

/* The 5 or the 6 of a tag that follows the brace at @text, or 0. Some programs write "{C5}". */
static int
read_tag (const char *text)
{
  text += 1 + strspn (text + 1, ROWAN_SPACES);
  return (text[0] == '[' || text[0] == '{') && g_ascii_toupper (text[1]) == 'C' &&
                 (text[2] == '5' || text[2] == '6') && (text[3] == ']' || text[3] == '}')
             ? g_ascii_digit_value (text[2])
             : 0;
}

static gboolean
split (RowanSource *source, GError **error)
{
  const char *end = source->text + strlen (source->text);

  for (const char *start = source->text; (start = strchr (start, '{')) != NULL; start++)
    if (read_tag (start) != 0)
      {
        rowan_source_end_last_game (source, start);
        rowan_source_add_game (source, start, end);
      }

  return TRUE;
}

static void
read_result (RowanRawGame *raw, const char *text)
{
  if (g_str_equal (text, "先手胜"))
    rowan_raw_game_state_result (raw, ROWAN_OUTCOME_FIRST);
  else if (g_str_equal (text, "后手胜"))
    rowan_raw_game_state_result (raw, ROWAN_OUTCOME_SECOND);
  else if (g_str_equal (text, "平局") || g_str_equal (text, "和棋"))
    rowan_raw_game_state_result (raw, ROWAN_OUTCOME_DRAW);
  else
    rowan_raw_game_add_info (raw, ROWAN_INFO_RESULT, text);
}

static void
read_field (RowanRawGame *raw, int field, char *text)
{
  if (field == FIELD_FIRST_PLAYER || field == FIELD_SECOND_PLAYER)
    rowan_raw_game_set_player (raw, field - FIELD_FIRST_PLAYER, text);
  else if (field == FIELD_RESULT)
    read_result (raw, text);
  else if (field == FIELD_EVENT)
    rowan_raw_game_add_info (raw, ROWAN_INFO_EVENT, text);
  else if (field == FIELD_DATE_AND_PLACE)
    {
      char *place = text + strspn (text, G_CSET_DIGITS " .:/-");

      rowan_raw_game_add_info (raw, ROWAN_INFO_PLACE, place);
      *place = '\0';
      rowan_raw_game_set_date (raw, text);
    }
}

/* Read in the wrong encoding, the second byte of a character may be a "]" that ends nothing. */
static char *
find_field_end (char *text)
{
  for (;; text++)
    {
      const char *next;

      text += strcspn (text, "]");
      if (*text == '\0' || (guchar) text[-1] <= G_MAXINT8)
        return text;

      next = text + 1 + strspn (text + 1, ROWAN_SPACES);
      if (strchr ("[;}", *next) != NULL || next[1] == '(')
        return text;
    }
}

/* Returns what follows the fields. */
static char *
read_header (RowanRawGame *raw, char *text)
{
  for (int field = FIELD_FIRST_PLAYER;; field++)
    {
      char *end;

      text += strspn (text, ROWAN_SPACES);
      if (*text != '[')
        return text;

      end = find_field_end (text);
      if (*end == '\0')
        return end;

      *end = '\0';
      read_field (raw, field, g_strstrip (text + 1));
      text = end + 1;
    }
}

/* "B(J,10)", however it is spaced. What follows, such as MARK[1], is an engine's opinion. */
static gboolean
parse_stone (const char *text, RowanItem *item)
{
  const char *end = strchr (text, ')');
  RowanName word = { 0 };
  gsize length = 0;

  if (end == NULL || strchr (end, '(') != NULL)
    return FALSE;

  for (; text < end && length < sizeof word.text - 1; text++)
    if (strchr (ROWAN_SPACES "(,", *text) == NULL)
      word.text[length++] = g_ascii_toupper (*text);

  *item =
      (RowanItem){ ROWAN_ITEM_STONE, word.text[0] == 'B' ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND };
  return (word.text[0] == 'B' || word.text[0] == 'W') &&
         rowan_cell_parse (word.text + 1, &item->cell);
}

static gboolean
read_game (RowanRawGame *raw, GString *data, GError **error)
{
  RowanGame game = read_tag (data->str) == 5 ? ROWAN_GAME_RENJU : ROWAN_GAME_CONNECT6;
  char *rest = read_header (raw, data->str + strcspn (data->str, "]}") + 1);
  char *end = rest + strcspn (rest, "}");

  rowan_raw_game_state_game (raw, game);
  raw->columns = raw->rules.columns;
  raw->rows = raw->rules.rows;
  raw->is_cut = *end == '\0';
  *end = '\0';
  if (strstr (rest, "MARK") != NULL)
    /* Translators: stands in the list after "Not kept:". */
    rowan_raw_game_drop (raw, C_ ("not kept", "marks and labels"));

  while (rest != NULL)
    {
      char *text = g_strstrip (strsep (&rest, ";"));
      RowanItem stone;

      if (parse_stone (text, &stone))
        {
          if (!rowan_raw_game_add (raw, stone, error))
            return FALSE;
        }
      else if (*text != '\0' && !(raw->is_cut && rest == NULL))
        {
          rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED,
                             /* Translators: keep the example as it is. */
                             _ ("A move must look like B(J,10)"));
          rowan_notation_blame (error, raw->n_moves + 1, text);
          return FALSE;
        }
    }

  return TRUE;
}

const RowanFormatClass rowan_chinese_format = {
  .extension = "txt",
  .title = N_ ("Chinese Championship Record"),
  .signature = "\\{\\s*+[[{]C[56][]}]",
  .split = split,
  .read = read_game,
};
