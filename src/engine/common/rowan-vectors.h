/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The vector instructions of the processor. Each kernel is compiled once for each set. */

#include <glib.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define ROWAN_INLINE static inline __attribute__ ((always_inline, unused))

#define ROWAN_UNROLLED _Pragma ("GCC unroll 16")

/* The widest vector of this compilation, at any address. */
#ifdef __AVX2__
#define ROWAN_VECTOR_BYTES 32
#else
#define ROWAN_VECTOR_BYTES 16
#endif
#define ROWAN_VECTOR __attribute__ ((vector_size (ROWAN_VECTOR_BYTES), aligned (2), may_alias))

typedef float RowanFloats ROWAN_VECTOR;
typedef gint32 RowanInts ROWAN_VECTOR;

/* An array of floats, read as vectors. */
#define ROWAN_N_FLOATS (ROWAN_VECTOR_BYTES / (int) sizeof (float))
#define ROWAN_FLOATS(array, index) (((RowanFloats *) (array))[index])
#define ROWAN_FOR_EACH_VECTOR(index, n_floats)                                                     \
  ROWAN_UNROLLED for (int (index) = 0; (index) < (n_floats) / ROWAN_N_FLOATS; (index)++)

/* At any address. */
typedef guint8 RowanBytes __attribute__ ((vector_size (16), aligned (1), may_alias));

typedef enum
{
  ROWAN_VECTORS_PORTABLE,
  ROWAN_VECTORS_AVX2,
  ROWAN_VECTORS_AVX512,
} RowanVectors;

/* The best that this processor has, or less if ROWAN_VECTORS is "portable" or "avx2". */
RowanVectors rowan_vectors_detect (void);

/* One bit for each byte of a comparison's result. */
static inline guint64
rowan_bytes_gather (RowanBytes flags)
{
#ifdef __SSE2__
  return (guint64) _mm_movemask_epi8 ((__m128i) flags);
#else
  typedef guint64 Halves __attribute__ ((vector_size (16)));
  const RowanBytes bits = { 1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128 };
  const guint64 add_bytes = G_GUINT64_CONSTANT (0x0101010101010101);
  Halves halves = (Halves) (flags & bits);

  return (halves[0] * add_bytes >> 56) | (halves[1] * add_bytes >> 56) << 8;
#endif
}

/* A bit for each of 64 @bytes that lies from @least to @least + @spread. */
ROWAN_INLINE guint64
rowan_bytes_scan (const guint8 *bytes, guint8 least, guint8 spread)
{
  guint64 found = 0;

#pragma GCC unroll 4
  for (gsize i = 0; i < 64; i += sizeof (RowanBytes))
    found |= rowan_bytes_gather ((RowanBytes) (*(const RowanBytes *) &bytes[i] - least <= spread))
             << i;
  return found;
}
