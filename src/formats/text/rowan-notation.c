/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/rowan-notation.h"

#include "core/rowan-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_ONE_DIGIT_COLUMNS 9

/* The length in bytes of the separator at @text, or 0. Word processors and Chinese keyboards
 * bring their own spaces and commas. */
static gsize
measure_separator (const char *text)
{
  static const char *const wide[] = { "\u00a0", "\u202f", "\u3000", "\u3001",
                                      "\uff0c", "\uff1b", "\ufeff" };

  if (g_ascii_isspace (*text) || *text == ',' || *text == ';' || *text == '_')
    return 1;

  for (gsize i = 0; (guchar) *text > G_MAXINT8 && i < G_N_ELEMENTS (wide); i++)
    if (strncmp (text, wide[i], strlen (wide[i])) == 0)
      return strlen (wide[i]);

  return 0;
}

static gsize
count_digits (const char *text)
{
  gsize length = 0;

  while (length < ROWAN_MAX_WORD_BYTES && g_ascii_isdigit (text[length]))
    length++;

  return length;
}

static const char *
skip_separators (const char *text)
{
  for (gsize length; (length = measure_separator (text)) > 0;)
    text += length;

  return text;
}

/* The length of a turn's number, such as "12." or "12)", or 0. */
static gsize
measure_numbering (const char *text)
{
  gsize digits = count_digits (text);

  return digits > 0 && (text[digits] == '.' || text[digits] == ')') ? digits + 1 : 0;
}

/* Under gravity "4453." and "4.4.5" may be columns, so there a number needs a move after it. */
static const char *
skip_numbering (const char *text, const RowanRules *rules)
{
  for (gsize length; (length = measure_numbering (text)) > 0;)
    {
      const char *next = skip_separators (text + length);

      if (rules->gravity && (length > ROWAN_MAX_NUMBERING_DIGITS + 1 || *next == '\0' ||
                             measure_numbering (next) > 0))
        break;
      text = next;
    }

  return text;
}

static gsize
measure_word (const char *text, const RowanRules *rules)
{
  gsize length = measure_numbering (text);

  if (length > 0)
    return length;
  if (g_ascii_isalpha (text[0]) && g_ascii_isdigit (text[1]))
    return 1 + count_digits (text + 1);
  if (g_ascii_isdigit (text[0]) && rules->gravity)
    return rules->columns <= MAX_ONE_DIGIT_COLUMNS ? 1 : count_digits (text);

  while (text[length] != '\0' && measure_separator (text + length) == 0)
    length++;
  return length;
}

gboolean
rowan_notation_next (const char **text, const RowanRules *rules, RowanWord *word)
{
  gsize length;
  gsize kept;

  *text = skip_separators (*text);
  word->number = measure_numbering (*text) > 0 ? g_ascii_strtoull (*text, NULL, 10) : 0;
  *text = skip_numbering (*text, rules);
  length = measure_word (*text, rules);
  kept = MIN (length, ROWAN_MAX_WORD_BYTES);
  memcpy (word->text, *text, kept);
  word->text[kept] = '\0';
  *text += length;

  return length > 0;
}

void
rowan_notation_blame (GError **error, int number, const char *word)
{
  g_autofree char *quoted = rowan_text_excerpt (word);

  /* Translators: comes before the reason why a move is wrong, as in "Move 3 (k10): Cell k10 is
   * already occupied". */
  g_prefix_error (error, _ ("Move %d (%s): "), number, quoted);
}

gboolean
rowan_notation_reject (const char *word, GError **error)
{
  g_autofree char *quoted = rowan_text_excerpt (word);

  return rowan_fail (error, ROWAN_ERROR_NOT_A_MOVE, _ ("“%s” is not a move"), quoted);
}

/* No move is numbered higher than its place, so the 44 of "44. 5" cannot be a number to skip. */
static gboolean
parse_word (const RowanPosition *position, const RowanWord *word, RowanMove *move, GError **error)
{
  g_autofree char *numbering = NULL;

  if (!position->rules.gravity || !g_ascii_isdigit (word->text[0]) ||
      measure_numbering (word->text) > 0 || word->number <= (guint) position->n_stones + 1)
    return rowan_position_parse_move (position, word->text, move, error);

  numbering = g_strdup_printf ("%" G_GUINT64_FORMAT ".", word->number);
  return rowan_notation_reject (numbering, error);
}

gboolean
rowan_notation_play (RowanPosition *position, const char *text, GError **error)
{
  RowanMove move = ROWAN_PASS;
  RowanWord word;

  for (int number = 1; rowan_notation_next (&text, &position->rules, &word); number++)
    if (!parse_word (position, &word, &move, error) ||
        !rowan_position_replay (position, move, error))
      {
        rowan_notation_blame (error, number, word.text);
        return FALSE;
      }

  return TRUE;
}

RowanNodeId
rowan_notation_add (RowanRecord *record, RowanNodeId parent, const char *text, GError **error)
{
  RowanPosition position;
  RowanWord word;

  rowan_record_get_position (record, parent, &position);
  while (parent != ROWAN_NO_NODE && rowan_notation_next (&text, &position.rules, &word))
    {
      int number = rowan_record_get_node (record, parent)->depth + 1;
      RowanMove move = ROWAN_PASS;

      parent = parse_word (&position, &word, &move, error)
                   ? rowan_record_add (record, parent, &position, move, error)
                   : ROWAN_NO_NODE;
      if (parent == ROWAN_NO_NODE)
        rowan_notation_blame (error, number, word.text);
    }

  return parent;
}

char *
rowan_notation_write (const RowanRecord *record, RowanNodeId from, RowanNodeId to)
{
  int n_moves =
      rowan_record_get_node (record, to)->depth - rowan_record_get_node (record, from)->depth;
  g_autofree RowanMove *moves = g_new (RowanMove, n_moves);
  GString *text = g_string_new (NULL);

  for (int i = n_moves - 1; i >= 0; i--, to = rowan_record_get_node (record, to)->parent)
    moves[i] = rowan_record_get_node (record, to)->move;

  for (int i = 0; i < n_moves; i++)
    {
      if (i > 0)
        g_string_append_c (text, ' ');
      g_string_append (text, rowan_move_name (moves[i]).text);
    }

  return g_string_free (text, FALSE);
}

char *
rowan_notation_list_stones (const RowanPosition *position, RowanSide side)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if (position->grid[row][column] == side)
        g_string_append_printf (text, "%s ", rowan_cell_name (rowan_cell (column, row)).text);

  return g_strchomp (g_string_free (text, FALSE));
}
