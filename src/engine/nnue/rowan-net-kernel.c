/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network's loops. They are written in vectors and unrolled by pragma, so that their speed does
 * not hang on what an optimiser chooses to do. The build defines KERNEL_NAME. */

#include "engine/nnue/rowan-net.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#define FACTOR_BITS 9
#define LARGEST_FACTOR 8000.0F

/* Unsigned, since sums may wrap around. */
typedef guint16 Words ROWAN_VECTOR;
typedef gint16 SignedWords ROWAN_VECTOR;

#define N_PARTS (ROWAN_NET_FEATURES / (2 * ROWAN_N_FLOATS))
#define FOR_EACH_PART(i) ROWAN_UNROLLED for (int (i) = 0; (i) < N_PARTS; (i)++)

/* As many 16-bit numbers as a vector has floats. */
typedef guint16 HalfWords
    __attribute__ ((vector_size (ROWAN_VECTOR_BYTES / 2), aligned (2), may_alias));

ROWAN_INLINE Words
clip (Words sums)
{
#if defined(__AVX2__)
  return (Words) _mm256_max_epi16 ((__m256i) sums, _mm256_setzero_si256 ());
#elif defined(__SSE2__)
  return (Words) _mm_max_epi16 ((__m128i) sums, _mm_setzero_si128 ());
#else
  return sums & (Words) ((SignedWords) sums > 0);
#endif
}

/* The signed products, with neighbours added. */
ROWAN_INLINE RowanInts
multiply (Words a, Words b)
{
#if defined(__AVX2__)
  return (RowanInts) _mm256_madd_epi16 ((__m256i) a, (__m256i) b);
#elif defined(__SSE2__)
  return (RowanInts) _mm_madd_epi16 ((__m128i) a, (__m128i) b);
#else
  typedef guint32 Pairs ROWAN_VECTOR;

  return ((RowanInts) a >> 16) * ((RowanInts) b >> 16) +
         ((RowanInts) ((Pairs) a << 16) >> 16) * ((RowanInts) ((Pairs) b << 16) >> 16);
#endif
}

ROWAN_INLINE int
add_lanes (RowanInts lanes)
{
#ifdef __AVX2__
  typedef int Four __attribute__ ((vector_size (16)));
  Four four = (Four) _mm256_castsi256_si128 ((__m256i) lanes) +
              (Four) _mm256_extracti128_si256 ((__m256i) lanes, 1);
#else
  RowanInts four = lanes;
#endif

  four += (__typeof__ (four)){ four[2], four[3], four[0], four[1] };
  return four[0] + four[1];
}

ROWAN_INLINE RowanFloats
widen (const guint16 *words)
{
#ifdef __AVX2__
  RowanInts ints = (RowanInts) _mm256_cvtepu16_epi32 ((__m128i) * (const HalfWords *) words);
#else
  RowanInts ints = __builtin_convertvector(*(const HalfWords *) words, RowanInts);
#endif

  return __builtin_convertvector(ints, RowanFloats);
}

/* @a where @mask is set, and elsewhere @b. */
ROWAN_INLINE RowanFloats
blend (RowanInts mask, RowanFloats a, RowanFloats b)
{
  return (RowanFloats) ((mask & (RowanInts) a) | (~mask & (RowanInts) b));
}

ROWAN_INLINE void
get_features (const RowanNetTables *tables, guint64 shapes, Words features[N_PARTS])
{
  FOR_EACH_PART (part)
    features[part] = ((const Words *) tables->bias)[part];

#pragma GCC unroll 8
  for (int i = 0; i < ROWAN_N_SIDES * ROWAN_N_DIRECTIONS; i++)
    {
      const Words *row =
          (const Words *) tables->rows[i / ROWAN_N_DIRECTIONS][shapes >> 8 * i & 0xff];

      FOR_EACH_PART (part)
        features[part] += row[part];
    }

  FOR_EACH_PART (part)
    features[part] = clip (features[part]);
}

static void
sum_root (RowanNet *self)
{
  const RowanShapeMap *map = self->map;
  Words sums[N_PARTS] = { 0 };
  Words features[N_PARTS];

  for (int cell = 0; cell < map->n_cells; cell++)
    {
      get_features (self->tables, map->shapes[cell], features);
      FOR_EACH_PART (part)
        sums[part] += features[part];
    }

  FOR_EACH_PART (part)
    ((Words *) self->sums[map->ply])[part] = sums[part];
}

