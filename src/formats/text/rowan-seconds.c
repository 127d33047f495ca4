/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/rowan-seconds.h"

#include "core/rowan-units.h"

#include <string.h>

#define MAX_MS ((gint64) G_MAXINT32 * ROWAN_MS_PER_SECOND)

gboolean
rowan_seconds_parse (const char *text, gint64 *ms)
{
  const char *next = text;
  gint64 total = 0;

  for (; g_ascii_isdigit (*next) && total <= MAX_MS; next++)
    total = total * 10 + (gint64) g_ascii_digit_value (*next) * ROWAN_MS_PER_SECOND;
  if (next == text || total > MAX_MS)
    return FALSE;

  if (*next == '.' || *next == ',')
    for (gint64 unit = ROWAN_MS_PER_SECOND / 10; g_ascii_isdigit (*++next); unit /= 10)
      total += g_ascii_digit_value (*next) * unit;

  if (*next == '\0')
    *ms = total;
  return *next == '\0';
}

RowanName
rowan_seconds_name (gint64 ms)
{
  RowanName name;
  char *last;

  ms = CLAMP (ms, 0, MAX_MS);
  g_snprintf (name.text, sizeof name.text, "%d.%03d", (int) (ms / ROWAN_MS_PER_SECOND),
              (int) (ms % ROWAN_MS_PER_SECOND));
  for (last = name.text + strlen (name.text) - 1; *last == '0'; last--)
    *last = '\0';
  if (*last == '.')
    *last = '\0';

  return name;
}
