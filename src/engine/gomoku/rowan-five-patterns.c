/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-five-patterns.h"

#include <pthread.h>

#define CENTRE ROWAN_FIVE
#define WINDOW ((1u << ROWAN_FIVE) - 1)
#define EMPTY 3
#define N_OVERLINES (ROWAN_OVERLINE_RENJU + 1)

/* Eleven cells as one side sees them, a bit each, with its new stone in the middle. */
typedef struct
{
  guint stones;
  guint usable;
  gboolean needs_exactly_five;
  gboolean has_fouls;
} Stretch;

static RowanFivePatterns patterns[N_OVERLINES];

/* The stones in the window of five that starts at @first, or 0 if no five can be made there. */
static int
count_window (const Stretch *self, int first)
{
  guint window = WINDOW << first;
  guint neighbours = (window << 1 | window >> 1) & ~window;

  if ((self->usable & window) != window ||
      (self->needs_exactly_five && (self->stones & neighbours) != 0))
    return 0;
  return __builtin_popcount (self->stones & window);
}

static guint
find_five_cells (const Stretch *self)
{
  guint cells = 0;

  for (int first = 1; first <= CENTRE; first++)
    if (count_window (self, first) == ROWAN_FIVE - 1)
      cells |= WINDOW << first & ~self->stones;

  return cells;
}

static RowanKind
classify_four (const Stretch *self)
{
  guint cells = find_five_cells (self);
  gboolean is_straight = (cells & cells >> ROWAN_FIVE) != 0;

  if (__builtin_popcount (cells) < 2)
    return ROWAN_KIND_FOUR;
  return self->has_fouls && !is_straight ? ROWAN_KIND_FOUL : ROWAN_KIND_OPEN_FOUR;
}

static RowanKind
classify_three (const Stretch *self)
{
  for (int cell = 1; cell < 2 * CENTRE; cell++)
    {
      Stretch longer = *self;

      longer.stones |= 1u << cell & self->usable;
      if (classify_four (&longer) == ROWAN_KIND_OPEN_FOUR)
        return ROWAN_KIND_OPEN_THREE;
    }

  return ROWAN_KIND_THREE;
}

static gboolean
is_overline (const Stretch *self)
{
  guint six = WINDOW << 1 | 1;

  for (int first = 0; first <= CENTRE; first++)
    if ((self->stones >> first & six) == six)
      return TRUE;

  return FALSE;
}

static int
find_shape (const Stretch *self)
{
  int n_windows[ROWAN_FIVE + 1] = { 0 };
  int most = ROWAN_FIVE;
  gboolean has_more_room;
  RowanKind kind;

  if (self->has_fouls && is_overline (self))
    return ROWAN_KIND_FOUL << ROWAN_KIND_SHIFT;

  for (int first = 1; first <= CENTRE; first++)
    n_windows[count_window (self, first)]++;
  while (n_windows[most] == 0)
    most--;

  if (most <= 1)
    return 0;
  if (most == ROWAN_FIVE)
    return ROWAN_KIND_FIVE << ROWAN_KIND_SHIFT;

  if (most == 2)
    kind = n_windows[most] > 1 ? ROWAN_KIND_OPEN_TWO : ROWAN_KIND_SLIGHT;
  else
    kind = most == 3 ? classify_three (self) : classify_four (self);

  has_more_room = most == 2 || n_windows[most - 2] > 0;
  return (int) kind << ROWAN_KIND_SHIFT | MIN (n_windows[most] - 1, 3) << 3 |
         MIN (n_windows[most - 1], 3) << 1 | has_more_room;
}

/* A half has a bit for each usable cell, the nearest lowest, set for a stone; and a 1 above them.
 */
static int
encode_half (int cells, RowanSide side, gboolean is_upper)
{
  int half = 0;
  int length = 0;

  for (; length < ROWAN_FIVE; length++)
    {
      int cell = cells >> 2 * (is_upper ? length : ROWAN_FIVE - 1 - length) & EMPTY;

      if ((cell >> side & 1) == 0)
        break;
      half |= (cell != EMPTY) << length;
    }

  return half | 1 << length;
}

static void
add_half (Stretch *self, guint half, int step)
{
  for (int cell = CENTRE + step; half > 1; cell += step, half >>= 1)
    {
      self->usable |= 1u << cell;
      self->stones |= (half & 1) << cell;
    }
}

