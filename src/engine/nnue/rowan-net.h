/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Runs the network of rowan-net-weights.h, with the features in 16-bit integers. Every choice of
 * vector instructions gives the same numbers.
 *
 * Most positions of a search belong to runs of threats, which need no judgement. So the network
 * does not follow each stone on a board, but catches up with a trail when it is asked. */

#include "engine/common/rowan-value.h"
#include "engine/common/rowan-vectors.h"
#include "engine/nnue/rowan-net-weights.h"

#define ROWAN_NET_FEATURE_UNIT 256
#define ROWAN_NET_ALIGNMENT 64

#define ROWAN_NET_MAX_STATES (1 + ROWAN_MAX_CELLS + ROWAN_MAX_TRAIL * ROWAN_CHANGES_PER_STONE)

/* The state of cells that had no shape at the start, and that no stone has changed. */
#define ROWAN_NET_BLANK 0

/* Offsets between cells run this far either way. */
#define ROWAN_NET_SPAN (2 * ROWAN_MAX_SIZE - 1)

typedef struct _RowanNet RowanNet;
typedef gint16 RowanNetRow[ROWAN_NET_FEATURES];

/* The weights for one rule, in the form that a kernel reads. */
typedef struct
{
  _Alignas(ROWAN_NET_ALIGNMENT) RowanNetRow rows[ROWAN_NET_N_SHAPES];
  RowanNetRow bias;
  gint16 hidden[ROWAN_NET_FEATURES / 2][ROWAN_NET_HIDDEN][2]; /* for two features at a time */
  RowanNetHead head;
  RowanNetShapes shapes;
  RowanNetRule rule;

  /* By the age of a stone and the offset from it. The last is all zeros. */
  gint16 policy_by_offset[ROWAN_NET_RECENT + 1][ROWAN_NET_SPAN * ROWAN_NET_SPAN];
} RowanNetTables;

/* rowan-net-kernel.c, compiled for one set of vector instructions. */
typedef struct
{
  void (*start) (RowanNet *self);
  void (*place) (RowanNet *self, RowanTrailStone stone);
  int (*evaluate) (const RowanNet *self);
  void (*rate) (
      const RowanNet *self, gboolean is_defending, const int *cells, int n_cells, int *policies);
} RowanNetKernel;

extern const RowanNetKernel rowan_net_kernel_portable, rowan_net_kernel_avx2;

typedef struct
{
  /* The features of all cells: the even ones and the odd ones, the first player's half first. */
  gint32 sums[2][ROWAN_NET_FEATURES / 2];
  int n_states;
} RowanNetFrame;

struct _RowanNet
{
  const RowanNetTables *tables[ROWAN_N_SIDES];
  const RowanNetKernel *kernel;
  RowanLines lines;
  RowanTrail trail;
  RowanNetFrame frames[ROWAN_MAX_TRAIL + 1];

  /* A cell's *state* is the sum of its rows and the bias. A stone gives new states to the cells
   * that it changes and leaves the old ones, so taking it back copies no features. */
  guint16 cell_states[ROWAN_MAX_CELLS];
  struct
  {
    guint16 cell;
    guint16 state;
  } replaced[ROWAN_NET_MAX_STATES];
  RowanNetRow *states; /* aligned, in the room below */
  RowanNetRow room[ROWAN_NET_MAX_STATES + 1];
};

/* Trails start from @position, and number their cells by @stride. */
void
rowan_net_init (RowanNet *self, const RowanPosition *position, int stride, RowanVectors vectors);

/* Goes to the position at the end of @trail, which the functions below are about. */
void rowan_net_follow (RowanNet *self, const RowanTrail *trail);

/* The value for the side to move, on the scale of rowan-value.h. */
int rowan_net_evaluate (const RowanNet *self);

/* Gives each of the empty @cells its policy. Only the differences mean anything. */
void rowan_net_rate (
    const RowanNet *self, gboolean is_defending, const int *cells, int n_cells, int *policies);
