/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An SGF file as a whole: its encoding, and where its games lie. */

#include "formats/import/rowan-foreign.h"
#include "formats/text/rowan-encoding.h"

#include <string.h>

#define CHARSET_PROPERTY "CA["
#define CHARSET_SEARCH_BYTES 4096
#define MAX_CHARSET_LENGTH 32
#define CHARSET_LETTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_"

static char *
dup_stated_charset (const char *data, gsize size)
{
  g_autofree char *head = g_strndup (data, MIN (size, CHARSET_SEARCH_BYTES));
  const char *name = strstr (head, CHARSET_PROPERTY);

  if (name == NULL)
    return NULL;

  name += strlen (CHARSET_PROPERTY);
  return g_ascii_strup (name, (gssize) MIN (strspn (name, CHARSET_LETTERS), MAX_CHARSET_LENGTH));
}

/* These stand in files whatever they hold, because they are some program's default. */
static gboolean
is_mere_default (const char *charset)
{
  return *charset == '\0' || g_str_has_prefix (charset, "UTF") ||
         g_str_has_prefix (charset, "UCS") || g_str_equal (charset, "ISO-8859-1") ||
         g_str_equal (charset, "LATIN1");
}

char *
rowan_sgf_decode (GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes);
  const char *data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autofree char *charset = dup_stated_charset (data, size);

  if (charset == NULL || is_mere_default (charset))
    return rowan_encoding_decode_any (bytes);
  if (g_str_has_prefix (charset, "GB") || !rowan_encoding_fits (data, size, charset))
    return rowan_encoding_decode (bytes, ROWAN_CHINESE_CHARSET);
  return rowan_encoding_decode (bytes, charset);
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
skip_game (const char *text)
{
  gboolean in_value = FALSE;
  int depth = 0;

  do
    {
      if (in_value && text[0] == '\\' && text[1] != '\0')
        text++;
      else if (*text == '[' || *text == ']')
        in_value = *text == '[';
      else if (!in_value)
        depth += (*text == '(') - (*text == ')');
    }
  while (*++text != '\0' && depth > 0);

  return text;
}

void
rowan_sgf_split (const char *text, GArray *games)
{
  for (const char *end = text, *start; (start = find_game (end)) != NULL;)
    {
      end = skip_game (start);
      g_array_append_vals (games, &(RowanSpan){ start - text, end - text }, 1);
    }
}
