/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/rowan-format-error.h"

#include "core/rowan-error.h"

#include <glib/gi18n.h>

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
rowan_format_check_size (GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) <= ROWAN_MAX_FILE_BYTES)
    return TRUE;

  g_set_error_literal (error, ROWAN_ERROR, ROWAN_ERROR_TOO_LARGE,
                       _ ("The file is larger than the limit of 16 MiB"));
  return FALSE;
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
