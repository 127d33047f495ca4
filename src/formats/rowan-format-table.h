/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-format-class.h"

/* In the order in which they get a closer look at a file: bare moves are what is left. */
typedef enum
{
  ROWAN_FORMAT_KEYFILE,
  ROWAN_FORMAT_SGF,
  ROWAN_FORMAT_PSQ,
  ROWAN_FORMAT_CHINESE,
  ROWAN_FORMAT_RIF,
  ROWAN_FORMAT_YIXIN,
  ROWAN_FORMAT_RENLIB,
  ROWAN_FORMAT_POS,
  ROWAN_FORMAT_PLAYOK,
  ROWAN_FORMAT_LINK,
  ROWAN_FORMAT_MOVES,
} RowanFormat;

#define ROWAN_N_FORMATS (ROWAN_FORMAT_MOVES + 1)

const RowanFormatClass *rowan_format_get_class (RowanFormat format);

/* "Smart Game Format", translated. */
const char *rowan_format_get_title (RowanFormat format);

/* "sgf", without the dot. */
const char *rowan_format_get_extension (RowanFormat format);

gboolean rowan_format_is_writable (RowanFormat format);

/* The format that the extension of @name, which may be NULL, stands for. */
gboolean rowan_format_for_name (const char *name, RowanFormat *format);
