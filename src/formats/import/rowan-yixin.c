/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Yixin's games: a line each for the rows, the columns and the number of stones, and then a line
 * "row column" for each stone, from 0 at the top left. Older versions, whose boards are square,
 * have the rule in place of the columns. */

#include "config.h"

#include "formats/rowan-format-class.h"
#include "formats/text/rowan-notation.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>

enum
{
  HEADER_ROWS,
  HEADER_COLUMNS_OR_RULE,
  HEADER_STONES,
  N_HEADER_LINES,
};

static void
describe_board (RowanRawGame *raw, int rows, int columns_or_rule)
{
  static const RowanGame rules[] = { ROWAN_GAME_GOMOKU, ROWAN_GAME_GOMOKU_EXACT, ROWAN_GAME_RENJU };
  gboolean is_rule = columns_or_rule >= 0 && columns_or_rule < (int) G_N_ELEMENTS (rules);

  raw->rows = rows;
  raw->columns = is_rule ? rows : columns_or_rule;
  if (is_rule)
    rowan_raw_game_state_game (raw, rules[columns_or_rule]);
  rowan_raw_game_suggest_fives (raw, ROWAN_GAME_GOMOKU);
}

static gboolean
reject_line (const char *line, int number, GError **error)
{
  rowan_notation_reject (line, error);
  return rowan_format_blame_line (error, number);
}

static gboolean
read_game (RowanRawGame *raw, GString *data, GError **error)
{
  int header[N_HEADER_LINES] = { [HEADER_STONES] = G_MAXINT };
  RowanLines lines = { data->str };
  const char *line;
  int point[2];

  for (int i = 0; i < N_HEADER_LINES && (line = rowan_lines_next (&lines)) != NULL; i++)
    if (!rowan_tokens_parse_numbers (line, 1, &header[i]))
      return reject_line (line, lines.number, error);

  while ((line = rowan_lines_next (&lines)) != NULL)
    {
      gboolean is_stone = rowan_tokens_parse_numbers (line, 2, point);

      /* The line on which a file breaks off may mislead: "7 1" may have been "7 10". */
      if (lines.rest == NULL && raw->n_moves + is_stone < header[HEADER_STONES])
        break;
      if (!is_stone)
        return reject_line (line, lines.number, error);
      if (!rowan_raw_game_add (raw,
                               (RowanItem){ ROWAN_ITEM_STONE, ROWAN_SIDE_NONE,
                                            rowan_cell (point[1], point[0]), TRUE },
                               error))
        return FALSE;
    }

  describe_board (raw, header[HEADER_ROWS], header[HEADER_COLUMNS_OR_RULE]);
  raw->is_cut = raw->n_moves < header[HEADER_STONES];
  return TRUE;
}

/* Its numbers would also pass for columns, but no list of those has three alone and then pairs. */
static gboolean
recognise (const RowanGlimpse *glimpse)
{
  return rowan_tokens_hold (glimpse->head, "\\A(\\s*+\\d{1,2}\\h*+\\n){2}\\s*+"
                                           "(0\\s*+\\z|\\d{1,3}\\h*+\\n\\s*+\\d++\\h++\\d)") ||
         (glimpse->is_named && rowan_tokens_hold (glimpse->head, "\\A\\s*+\\d{1,2}\\h*+$"));
}

const RowanFormatClass rowan_yixin_format = {
  .extension = "sav",
  /* Translators: Yixin is the name of a program. */
  .title = N_ ("Yixin Game"),
  .recognise = recognise,
  .read = read_game,
};
