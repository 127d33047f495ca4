/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the network sees of a board: on every cell, empty or not, the *shape* that each side has
 * around it in each direction. A shape is the side's pair of halves, either way round, together
 * with what is on the cell. Shapes with which the side can do nothing are all the same, 0. */

#include "engine/common/rowan-lines.h"

#define ROWAN_SIX 6

/* The cell is empty, or has the side's own stone, or the opponent's. */
#define ROWAN_NET_N_ROLES 3

#define ROWAN_NET_N_SHAPES (1 + ROWAN_NET_N_ROLES * ROWAN_N_HALVES * (ROWAN_N_HALVES - 1) / 2)

/* Shapes of one *family* have the same role, the same most stones in a window, and as many such
 * windows. Their weights have a part in common, so rare shapes learn from the others. */
#define ROWAN_NET_N_FAMILIES (ROWAN_NET_N_ROLES * ROWAN_SIX * ROWAN_SIX)

/* The rules for one side. All but the last share a file of weights. */
typedef enum
{
  ROWAN_NET_FREESTYLE,
  ROWAN_NET_EXACT_FIVE,
  ROWAN_NET_RENJU_BLACK,
  ROWAN_NET_RENJU_WHITE,
  ROWAN_NET_CONNECT6,
  ROWAN_N_NET_RULES,
} RowanNetRule;

typedef struct
{
  /* By rowan_net_find_keys(). */
  guint16 shapes[ROWAN_N_SIDES][ROWAN_N_CONTENTS * ROWAN_N_HALF_PAIRS];

  int n_useful;
  struct
  {
    guint16 shape;
    guint16 family;
  } useful[ROWAN_NET_N_SHAPES];
} RowanNetShapes;

/* For five in a row with one stone a turn, or six with two. */
RowanNetRule rowan_net_rule_for (const RowanRules *rules, RowanSide side);

void rowan_net_shapes_init (RowanNetShapes *self, RowanNetRule rule);

static inline int
rowan_net_family_get_role (int family)
{
  return family / (ROWAN_SIX * ROWAN_SIX);
}

/* With the one in the middle. */
static inline int
rowan_net_family_count_stones (int family)
{
  return family / ROWAN_SIX % ROWAN_SIX + 1;
}

/* Adds the @content of a cell to each side's pair of halves around it. */
static inline guint32
rowan_net_find_keys (guint32 pairs, guint32 content)
{
  return pairs + content * (ROWAN_N_HALF_PAIRS | ROWAN_N_HALF_PAIRS << 16);
}

static inline gsize
rowan_net_shapes_get (const RowanNetShapes *self, RowanSide side, guint32 keys)
{
  return self->shapes[side][rowan_halves_of (keys, side)];
}
