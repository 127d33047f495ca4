/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdio.h>

/* Standard input and output. Results for people are printed with g_print(). */

void rowan_terminal_init (void);

/* One line on standard error. No control character in it reaches the terminal. */
void rowan_terminal_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* One line for a program to read: never converted to the locale's encoding, and flushed. */
void rowan_terminal_send (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The next line of @stream, without spaces at its ends or a byte-order mark; NULL at the end.
 * What a line has beyond ROWAN_MAX_LINE_BYTES is replaced by one "…". */
#define ROWAN_MAX_LINE_BYTES 65536
char *rowan_terminal_read_line (FILE *stream);

/* A file of at most ROWAN_MAX_FILE_BYTES; "-" is standard input. */
GBytes *rowan_terminal_read_file (const char *path, GError **error);
