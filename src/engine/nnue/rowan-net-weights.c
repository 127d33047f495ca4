/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-net-weights.h"

extern const gint16 rowan_five_data[], rowan_connect6_data[];
extern const gsize rowan_five_data_length, rowan_connect6_data_length;

void
rowan_net_weights_load (RowanNetWeightArray *self, RowanNetGame game)
{
  const gint16 *weights = game == ROWAN_NET_CONNECT6
                              ? rowan_weights_open (ROWAN_NET_FORMAT, "connect6.bin",
                                                    rowan_connect6_data, rowan_connect6_data_length)
                              : rowan_weights_open (ROWAN_NET_FORMAT, "five.bin", rowan_five_data,
                                                    rowan_five_data_length);

  for (gsize i = 0; i < ROWAN_NET_N_WEIGHTS; i++)
    self->all[i] = (float) weights[i] / ROWAN_NET_WEIGHT_UNIT;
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
