/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rowan-terminal.h"

#include "core/rowan-text.h"
#include "formats/rowan-format-error.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

#define BYTE_ORDER_MARK "\ufeff"

void
rowan_terminal_init (void)
{
  (void) setlocale (LC_ALL, "");

  /* The plain C locale would turn every name and quotation mark beyond ASCII into "?". */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
rowan_terminal_warn (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  line = rowan_text_to_line (text);
  g_printerr ("%s\n", line);
}

void
rowan_terminal_send (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A failure stays on the stream, and is reported when the command ends. */
  (void) puts (text);
  (void) fflush (stdout);
}

char *
rowan_terminal_read_line (FILE *stream)
{
  int byte = getc (stream);
  GString *line;

  if (byte == EOF)
    return NULL;

  line = g_string_new (NULL);
  for (; byte != EOF && byte != '\n'; byte = getc (stream))
    if (line->len < ROWAN_MAX_LINE_BYTES)
      g_string_append_c (line, byte != '\0' ? (char) byte : '?');
    else if (line->len == ROWAN_MAX_LINE_BYTES)
      g_string_append (line, "…");

  if (g_str_has_prefix (line->str, BYTE_ORDER_MARK))
    g_string_erase (line, 0, sizeof BYTE_ORDER_MARK - 1);
  return g_strstrip (g_string_free (line, FALSE));
}

GBytes *
rowan_terminal_read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_str_equal (path, "-") ? "/dev/stdin" : path);

  return g_file_load_bytes (file, NULL, NULL, error);
}
