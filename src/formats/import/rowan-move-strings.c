/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Bare moves, as strings, lists or tables: one game, perhaps over several lines, or a game on each
 * line. */

#include "config.h"

#include "core/rowan-text.h"
#include "formats/import/rowan-move-lines.h"
#include "formats/rowan-format-class.h"
#include "formats/text/rowan-notation.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

/* More moves than a line holds in a game that is written a turn, or a pair of turns, to a line. */
#define LEAST_MOVES_OF_A_GAME 3

/* An editor that wraps a long line makes pieces of much the same length. */
#define LEAST_WRAP_WIDTH 60
#define WRAP_SLACK 6

/* Some line of any long text begins like a move, so a title must be short. */
#define MAX_TITLE_LINES 4

/* How much of a file of numbers is searched for signs that they are not columns. */
#define SAMPLE_BYTES 4096

/* What splitting has learnt of the whole file. */
typedef struct
{
  gboolean has_cells;
  gboolean is_doubtful; /* its numbers may not be columns */
  char *skipped;        /* the start of a line that might have been moves, or NULL */
} Layout;

typedef struct
{
  RowanRawGame *raw;
  const Layout *layout;
  gboolean is_table; /* its bare numbers count the moves */
  int number;        /* the last of those, or -1 */
  int n_moves_then;
  gboolean is_over;
} Reader;

static void
free_layout (gpointer layout)
{
  g_free (((Layout *) layout)->skipped);
  g_free (layout);
}

/* Whether the moves begin soon enough. Above cells, dates and other numbers are titles. */
static gboolean
find_moves (const char *text, gboolean *has_cells)
{
  gboolean has_columns = FALSE;
  RowanMoveLine line;

  *has_cells = FALSE;
  for (int i = 0; i <= MAX_TITLE_LINES && !*has_cells && rowan_move_line_next (&text, &line); i++)
    {
      *has_cells = line.has_cells;
      has_columns = has_columns || line.has_columns;
    }

  return *has_cells || has_columns;
}

static gboolean
recognise (const RowanGlimpse *glimpse)
{
  g_autofree char *head = g_strdup (glimpse->head);
  gboolean has_cells;

  rowan_move_lines_tidy (head);
  return find_moves (head, &has_cells);
}

static gboolean
holds_moves (const Layout *layout, const RowanMoveLine *line)
{
  return line->has_cells || line->is_slip || (line->has_columns && !layout->has_cells);
}

/* After the moves, anything but a remark such as "Black wins" has to be read as more of them. */
static gboolean
is_remark (const RowanMoveLine *line)
{
  return !line->has_cells && !line->has_columns && !line->is_slip &&
         line->first.kind >= ROWAN_WORD_NEAR_MISS &&
         line->end - line->start > LEAST_MOVES_OF_A_GAME;
}

static void
skip (Layout *layout, const RowanMoveLine *line)
{
  g_autofree char *start = NULL;

  if (layout->skipped != NULL)
    return;

  start = g_strndup (line->start, MIN (line->end - line->start, ROWAN_MAX_WORD_BYTES));
  layout->skipped = rowan_text_excerpt (start);
}

/* The number that a line begins with, or -1. */
static int
get_numbering (const Layout *layout, const RowanMoveLine *line)
{
  return line->first.kind == ROWAN_WORD_NUMBERING ||
                 (line->first.kind == ROWAN_WORD_NUMBER && layout->has_cells)
             ? rowan_loose_word_get_number (&line->first)
             : -1;
}

static gboolean
is_wrapped (const RowanSource *source)
{
  RowanSpan first = g_array_index (source->games, RowanSpan, 0);
  int width = (int) (first.end - first.start);

  for (guint i = 0; i < source->games->len; i++)
    {
      RowanSpan line = g_array_index (source->games, RowanSpan, i);
      int excess = (int) (line.end - line.start) - width;

      if (excess > WRAP_SLACK || (excess < -WRAP_SLACK && i + 1 < source->games->len))
        return FALSE;
    }

  return width >= LEAST_WRAP_WIDTH && memchr (source->text + first.start, ' ', width) != NULL;
}

/* Makes the lines one game, or a game from each that is numbered 1 on. */
static void
join_lines (RowanSource *source, gboolean is_numbered)
{
  RowanSpan *spans = (RowanSpan *) source->games->data;
  guint n_games = 1;

  for (guint i = 1; i < source->games->len; i++)
    {
      const char *text = source->text + spans[i].start;
      RowanMoveLine line;

      rowan_move_line_next (&text, &line);
      if (is_numbered && get_numbering (source->index, &line) == 1 &&
          strncmp (line.first.start, "1..", strlen ("1..")) != 0 &&
          !g_str_has_prefix (source->text + spans[i - 1].start, "0"))
        spans[n_games++] = spans[i];
      else
        spans[n_games - 1].end = spans[i].end;
    }

  g_array_set_size (source->games, n_games);
}

