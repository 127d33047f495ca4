/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdio.h>

/* Standard input and output. */

void rowan_terminal_init (void);

/* One line for people, on standard output or standard error. No control character in it reaches
 * the terminal. */
void rowan_terminal_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
void rowan_terminal_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A line on standard error that the next one replaces, if that is a terminal. */
void rowan_terminal_show_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);
void rowan_terminal_end_progress (void);

/* One line for a program to read: never converted to the locale's encoding, and flushed. */
void rowan_terminal_send (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A text file on standard output: as it is, or on a terminal without its control characters. */
void rowan_terminal_write_text (GBytes *text);

/* The next line of @stream, without spaces at its ends or a byte-order mark; NULL at the end.
 * What a line has beyond ROWAN_MAX_LINE_BYTES is replaced by one "…". */
#define ROWAN_MAX_LINE_BYTES 65536
char *rowan_terminal_read_line (FILE *stream);

/* Whether standard input is a terminal, where somebody can be asked. */
gboolean rowan_terminal_is_typed (void);

/* Asks on standard error, and returns whether the answer was yes. */
gboolean rowan_terminal_confirm (const char *question);
