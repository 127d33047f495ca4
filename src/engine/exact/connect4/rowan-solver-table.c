/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "engine/exact/connect4/rowan-solver-table.h"

#include <sys/mman.h>

#define HUGE_PAGE_BYTES (2 * ROWAN_MEGABYTE)

void
rowan_solver_table_init (RowanSolverTable *self, gsize bytes)
{
  gsize padding;

  rowan_pages_init (&self->pages, MIN (bytes, G_MAXSIZE / 2) + HUGE_PAGE_BYTES,
                    ROWAN_SOLVER_TABLE_MIN_BYTES + HUGE_PAGE_BYTES);
  bytes = self->pages.bytes - HUGE_PAGE_BYTES;
  padding = -(guintptr) self->pages.start % HUGE_PAGE_BYTES;
  self->words = (guint64 *) (self->pages.start + padding);
  self->n_words = bytes / sizeof (guint64);
#ifdef MADV_HUGEPAGE
  if (bytes >= HUGE_PAGE_BYTES)
    madvise (self->words, bytes, MADV_HUGEPAGE);
#endif
}

void
rowan_solver_table_clear (RowanSolverTable *self)
{
  rowan_pages_clear (&self->pages);
  *self = (RowanSolverTable){ 0 };
}

void
rowan_solver_table_seed (RowanSolverTable *self,
                         const RowanLineShape *shape,
                         const RowanBitboard *board,
                         int score)
{
  RowanBits key = board->mover + board->occupied;
  RowanBits mirrored = rowan_shape_mirror (shape, key);
  RowanSlot slot = rowan_slot_find (self, MIN (key, mirrored), 1);

  rowan_slot_write (&slot, 1, (RowanScoreRange){ score, score }, G_MAXUINT64);
}
