/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/rowan-tokens.h"

#include <string.h>

const char *
rowan_tokens_match (const char *line, const char *word)
{
  gsize length = strcspn (line, " \t");

  if (length != strlen (word) || g_ascii_strncasecmp (line, word, length) != 0)
    return NULL;

  return line + length + strspn (line + length, " \t");
}

gboolean
rowan_tokens_parse_numbers (const char *text, int n_numbers, int *numbers)
{
  for (int i = 0; i < n_numbers; i++)
    {
      char *end = NULL;
      gint64 number = g_ascii_strtoll (text, &end, 10);

      if (end == text || strchr (", \t", *end) == NULL)
        return FALSE;

      numbers[i] = (int) CLAMP (number, -ROWAN_MAX_NUMBER, ROWAN_MAX_NUMBER);
      text = end + strspn (end, " \t");
      if (*text == ',' && i + 1 < n_numbers)
        text++;
    }

  return *text == '\0';
}

int
rowan_tokens_search (const char *text, const char *pattern, char **group)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gboolean found = g_regex_match (regex, text, 0, &match);
  int start = G_MAXINT;

  if (found)
    g_match_info_fetch_pos (match, 0, &start, NULL);
  if (group != NULL)
    *group = found ? g_match_info_fetch (match, 1) : NULL;
  return start;
}

char *
rowan_lines_next (RowanLines *self)
{
  while (self->rest != NULL)
    {
      char *line = g_strstrip (strsep (&self->rest, "\n"));

      self->number++;
      if (line[strspn (line, ",; \t")] != '\0')
        return line;
    }

  return NULL;
}
