/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/terminal/rowan-terminal.h"

#include "core/rowan-locale.h"
#include "core/rowan-text.h"
#include "formats/text/rowan-encoding.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

void
rowan_terminal_init (void)
{
  rowan_locale_init ();

  /* The plain C locale would turn every name and quotation mark beyond ASCII into "?". */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  /* Only local files are ever named, so no file system daemon need be woken. */
  g_setenv ("GIO_USE_VFS", "local", FALSE);
}

G_GNUC_PRINTF (2, 0)
static void
print_line (void (*print) (const char *format, ...), const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  g_autofree char *line = rowan_text_to_line (text);

  print ("%s\n", line);
}

void
rowan_terminal_say (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_line (g_print, format, arguments);
  va_end (arguments);
}

void
rowan_terminal_warn (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_line (g_printerr, format, arguments);
  va_end (arguments);
}

void
rowan_terminal_write_text (GBytes *text)
{
  g_autofree char *copy = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  char *rest = copy;

  if (!isatty (STDOUT_FILENO))
    (void) fputs (copy, stdout);
  else
    while (rest != NULL && *rest != '\0')
      rowan_terminal_say ("%s", strsep (&rest, "\n"));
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

  if (g_str_has_prefix (line->str, ROWAN_BYTE_ORDER_MARK))
    g_string_erase (line, 0, sizeof ROWAN_BYTE_ORDER_MARK - 1);
  return g_strstrip (g_string_free (line, FALSE));
}

gboolean
rowan_terminal_is_typed (void)
{
  return isatty (STDIN_FILENO);
}

gboolean
rowan_terminal_confirm (const char *question)
{
  g_autofree char *line = rowan_text_to_line (question);
  g_autofree char *answer = NULL;

  g_printerr ("%s ", line);
  answer = rowan_terminal_read_line (stdin);
  return answer != NULL &&
         (g_ascii_strcasecmp (answer, "y") == 0 || g_ascii_strcasecmp (answer, "yes") == 0);
}

void
rowan_terminal_show_progress (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *line = NULL;
  va_list arguments;

  if (!isatty (STDERR_FILENO))
    return;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  line = rowan_text_to_line (text);
  g_printerr ("\r\033[K%s", line);
}

void
rowan_terminal_end_progress (void)
{
  rowan_terminal_show_progress ("%s", "");
}
