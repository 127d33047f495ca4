/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-vectors.h"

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
