/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-variant.h"

#include "engine/rowan-value.h"
#include "engine/variants/rowan-variants.h"

const RowanVariant *
rowan_variant_for_rules (const RowanRules *rules)
{
  if (rules->turn_stones == 1)
    return rules->gravity ? &rowan_variant_drop : &rowan_variant_gomoku;
  return rules->turn_stones == 2 ? &rowan_variant_connect6 : &rowan_variant_three_stones;
}

int
rowan_variant_evaluate (const RowanVariant *self, const RowanLines *lines)
{
  const RowanWeights *weights = self->weights;
  const RowanCensus *mover = &lines->now.census[lines->now.side];
  const RowanCensus *waiter = &lines->now.census[rowan_side_other (lines->now.side)];
  int n_telling = MIN (rowan_lines_get_rules (lines)->win_length, ROWAN_CENSUS_SIZE - 1);
  int value = weights->tempo + (self->refine != NULL ? self->refine (lines) : 0);

  for (int missing = 1; missing < n_telling; missing++)
    value += (*mover)[missing] * weights->window[ROWAN_MOVER][missing] +
             (*waiter)[missing] * weights->window[ROWAN_WAITER][missing];

  return value;
}
