/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"
#include "formats/rowan-format-error.h"

/* Nothing in this layer touches a file or shared state, so any thread may call it. */

typedef enum
{
  ROWAN_FORMAT_KEYFILE,
  ROWAN_FORMAT_SGF,
  ROWAN_FORMAT_PSQ,
  ROWAN_FORMAT_MOVES,
  ROWAN_FORMAT_C6,
  ROWAN_FORMAT_RENLIB,
  ROWAN_FORMAT_POS,
  ROWAN_FORMAT_YIXIN,
} RowanFormat;

#define ROWAN_N_FORMATS (ROWAN_FORMAT_YIXIN + 1)

/* "Smart Game Format", translated. */
const char *rowan_format_get_title (RowanFormat format);

/* "sgf", without the dot. */
const char *rowan_format_get_extension (RowanFormat format);

gboolean rowan_format_is_writable (RowanFormat format);

/* The format that the extension of @name stands for. */
gboolean rowan_format_for_name (const char *name, RowanFormat *format);

/* Reads a game in any format, which is told by the content before the extension of @name. @rules
 * are for formats that state none. Both may be NULL. Of a collection it takes the first game.
 * rowan-collection.h tells more about a file. */
RowanSavedGame *
rowan_formats_read (GBytes *bytes, const char *name, const RowanRules *rules, GError **error);

/* *@left_out becomes a translated sentence about what @format could not hold, or NULL. Fails if
 * what remains would be another game, or too large to read again. */
GBytes *rowan_formats_write (const RowanSavedGame *game,
                             RowanFormat format,
                             char **left_out,
                             GError **error);

/* For the clipboard: the bare moves if they give the same game back, and otherwise SGF. */
char *rowan_formats_write_text (const RowanSavedGame *game);
