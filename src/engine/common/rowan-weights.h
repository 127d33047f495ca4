/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A file of weights is 16-bit little-endian numbers. It begins with a header: the letters "RW", the
 * version of its network, the sizes of that, and zeros up to the alignment of any vector. */

#include <glib.h>
#include <string.h>

#define ROWAN_WEIGHTS_MAGIC ('R' | 'W' << 8)
#define ROWAN_WEIGHTS_HEADER_LENGTH 32

typedef struct
{
  gint16 header[ROWAN_WEIGHTS_HEADER_LENGTH];
  gsize n_weights;
} RowanWeightsFormat;

/* Returns the weights in the built-in file @name. One for another network ends the program, since
 * it was built wrongly. */
static inline const gint16 *
rowan_weights_open (RowanWeightsFormat format, const char *name, const gint16 *data, gsize length)
{
  if (length != ROWAN_WEIGHTS_HEADER_LENGTH + format.n_weights ||
      memcmp (data, format.header, sizeof format.header) != 0)
    g_error ("%s is for a network of another version or size: train it again", name);
  return data + ROWAN_WEIGHTS_HEADER_LENGTH;
}
