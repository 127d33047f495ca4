/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/kernel/rowan-kernel.h"

#include "engine/exact/connect4/kernel/rowan-network.h"

/* Three steps along a diagonal must be a valid shift of 64 bits. */
#define NARROW_MAX_ROWS 19

RowanKernel *
rowan_kernel_choose (const RowanLineShape *shape, RowanVectors vectors)
{
  static const struct
  {
    RowanKernel *standard;
    RowanKernel *narrow;
    RowanKernel *wide;
  } kernels[] = {
    [ROWAN_VECTORS_PORTABLE] = { rowan_kernel_standard_portable, rowan_kernel_narrow_portable,
                                 rowan_kernel_wide_portable },
#ifdef __x86_64__
    [ROWAN_VECTORS_AVX2] = { rowan_kernel_standard_avx2, rowan_kernel_narrow_avx2,
                             rowan_kernel_wide_avx2 },
    [ROWAN_VECTORS_AVX512] = { rowan_kernel_standard_avx512, rowan_kernel_narrow_avx512,
                               rowan_kernel_wide_avx2 },
#endif
  };

  rowan_weights_open (ROWAN_NETWORK_FORMAT, "network.bin", rowan_network_data,
                      rowan_network_data_length);
  if (shape->columns * (shape->rows + 1) > 64 || shape->rows > NARROW_MAX_ROWS)
    return kernels[vectors].wide;
  return rowan_shape_is_standard (shape) ? kernels[vectors].standard : kernels[vectors].narrow;
}
