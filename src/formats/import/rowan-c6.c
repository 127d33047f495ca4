/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The records of the Chinese Connect6 championships:
 * {[C6][black][white][result][date and place][event];B(J,10);W(I,10)MARK[-1];…} */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/import/rowan-foreign.h"
#include "formats/text/rowan-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPACES " \t\n"
#define TAG "[C6]"

enum
{
  FIELD_TAG,
  FIELD_FIRST_PLAYER,
  FIELD_SECOND_PLAYER,
  FIELD_RESULT,
  FIELD_DATE_AND_PLACE,
  FIELD_EVENT,
};

void
rowan_c6_split (const char *text, GArray *games)
{
  guint end = strlen (text);

  for (const char *start = text; (start = strchr (start, '{')) != NULL; start++)
    if (g_ascii_strncasecmp (start + 1 + strspn (start + 1, SPACES), TAG, strlen (TAG)) == 0)
      {
        if (games->len > 0)
          g_array_index (games, RowanSpan, games->len - 1).end = start - text;
        g_array_append_vals (games, &(RowanSpan){ start - text, end }, 1);
      }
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
    rowan_record_set_player (raw->header, field - FIELD_FIRST_PLAYER, text, ROWAN_HUMAN);
  else if (field == FIELD_RESULT)
    read_result (raw, text);
  else if (field == FIELD_EVENT)
    rowan_raw_game_add_info (raw, ROWAN_INFO_EVENT, text);
  else if (field == FIELD_DATE_AND_PLACE)
    {
      char *place = text + strspn (text, G_CSET_DIGITS " .:/-");

      rowan_raw_game_add_info (raw, ROWAN_INFO_PLACE, place);
      *place = '\0';
      rowan_record_set_date (raw->header, text);
    }
}

/* Returns what follows the fields. */
static char *
read_header (RowanRawGame *raw, char *text)
{
  for (int field = FIELD_TAG;; field++)
    {
      char *end;

      text += strspn (text, SPACES);
      if (*text != '[')
        return text;

      end = text + strcspn (text, "]");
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
    if (strchr (SPACES "(,", *text) == NULL)
      word.text[length++] = g_ascii_toupper (*text);

  *item =
      (RowanItem){ ROWAN_ITEM_STONE, word.text[0] == 'B' ? ROWAN_SIDE_FIRST : ROWAN_SIDE_SECOND };
  return (word.text[0] == 'B' || word.text[0] == 'W') &&
         rowan_cell_parse (word.text + 1, &item->cell);
}

gboolean
rowan_c6_read (RowanRawGame *raw, GString *data, GError **error)
{
  char *rest = read_header (raw, data->str + 1);
  char *end = rest + strcspn (rest, "}");

  rowan_raw_game_state_game (raw, ROWAN_GAME_CONNECT6);
  raw->columns = raw->rules.columns;
  raw->rows = raw->rules.rows;
  raw->is_cut = *end == '\0';
  *end = '\0';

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
