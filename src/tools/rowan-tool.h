/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the tools share. They are for developers, so nothing here is translated. */

#include <glib.h>

/* Prints a line and exits with status 1. */
G_GNUC_NORETURN void rowan_tool_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Exits with status 2 on a wrong call. */
void rowan_tool_parse_options (int *argc,
                               char ***argv,
                               const char *arguments,
                               const GOptionEntry *entries);

/* Replaces the file at @path atomically, or fails. */
void rowan_tool_write_file (const char *path, gconstpointer data, gsize size);
