/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two stones a turn. The names are those of six in a row: a *three* is one stone short of a threat,
 * a *two* two stones, and so on. */

#include "engine/variants/rowan-variants.h"

#define THREE 3
#define TWO 4
#define ONE 5

/* With this many windows in a row, a two or a three has room to become a double threat. */
#define OPEN_WINDOWS 3

#define FIRST_WIDTH 4
#define SECOND_WIDTH 4

/* A *stretch* is a row of neighbouring windows that are all twos or better. */
enum
{
  CLOSED_TWO,
  OPEN_TWO,
  CLOSED_THREE,
  OPEN_THREE,
  N_KINDS,
};

/* For each kind of stretch, and then for all of them. */
enum
{
  STRETCHES = 0,
  CROSSING_ONES = N_KINDS,
  CROSSING_TWOS = 2 * N_KINDS,
  PAIRS_OF_OPEN = 3 * N_KINDS,
  ANY_OPEN,
  BEST_CROSSING,
  ANY_THREE,
};

/* A threat pays when its stones also build on other lines. */
static void
count_stretch (
    const RowanLines *lines, RowanSide side, int first, int n_windows, int counts[ROWAN_MAX_SHAPES])
{
  int length = rowan_lines_get_rules (lines)->win_length;
  guint64 gaps = 0;
  int n_threes = 0;
  int n_own = 0;
  int n_twos = 0;
  int n_ones = 0;
  int kind;

  for (int i = 0; i < n_windows; i++)
    {
      int missing = length - lines->windows[side][first + i];

      gaps |= rowan_lines_get_gaps (lines, first + i) << i;
      n_threes += missing < TWO;
      n_own += missing;
    }

  while (gaps != 0)
    {
      RowanCensus census =
          rowan_lines_survey (lines, side, lines->points[first + rowan_pop_bit (&gaps)]);

      n_twos += census[1] + census[2] + census[THREE] + census[TWO];
      n_ones += census[ONE];
    }

  if (n_threes > 0)
    kind = n_threes >= OPEN_WINDOWS ? OPEN_THREE : CLOSED_THREE;
  else
    kind = n_windows >= OPEN_WINDOWS ? OPEN_TWO : CLOSED_TWO;

  counts[STRETCHES + kind]++;
  counts[CROSSING_ONES + kind] += n_ones / 4;
  counts[CROSSING_TWOS + kind] += n_twos - n_own;
  counts[BEST_CROSSING] =
      MAX (counts[BEST_CROSSING], n_windows >= OPEN_WINDOWS ? n_twos - n_own + n_ones / 4 : 0);
}

static void
count_shapes (const RowanLines *lines, RowanSide side, int counts[ROWAN_MAX_SHAPES])
{
  guint16 windows[ROWAN_MAX_SLOTS];
  int n_windows = rowan_lines_collect (
      lines, side, 1, MIN (TWO, rowan_lines_get_rules (lines)->win_length - 1), windows);
  int n_open;

  for (int first = 0, i = 1; i <= n_windows; i++)
    if (i == n_windows || windows[i] != windows[i - 1] + 1)
      {
        count_stretch (lines, side, windows[first], i - first, counts);
        first = i;
      }

  n_open = counts[STRETCHES + OPEN_TWO] + counts[STRETCHES + OPEN_THREE];
  counts[PAIRS_OF_OPEN] = n_open >= 2;
  counts[ANY_OPEN] = n_open >= 1;
  counts[ANY_THREE] = counts[STRETCHES + CLOSED_THREE] + counts[STRETCHES + OPEN_THREE] > 0;
}

const RowanVariant rowan_variant_connect6 = { &rowan_connect6_weights,
                                              count_shapes,
                                              { SECOND_WIDTH, FIRST_WIDTH } };
