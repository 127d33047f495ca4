/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-net-shapes.h"

#include <string.h>

#define SHAPES_PER_ROLE ((ROWAN_NET_N_SHAPES - 1) / ROWAN_NET_N_ROLES)

RowanNetRule
rowan_net_rule_for (const RowanRules *rules, RowanSide side)
{
  if (rules->win_length == ROWAN_SIX)
    return ROWAN_NET_CONNECT6;
  if (rules->overline == ROWAN_OVERLINE_RENJU)
    return side == ROWAN_SIDE_FIRST ? ROWAN_NET_RENJU_BLACK : ROWAN_NET_RENJU_WHITE;
  return rules->overline == ROWAN_OVERLINE_WINS ? ROWAN_NET_FREESTYLE : ROWAN_NET_EXACT_FIVE;
}

static void
add_shapes (RowanNetShapes *self, const RowanStretch *stretch, int lesser, int greater)
{
  int n_windows[ROWAN_SIX + 1] = { 0 };
  int most = ROWAN_SIX;

  for (int first = ROWAN_HALF_CELLS + 1 - stretch->win_length; first <= ROWAN_HALF_CELLS; first++)
    n_windows[rowan_stretch_count_window (stretch, first)]++;
  while (n_windows[most] == 0)
    most--;

  for (int role = 0; role < ROWAN_NET_N_ROLES; role++)
    {
      int shape = role * SHAPES_PER_ROLE + greater * (greater - 1) / 2 + lesser;

      /* Empty cells far from the stones must count for nothing, whatever the size of the board. */
      if (most < (role == 0 ? 2 : 1))
        continue;

      for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
        {
          int contents[ROWAN_NET_N_ROLES] = { ROWAN_LINE_EMPTY, 1 << side, 2 >> side };
          int first = contents[role] * ROWAN_N_HALF_PAIRS;

          self->shapes[side][first + lesser * ROWAN_N_HALVES + greater] = shape;
          self->shapes[side][first + greater * ROWAN_N_HALVES + lesser] = shape;
        }
      self->useful[self->n_useful].shape = shape;
      self->useful[self->n_useful++].family =
          (role * ROWAN_SIX + most - 1) * ROWAN_SIX + n_windows[most] - 1;
    }
}

void
rowan_net_shapes_init (RowanNetShapes *self, RowanNetRule rule)
{
  memset (self, 0, sizeof *self);
  for (int greater = 1; greater < ROWAN_N_HALVES; greater++)
    for (int lesser = 1; lesser <= greater; lesser++)
      {
        RowanStretch stretch = rowan_stretch_from_halves (
            lesser * ROWAN_N_HALVES + greater, ROWAN_SIX - (rule != ROWAN_NET_CONNECT6),
            rule == ROWAN_NET_EXACT_FIVE || rule == ROWAN_NET_RENJU_BLACK);

        add_shapes (self, &stretch, lesser, greater);
      }
}
