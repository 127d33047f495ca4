/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/rowan-trainer.h"

#include "tools/rowan-tool.h"

#include <math.h>

#define MEAN_DECAY 0.9F

void
rowan_adam_step (
    RowanAdam *self, float *weights, const float *gradient, gsize n_weights, float rate)
{
  float keep = 1 - rate * self->weight_decay;

  if (self->moments == NULL)
    self->moments = g_new0 (float, 2 * n_weights);

  for (gsize i = 0; i < n_weights; i++)
    {
      float *mean = &self->moments[i];
      float *variance = &self->moments[n_weights + i];

      *mean += (1 - MEAN_DECAY) * (gradient[i] - *mean);
      *variance += (1 - self->variance_decay) * (gradient[i] * gradient[i] - *variance);
      weights[i] = keep * weights[i] - rate * *mean / sqrtf (*variance + self->least_variance);
      weights[i] = CLAMP (weights[i], -self->weight_limit, self->weight_limit);
    }
}

void
rowan_trainer_shuffle (gpointer items, guint n_items, gsize size, GRand *rand)
{
  g_autofree char *spare = g_malloc (size);

  for (guint left = n_items; left > 1; left--)
    {
      char *last = (char *) items + (left - 1) * size;
      char *other = (char *) items + g_rand_int_range (rand, 0, (gint32) left) * size;

      memcpy (spare, other, size);
      memmove (other, last, size);
      memcpy (last, spare, size);
    }
}

void
rowan_trainer_save (const char *path, RowanWeightsFormat format, const float *weights, int unit)
{
  gsize length = ROWAN_WEIGHTS_HEADER_LENGTH + format.n_weights;
  g_autofree gint16 *numbers = g_new (gint16, length);

  for (gsize i = 0; i < length; i++)
    numbers[i] = GINT16_TO_LE (i < ROWAN_WEIGHTS_HEADER_LENGTH
                                   ? format.header[i]
                                   : lrintf (weights[i - ROWAN_WEIGHTS_HEADER_LENGTH] * unit));
  rowan_tool_write_file (path, numbers, length * sizeof *numbers);
}
