/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A kernel is the null-window search, compiled for one width of board and one set of vector
 * instructions. rowan-kernel-search.c is the source of them all.
 */

#pragma once

#include "engine/common/rowan-threads.h"
#include "engine/common/rowan-vectors.h"
#include "engine/exact/connect4/rowan-solver-table.h"

typedef struct RowanKernelWorker RowanKernelWorker;

/* What one thread needs to search. */
struct RowanKernelWorker
{
  const RowanLineShape *shape;
  RowanSolverTable table;      /* shared */
  RowanSolverTable near_table; /* its own, and small enough to stay in the cache */

  /* The positions that some thread is searching now; NULL for a thread that works alone. */
  guint64 *claims;

  /* Runs when nodes reaches next_poll. It moves next_poll on, or else sets aborted. */
  void (*poll) (RowanKernelWorker *self);
  guint64 nodes;
  guint64 next_poll;
  gboolean aborted;

  /* After a search that reached its target, the move that does. */
  RowanBits proving_move;
};

/* Tests whether the score is at least @target. Returns a lower bound of at least @target if so, an
 * upper bound below it if not, and nonsense if the worker aborted. The side to move must have a
 * safe move and no immediate win. */
typedef int RowanKernel (RowanKernelWorker *worker, const RowanBitboard *board, int target);

RowanKernel *rowan_kernel_choose (const RowanLineShape *shape, RowanVectors vectors);

RowanKernel rowan_kernel_standard_portable;
RowanKernel rowan_kernel_standard_avx2;
RowanKernel rowan_kernel_standard_avx512;
RowanKernel rowan_kernel_narrow_portable;
RowanKernel rowan_kernel_narrow_avx2;
RowanKernel rowan_kernel_narrow_avx512;
RowanKernel rowan_kernel_wide_portable;
RowanKernel rowan_kernel_wide_avx2;
