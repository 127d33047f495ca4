/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-variant.h"

#include "engine/variants/rowan-variants.h"

const RowanVariant *
rowan_variant_for_rules (const RowanRules *rules)
{
  if (rules->turn_stones == 1)
    return rules->gravity ? &rowan_variant_drop : &rowan_variant_gomoku;
  return rules->turn_stones == 2 ? &rowan_variant_connect6 : &rowan_variant_three_stones;
}

int
rowan_variant_get_most_missing (const RowanRules *rules)
{
  return MIN (rules->win_length - 1, ROWAN_CENSUS_SIZE - 2);
}

static int
evaluate_side (const RowanVariant *self, const RowanLines *lines, RowanSide side)
{
  int role = side == lines->now.side ? ROWAN_MOVER : ROWAN_WAITER;
  int counts[ROWAN_MAX_SHAPES] = { 0 };
  int value = 0;

  for (int missing = rowan_variant_get_most_missing (rowan_lines_get_rules (lines)); missing > 0;
       missing--)
    value += lines->now.census[side][missing] * self->weights->window[role][missing];

  if (self->count_shapes == NULL)
    return value;

  self->count_shapes (lines, side, counts);
  for (int i = 0; i < ROWAN_MAX_SHAPES; i++)
    value += counts[i] * self->weights->shape[role][i];
  return value;
}

int
rowan_variant_evaluate (const RowanVariant *self, const RowanLines *lines)
{
  return self->weights->tempo + evaluate_side (self, lines, ROWAN_SIDE_FIRST) +
         evaluate_side (self, lines, ROWAN_SIDE_SECOND);
}
