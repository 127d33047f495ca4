/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-units.h"

/* Zeroed memory for a table, straight from the system: it costs nothing until it is touched, and
 * all of it goes back. The C library would keep a freed table, and spend a turn's first
 * milliseconds on wiping it for the next. */
typedef struct
{
  char *start;
  gsize bytes;
} RowanPages;

/* Takes less than @bytes if the system refuses that much, but never less than @least_bytes. */
void rowan_pages_init (RowanPages *self, gsize bytes, gsize least_bytes);

/* @self may be empty, and is left so. */
void rowan_pages_clear (RowanPages *self);
