/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position-state.h"

/* A way to turn or mirror the board: any sum of the three flags, which are applied in this order.
 */
typedef enum
{
  ROWAN_SYMMETRY_IDENTITY = 0,
  ROWAN_SYMMETRY_FLIP_COLUMNS = 1 << 0,
  ROWAN_SYMMETRY_FLIP_ROWS = 1 << 1,
  ROWAN_SYMMETRY_TRANSPOSE = 1 << 2,

  ROWAN_SYMMETRY_CLOCKWISE = ROWAN_SYMMETRY_FLIP_COLUMNS | ROWAN_SYMMETRY_TRANSPOSE,
  ROWAN_SYMMETRY_HALF_TURN = ROWAN_SYMMETRY_FLIP_COLUMNS | ROWAN_SYMMETRY_FLIP_ROWS,
  ROWAN_SYMMETRY_ANTICLOCKWISE = ROWAN_SYMMETRY_FLIP_ROWS | ROWAN_SYMMETRY_TRANSPOSE,
} RowanSymmetry;

#define ROWAN_N_SYMMETRIES 8

/* The symmetries below this number keep the game the same: 2 under gravity, 4 on an oblong board
 * and 8 on a square one. */
static inline guint
rowan_rules_count_symmetries (const RowanRules *rules)
{
  if (rules->gravity)
    return 2;
  return rules->columns == rules->rows ? ROWAN_N_SYMMETRIES : 4;
}

/* Where @cell of the board of @rules comes to lie. ROWAN_NO_CELL stays as it is. */
static inline RowanCell
rowan_symmetry_apply (RowanSymmetry self, const RowanRules *rules, RowanCell cell)
{
  int across = self & ROWAN_SYMMETRY_FLIP_COLUMNS ? rules->columns - 1 - cell.column : cell.column;
  int up = self & ROWAN_SYMMETRY_FLIP_ROWS ? rules->rows - 1 - cell.row : cell.row;

  if (rowan_cell_is_none (cell))
    return cell;
  return self & ROWAN_SYMMETRY_TRANSPOSE ? rowan_cell (up, across) : rowan_cell (across, up);
}

/* The one that undoes @self. */
RowanSymmetry rowan_symmetry_invert (RowanSymmetry self);

/* The one that does @first and then @second. */
RowanSymmetry rowan_symmetry_compose (RowanSymmetry first, RowanSymmetry second);
