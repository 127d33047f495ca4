/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/import/rowan-raw-game.h"
#include "formats/rowan-features.h"

/* The start of a file whose format is not known yet. */
typedef struct
{
  GBytes *bytes;     /* all of it */
  const char *head;  /* as text */
  gboolean is_named; /* its extension is that of the format in question */
} RowanGlimpse;

/* All that there is to a format. Each has a file that defines one of these, and a row in
 * rowan-format-table.c. Patterns are regular expressions, for rowan_tokens_search(). */
typedef struct
{
  const char *extension;
  const char *title; /* marked with N_() */
  gboolean is_binary;

  /* Three ways to be recognised, from the surest: the bytes that a file begins with; a pattern, of
   * which the earliest in the text counts, since a comment may quote another format; and a closer
   * look, taken in the table's order. */
  const char *magic;
  const char *signature;
  gboolean (*recognise) (const RowanGlimpse *glimpse);

  /* Its first group is the encoding that a file states. */
  const char *encoding_pattern;

  /* Finds the games. Without it, a file is one. */
  gboolean (*split) (RowanSource *source, GError **error);

  /* Reads one game, and may change @data. */
  gboolean (*read) (RowanRawGame *raw, GString *data, GError **error);

  /* Refuses a game of which it could keep nothing that makes sense. May be NULL. */
  gboolean (*can_write) (const RowanRecord *record, GError **error);

  /* Gets a game without an opening rule's choices. *@kept becomes the features that it wrote. */
  GBytes *(*write) (const RowanRecord *record, RowanFeatures *kept);

  /* In place of those two, for the format that holds everything. */
  RowanSavedGame *(*load) (const char *text, GError **error);
  GBytes *(*save) (const RowanSavedGame *game);
} RowanFormatClass;
