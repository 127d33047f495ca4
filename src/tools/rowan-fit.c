/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/rowan-fit.h"

#include <math.h>

#define N_STEPS 10

/* Pulls the weights of rare features towards 0. */
#define RIDGE 4.0

typedef double Vector[ROWAN_FIT_MAX_FEATURES];

struct _RowanFit
{
  int n_features;
  GArray *features; /* of gint16, option after option */
  GArray *shares;   /* of double, by option */
  GArray *ends;     /* of guint: where each choice's options end */
};

/* The loss and its first two derivatives. */
typedef struct
{
  double loss;
  Vector slope;
  Vector curvature[ROWAN_FIT_MAX_FEATURES];
} Derivatives;

RowanFit *
rowan_fit_new (int n_features)
{
  RowanFit *self = g_new (RowanFit, 1);

  *self = (RowanFit){ n_features, g_array_new (FALSE, FALSE, sizeof (gint16)),
                      g_array_new (FALSE, FALSE, sizeof (double)),
                      g_array_new (FALSE, FALSE, sizeof (guint)) };
  return self;
}

void
rowan_fit_free (RowanFit *self)
{
  g_array_unref (self->features);
  g_array_unref (self->shares);
  g_array_unref (self->ends);
  g_free (self);
}

void
rowan_fit_add_option (RowanFit *self, const int *features, double share)
{
  gint16 small[ROWAN_FIT_MAX_FEATURES];

  for (int i = 0; i < self->n_features; i++)
    small[i] = (gint16) features[i];
  g_array_append_vals (self->features, small, self->n_features);
  g_array_append_val (self->shares, share);
}

void
rowan_fit_end_choice (RowanFit *self)
{
  g_array_append_val (self->ends, self->shares->len);
}

static const gint16 *
get_features (const RowanFit *self, guint option)
{
  return &g_array_index (self->features, gint16, (gsize) option * self->n_features);
}

static double
weigh (const RowanFit *self, guint option, const Vector weights)
{
  double sum = 0;

  for (int i = 0; i < self->n_features; i++)
    sum += get_features (self, option)[i] * weights[i];
  return sum;
}

static void
add_choice (const RowanFit *self, guint first, guint end, const Vector weights, Derivatives *total)
{
  Vector mean = { 0 };
  double odds = 0;

  for (guint option = first; option < end; option++)
    odds += exp (weigh (self, option, weights));

  for (guint option = first; option < end; option++)
    {
      const gint16 *features = get_features (self, option);
      double chance = exp (weigh (self, option, weights)) / odds;
      double share = g_array_index (self->shares, double, option);

      total->loss -= share > 0 ? share * log (chance) : 0;
      for (int i = 0; i < self->n_features; i++)
        {
          mean[i] += chance * features[i];
          total->slope[i] += (chance - share) * features[i];
          for (int j = 0; j < self->n_features && features[i] != 0; j++)
            total->curvature[i][j] += chance * features[i] * features[j];
        }
    }

  for (int i = 0; i < self->n_features; i++)
    for (int j = 0; j < self->n_features; j++)
      total->curvature[i][j] -= mean[i] * mean[j];
}

/* One step of Newton's method. The curvature is positive definite, so no pivot is needed. */
static void
descend (Derivatives *total, int n_features, Vector weights)
{
  for (int i = 0; i < n_features; i++)
    {
      total->slope[i] += RIDGE * weights[i];
      total->curvature[i][i] += RIDGE;
    }

  for (int i = 0; i < n_features; i++)
    for (int row = 0; row < n_features; row++)
      {
        double factor = row != i ? total->curvature[row][i] / total->curvature[i][i] : 0;

        total->slope[row] -= factor * total->slope[i];
        for (int j = 0; j < n_features; j++)
          total->curvature[row][j] -= factor * total->curvature[i][j];
      }

  /* A long step can overshoot where a few options have large features. */
  for (int i = 0; i < n_features; i++)
    weights[i] -= CLAMP (total->slope[i] / total->curvature[i][i], -0.5, 0.5);
}

double
rowan_fit_solve (const RowanFit *self, double scale, int *weights)
{
  g_autofree Derivatives *total = g_new0 (Derivatives, 1);
  Vector exact = { 0 };

  for (int step = 0; step < N_STEPS; step++)
    {
      guint first = 0;

      *total = (Derivatives){ 0 };
      for (guint i = 0; i < self->ends->len; i++)
        {
          add_choice (self, first, g_array_index (self->ends, guint, i), exact, total);
          first = g_array_index (self->ends, guint, i);
        }
      descend (total, self->n_features, exact);
    }

  for (int i = 0; i < self->n_features; i++)
    weights[i] = (int) lround (exact[i] * scale);
  return total->loss / MAX (self->ends->len, 1);
}