static void
generate_shapes (RowanFivePatterns *self, RowanSide side, Stretch lone_stone)
{
  for (int cells = 0; cells <= ROWAN_HALF_MASK; cells++)
    {
      self->lower_halves[cells][side] = encode_half (cells, side, FALSE) * ROWAN_N_HALVES;
      self->upper_halves[cells][side] = encode_half (cells, side, TRUE);
    }

  for (int halves = 0; halves < ROWAN_N_HALVES * ROWAN_N_HALVES; halves++)
    {
      Stretch stretch = lone_stone;

      add_half (&stretch, halves / ROWAN_N_HALVES, -1);
      add_half (&stretch, halves % ROWAN_N_HALVES, 1);
      self->shapes[side][halves] = find_shape (&stretch);
      self->five_cells[side][halves] = find_five_cells (&stretch);
    }
}

static RowanLegality
find_legality (const int n[ROWAN_N_KINDS])
{
  if (n[ROWAN_KIND_FIVE] > 0)
    return ROWAN_ALLOWED;
  if (n[ROWAN_KIND_FOUL] > 0 || n[ROWAN_KIND_FOUR] + n[ROWAN_KIND_OPEN_FOUR] > 1)
    return ROWAN_FORBIDDEN;
  return n[ROWAN_KIND_OPEN_THREE] > 1 ? ROWAN_SUSPECT : ROWAN_ALLOWED;
}

static RowanMakes
find_threat (const int n[ROWAN_N_KINDS], gboolean has_fouls)
{
  if (n[ROWAN_KIND_FIVE] > 0)
    return ROWAN_MAKES_FIVE;
  if (has_fouls && find_legality (n) == ROWAN_FORBIDDEN)
    return ROWAN_MAKES_SOMETHING;
  if (n[ROWAN_KIND_OPEN_FOUR] > 0 || n[ROWAN_KIND_FOUR] > 1)
    return ROWAN_MAKES_OPEN_FOUR;
  if (n[ROWAN_KIND_FOUR] > 0)
    return n[ROWAN_KIND_SLIGHT] < ROWAN_N_DIRECTIONS - 1 ? ROWAN_MAKES_FOUR_AND_MORE
                                                         : ROWAN_MAKES_FOUR;
  if (n[ROWAN_KIND_OPEN_THREE] > 1 && !has_fouls)
    return ROWAN_MAKES_DOUBLE_THREE;
  return n[ROWAN_KIND_SLIGHT] < ROWAN_N_DIRECTIONS ? ROWAN_MAKES_SOMETHING : ROWAN_MAKES_NOTHING;
}

static void
generate_threats (RowanFivePatterns *self, RowanSide side, gboolean has_fouls)
{
  for (int crossing = 0; crossing < ROWAN_N_CROSSINGS; crossing++)
    {
      int n[ROWAN_N_KINDS] = { 0 };

      for (int i = 0, rest = crossing; i < ROWAN_N_DIRECTIONS; i++, rest /= ROWAN_N_KINDS)
        n[rest % ROWAN_N_KINDS]++;

      self->threats[side][crossing] = find_threat (n, has_fouls);
      if (has_fouls)
        self->legalities[crossing] = find_legality (n);
    }
}

const RowanFivePatterns *
rowan_five_patterns_get (RowanOverline overline)
{
  /* Not a GMutex, which ThreadSanitizer cannot see. */
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static gboolean is_generated[N_OVERLINES];
  RowanRules rules = { .overline = overline };

  pthread_mutex_lock (&lock);
  for (RowanSide side = 0; side < ROWAN_N_SIDES && !is_generated[overline]; side++)
    {
      gboolean has_fouls = overline == ROWAN_OVERLINE_RENJU && side == ROWAN_SIDE_FIRST;

      generate_shapes (&patterns[overline], side,
                       (Stretch){ 1u << CENTRE, 1u << CENTRE,
                                  !rowan_rules_overline_wins (&rules, side), has_fouls });
      generate_threats (&patterns[overline], side, has_fouls);
    }
  is_generated[overline] = TRUE;
  pthread_mutex_unlock (&lock);

  return &patterns[overline];
}
