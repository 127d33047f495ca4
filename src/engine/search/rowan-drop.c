/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-variants.h"

#define TIMELY_THREAT 220

static const RowanPromises promises = {
  .cell = { { { 0, 9000, 300, 100, 40, 20, 10, 6, 4, 2 },
              { 0, 3000, 240, 80, 30, 15, 8, 4, 2, 1 } } },
};

/* As the board fills up, each side comes to own every other row, and a line that waits for a disc
 * on one of its own rows will get it. */
static int
value_timely_threats (const RowanWindowCounts *lines, RowanSide side)
{
  const RowanRules *rules = rowan_window_counts_get_rules (lines);
  guint16 windows[ROWAN_MAX_SLOTS];
  int n_windows = rowan_window_counts_collect (lines, side, 1, 1, windows);
  int n_timely = 0;

  for (int i = 0; i < n_windows; i++)
    {
      RowanCell gap = rowan_point_to_cell (rowan_window_counts_get_first_gap (lines, windows[i]));
      int stones_before = lines->n_cells - rules->rows + gap.row; /* with all other columns full */

      n_timely += ((stones_before - lines->now.n_stones) % 2 == 0) == (side == lines->now.side);
    }

  return TIMELY_THREAT * n_timely;
}

const RowanVariant rowan_variant_drop = {
  .tempo = 20,
  .window = { { 0, 110, 40, 12, 4, 2, 1 }, { 0, -110, -40, -12, -4, -2, -1 } },
  .add_value = value_timely_threats,
  .promises = &promises,
  .width = { ROWAN_MAX_SIZE },
};
