/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network's loops. They are written in vectors and unrolled by pragma, so that their speed does
 * not hang on what an optimiser chooses to do. The build defines KERNEL_NAME. */

#include "engine/nnue/rowan-net.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#define FACTOR_BITS 11
#define LARGEST_FACTOR 16000.0F

/* What the sums of features lose, to fit into 16 bits. */
#define INPUT_SHIFT 2

/* Unsigned, since sums may wrap around. */
typedef guint16 Words ROWAN_VECTOR;
typedef guint32 Pairs ROWAN_VECTOR;
typedef gint16 SignedWords ROWAN_VECTOR;

#define N_PARTS (ROWAN_NET_FEATURES / (2 * ROWAN_N_FLOATS))
#define FOR_EACH_PART(i) ROWAN_UNROLLED for (int (i) = 0; (i) < N_PARTS; (i)++)
#define FOR_EACH_SIDE(i) ROWAN_UNROLLED for (RowanSide (i) = 0; (i) < ROWAN_N_SIDES; (i)++)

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

/* Of each two neighbours, the first or the second, with its sign. */
ROWAN_INLINE RowanInts
widen (Words words, int which)
{
  return (RowanInts) ((Pairs) words << 16 * !which) >> 16;
}

/* The signed products, with neighbours added. */
ROWAN_INLINE Pairs
multiply (Words a, Words b)
{
#if defined(__AVX2__)
  return (Pairs) _mm256_madd_epi16 ((__m256i) a, (__m256i) b);
#elif defined(__SSE2__)
  return (Pairs) _mm_madd_epi16 ((__m128i) a, (__m128i) b);
#else
  return (Pairs) (widen (a, 0) * widen (b, 0)) + (Pairs) (widen (a, 1) * widen (b, 1));
#endif
}

ROWAN_INLINE int
add_lanes (Pairs lanes)
{
#ifdef __AVX2__
  typedef guint32 Four __attribute__ ((vector_size (16)));
  Four four = (Four) _mm256_castsi256_si128 ((__m256i) lanes) +
              (Four) _mm256_extracti128_si256 ((__m256i) lanes, 1);
#else
  Pairs four = lanes;
#endif

  four += (__typeof__ (four)){ four[2], four[3], four[0], four[1] };
  return (int) (four[0] + four[1]);
}

/* @a where @mask is set, and elsewhere @b. */
ROWAN_INLINE RowanFloats
blend (RowanInts mask, RowanFloats a, RowanFloats b)
{
  return (RowanFloats) ((mask & (RowanInts) a) | (~mask & (RowanInts) b));
}

/* Converts the number of a part between the first player's half first and that of @side. */
ROWAN_INLINE int
turn_part (int part, RowanSide side)
{
  return part ^ (int) side * N_PARTS / 2;
}

ROWAN_INLINE const Words *
find_row (const RowanNetTables *tables, RowanSide side, guint32 keys)
{
  const Words *row =
      (const Words *) tables->rows[rowan_net_shapes_get (&tables->shapes, side, keys)];

  /* Keeps the compiler from working out the address again for each part. */
  __asm__("" : "+r"(row));
  return row;
}

/* Returns whether @cell has any shape. */
ROWAN_INLINE gboolean
compute_state (const RowanNet *self, int cell, Words state[N_PARTS])
{
  int content = rowan_lines_get_content (&self->lines, cell);
  gboolean has_any = FALSE;

  FOR_EACH_PART (part)
    state[part] = ((const Words *) self->tables[0]->bias)[part];

  for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
    {
      guint32 pairs = rowan_lines_find_halves (&self->lines, cell, direction);

      FOR_EACH_SIDE (side)
        {
          const Words *row =
              find_row (self->tables[side], side, rowan_net_find_keys (pairs, content));

          has_any |= row != (const Words *) self->tables[side]->rows[0];
          FOR_EACH_PART (part)
            state[part] += row[turn_part (part, side)];
        }
    }

  return has_any;
}

ROWAN_INLINE void
add_to_sums (RowanNetFrame *frame, const RowanNetFrame *before, const Words gains[N_PARTS])
{
  FOR_EACH_PART (part)
    {
      ((RowanInts *) frame->sums[0])[part] =
          ((const RowanInts *) before->sums[0])[part] + widen (gains[part], 0);
      ((RowanInts *) frame->sums[1])[part] =
          ((const RowanInts *) before->sums[1])[part] + widen (gains[part], 1);
    }
}

