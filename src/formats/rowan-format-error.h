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
} RowanFormatError;

GQuark rowan_format_error_quark (void);
