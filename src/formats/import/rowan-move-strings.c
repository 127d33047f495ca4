/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files of bare moves: one game, perhaps over several lines, or a game on each line. */

#include "formats/import/rowan-foreign.h"
#include "formats/text/rowan-notation.h"

#include <string.h>

/* More moves than a line holds in a game that is written a turn, or a pair of turns, to a line. */
#define LEAST_MOVES_OF_A_GAME 3

/* An editor that wraps a long line makes pieces of much the same length. */
#define LEAST_WRAP_WIDTH 60
#define WRAP_SLACK 6

#define MAX_TITLE_LINES 4

static const char *
find_next_line (const char *line)
{
  line += strcspn (line, "\n");
  return line + (*line == '\n');
}

static gboolean
is_move (const char *word)
{
  RowanCell cell;

  return rowan_cell_parse (word, &cell) ||
         g_ascii_strcasecmp (word, rowan_move_name (ROWAN_PASS).text) == 0 ||
         g_ascii_isdigit (word[0]);
}

/* How many moves @line begins with, up to @most. */
static int
count_moves (const char *line, int most)
{
  RowanRules any_with_gravity = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  g_autofree char *text = g_strndup (line, MIN (strcspn (line, "\n"), ROWAN_MAX_WORD_BYTES));
  const char *rest = text;
  RowanWord word;
  int n_moves = 0;

  while (n_moves < most && rowan_notation_next (&rest, &any_with_gravity, &word))
    {
      if (!is_move (word.text))
        /* A title may begin with a year. */
        return g_ascii_isdigit (*text) && strchr (text, '.') == NULL ? 0 : n_moves;
      n_moves++;
    }

  return n_moves;
}

static const char *
skip_title (const char *text)
{
  while (*text != '\0' && count_moves (text, G_MAXINT) == 0)
    text = find_next_line (text);

  return text;
}

static gboolean
is_blank_or_comment (const char *line)
{
  return strchr ("#\n", line[strspn (line, " \t")]) != NULL;
}

gboolean
rowan_moves_recognise (const char *text)
{
  int n_title_lines = 0;

  /* Some line of any long text begins like a move, so a title must be short. */
  for (const char *line = text; *line != '\0' && n_title_lines <= MAX_TITLE_LINES;
       line = find_next_line (line))
    {
      if (count_moves (line, G_MAXINT) > 0)
        return TRUE;
      n_title_lines += !is_blank_or_comment (line);
    }

  return FALSE;
}

static gboolean
is_numbered (const char *line)
{
  line += strspn (line, " \t");
  return line[strspn (line, G_CSET_DIGITS)] == '.';
}

static gboolean
is_wrapped (const char *text, const GArray *lines)
{
  RowanSpan first = g_array_index (lines, RowanSpan, 0);
  int width = (int) (first.end - first.start);

  for (guint i = 0; i < lines->len; i++)
    {
      RowanSpan line = g_array_index (lines, RowanSpan, i);
      int excess = (int) (line.end - line.start) - width;

      if (excess > WRAP_SLACK || (excess < -WRAP_SLACK && i + 1 < lines->len))
        return FALSE;
    }

  return width >= LEAST_WRAP_WIDTH && memchr (text + first.start, ' ', width) != NULL;
}

static gboolean
is_one_game (const char *text, const GArray *lines)
{
  gboolean has_long_line = FALSE;

  for (guint i = 0; i < lines->len; i++)
    {
      RowanSpan span = g_array_index (lines, RowanSpan, i);
      const char *line = text + span.start;

      if (i > 0 && is_numbered (line) && g_ascii_strtoull (line, NULL, 10) > 1)
        return TRUE;
      has_long_line =
          has_long_line || count_moves (line, LEAST_MOVES_OF_A_GAME) == LEAST_MOVES_OF_A_GAME;
    }

  return !has_long_line || is_wrapped (text, lines);
}

void
rowan_moves_split (const char *text, GArray *games)
{
  for (const char *line = skip_title (text); *line != '\0'; line = find_next_line (line))
    if (!is_blank_or_comment (line))
      g_array_append_vals (games, &(RowanSpan){ line - text, line - text + strcspn (line, "\n") },
                           1);

  if (games->len > 1 && is_one_game (text, games))
    {
      g_array_index (games, RowanSpan, 0).end =
          g_array_index (games, RowanSpan, games->len - 1).end;
      g_array_set_size (games, 1);
    }
}

static void
blank_comments (char *text)
{
  while ((text = strchr (text, '#')) != NULL)
    memset (text, ' ', strcspn (text, "\n"));
}

static void
suggest_rules (RowanRawGame *raw)
{
  RowanRules connect6 = rowan_rules_for_game (ROWAN_GAME_CONNECT6);
  RowanCell centre = rowan_cell (connect6.columns / 2, connect6.rows / 2);

  if (raw->n_moves > 0 && rowan_cell_equal (rowan_raw_game_get_item (raw, 0)->cell, centre))
    rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT6);
  rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT4);
  rowan_raw_game_suggest (raw, ROWAN_GAME_TICTACTOE);
  rowan_raw_game_suggest_fives (raw, ROWAN_GAME_GOMOKU);
  rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT6);
}

gboolean
rowan_moves_read (RowanRawGame *raw, GString *data, GError **error)
{
  RowanRules rules = raw->given != NULL ? *raw->given : rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  const char *text = data->str;
  RowanWord word;

  blank_comments (data->str);
  while (rowan_notation_next (&text, &rules, &word))
    {
      RowanItem item = { ROWAN_ITEM_STONE, ROWAN_SIDE_NONE };

      if (!rowan_cell_parse (word.text, &item.cell))
        item = (RowanItem){ ROWAN_ITEM_WORD, ROWAN_SIDE_NONE, .text = word.text };
      if (!rowan_raw_game_add (raw, item, error))
        return FALSE;
    }

  suggest_rules (raw);
  return TRUE;
}
