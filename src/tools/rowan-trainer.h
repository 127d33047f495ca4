/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the trainers of both networks share. */

#include "engine/common/rowan-weights.h"

/* The Adam optimiser, with the weights' decay kept apart from their gradient. */
typedef struct
{
  float variance_decay;
  float least_variance;
  float weight_decay;
  float weight_limit;
  float *moments; /* the mean and variance of each slope; made by the first step */
} RowanAdam;

void rowan_adam_step (
    RowanAdam *self, float *weights, const float *gradient, gsize n_weights, float rate);

/* Puts @n_items of @size bytes each in a random order. */
void rowan_trainer_shuffle (gpointer items, guint n_items, gsize size, GRand *rand);

/* Writes @weights as whole numbers of 1 / @unit, or fails. */
void
rowan_trainer_save (const char *path, RowanWeightsFormat format, const float *weights, int unit);
