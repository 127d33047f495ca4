/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/import/rowan-move-lines.h"

#include "formats/text/rowan-notation.h"

#include <string.h>

#define SEPARATORS " \t\f\v,;_|"
#define MAX_NEAR_MISS_BYTES 4
#define MIN_LABEL_BYTES 4

#define FULL_WIDTH_FIRST 0xff01
#define FULL_WIDTH_LAST 0xff5e

static gboolean
is_among (const char *start, gsize length, const char *const *words)
{
  for (; *words != NULL; words++)
    if (g_ascii_strncasecmp (start, *words, length) == 0 && (*words)[length] == '\0')
      return TRUE;

  return FALSE;
}

/* "12." may have its move joined on, but "14.03.2026" is a date and "12:00" a time. */
static gsize
measure_numbering (const char *text)
{
  gsize digits = strspn (text, G_CSET_DIGITS);
  const char *rest = text + digits + 1;

  if (digits == 0 || digits > ROWAN_MAX_NUMBERING_DIGITS || text[digits] == '\0' ||
      strchr (".):", text[digits]) == NULL)
    return 0;
  if (g_ascii_isdigit (*rest) &&
      (text[digits] == ':' || strchr (SEPARATORS "\n", rest[strspn (rest, G_CSET_DIGITS)]) == NULL))
    return 0;

  return digits + 1 + strspn (rest, ".");
}

static RowanWordKind
classify (RowanLooseWord *word)
{
  static const char *const passes[] = { "pass", NULL };
  static const char *const resignations[] = { "resign", "resigns", "resigned", NULL };
  const char *text = word->start;
  gsize n_letters = 0;
  gsize n_digits = 0;
  gsize n_dashes = 0;

  for (gsize i = 0; i < word->length; i++)
    {
      n_letters += g_ascii_isalpha (text[i]);
      n_digits += g_ascii_isdigit (text[i]);
      n_dashes += text[i] == '-' && i > 0 && g_ascii_isalpha (text[i + 1]);
      word->n_cells += g_ascii_isalpha (text[i]) && g_ascii_isdigit (text[i + 1]);
    }

  if (n_digits == word->length)
    return ROWAN_WORD_NUMBER;
  if (is_among (text, word->length, resignations))
    return ROWAN_WORD_RESIGN;
  if (is_among (text, word->length, passes))
    {
      word->n_cells = 1;
      return ROWAN_WORD_CELLS;
    }

  if (g_ascii_isalpha (*text) && n_letters == (gsize) word->n_cells &&
      n_letters + n_digits + n_dashes == word->length && n_digits <= 2 * n_letters)
    return ROWAN_WORD_CELLS;
  if (word->n_cells >= 2 && word->length <= (gsize) word->n_cells * MAX_NEAR_MISS_BYTES + 1)
    return ROWAN_WORD_NEAR_MISS;

  word->n_cells = 0;
  return word->length <= MAX_NEAR_MISS_BYTES && n_letters > 0 && (n_digits > 0 || word->length == 1)
             ? ROWAN_WORD_NEAR_MISS
             : ROWAN_WORD_OTHER;
}

gboolean
rowan_loose_word_next (const char **text, RowanLooseWord *word)
{
  static const char *const results[] = { "1-0", "0-1",     "1:0", "0:1", "1/2-1/2",
                                         "½-½", "0.5-0.5", "*",   NULL };
  const char *start = *text + strspn (*text, SEPARATORS);
  gsize length = measure_numbering (start);

  *word = (RowanLooseWord){ ROWAN_WORD_NUMBERING, start, length };
  if (length == 0 || g_str_has_prefix (start, "0.5-"))
    {
      /* A label may have its moves joined on. */
      length = strcspn (start, g_ascii_isalpha (*start) ? SEPARATORS "\n:=" : SEPARATORS "\n");
      length += start[length] == ':' || start[length] == '=';
      for (word->length = length;
           word->length > 1 && strchr ("!?.", start[word->length - 1]) != NULL;)
        word->length--;

      word->kind = is_among (start, word->length, results) ? ROWAN_WORD_RESULT : classify (word);
    }

  *text = start + length;
  return length > 0;
}

int
rowan_loose_word_get_number (const RowanLooseWord *word)
{
  guint64 number = g_ascii_strtoull (word->start, NULL, 10);

  return (int) MIN (number, G_MAXINT16);
}

static gboolean
is_known_label (const RowanLooseWord *word)
{
  static const char *const labels[] = { "moves:", "move:",     "moves=",    "pos:",
                                        "pos=",   "position:", "sequence:", "putpos",
                                        "black:", "white:",    NULL };

  return word->kind == ROWAN_WORD_OTHER && is_among (word->start, word->length, labels);
}

