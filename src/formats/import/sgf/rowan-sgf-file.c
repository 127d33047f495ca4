/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the games and the values of an SGF file lie. */

#include "formats/import/sgf/rowan-sgf-private.h"

#include <string.h>

/* Whether a property or a node can go on with @text. */
static gboolean
resumes (const char *text)
{
  text += strspn (text, " \t\n");
  return strchr ("(;)", *text) != NULL || text[strspn (text, G_CSET_A_2_Z)] == '[';
}

/* In GBK, Big5 and Shift JIS the second byte of a character may be a "]" or a "\". Where the text
 * was not read in its own encoding, what follows tells whether it is one. */
const char *
rowan_sgf_find_value_end (const char *text, gboolean has_misfits)
{
  for (text++; *(text += strcspn (text, "]\\")) != '\0'; text++)
    {
      gboolean is_doubtful = has_misfits && (guchar) text[-1] > G_MAXINT8;

      if (*text == ']' && (!is_doubtful || resumes (text + 1)))
        break;
      if (*text == '\\' && text[1] != '\0' &&
          !(is_doubtful && text[1] == ']' && resumes (text + 2)))
        text++;
    }

  return text;
}

static const char *
find_game (const char *text)
{
  for (; (text = strchr (text, '(')) != NULL; text++)
    {
      const char *node = text + 1 + strspn (text + 1, " \t\n");

      /* Not every "(;" in the text around the games is one. */
      if (*node == ';' && (g_ascii_isalpha (node[1]) || strchr (" \t\n;()", node[1]) != NULL))
        return text;
    }

  return NULL;
}

static const char *
skip_game (const char *text, gboolean has_misfits)
{
  int depth = 0;

  do
    {
      depth += (*text == '(') - (*text == ')');
      if (*text == '[')
        text = rowan_sgf_find_value_end (text, has_misfits);
    }
  while (*text != '\0' && *++text != '\0' && depth > 0);

  return text;
}

gboolean
rowan_sgf_split (RowanSource *source, GError **error)
{
  for (const char *end = source->text, *start; (start = find_game (end)) != NULL;)
    {
      end = skip_game (start, source->has_misfits);
      rowan_source_add_game (source, start, end);
    }

  return TRUE;
}
