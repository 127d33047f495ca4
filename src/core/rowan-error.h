/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define ROWAN_ERROR (rowan_error_quark ())

typedef enum
{
  ROWAN_ERROR_INVALID_RULES,
  ROWAN_ERROR_NOT_A_MOVE,
  ROWAN_ERROR_OFF_BOARD,
  ROWAN_ERROR_OCCUPIED,
  ROWAN_ERROR_COLUMN_FULL,
  ROWAN_ERROR_UNSUPPORTED_STONE,
  ROWAN_ERROR_FORBIDDEN,
  ROWAN_ERROR_NO_PASSING,
  ROWAN_ERROR_OUT_OF_ZONE,
  ROWAN_ERROR_SYMMETRICAL,
  ROWAN_ERROR_GAME_OVER,
  ROWAN_ERROR_NOT_YOUR_TURN,
  ROWAN_ERROR_IMPOSSIBLE_POSITION,
  ROWAN_ERROR_TOO_LARGE,
} RowanError;

GQuark rowan_error_quark (void);

/* Sets @error and returns FALSE. */
gboolean rowan_fail (GError **error, RowanError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
