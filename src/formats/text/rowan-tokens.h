/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define ROWAN_SPACES " \t\n"

/* The lines, words and numbers of a protocol, a file or the terminal game. */

/* A number further from 0 is read as this, which is off every board but still fits a cell. */
#define ROWAN_MAX_NUMBER 9999

/* What follows the first word of @line, if that word is @word in either case; or else NULL. */
const char *rowan_tokens_match (const char *line, const char *word);

/* Reads exactly @n_numbers, with commas or spaces between them. */
gboolean rowan_tokens_parse_numbers (const char *text, int n_numbers, int *numbers);

/* Where the regular expression @pattern first matches, or G_MAXINT. Letter case is ignored, and "^"
 * is the start of any line. *@group, unless that is NULL, becomes the first group or NULL. */
int rowan_tokens_search (const char *text, const char *pattern, char **group);

static inline gboolean
rowan_tokens_hold (const char *text, const char *pattern)
{
  return rowan_tokens_search (text, pattern, NULL) < G_MAXINT;
}

/* A text that is being taken apart. Start with `{ text }`. */
typedef struct
{
  char *rest; /* NULL once a line has been taken that no line break ends */
  int number; /* of the line last taken */
} RowanLines;

/* The next line with more than spaces and separators on it, stripped; or NULL. */
char *rowan_lines_next (RowanLines *self);
