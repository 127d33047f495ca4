/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define ROWAN_HUMAN 0
#define ROWAN_MIN_LEVEL 1
#define ROWAN_MAX_LEVEL 8

typedef struct
{
  char *name; /* NULL if the player has not been given one */
  int level;  /* ROWAN_HUMAN, or the computer's level */
} RowanPlayerInfo;

/* Sudden death if there is no increment; no clocks at all if there is no base time. */
typedef struct
{
  gint64 base_ms;
  gint64 increment_ms;
  gint64 turn_ms; /* what the computer may take over a turn without clocks; 0 for the default */
} RowanTimeControl;

/* "Beginner"…, translated. */
const char *rowan_level_get_name (int level);
