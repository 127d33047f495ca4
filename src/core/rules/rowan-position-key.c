/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-position-key.h"

#include "core/rowan-hash.h"

static inline int
number_cell (RowanCell cell)
{
  return cell.column * ROWAN_MAX_SIZE + cell.row;
}

void
rowan_stone_hashes_toggle (RowanStoneHashes *self,
                           const RowanRules *rules,
                           RowanCell cell,
                           RowanSide side)
{
  guint n_symmetries = rowan_cell_is_none (cell) ? 0 : rowan_rules_count_symmetries (rules);

  for (guint i = 0; i < n_symmetries; i++)
    self->hashes[i] ^=
        rowan_hash ((side * ROWAN_MAX_CELLS + number_cell (rowan_symmetry_apply (i, rules, cell))) *
                    ROWAN_GOLDEN_RATIO);
}

void
rowan_stone_hashes_init (RowanStoneHashes *self, const RowanPosition *position)
{
  *self = (RowanStoneHashes){ 0 };
  for (int row = 0; row < position->rules.rows && position->n_stones > 0; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if (position->grid[row][column] != ROWAN_SIDE_NONE)
        rowan_stone_hashes_toggle (self, &position->rules, rowan_cell (column, row),
                                   position->grid[row][column]);
}

RowanPositionKey
rowan_stone_hashes_get_key (const RowanStoneHashes *self,
                            const RowanRules *rules,
                            RowanSide side_to_move,
                            int stones_left)
{
  const int numbers[] = { rules->columns,     rules->rows,     rules->win_length,
                          rules->gravity,     rules->overline, rules->first_turn_stones,
                          rules->turn_stones, side_to_move,    stones_left };
  RowanPositionKey key = { self->hashes[0] };
  guint64 packed = 0;

  for (guint i = 0; i < rowan_rules_count_symmetries (rules); i++)
    if (self->hashes[i] < key.hash)
      key = (RowanPositionKey){ self->hashes[i], i, 1U << i };
    else if (self->hashes[i] == key.hash)
      key.symmetries |= 1U << i;

  /* Each is below 32. The sum is above the number of any stone. */
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    packed = packed << 5 | (guint) numbers[i];

  key.hash ^= rowan_hash (packed * ROWAN_GOLDEN_RATIO);
  return key;
}

RowanPositionKey
rowan_position_get_key (const RowanPosition *position)
{
  RowanStoneHashes stones;

  rowan_stone_hashes_init (&stones, position);
  return rowan_stone_hashes_get_key (&stones, &position->rules, position->side_to_move,
                                     position->stones_left);
}

RowanSymmetry
rowan_position_key_map (const RowanPositionKey *from, const RowanPositionKey *to)
{
  return rowan_symmetry_compose (from->symmetry, rowan_symmetry_invert (to->symmetry));
}
