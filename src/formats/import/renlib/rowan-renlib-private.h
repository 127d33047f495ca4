/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-format-class.h"

#define SIGNATURE "\xffRenLib\xff"
#define HEADER_BYTES 20
#define SIZE 15
#define ROW_STRIDE 16
#define NO_CELL 0
#define CENTRE 0x78 /* with which the oldest libraries begin, in place of a header */

/* Stands between the one-line comment and the long one. */
#define COMMENT_SEPARATOR "\b"

enum
{
  FLAG_EXTENDED = 0x01,
  FLAG_NO_MOVE = 0x02, /* a label on an empty point */
  FLAG_START = 0x04,
  FLAG_COMMENT = 0x08,
  FLAG_BOOKMARK = 0x10,
  FLAG_OLD_COMMENT = 0x20,
  FLAG_NO_CHILD = 0x40,
  FLAG_SIBLING = 0x80,
  EXTENDED_FLAG_LABEL = 0x01,
};

gboolean rowan_renlib_can_write (const RowanRecord *record, GError **error);
GBytes *rowan_renlib_write (const RowanRecord *record, RowanFeatures *kept);
