/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What the words and the lines of a pasted text look like, before any rules are known. */

typedef enum
{
  ROWAN_WORD_CELLS,     /* "h8", "h8i9" or "pass" */
  ROWAN_WORD_NUMBER,    /* columns, or the number of a move in a table */
  ROWAN_WORD_NUMBERING, /* "12." or "12)" */
  ROWAN_WORD_RESULT,    /* "1-0" */
  ROWAN_WORD_RESIGN,
  ROWAN_WORD_NEAR_MISS, /* "hh8" */
  ROWAN_WORD_OTHER,
} RowanWordKind;

#define ROWAN_N_WORD_KINDS (ROWAN_WORD_OTHER + 1)

typedef struct
{
  RowanWordKind kind;
  const char *start;
  gsize length;
  int n_cells; /* that it holds, or seems meant to */
} RowanLooseWord;

/* Takes the next word off the front of *@text; FALSE at the end of the line. */
gboolean rowan_loose_word_next (const char **text, RowanLooseWord *word);

/* The number that the word begins with. */
int rowan_loose_word_get_number (const RowanLooseWord *word);

typedef struct
{
  const char *start;
  const char *moves; /* after a label such as "Moves:" */
  const char *end;
  RowanLooseWord first; /* of the moves */
  int n_words;
  int counts[ROWAN_N_WORD_KINDS];
  int n_cells;
  int n_digits;         /* in its numbers */
  gboolean has_cells;   /* it is moves written as cells, though perhaps with a slip */
  gboolean has_columns; /* the same for numbers */
  gboolean is_slip;     /* nothing but the near miss of a move */
} RowanMoveLine;

/* Takes the next line that has a word off the front of *@text; FALSE if there is none. */
gboolean rowan_move_line_next (const char **text, RowanMoveLine *line);

/* Blanks "#" comments, and turns full-width characters, other spaces and dashes into ASCII. */
void rowan_move_lines_tidy (char *text);