/* Other programs write cells as numbers too, and those must not pass for Four in a Row. */
static gboolean
may_be_other_numbers (const RowanSource *source)
{
  static const char *const shapes[] = {
    /* "7,7 6,6", or such a cell on each line */
    "^\\h*+\\d++,\\d++(\\h++|;\\h*+)\\d++,\\d",
    "^\\h*+\\d++,\\d++(,\\d++)?+\\h*+\\n\\s*+\\d++,\\d++(,\\d++)?+\\h*+$",
    /* "6 11", a row or a column past the ninth */
    "(?<![\\d./-])(1\\d|2[0-6])[ ,\\t]++\\d(?![\\d.)/-])",
    "(?<![\\d./-])\\d[ ,\\t]++(1\\d|2[0-6])(?![\\d.)])",
    /* "611" on each line */
    "^(\\h*+\\d{2,4}+\\h*+\\n)?\\h*+\\d{3,4}+\\h*+\\n\\h*+\\d{2,4}+\\h*+\\n\\h*+\\d{2,4}+\\h*+$",
    /* a table whose first column counts its rows */
    "\\A1[ ,;\\t]++\\d[^\\n]*+\\s++2[ ,;\\t]++\\d[^\\n]*+\\s++3[ ,;\\t]++\\d",
  };
  const RowanSpan *spans = (const RowanSpan *) source->games->data;
  g_autofree char *head =
      g_utf8_make_valid (source->text, MIN (spans[source->games->len - 1].end, SAMPLE_BYTES));
  g_autofree char *moves =
      g_utf8_make_valid (source->text + spans[0].start,
                         MIN (spans[source->games->len - 1].end - spans[0].start, SAMPLE_BYTES));
  g_autofree char *name = g_utf8_make_valid (source->name != NULL ? source->name : "", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (rowan_tokens_hold (moves, shapes[i]))
      return TRUE;

  /* On a single line, a number that is no column is refused by itself. */
  return (source->games->len > 1 &&
          rowan_tokens_hold (moves, "(?<![\\d/-])\\d*?[089]\\d*+(?![.):/-])")) ||
         rowan_tokens_hold (head, "[][{}<>]|\\.exe\\b") ||
         rowan_tokens_hold (name, "\\.(rec|bdt|rnj|dt5|ban|nrf|json)\\z");
}

static gboolean
split (RowanSource *source, GError **error)
{
  Layout *layout = source->index = g_new0 (Layout, 1);
  const char *text = source->text;
  gboolean has_long_line = FALSE;
  gboolean is_numbered = FALSE;
  guint n_lines = 0; /* without the remarks at the end */
  RowanMoveLine remark = { 0 };
  RowanMoveLine line;

  source->free_index = free_layout;
  rowan_move_lines_tidy (source->text);
  find_moves (text, &layout->has_cells);

  while (rowan_move_line_next (&text, &line))
    {
      if (n_lines == 0 && !holds_moves (layout, &line))
        {
          if (line.n_cells > 0 || (line.has_columns && line.n_words > 1))
            skip (layout, &line);
          continue;
        }

      rowan_source_add_game (source, line.start, line.end);
      if (n_lines == 0 || !is_remark (&line))
        n_lines = source->games->len;
      else if (n_lines + 1 == source->games->len)
        remark = line;

      is_numbered = is_numbered || (n_lines > 1 && get_numbering (layout, &line) > 1);
      has_long_line =
          has_long_line || (layout->has_cells ? line.n_cells : line.has_columns * line.n_digits) >=
                               LEAST_MOVES_OF_A_GAME;
    }

  if (n_lines < source->games->len)
    skip (layout, &remark);
  g_array_set_size (source->games, n_lines);

  layout->is_doubtful = !layout->has_cells && n_lines > 0 && may_be_other_numbers (source);
  if (n_lines > 1 && (is_numbered || !has_long_line || is_wrapped (source)))
    join_lines (source, is_numbered);
  return TRUE;
}

static gboolean
refuse_word (const RowanLooseWord *word, const char *problem, GError **error)
{
  g_autofree char *text = g_strndup (word->start, MIN (word->length, ROWAN_MAX_WORD_BYTES));
  g_autofree char *quoted = rowan_text_excerpt (text);

  return rowan_format_fail (error, ROWAN_FORMAT_ERROR_MALFORMED, "“%s”: %s", quoted, problem);
}

/* Numbers count moves or turns. Out of order, they belong to a table that is not read row by row,
 * or are columns with a full stop. */
static gboolean
read_numbering (Reader *self, const RowanLooseWord *word, GError **error)
{
  int number = rowan_loose_word_get_number (word);
  int n_moves = self->raw->n_moves - self->n_moves_then;
  gboolean follows = self->number < 0 ? self->layout->has_cells || number == 1
                                      : number >= self->number && number - self->number <= n_moves;

  self->number = number;
  self->n_moves_then = self->raw->n_moves;
  return follows || refuse_word (word, _ ("The moves are not numbered in order"), error);
}

static void
read_ending (Reader *self, const RowanLooseWord *word)
{
  self->is_over = TRUE;
  if (word->kind == ROWAN_WORD_RESIGN)
    self->raw->forfeit = ROWAN_FORFEIT_RESIGNATION;
  else if (word->length == strlen ("1-0"))
    rowan_raw_game_state_result (self->raw,
                                 *word->start == '1' ? ROWAN_OUTCOME_FIRST : ROWAN_OUTCOME_SECOND);
  else if (*word->start != '*')
    rowan_raw_game_state_result (self->raw, ROWAN_OUTCOME_DRAW);
}

static gboolean
read_word (Reader *self, const RowanLooseWord *word, GError **error)
{
  g_autofree char *text = NULL;

  if (word->kind == ROWAN_WORD_NUMBER && self->layout->has_cells && self->raw->n_moves == 0)
    self->is_table = rowan_loose_word_get_number (word) <= 1;
  if (word->kind == ROWAN_WORD_NUMBERING || (word->kind == ROWAN_WORD_NUMBER && self->is_table))
    return read_numbering (self, word, error);

  if (word->kind == ROWAN_WORD_RESULT || word->kind == ROWAN_WORD_RESIGN)
    {
      read_ending (self, word);
      return TRUE;
    }

  if (self->is_over)
    return word->kind == ROWAN_WORD_OTHER ||
           refuse_word (word, _ ("The moves go on after the result"), error);

  text = g_strndup (word->start, word->length);
  if (word->kind == ROWAN_WORD_CELLS || word->kind == ROWAN_WORD_NUMBER)
    return rowan_raw_game_add_moves (self->raw, g_strdelimit (text, "-", ' '), error);
  return rowan_raw_game_add (self->raw,
                             (RowanItem){ ROWAN_ITEM_WORD, ROWAN_SIDE_NONE, .text = text }, error);
}

static void
suggest_rules (RowanRawGame *raw)
{
  RowanRules connect6 = rowan_rules_for_game (ROWAN_GAME_CONNECT6);
  RowanCell centre = rowan_cell (connect6.columns / 2, connect6.rows / 2);

  if (rowan_cell_equal (rowan_raw_game_get_item (raw, 0)->cell, centre))
    rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT6);
  rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT4);
  rowan_raw_game_suggest (raw, ROWAN_GAME_TICTACTOE);
  rowan_raw_game_suggest_fives (raw, ROWAN_GAME_GOMOKU);
  rowan_raw_game_suggest (raw, ROWAN_GAME_CONNECT6);
}

