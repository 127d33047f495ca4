/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/rowan-tool.h"

#include <stdlib.h>

void
rowan_tool_fail (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("%s: %s\n", g_get_prgname (), message);
  exit (EXIT_FAILURE);
}

void
rowan_tool_parse_options (int *argc,
                          char ***argv,
                          const char *arguments,
                          const GOptionEntry *entries)
{
  g_autoptr (GOptionContext) context = g_option_context_new (arguments);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, argc, argv, &error))
    {
      g_printerr ("%s: %s\n", g_get_prgname (), error->message);
      exit (2);
    }
}

void
rowan_tool_write_file (const char *path, gconstpointer data, gsize size)
{
  g_autoptr (GError) error = NULL;

  if (!g_file_set_contents (path, data, (gssize) size, &error))
    rowan_tool_fail ("%s", error->message);
}
