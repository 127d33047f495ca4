/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define ROWAN_MAX_FILE_BYTES ((gsize) 16 * 1024 * 1024)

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
  ROWAN_FORMAT_ERROR_GO, /* naming the rules overrides it */
  ROWAN_FORMAT_ERROR_CANNOT_HOLD,
} RowanFormatError;

GQuark rowan_format_error_quark (void);

/* Sets @error and returns FALSE. */
gboolean rowan_format_fail (GError **error, RowanFormatError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Puts "Line 3: " before the message of *@error, and returns FALSE. */
gboolean rowan_format_blame_line (GError **error, int line);

/* Whether @bytes are within ROWAN_MAX_FILE_BYTES. */
gboolean rowan_format_check_size (GBytes *bytes, GError **error);

/* Adds to a list of warnings, unless that is already longer than anybody would read. */
void rowan_format_warn (GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF (2, 3);

void rowan_format_warn_cut_short (GPtrArray *warnings);