/* Counts the words from line->moves on. Returns whether a cell stands beside another, or beside a
 * near miss of one. */
static gboolean
survey (RowanMoveLine *line)
{
  RowanLooseWord previous = { ROWAN_WORD_OTHER };
  gboolean has_pair = FALSE;
  RowanLooseWord word;

  *line = (RowanMoveLine){ line->start, line->moves, line->moves, previous };
  while (rowan_loose_word_next (&line->end, &word))
    {
      if (line->n_words++ == 0)
        line->first = word;
      line->counts[word.kind]++;
      line->n_cells += word.n_cells;
      line->n_digits += word.kind == ROWAN_WORD_NUMBER ? (int) word.length : 0;

      has_pair = has_pair || word.n_cells + previous.n_cells >= 2 ||
                 (word.n_cells > 0 && previous.kind == ROWAN_WORD_NEAR_MISS) ||
                 (previous.n_cells > 0 && word.kind == ROWAN_WORD_NEAR_MISS);
      if (word.kind != ROWAN_WORD_NUMBER && word.kind != ROWAN_WORD_NUMBERING)
        previous = word;
    }

  return has_pair;
}

/* What stands before the first cell is a label if it ends in a colon, or has only long words. */
static const char *
skip_label (const char *text)
{
  const char *moves = text;
  gboolean is_wordy = TRUE;
  RowanLooseWord word;

  for (int i = 0; rowan_loose_word_next (&text, &word) && word.n_cells == 0; i++)
    {
      is_wordy = is_wordy && word.kind == ROWAN_WORD_OTHER && word.length >= MIN_LABEL_BYTES &&
                 !g_ascii_isdigit (*word.start);
      if (is_wordy || (text[-1] == ':' && (i > 0 || word.kind != ROWAN_WORD_NUMBERING)))
        moves = text;
    }

  return moves;
}

static gboolean
begins_with_columns (const RowanMoveLine *line)
{
  const char *text = line->moves;
  RowanLooseWord first;
  RowanLooseWord second;

  rowan_loose_word_next (&text, &first);
  if (strspn (first.start, "1234567") >= MAX_NEAR_MISS_BYTES)
    return TRUE;

  /* A title may begin with a year or a day, but not with two numbers. */
  return (first.kind == ROWAN_WORD_NUMBER || first.kind == ROWAN_WORD_NUMBERING) &&
         (rowan_loose_word_next (&text, &second)
              ? second.kind == ROWAN_WORD_NUMBER || second.kind == ROWAN_WORD_NUMBERING ||
                    second.kind == ROWAN_WORD_RESULT ||
                    (second.kind == ROWAN_WORD_NEAR_MISS && line->n_words > 2)
              : TRUE);
}

gboolean
rowan_move_line_next (const char **text, RowanMoveLine *line)
{
  const char *rest = line->start = *text + strspn (*text, SEPARATORS "\n");
  gboolean has_pair;
  RowanLooseWord word;

  if (!rowan_loose_word_next (&rest, &word))
    return FALSE;

  line->moves = is_known_label (&word) ? rest : line->start;
  has_pair = survey (line);
  if (has_pair && line->first.n_cells == 0)
    {
      line->moves = skip_label (line->moves);
      survey (line);
    }

  line->has_cells =
      has_pair || (line->n_cells > 0 &&
                   (line->first.kind == ROWAN_WORD_NUMBERING ||
                    line->counts[ROWAN_WORD_OTHER] + line->counts[ROWAN_WORD_NEAR_MISS] == 0));
  line->has_columns = !line->has_cells && line->n_words > 0 && begins_with_columns (line);
  line->is_slip = line->counts[ROWAN_WORD_NEAR_MISS] > 0 && line->counts[ROWAN_WORD_OTHER] == 0 &&
                  line->n_words <= 3 && line->moves == line->start;
  *text = line->end;
  return TRUE;
}

void
rowan_move_lines_tidy (char *text)
{
  gboolean in_comment = FALSE;

  for (const char *next = text; *next != '\0';)
    {
      gunichar character = (guchar) *next <= G_MAXINT8 ? (gunichar) *next : g_utf8_get_char (next);

      next = g_utf8_next_char (next);
      if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        character -= FULL_WIDTH_FIRST - '!';
      else if (character > G_MAXINT8 && (g_unichar_isspace (character) || character == L'、' ||
                                         g_unichar_type (character) == G_UNICODE_FORMAT))
        character = ' ';
      else if (character == L'–')
        character = '-';

      in_comment = character == '#' || (in_comment && character != '\n');
      if (!in_comment)
        text += g_unichar_to_utf8 (character, text);
    }

  *text = '\0';
}
