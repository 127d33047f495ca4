/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/common/rowan-window-counts.h"

#define ROWAN_MAX_FORCING_RUN 40

/* What holds a level back. */
typedef struct
{
  int max_nodes;       /* 0 for no limit */
  int network_nodes;   /* in its place, in games that have a network; 0 to do without that */
  gboolean stays_near; /* unless it has to block, it plays next to a stone */
  int max_turns;       /* how far it looks ahead, not counting forced replies; 0 for no limit */
  int forcing_turns;   /* the longest run of threats that it seeks; with 0 it follows none */
  int noise;           /* the most by which it misjudges a position */
  int overlook_plans;  /* the chance, in percent, that it ignores the opponent's stones on a line */
  int overlook_wins;   /* the same for a line on which the opponent is about to win */
} RowanLevel;

const RowanLevel *rowan_level_get (int level, const RowanRules *rules);

/* Hides from the side to move the opponent's chances on the lines that @self overlooks this time.
 * Returns whether it hid any, in which case no search of @board proves anything. */
gboolean rowan_level_overlook (const RowanLevel *self, RowanWindowCounts *board, guint64 seed);
