/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-variant.h"

#define TIMELY_THREAT 220

static const RowanByMissing drop_policy[][ROWAN_N_SIDES] = {
  { { 0, 9000, 300, 100, 40, 20, 10, 6, 4, 2 }, { 0, 3000, 240, 80, 30, 15, 8, 4, 2, 1 } },
};

/* As the board fills up, each side comes to own every other row, and a line that waits for a disc
 * on one of its own rows will get it. */
static int
value_timely_threats (const RowanWindowCounts *board, RowanSide side)
{
  const RowanRules *rules = &board->position.rules;
  guint16 windows[ROWAN_MAX_SLOTS];
  int n_windows = rowan_window_counts_collect (board, side, 1, 1, windows);
  int n_timely = 0;

  for (int i = 0; i < n_windows; i++)
    {
      RowanCell gap = rowan_point_to_cell (rowan_window_counts_get_first_gap (board, windows[i]));
      int stones_before = board->n_cells - rules->rows + gap.row; /* with all other columns full */

      n_timely += ((stones_before - board->now.n_stones) % 2 == 0) == (side == board->now.side);
    }

  return TIMELY_THREAT * n_timely;
}

static const RowanVariant drop = {
  .tempo = 20,
  .window = { { 0, 110, 40, 12, 4, 2, 1 }, { 0, -110, -40, -12, -4, -2, -1 } },
  .add_value = value_timely_threats,
  .policy = drop_policy,
  .width = { ROWAN_MAX_SIZE },
};

static const RowanByMissing one_stone_policy[][ROWAN_N_SIDES] = {
  { { 0, 9000, 170, 80, 20, 8, 5, 3, 2, 1 }, { 0, 3000, 130, 55, 14, 6, 4, 3, 2, 1 } },
};

static const RowanVariant one_stone = {
  .tempo = 40,
  .window = { { 0, 0, 150, 50, 10, 3, 1 }, { 0, -100, -90, -36, -8, -3, -1 } },
  .policy = one_stone_policy,
  .width = { 10 },
};

static const RowanByMissing two_stones_policy[][ROWAN_N_SIDES] = {
  { { 0, 9000, 150, 110, 70, 22, 8, 4, 2, 1 }, { 0, 3000, 3000, 120, 60, 14, 6, 3, 2, 1 } },
  { { 0, 9000, 9000, 110, 70, 22, 8, 4, 2, 1 }, { 0, 3000, 3000, 120, 60, 14, 6, 3, 2, 1 } },
};

static const RowanVariant two_stones = {
  .tempo = 60,
  .window = { { 0, 0, 0, 110, 45, 8, 2 }, { 0, -60, -60, -70, -30, -6, -2 } },
  .policy = two_stones_policy,
  .width = { 4, 4 },
};

/* A window that lacks two discs is no win until its gaps can be reached, so it has a value for the
 * mover too. */
static const RowanVariant two_discs = {
  .tempo = 40,
  .window = { { 0, 160, 110, 45, 12, 3, 1 }, { 0, -160, -110, -45, -12, -3, -1 } },
  .policy = two_stones_policy,
  .width = { ROWAN_MAX_SIZE, ROWAN_MAX_SIZE },
};

static const RowanByMissing three_stones_policy[][ROWAN_N_SIDES] = {
  { { 0, 9000, 150, 150, 110, 70, 30, 12, 5, 2 }, { 0, 3000, 3000, 3000, 120, 60, 20, 8, 4, 2 } },
  { { 0, 9000, 9000, 150, 110, 70, 30, 12, 5, 2 }, { 0, 3000, 3000, 3000, 120, 60, 20, 8, 4, 2 } },
  { { 0, 9000, 9000, 9000, 110, 70, 30, 12, 5, 2 }, { 0, 3000, 3000, 3000, 120, 60, 20, 8, 4, 2 } },
};

static const RowanVariant three_stones = {
  .tempo = 60,
  .window = { { 0, 0, 0, 0, 110, 45, 15 }, { 0, -60, -60, -60, -70, -30, -10 } },
  .policy = three_stones_policy,
  .width = { 3, 3, 4 },
};

static const RowanVariant three_discs = {
  .tempo = 40,
  .window = { { 0, 200, 160, 110, 45, 12, 3 }, { 0, -200, -160, -110, -45, -12, -3 } },
  .policy = three_stones_policy,
  .width = { ROWAN_MAX_SIZE, ROWAN_MAX_SIZE, ROWAN_MAX_SIZE },
};

const RowanVariant *
rowan_variant_for_rules (const RowanRules *rules)
{
  if (rules->turn_stones == 1)
    return rules->gravity ? &drop : &one_stone;
  if (rules->turn_stones == 2)
    return rules->gravity ? &two_discs : &two_stones;
  return rules->gravity ? &three_discs : &three_stones;
}
