/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The moves that show what a turn leads to. */

#include "model/coach/rowan-moment.h"

typedef struct
{
  int n_moves;
  RowanMove moves[ROWAN_MAX_LINE];
} RowanSequel;

/* @turn, and then the win that it allows or that it forces by a fork, if there is one. */
RowanSequel rowan_sequel_by_rules (const RowanPosition *position, const RowanTurn *turn);

/* A candidate's line: all of a proof, but of an estimate only the turn itself. */
RowanSequel rowan_sequel_by_search (const RowanPosition *position, const RowanCandidate *candidate);

/* How the played turn goes wrong; empty where it only missed a chance. */
RowanSequel rowan_sequel_of_played (const RowanMoment *moment);

RowanSequel rowan_sequel_of_better (const RowanMoment *moment);
