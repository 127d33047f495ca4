/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-net-weights.h"

#include <stdint.h>

extern const int16_t rowan_five_weights_data[], rowan_six_weights_data[];
extern const size_t rowan_five_weights_data_length, rowan_six_weights_data_length;

void
rowan_net_weights_load (RowanNetWeightArray *self, RowanNetGame game)
{
  const int16_t *data = game == ROWAN_NET_SIX ? rowan_six_weights_data : rowan_five_weights_data;
  size_t length =
      game == ROWAN_NET_SIX ? rowan_six_weights_data_length : rowan_five_weights_data_length;

  /* A file of another size is from other dimensions; the tuner must still run to replace it. */
  for (gsize i = 0; i < ROWAN_NET_N_WEIGHTS; i++)
    self->all[i] = length == ROWAN_NET_N_WEIGHTS ? (float) data[i] / ROWAN_NET_WEIGHT_UNIT : 0;
}

void
rowan_net_weights_get_row (const RowanNetWeights *self,
                           gboolean is_renju,
                           RowanSide side,
                           int shape,
                           float row[ROWAN_NET_FEATURES])
{
  int kind = shape >> ROWAN_KIND_SHIFT;

  for (int whose = 0; whose < 2; whose++)
    for (int i = 0; i < ROWAN_NET_CHANNELS; i++)
      row[(side ^ whose) * ROWAN_NET_CHANNELS + i] =
          shape == 0 ? 0
                     : self->by_shape[shape][whose][i] + self->by_kind[kind][whose][i] +
                           (is_renju ? self->in_renju[side][kind][whose][i] : 0);
}
