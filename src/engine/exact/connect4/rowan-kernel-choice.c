/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/exact/connect4/rowan-kernel.h"

/* Three steps along a diagonal must be a valid shift of 64 bits. */
#define NARROW_MAX_ROWS 19

RowanVectors
rowan_vectors_detect (void)
{
#ifdef __x86_64__
  const char *limit = g_getenv ("ROWAN_VECTORS");
  gboolean has_avx2 = __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") &&
                      __builtin_cpu_supports ("bmi2") && __builtin_cpu_supports ("popcnt");
  gboolean has_avx512 = __builtin_cpu_supports ("avx512vpopcntdq") &&
                        __builtin_cpu_supports ("avx512bw") &&
                        __builtin_cpu_supports ("avx512dq") && __builtin_cpu_supports ("avx512vl");

  if (has_avx2 && g_strcmp0 (limit, "portable") != 0)
    return has_avx512 && g_strcmp0 (limit, "avx2") != 0 ? ROWAN_VECTORS_AVX512 : ROWAN_VECTORS_AVX2;
#endif
  return ROWAN_VECTORS_PORTABLE;
}

RowanKernel *
rowan_kernel_choose (const RowanShape *shape, RowanVectors vectors)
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

  if (shape->columns * (shape->rows + 1) > 64 || shape->rows > NARROW_MAX_ROWS)
    return kernels[vectors].wide;
  return rowan_shape_is_standard (shape) ? kernels[vectors].standard : kernels[vectors].narrow;
}
