/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rowan-error.h"

G_DEFINE_QUARK (rowan - error - quark, rowan_error)

gboolean
rowan_fail (GError **error, RowanError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (error != NULL)
    g_propagate_error (error, g_error_new_valist (ROWAN_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}
