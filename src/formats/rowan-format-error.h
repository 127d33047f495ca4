/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define ROWAN_MAX_FILE_BYTES ((gsize) 256 * 1024 * 1024)

#define ROWAN_FORMAT_ERROR (rowan_format_error_quark ())

/* What is wrong with a file as a file. Bad rules, illegal moves and sizes past the limits are
 * reported in ROWAN_ERROR. */
typedef enum
{
  ROWAN_FORMAT_ERROR_UNKNOWN,
  ROWAN_FORMAT_ERROR_MALFORMED,
  ROWAN_FORMAT_ERROR_CUT_SHORT,
  ROWAN_FORMAT_ERROR_TOO_NEW,
  ROWAN_FORMAT_ERROR_OTHER_GAME,
  ROWAN_FORMAT_ERROR_NEEDS_RULES, /* it looks like another game, but naming the rules overrides that
                                   */
  ROWAN_FORMAT_ERROR_ENCODING,    /* another one may give a game */
  ROWAN_FORMAT_ERROR_CANNOT_HOLD,
} RowanFormatError;

GQuark rowan_format_error_quark (void);

/* Sets @error and returns FALSE. */
gboolean rowan_format_fail (GError **error, RowanFormatError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Puts "Line 3: " before the message of *@error, and returns FALSE. */
gboolean rowan_format_blame_line (GError **error, int line);

/* Both of those, for a line that is malformed. */
gboolean rowan_format_fail_at (GError **error, int line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Whether @bytes, or a @length, are within ROWAN_MAX_FILE_BYTES. */
gboolean rowan_format_check_size (GBytes *bytes, GError **error);
gboolean rowan_format_check_length (guint64 length, GError **error);

/* Whether @name, which may be NULL, is within ROWAN_MAX_NAME_BYTES. */
gboolean rowan_format_check_name (const char *name, GError **error);

/* Says that the file holds @game, which is untranslated, and returns FALSE. */
gboolean rowan_format_refuse_game (const char *game, GError **error);
gboolean rowan_format_refuse_chess (GError **error);

/* Adds to a list of warnings, unless that is already longer than anybody would read. */
void rowan_format_warn (GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF (2, 3);

void rowan_format_warn_cut_short (GPtrArray *warnings);
