/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a kernel knows about a position and its children. */

#include "engine/exact/connect4/kernel/rowan-kernel-lanes.h"

/* A rank leaves this many bits free, so that it can carry its column. */
#define RANK_COLUMN_BITS 5

#define FOR_EACH_COLUMN(column, set)                                                               \
  for (guint rest = (set), column; rest != 0 && ((column) = __builtin_ctz (rest), TRUE);           \
       rest &= rest - 1)

/* A position on the way from the root, which another thread may decide first. */
typedef struct Ancestor Ancestor;
struct Ancestor
{
  const Ancestor *parent;
  const RowanSlot *slot;
  int target;
};

typedef struct
{
  PerColumn columns;
  Masks masks;
  RowanKernelWorker *worker;
  Bits proving_move;
  const Ancestor *path;
  const Ancestor *decided; /* set while the search unwinds to it */
} Search;

typedef struct
{
  Bits mover;
  Bits occupied;
  Bits own_threats;
  Bits their_threats;
  Bits moves; /* the safe ones */

  int n_empty;
  int target;
} Node;

typedef struct
{
  PerColumn moves;
  PerColumn threats; /* of the side that moved */
  PerColumn replies; /* the safe ones */
  PerColumn claimed; /* the empty cells that following up would give the side that moved */

  /* Sets of columns. */
  guint open;    /* still to be searched */
  guint winning; /* leave no safe reply */
  guint holding; /* cannot lose if followed up */

  RowanSlot slots[MAX_COLUMNS];
  RowanScoreRange known[MAX_COLUMNS]; /* for the side to move after it */
  int ranks[MAX_COLUMNS];
} Children;

/* On 7 × 6 these are constants, which the compiler folds into every shift. */
ROWAN_INLINE Masks
search_get_masks (const Search *self)
{
#ifdef KERNEL_STANDARD
  return get_masks (NULL);
#else
  return self->masks;
#endif
}