ROWAN_INLINE void
sum_changes (RowanNet *self, int ply)
{
  const RowanShapeMap *map = self->map;
  Words sums[N_PARTS];
  Words before[N_PARTS];
  Words after[N_PARTS];

  FOR_EACH_PART (part)
    sums[part] = ((const Words *) self->sums[ply - 1])[part];

  for (int i = map->frames[ply - 1].changes_end; i < map->frames[ply].changes_end; i++)
    {
      get_features (self->tables, map->changes[i].before, before);
      get_features (self->tables, map->changes[i].after, after);
      FOR_EACH_PART (part)
        sums[part] += after[part] - before[part];
    }

  FOR_EACH_PART (part)
    ((Words *) self->sums[ply])[part] = sums[part];
}

ROWAN_INLINE void
catch_up (RowanNet *self)
{
  RowanShapeMap *map = self->map;
  int ply = map->ply;

  while (ply >= 0 && !map->frames[ply].is_summed)
    ply--;

  if (ply < 0)
    sum_root (self);
  else
    while (ply++ < map->ply)
      {
        sum_changes (self, ply);
        map->frames[ply].is_summed = TRUE;
      }

  map->frames[map->ply].is_summed = TRUE;
}

/* Converts an index among the features between the first player's half first and the mover's. */
ROWAN_INLINE int
turn_to_mover (const RowanShapeMap *map, int feature)
{
  return (feature + rowan_shape_map_now (map)->side * ROWAN_NET_CHANNELS) % ROWAN_NET_FEATURES;
}

static void
activate (RowanNet *self, RowanNetLayers *layers)
{
  const RowanShapeMap *map = self->map;

  catch_up (self);
  layers->mid_turn = rowan_shape_map_now (map)->is_mid_turn;
  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
    ROWAN_FLOATS (layers->input, i) =
        widen (&self->sums[map->ply][turn_to_mover (map, i * ROWAN_N_FLOATS)]) *
        (ROWAN_NET_INPUT_SCALE / ROWAN_NET_FEATURE_UNIT);

  rowan_net_layers_activate (layers, &self->tables->weights.named);
}

static int
evaluate (RowanNet *self)
{
  RowanNetLayers layers;
  float value;

  activate (self, &layers);
  value =
      rowan_net_layers_get_value (&layers, &self->tables->weights.named) * ROWAN_VALUE_PER_LOG_ODDS;
  return (int) CLAMP (value, -ROWAN_VALUE_MAX_LEARNT, ROWAN_VALUE_MAX_LEARNT);
}

static void
rate (RowanNet *self, gboolean is_defending, const int *cells, int n_cells, int *restrict policies)
{
  const RowanNetTables *tables = self->tables;
  const RowanShapeMap *map = self->map;
  const int *last_cells = rowan_shape_map_now (map)->last_cells;
  const RowanFloats largest = (RowanFloats){ 0 } + LARGEST_FACTOR;
  RowanNetLayers layers;
  float policy[ROWAN_NET_FEATURES];
  Words factors[N_PARTS];

  activate (self, &layers);
  rowan_net_layers_get_policy (&layers, &tables->weights.named, is_defending, policy);
  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
    {
      RowanFloats factor = ROWAN_FLOATS (&policy[turn_to_mover (map, i * ROWAN_N_FLOATS)], 0) *
                           (float) (1 << FACTOR_BITS);

      factor = blend (factor < largest, factor, largest);
      factor = blend (factor > -largest, factor, -largest);
      ((HalfWords *) factors)[i] =
          __builtin_convertvector(__builtin_convertvector(factor, RowanInts), HalfWords);
    }

  for (int i = 0; i < n_cells; i++)
    {
      Words features[N_PARTS];
      RowanInts sums = { 0 };

      get_features (tables, map->shapes[cells[i]], features);
      FOR_EACH_PART (part)
        sums += multiply (features[part], factors[part]);

      policies[i] =
          (add_lanes (sums) >> FACTOR_BITS) +
          tables->policy_by_distance[0][rowan_net_measure (map, last_cells[0], cells[i])] +
          tables->policy_by_distance[1][rowan_net_measure (map, last_cells[1], cells[i])];
    }
}

const RowanNetKernel KERNEL_NAME = { evaluate, rate };
