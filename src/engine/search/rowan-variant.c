/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-variant.h"

#include "engine/search/rowan-variants.h"

const RowanVariant *
rowan_variant_for_rules (const RowanRules *rules)
{
  if (rules->turn_stones == 1)
    return rules->gravity ? &rowan_variant_drop : &rowan_variant_gomoku;
  if (rules->turn_stones == 2)
    return rules->gravity ? &rowan_variant_two_discs : &rowan_variant_two_stones;
  return rules->gravity ? &rowan_variant_three_discs : &rowan_variant_three_stones;
}

static int
evaluate_side (const RowanVariant *self, const RowanWindowCounts *lines, RowanSide side)
{
  int role = side == lines->now.side ? ROWAN_MOVER : ROWAN_WAITER;
  int most_missing =
      MIN (rowan_window_counts_get_rules (lines)->win_length - 1, ROWAN_CENSUS_SIZE - 2);
  int value = self->add_value != NULL ? self->add_value (lines, side) : 0;

  if (role == ROWAN_WAITER)
    value = -value;
  for (int missing = 1; missing <= most_missing; missing++)
    value += lines->now.census[side][missing] * self->window[role][missing];
  return value;
}

int
rowan_variant_evaluate (const RowanVariant *self, const RowanWindowCounts *lines)
{
  return self->tempo + evaluate_side (self, lines, ROWAN_SIDE_FIRST) +
         evaluate_side (self, lines, ROWAN_SIDE_SECOND);
}
