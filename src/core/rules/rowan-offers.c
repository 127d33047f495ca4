/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-offers.h"

#include "core/rules/rowan-symmetry.h"

/* Offers are fifth moves. */
#define N_STONES 5

typedef struct
{
  RowanCell cells[N_STONES];
  RowanSide sides[N_STONES];
} Shape;

static Shape
get_shape (const RowanPosition *position, RowanCell offer)
{
  Shape shape = { { offer }, { position->side_to_move } };
  int n_stones = 1;

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if (position->grid[row][column] != ROWAN_SIDE_NONE && n_stones < N_STONES)
        {
          shape.cells[n_stones] = rowan_cell (column, row);
          shape.sides[n_stones++] = position->grid[row][column];
        }

  return shape;
}

/* Turns it, and pushes it into the bottom left corner. */
static Shape
turn_shape (Shape shape, RowanSymmetry symmetry, const RowanRules *rules)
{
  RowanCell corner = { ROWAN_MAX_SIZE, ROWAN_MAX_SIZE };

  for (int i = 0; i < N_STONES; i++)
    {
      RowanCell cell = shape.cells[i] = rowan_symmetry_apply (symmetry, rules, shape.cells[i]);

      corner = rowan_cell (MIN (corner.column, cell.column), MIN (corner.row, cell.row));
    }

  for (int i = 0; i < N_STONES; i++)
    shape.cells[i] = rowan_cell_step (shape.cells[i], corner, -1);
  return shape;
}

static gboolean
is_same_shape (const Shape *a, const Shape *b)
{
  int n_shared = 0;

  for (int i = 0; i < N_STONES; i++)
    for (int j = 0; j < N_STONES; j++)
      n_shared += rowan_cell_equal (a->cells[i], b->cells[j]) && a->sides[i] == b->sides[j];

  return n_shared == N_STONES;
}

gboolean
rowan_offers_are_twins (const RowanPosition *position, RowanCell a, RowanCell b)
{
  Shape first = turn_shape (get_shape (position, a), ROWAN_SYMMETRY_IDENTITY, &position->rules);
  Shape second = get_shape (position, b);

  g_return_val_if_fail (position->n_stones == N_STONES - 1, FALSE);

  for (RowanSymmetry symmetry = 0; symmetry < ROWAN_N_SYMMETRIES; symmetry++)
    {
      Shape turned = turn_shape (second, symmetry, &position->rules);

      if (is_same_shape (&first, &turned))
        return TRUE;
    }

  return FALSE;
}

RowanCell
rowan_offers_find_twin (const RowanPosition *position, const RowanMove *offers, RowanCell cell)
{
  for (int i = 0; i < offers->count; i++)
    if (rowan_offers_are_twins (position, rowan_move_get_offer (offers, i), cell))
      return rowan_move_get_offer (offers, i);

  return ROWAN_NO_CELL;
}