static gboolean
read_game (RowanRawGame *raw, GString *data, GError **error)
{
  Reader self = { raw, raw->source->index, .number = -1 };
  const char *text = data->str;
  RowanMoveLine line;
  RowanLooseWord word;

  if (self.layout->is_doubtful && raw->given == NULL)
    return rowan_format_fail (
        error, ROWAN_FORMAT_ERROR_NEEDS_RULES,
        _ ("These numbers look like another program’s cells, not the columns of Four in a Row"));

  while (rowan_move_line_next (&text, &line))
    while (rowan_loose_word_next (&line.moves, &word))
      if (!read_word (&self, &word, error))
        return FALSE;

  if (raw->n_moves == 0)
    return rowan_format_fail (error, ROWAN_FORMAT_ERROR_UNKNOWN, _ ("The file holds no game"));

  if (self.layout->skipped != NULL)
    /* Translators: %s is the start of a line of text. */
    rowan_format_warn (raw->warnings, _ ("“%s” is not read as moves"), self.layout->skipped);
  suggest_rules (raw);
  return TRUE;
}

static GBytes *
write_game (const RowanRecord *record, RowanFeatures *kept)
{
  g_autofree char *moves =
      rowan_notation_write (record, ROWAN_ROOT, rowan_record_find_end (record, ROWAN_ROOT));

  *kept = ROWAN_FEATURE_PASSES;
  return g_string_free_to_bytes (g_string_append_c (g_string_new (moves), '\n'));
}

const RowanFormatClass rowan_moves_format = {
  .extension = "txt",
  .title = N_ ("List of Moves"),
  .recognise = recognise,
  .split = split,
  .read = read_game,
  .write = write_game,
};