static void
start (RowanNet *self)
{
  RowanNetFrame *frame = &self->frames[0];

  *frame = (RowanNetFrame){ .n_states = ROWAN_NET_BLANK + 1 };
  memcpy (self->states[ROWAN_NET_BLANK], self->tables[0]->bias, sizeof (RowanNetRow));

  for (int cell = 0; cell < self->lines.n_cells; cell++)
    {
      Words state[N_PARTS];

      self->cell_states[cell] = ROWAN_NET_BLANK;
      if (!compute_state (self, cell, state))
        continue;

      FOR_EACH_PART (part)
        {
          ((Words *) self->states[frame->n_states])[part] = state[part];
          state[part] = clip (state[part]);
        }
      self->cell_states[cell] = frame->n_states++;
      add_to_sums (frame, frame, state);
    }
}

/* What a stone does to another cell on one of its lines. */
typedef struct
{
  guint32 keys_before;
  guint32 keys_after;
  int cell;
} Change;

/* For a @stone that is not yet on the lines. Returns the end of the list. */
ROWAN_INLINE Change *
list_changes (const RowanNet *self, RowanTrailStone stone, int direction, Change *restrict change)
{
  const RowanHalves *halves = self->lines.halves;
  RowanLineSlot slot = self->lines.slots[stone.cell][direction];
  guint64 before = rowan_line_turn (self->lines.bits[slot.line], slot.shift, 2 * ROWAN_HALF_CELLS);
  guint64 toggle = 2 - stone.side;
  int step = self->lines.steps[direction];

  ROWAN_UNROLLED for (int i = 0; i <= 2 * ROWAN_HALF_CELLS; i++)
  {
    guint64 stretch = before >> 2 * i;
    guint32 content = stretch >> ROWAN_HALF_BITS & ROWAN_LINE_EMPTY;
    const guint32 *near = i < ROWAN_HALF_CELLS ? halves->upper : halves->lower;
    const guint32 *far = i < ROWAN_HALF_CELLS ? halves->lower : halves->upper;
    int near_shift = i < ROWAN_HALF_CELLS ? ROWAN_HALF_BITS + 2 : 0;
    guint64 near_cells = stretch >> near_shift & ROWAN_HALF_MASK;
    guint32 keys = rowan_net_find_keys (
        far[stretch >> (ROWAN_HALF_BITS + 2 - near_shift) & ROWAN_HALF_MASK], content);

    if (i == ROWAN_HALF_CELLS)
      continue;

    *change =
        (Change){ keys + near[near_cells],
                  keys + near[near_cells ^ toggle << (2 * ROWAN_HALF_BITS - 2 * i - near_shift)],
                  stone.cell + (i - ROWAN_HALF_CELLS) * step };
    change += (change->keys_before != change->keys_after) & (content != ROWAN_LINE_WALL);
  }

  return change;
}

/* Gives @cell the state number @index, and returns its old one. */
ROWAN_INLINE const Words *
replace_state (RowanNet *self, int cell, int index)
{
  int old = self->cell_states[cell];

  self->replaced[index].cell = cell;
  self->replaced[index].state = old;
  self->cell_states[cell] = index;
  return (const Words *) self->states[old];
}

static void
place (RowanNet *self, RowanTrailStone stone)
{
  const RowanNetTables *tables[] = { self->tables[0], self->tables[1] };
  RowanNetFrame *frame = &self->frames[self->trail.length + 1];
  int index = frame[-1].n_states;
  Words *state = (Words *) self->states[index];
  const Words *old = replace_state (self, stone.cell, index++);
  Change changes[ROWAN_CHANGES_PER_STONE];
  Change *end = changes;
  Words gains[N_PARTS];

  for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
    end = list_changes (self, stone, direction, end);
  rowan_lines_toggle (&self->lines, stone.side, stone.cell);
  self->trail.stones[self->trail.length++] = stone;

  compute_state (self, stone.cell, gains);
  FOR_EACH_PART (part)
    {
      state[part] = gains[part];
      gains[part] = clip (gains[part]) - clip (old[part]);
    }

  for (const Change *next = changes; next < end; next++)
    {
      const Words *lost[ROWAN_N_SIDES];
      const Words *gained[ROWAN_N_SIDES];

      FOR_EACH_SIDE (side)
        {
          lost[side] = find_row (tables[side], side, next->keys_before);
          gained[side] = find_row (tables[side], side, next->keys_after);
        }

      old = replace_state (self, next->cell, index++);
      state += N_PARTS;
      FOR_EACH_PART (part)
        {
          Words before = old[part];
          Words after = before;

          FOR_EACH_SIDE (side)
            after += gained[side][turn_part (part, side)] - lost[side][turn_part (part, side)];
          state[part] = after;
          gains[part] += clip (after) - clip (before);
        }
    }

  add_to_sums (frame, frame - 1, gains);
  frame->n_states = index;
}

ROWAN_INLINE Pairs
narrow (const gint32 *sums, int part)
{
  RowanInts inputs = ((const RowanInts *) sums)[part] >> INPUT_SHIFT;

  return (Pairs) (inputs | (inputs > G_MAXINT16)) & G_MAXINT16;
}

