/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-format-error.h"

#include "core/record/rowan-record.h"
#include "core/rowan-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_WARNINGS 10

G_DEFINE_QUARK (rowan - format - error - quark, rowan_format_error)

gboolean
rowan_format_fail (GError **error, RowanFormatError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (ROWAN_FORMAT_ERROR, (int) code, format, arguments));
  va_end (arguments);

  return FALSE;
}

gboolean
rowan_format_blame_line (GError **error, int line)
{
  /* Translators: comes before what is wrong with that line of a file. */
  g_prefix_error (error, _ ("Line %d: "), line);
  return FALSE;
}

gboolean
rowan_format_fail_at (GError **error, int line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_MALFORMED,
                                                format, arguments));
  va_end (arguments);
  return rowan_format_blame_line (error, line);
}

gboolean
rowan_format_check_size (GBytes *bytes, GError **error)
{
  return rowan_format_check_length (g_bytes_get_size (bytes), error);
}

gboolean
rowan_format_check_length (guint64 length, GError **error)
{
  if (length <= ROWAN_MAX_FILE_BYTES)
    return TRUE;

  return rowan_fail (error, ROWAN_ERROR_TOO_LARGE,
                     _ ("The file is larger than the limit of 256 MiB"));
}

gboolean
rowan_format_check_name (const char *name, GError **error)
{
  if (name == NULL || strnlen (name, ROWAN_MAX_NAME_BYTES + 1) <= ROWAN_MAX_NAME_BYTES)
    return TRUE;

  return rowan_fail (error, ROWAN_ERROR_TOO_LARGE,
                     _ ("A name is longer than the limit of 10,000 bytes"));
}

gboolean
rowan_format_refuse_game (const char *game, GError **error)
{
  g_autofree char *quoted = rowan_text_excerpt (game);

  return rowan_format_fail (error, ROWAN_FORMAT_ERROR_OTHER_GAME,
                            /* Translators: %s is the name of a board game, such as Othello. */
                            _ ("This is a game of %s, which Rowan does not play"), quoted);
}

gboolean
rowan_format_refuse_chess (GError **error)
{
  return rowan_format_fail (error, ROWAN_FORMAT_ERROR_OTHER_GAME,
                            _ ("This is a game of chess, which Rowan does not play"));
}

void
rowan_format_warn (GPtrArray *warnings, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (warnings->len < MAX_WARNINGS)
    g_ptr_array_add (warnings, g_strdup_vprintf (format, arguments));
  else if (warnings->len == MAX_WARNINGS)
    g_ptr_array_add (warnings, g_strdup (_ ("There are more problems than those listed")));
  va_end (arguments);
}

void
rowan_format_warn_cut_short (GPtrArray *warnings)
{
  g_ptr_array_insert (warnings, 0,
                      g_strdup (_ ("The file has been cut short, so the game may be incomplete")));
}
