/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-symmetry.h"

/* Flipping the columns after a transposition is flipping the rows before it. */
static RowanSymmetry
exchange_flips (RowanSymmetry self)
{
  return (self & ROWAN_SYMMETRY_TRANSPOSE) |
         (self & ROWAN_SYMMETRY_FLIP_COLUMNS ? ROWAN_SYMMETRY_FLIP_ROWS : 0) |
         (self & ROWAN_SYMMETRY_FLIP_ROWS ? ROWAN_SYMMETRY_FLIP_COLUMNS : 0);
}

RowanSymmetry
rowan_symmetry_invert (RowanSymmetry self)
{
  return self & ROWAN_SYMMETRY_TRANSPOSE ? exchange_flips (self) : self;
}

RowanSymmetry
rowan_symmetry_compose (RowanSymmetry first, RowanSymmetry second)
{
  return first ^ (first & ROWAN_SYMMETRY_TRANSPOSE ? exchange_flips (second) : second);
}
