/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Its fraction, in 64 bits. */
#define ROWAN_GOLDEN_RATIO G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* A well-mixed function of @value, in place of a table of random numbers. The library's index
 * stores what comes of it. */
static inline guint64
rowan_hash (guint64 value)
{
  /* The finaliser of SplitMix64. */
  value += ROWAN_GOLDEN_RATIO;
  value = (value ^ (value >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ (value >> 31);
}
