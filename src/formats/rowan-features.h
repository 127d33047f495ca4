/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"

/* What a game can have beside the stones of its main line, and a format may be unable to hold. */
typedef enum
{
  ROWAN_PART_RULES = 1 << 0,
  ROWAN_PART_SET_UP = 1 << 1,
  ROWAN_PART_PASSES = 1 << 2,
  ROWAN_PART_VARIATIONS = 1 << 3,
  ROWAN_PART_COMMENTS = 1 << 4,
  ROWAN_PART_NAMES = 1 << 5,
  ROWAN_PART_LEVELS = 1 << 6,
  ROWAN_PART_DATE = 1 << 7,
  ROWAN_PART_CLOCKS = 1 << 8,
  ROWAN_PART_FORFEIT = 1 << 9, /* at the end of the main line */
  ROWAN_PART_OTHER_FORFEITS = 1 << 10,
  ROWAN_PART_CURSOR = 1 << 11,
  ROWAN_PART_EXTRAS = 1 << 12,
  ROWAN_PART_OPENING = 1 << 13,
  ROWAN_PART_GRADES = 1 << 14,
  ROWAN_ALL_PARTS = (1 << 15) - 1,
} RowanFeatures;

RowanFeatures rowan_features_find (const RowanSavedGame *game);

/* "Left out: comments, the date", translated; NULL if nothing is @lost. */
char *rowan_features_describe_loss (RowanFeatures lost);
