/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rowan-text.h"

#include <string.h>

#define NAME_JOINERS " -_"

#define EXCERPT_BYTES 128
#define EXCERPT_CHARACTERS 24

char *
rowan_text_to_line (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *line = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      g_string_append_unichar (line, g_unichar_iscntrl (character) ? ' ' : character);
    }

  return g_strstrip (g_string_free (line, FALSE));
}

char *
rowan_text_excerpt (const char *text)
{
  g_autofree char *start = g_strndup (text, EXCERPT_BYTES);
  g_autofree char *line = rowan_text_to_line (start);

  if (g_utf8_strlen (line, -1) <= EXCERPT_CHARACTERS)
    return g_steal_pointer (&line);

  *g_utf8_offset_to_pointer (line, EXCERPT_CHARACTERS) = '\0';
  return g_strconcat (line, "…", NULL);
}

gboolean
rowan_text_is_same_name (const char *a, const char *b)
{
  for (;; a++, b++)
    {
      a += strspn (a, NAME_JOINERS);
      b += strspn (b, NAME_JOINERS);
      if (g_ascii_tolower (*a) != g_ascii_tolower (*b) || *a == '\0')
        return *a == *b;
    }
}
