/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-net-weights.h"

extern const gint16 rowan_five_data[], rowan_connect6_data[];
extern const gsize rowan_five_data_length, rowan_connect6_data_length;

void
rowan_net_weights_load (RowanNetWeightArray *self, RowanNetRule rule)
{
  const gint16 *weights = rule == ROWAN_NET_CONNECT6
                              ? rowan_weights_open (ROWAN_NET_FORMAT, "connect6.bin",
                                                    rowan_connect6_data, rowan_connect6_data_length)
                              : rowan_weights_open (ROWAN_NET_FORMAT, "five.bin", rowan_five_data,
                                                    rowan_five_data_length);

  for (gsize i = 0; i < ROWAN_NET_N_WEIGHTS; i++)
    self->all[i] = (float) weights[i] / ROWAN_NET_WEIGHT_UNIT;
}
