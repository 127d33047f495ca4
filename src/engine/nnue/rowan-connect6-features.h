/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The network's view of Connect6, and of other games with two stones a turn.
 *
 * Most positions of a search belong to runs of threats, which need no judgement. So the map does
 * not follow each stone on the board, but catches up when it is asked. Its cells are points. */

#include "engine/common/rowan-evaluator.h"
#include "engine/nnue/rowan-net.h"

#define ROWAN_SIX 6

typedef struct
{
  const RowanWindowCounts *board;

  /* What a window adds to a tally, by its byte. */
  guint32 tally_shares[G_MAXUINT8 + 1];

  /* Where the board stood at each frame of the map. */
  struct
  {
    int ply;
    guint64 stones_key;
  } marks[ROWAN_MAP_MAX_PLY + 1];

  RowanShapeMap map;
  RowanNet net;
} RowanConnect6Features;

/* For two stones a turn, no gravity, and lines of ROWAN_SIX or more. */
extern const RowanEvaluator rowan_connect6_evaluator;

/* @board must have no move to undo. */
void rowan_connect6_features_init (RowanConnect6Features *self,
                                   const RowanWindowCounts *board,
                                   RowanVectors vectors);

/* Brings the map up to date, and returns the network that reads it. The board may be at most
 * ROWAN_MAP_MAX_PLY stones from its start. */
RowanNet *rowan_connect6_features_catch_up (RowanConnect6Features *self);

/* Lists the points on which a stone helps or hinders either side, or with @everywhere all empty
 * ones; returns how many. The map must be up to date. */
int rowan_connect6_features_list_points (const RowanConnect6Features *self,
                                         gboolean everywhere,
                                         int points[ROWAN_N_POINTS]);
