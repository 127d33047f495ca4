/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-five-patterns.h"

#include <pthread.h>

#define CENTRE ROWAN_FIVE
#define WINDOW ((1u << ROWAN_FIVE) - 1)
#define N_OVERLINES (ROWAN_OVERLINE_RENJU + 1)

static RowanFivePatterns patterns[N_OVERLINES];

static guint
find_five_cells (const RowanStretch *self)
{
  guint cells = 0;

  for (int first = 1; first <= CENTRE; first++)
    if (rowan_stretch_count_window (self, first) == ROWAN_FIVE - 1)
      cells |= WINDOW << first & ~self->stones;

  return cells;
}

static RowanKind
classify_four (const RowanStretch *self, gboolean has_fouls)
{
  guint cells = find_five_cells (self);
  gboolean is_straight = (cells & cells >> ROWAN_FIVE) != 0;

  if (__builtin_popcount (cells) < 2)
    return ROWAN_KIND_FOUR;
  return has_fouls && !is_straight ? ROWAN_KIND_FOUL : ROWAN_KIND_OPEN_FOUR;
}

static RowanKind
classify_three (const RowanStretch *self, gboolean has_fouls)
{
  for (int cell = 1; cell < 2 * CENTRE; cell++)
    {
      RowanStretch longer = *self;

      longer.stones |= 1u << cell & self->usable;
      if (classify_four (&longer, has_fouls) == ROWAN_KIND_OPEN_FOUR)
        return ROWAN_KIND_OPEN_THREE;
    }

  return ROWAN_KIND_THREE;
}

static gboolean
is_overline (const RowanStretch *self)
{
  guint six = WINDOW << 1 | 1;

  for (int first = 0; first <= CENTRE; first++)
    if ((self->stones >> first & six) == six)
      return TRUE;

  return FALSE;
}

static RowanKind
classify (const RowanStretch *self, gboolean has_fouls)
{
  int n_windows[ROWAN_FIVE + 1] = { 0 };

  if (has_fouls && is_overline (self))
    return ROWAN_KIND_FOUL;

  for (int first = 1; first <= CENTRE; first++)
    n_windows[rowan_stretch_count_window (self, first)]++;

  if (n_windows[5] > 0)
    return ROWAN_KIND_FIVE;
  if (n_windows[4] > 0)
    return classify_four (self, has_fouls);
  if (n_windows[3] > 0)
    return classify_three (self, has_fouls);
  return n_windows[2] > 1 ? ROWAN_KIND_OPEN_TWO : ROWAN_KIND_SLIGHT;
}

static void
generate_kinds (RowanFivePatterns *self, RowanSide side, gboolean is_exact, gboolean has_fouls)
{
  for (int pair = 0; pair < ROWAN_N_HALF_PAIRS; pair++)
    {
      RowanStretch stretch = rowan_stretch_from_halves (pair, ROWAN_FIVE, is_exact);

      self->kinds[side][pair] = classify (&stretch, has_fouls);
      self->five_cells[side][pair] = find_five_cells (&stretch);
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

      for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
        n[rowan_crossing_get_kind (crossing, i)]++;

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

      generate_kinds (&patterns[overline], side, !rowan_rules_overline_wins (&rules, side),
                      has_fouls);
      generate_threats (&patterns[overline], side, has_fouls);
    }
  is_generated[overline] = TRUE;
  pthread_mutex_unlock (&lock);

  return &patterns[overline];
}
