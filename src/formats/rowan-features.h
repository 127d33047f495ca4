/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-saved-game.h"

/* What a game can have beside the stones of its main line, and a format may be unable to hold. */
typedef enum
{
  ROWAN_FEATURE_RULES = 1 << 0,
  ROWAN_FEATURE_SET_UP = 1 << 1,
  ROWAN_FEATURE_PASSES = 1 << 2,
  ROWAN_FEATURE_VARIATIONS = 1 << 3,
  ROWAN_FEATURE_COMMENTS = 1 << 4,
  ROWAN_FEATURE_NAMES = 1 << 5,
  ROWAN_FEATURE_LEVELS = 1 << 6,
  ROWAN_FEATURE_DATE = 1 << 7,
  ROWAN_FEATURE_CLOCKS = 1 << 8,
  ROWAN_FEATURE_FORFEIT = 1 << 9, /* at the end of the main line */
  ROWAN_FEATURE_OTHER_FORFEITS = 1 << 10,
  ROWAN_FEATURE_CURSOR = 1 << 11,
  ROWAN_FEATURE_EXTRAS = 1 << 12,
  ROWAN_FEATURE_OPENING = 1 << 13,
  ROWAN_FEATURE_GRADES = 1 << 14,
  ROWAN_FEATURE_INFO = 1 << 15,
  ROWAN_FEATURE_LABELS = 1 << 16,
  ROWAN_FEATURE_SHAPES = 1 << 17,
  ROWAN_ALL_FEATURES = (1 << 18) - 1,

  /* No game has it. A writer adds it to what it kept, if its encoding lacked a character. */
  ROWAN_FEATURE_LOST_CHARACTERS = 1 << 18,
} RowanFeatures;

RowanFeatures rowan_features_find (const RowanSavedGame *game);

/* "Left out: comments, the date", translated; NULL if nothing is @lost. */
char *rowan_features_describe_loss (RowanFeatures lost);
