/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The games of rowan-self-play, and what the network is to learn from each of their positions. */

#include "tools/nnue/rowan-backprop.h"

typedef struct
{
  RowanCell cell;
  guint8 has_estimate;
  guint8 is_worth_copying;
  float chance; /* that its side wins */
} RowanTrainingStone;

typedef struct
{
  RowanGame game;
  int n_stones;
  RowanTrainingStone stones[];
} RowanTrainingGame;

/* Adds the games in the file at @path to @games, or fails. Each estimate is mixed with the later
 * ones, of which @hindsight is the share. */
void
rowan_training_games_read (GPtrArray *games, RowanGame game, const char *path, float hindsight);

/* Takes @backprop through the game. @rand picks the order of two stones in a turn. */
void
rowan_training_game_teach (const RowanTrainingGame *self, RowanBackprop *backprop, GRand *rand);
