/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/variants/five/rowan-five-weights.h"

#include <stdint.h>

extern const int16_t rowan_five_weights_data[];
extern const size_t rowan_five_weights_data_length;

void
rowan_five_weights_load (RowanFiveWeightArray *self)
{
  /* A file of another size is from other dimensions; the trainer must still run to replace it. */
  gboolean fits = rowan_five_weights_data_length == ROWAN_FIVE_N_WEIGHTS;

  for (gsize i = 0; i < ROWAN_FIVE_N_WEIGHTS; i++)
    self->all[i] = fits ? (float) rowan_five_weights_data[i] / ROWAN_FIVE_WEIGHT_UNIT : 0;
}

void
rowan_five_weights_get_row (const RowanFiveWeights *self,
                            gboolean is_renju,
                            RowanSide side,
                            int shape,
                            float row[ROWAN_FIVE_FEATURES])
{
  int kind = shape >> ROWAN_KIND_SHIFT;

  for (int whose = 0; whose < 2; whose++)
    for (int i = 0; i < ROWAN_FIVE_CHANNELS; i++)
      row[(side ^ whose) * ROWAN_FIVE_CHANNELS + i] =
          shape == 0 ? 0
                     : self->by_shape[shape][whose][i] + self->by_kind[kind][whose][i] +
                           (is_renju ? self->in_renju[side][kind][whose][i] : 0);
}
