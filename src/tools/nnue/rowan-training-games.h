/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The games of rowan-self-play, and what the network is to learn from each of their positions. */

#include "engine/common/rowan-lines.h"
#include "engine/common/rowan-window-counts.h"

/* A position, and the right answers to it. Cells are numbered by the columns of the game. */
typedef struct
{
  const RowanTrailStone *stones; /* on the empty board */
  guint8 game;                   /* a RowanGame */
  guint8 n_stones;
  guint8 is_mid_turn;
  guint8 is_defending;
  guint16 side;
  guint16 best_cell;   /* or ROWAN_NO_INDEX */
  float chance;        /* that the side to move wins */
  RowanPointSet cells; /* the answers to a three, or else all empty ones */
} RowanExample;

typedef struct
{
  float hindsight; /* the share of later estimates in each one */
  GRand *rand;     /* picks the order of two stones in a turn */

  /* Of RowanExample. Some games are kept for checking, and not learnt. */
  GArray *learnt;
  GArray *checked;

  GPtrArray *games; /* owns their stones */
} RowanExamples;

/* The empty board of @game. */
RowanPosition rowan_training_get_start (RowanGame game);

/* Adds the positions of the games in the file at @path, or fails. */
void rowan_examples_read (RowanExamples *self, RowanGame game, const char *path);
