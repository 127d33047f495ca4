/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Fits a linear model of choices: an option's chance is proportional to the exponential of its
 * weighted features. */

#include <glib.h>

#define ROWAN_FIT_MAX_FEATURES 64

typedef struct _RowanFit RowanFit;

RowanFit *rowan_fit_new (int n_features);
void rowan_fit_free (RowanFit *self);

/* Adds an option to the current choice. The @shares of a choice's options sum to 1. */
void rowan_fit_add_option (RowanFit *self, const int *features, double share);
void rowan_fit_end_choice (RowanFit *self);

/* Finds the likeliest weights, times @scale and rounded. Returns the mean loss, in nats. */
double rowan_fit_solve (const RowanFit *self, double scale, int *weights);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanFit, rowan_fit_free)
