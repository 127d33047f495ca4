/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-methods.h"

#include "engine/gomoku/rowan-five-patterns.h"
#include "engine/gomoku/rowan-five.h"
#include "engine/nnue/rowan-connect6-evaluator.h"
#include "engine/search/rowan-alpha-beta.h"
#include "engine/search/rowan-window-evaluator.h"

const RowanMethod rowan_general_method = { rowan_alpha_beta_choose, &rowan_window_evaluator };

static const RowanMethod connect6 = { rowan_alpha_beta_choose, &rowan_connect6_evaluator };

/* This search has its network on a board of its own. The evaluator only fills in lines. */
static const RowanMethod five = { rowan_five_choose, &rowan_window_evaluator,
                                  .finds_long_wins = TRUE, .tempers_estimates = TRUE };

const RowanMethod *
rowan_method_choose (const RowanPosition *position, const RowanLevel *level)
{
  const RowanRules *rules = &position->rules;

  if ((level->max_nodes != 0 && level->network_nodes == 0) || rules->gravity)
    return &rowan_general_method;
  if (rules->turn_stones == 2 && rules->win_length == ROWAN_SIX)
    return &connect6;

  /* After a pass, another one would draw, which only the general search knows. */
  if (rules->turn_stones == 1 && rules->win_length == ROWAN_FIVE && position->stones_left == 1 &&
      position->n_passes == 0)
    return &five;
  return &rowan_general_method;
}