/* Returns the tables of the side to move. */
ROWAN_INLINE const RowanNetTables *
activate (const RowanNet *self, RowanNetLayers *layers)
{
  const float scale =
      ROWAN_NET_INPUT_SCALE * (1 << INPUT_SHIFT) / ROWAN_NET_FEATURE_UNIT / ROWAN_NET_WEIGHT_UNIT;
  const RowanNetTables *tables = self->tables[self->trail.side];
  const RowanNetFrame *frame = &self->frames[self->trail.length];
  guint32 inputs[ROWAN_NET_FEATURES / 2];
  Pairs sums[ROWAN_NET_HIDDEN / ROWAN_N_FLOATS] = { 0 };

  FOR_EACH_PART (part)
    ((Pairs *) inputs)[turn_part (part, self->trail.side)] =
        narrow (frame->sums[0], part) | narrow (frame->sums[1], part) << 16;

  for (int i = 0; i < ROWAN_NET_FEATURES / 2; i++)
    {
      ROWAN_FOR_EACH_VECTOR (j, ROWAN_NET_HIDDEN)
        sums[j] +=
            multiply ((Words) ((Pairs){ 0 } + inputs[i]), ((const Words *) tables->hidden[i])[j]);
    }

  ROWAN_FOR_EACH_VECTOR (j, ROWAN_NET_HIDDEN)
    ROWAN_FLOATS (layers->hidden, j) =
        __builtin_convertvector((RowanInts) sums[j], RowanFloats) * scale;
  layers->mode = self->trail.is_mid_turn ? ROWAN_NET_MID_TURN : (int) tables->rule;
  rowan_net_layers_activate (layers, &tables->head);
  return tables;
}

static int
evaluate (const RowanNet *self)
{
  RowanNetLayers layers;
  const RowanNetTables *tables = activate (self, &layers);
  float value = rowan_net_layers_get_value (&layers, &tables->head) * ROWAN_VALUE_PER_LOG_ODDS;

  return (int) CLAMP (value, -ROWAN_VALUE_MAX_LEARNT, ROWAN_VALUE_MAX_LEARNT);
}

ROWAN_INLINE int
get_offset (const RowanNet *self, int cell)
{
  RowanCell place = rowan_lines_get_place (&self->lines, cell);

  return place.row * ROWAN_NET_SPAN + place.column;
}

/* What the distance from the stone of that @age adds to a cell's policy, by get_offset(). */
ROWAN_INLINE const gint16 *
get_nearness (const RowanNet *self, const RowanNetTables *tables, int mode, int age)
{
  const RowanTrail *trail = &self->trail;

  if (age >= rowan_net_count_recent (mode, trail->length))
    return tables->policy_by_offset[ROWAN_NET_RECENT];
  return &tables->policy_by_offset[age]
                                  [ROWAN_NET_SPAN * ROWAN_NET_SPAN / 2 -
                                   get_offset (self, trail->stones[trail->length - 1 - age].cell)];
}

static void
rate (const RowanNet *self,
      gboolean is_defending,
      const int *cells,
      int n_cells,
      int *restrict policies)
{
  const float scale = (float) (1 << FACTOR_BITS) * ROWAN_POLICY_UNIT / ROWAN_NET_FEATURE_UNIT;
  const RowanFloats largest = (RowanFloats){ 0 } + LARGEST_FACTOR;
  RowanNetLayers layers;
  const RowanNetTables *tables = activate (self, &layers);
  const gint16 *last = get_nearness (self, tables, layers.mode, 0);
  const gint16 *last_but_one = get_nearness (self, tables, layers.mode, 1);
  RowanFeatures policy;
  Words factors[N_PARTS];

  rowan_net_layers_get_policy (&layers, &tables->head, is_defending, policy);
  ROWAN_FOR_EACH_VECTOR (i, ROWAN_NET_FEATURES)
    {
      RowanFloats factor =
          ROWAN_FLOATS (policy, (i + self->trail.side * N_PARTS) % (2 * N_PARTS)) * scale;

      factor = blend (factor < largest, factor, largest);
      factor = blend (factor > -largest, factor, -largest);
      ((HalfWords *) factors)[i] =
          __builtin_convertvector(__builtin_convertvector(factor, RowanInts), HalfWords);
    }

  for (int i = 0; i < n_cells; i++)
    {
      const Words *state = (const Words *) self->states[self->cell_states[cells[i]]];
      int offset = get_offset (self, cells[i]);
      Pairs sums = { 0 };

      FOR_EACH_PART (part)
        sums += multiply (clip (state[part]), factors[part]);
      policies[i] = (add_lanes (sums) >> FACTOR_BITS) + last[offset] + last_but_one[offset];
    }
}

const RowanNetKernel KERNEL_NAME = { start, place, evaluate, rate };
