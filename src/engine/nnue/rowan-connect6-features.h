/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The network's view of Connect6, and of other games with two stones a turn.
 *
 * Most positions of a search belong to runs of threats, which need no judgement. So the map does
 * not follow each stone on the lines, but catches up when it is asked. Its cells are points. */

#include "engine/common/rowan-window-counts.h"
#include "engine/nnue/rowan-net.h"

typedef struct
{
  const RowanWindowCounts *lines;

  /* What a window adds to a tally, by its byte. */
  guint32 tally_shares[G_MAXUINT8 + 1];

  /* Where the lines stood at each frame of the map. */
  struct
  {
    int ply;
    guint64 stones_key;
  } marks[ROWAN_MAP_MAX_PLY + 1];

  RowanShapeMap map;
  RowanNet net;
} RowanConnect6Features;

/* Whether the network knows anything about @rules. */
gboolean rowan_connect6_features_suits (const RowanRules *rules);

/* @lines must have no move to undo. */
void rowan_connect6_features_init (RowanConnect6Features *self,
                                   const RowanWindowCounts *lines,
                                   RowanVectors vectors);

/* Brings the map up to date, and returns the network that reads it. The lines may be at most
 * ROWAN_MAP_MAX_PLY stones from their start. */
RowanNet *rowan_connect6_features_catch_up (RowanConnect6Features *self);

/* Lists the points on which a stone helps or hinders either side, or with @everywhere all empty
 * ones; returns how many. The map must be up to date. */
int rowan_connect6_features_list_points (const RowanConnect6Features *self,
                                         gboolean everywhere,
                                         int points[ROWAN_N_POINTS]);
