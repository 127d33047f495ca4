/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/variants/rowan-variants.h"

#define TIMELY_THREAT 220

static const RowanWeights weights = {
  .tempo = 20,
  .window = { { 0, 110, 40, 12, 4, 2, 1 }, { 0, -110, -40, -12, -4, -2, -1 } },
  .cell = { { { 0, 9000, 300, 100, 40, 20, 10, 6, 4, 2 },
              { 0, 3000, 240, 80, 30, 15, 8, 4, 2, 1 } } },
};

/* As the board fills up, each side comes to own every other row, and a line that waits for a disc
 * on one of its own rows will get it. Counts those lines. */
static int
count_timely_threats (const RowanLines *lines, RowanSide side)
{
  const RowanRules *rules = rowan_lines_get_rules (lines);
  guint16 windows[ROWAN_MAX_SLOTS];
  int n_windows = rowan_lines_collect (lines, side, 1, 1, windows);
  int n_threats = 0;

  for (int i = 0; i < n_windows; i++)
    {
      int slot = windows[i];
      int stones_before;

      while (!rowan_lines_is_empty (lines, lines->points[slot]))
        slot++;

      /* With all other columns full. */
      stones_before = lines->n_cells - rules->rows + rowan_point_to_cell (lines->points[slot]).row;
      n_threats += ((stones_before - lines->now.n_stones) % 2 == 0) == (side == lines->now.side);
    }

  return n_threats;
}

static int
refine (const RowanLines *lines)
{
  RowanSide side = lines->now.side;

  return TIMELY_THREAT * (count_timely_threats (lines, side) -
                          count_timely_threats (lines, rowan_side_other (side)));
}

const RowanVariant rowan_variant_drop = { &weights, refine, { ROWAN_MAX_SIZE } };
