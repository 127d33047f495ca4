/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "engine/solver/rowan-solver-table.h"

#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE_BYTES ((gsize) 2 * 1024 * 1024)

static gboolean
map (RowanSolverTable *self, gsize bytes)
{
  self->mapping_bytes = bytes + HUGE_PAGE_BYTES;
  self->mapping =
      mmap (NULL, self->mapping_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return self->mapping != MAP_FAILED;
}

void
rowan_solver_table_init (RowanSolverTable *self, gsize bytes)
{
  gsize padding;

  bytes = CLAMP (bytes, ROWAN_SOLVER_TABLE_MIN_BYTES, G_MAXSIZE / 2);
  while (!map (self, bytes))
    {
      bytes /= 2;
      if (bytes < ROWAN_SOLVER_TABLE_MIN_BYTES)
        g_error ("No memory is left for the solver's table");
    }

  padding = -(guintptr) self->mapping % HUGE_PAGE_BYTES;
  self->words = (guint64 *) self->mapping + padding / sizeof (guint64);
  self->n_words = bytes / sizeof (guint64);
#ifdef MADV_HUGEPAGE
  if (bytes >= HUGE_PAGE_BYTES)
    madvise (self->words, bytes, MADV_HUGEPAGE);
#endif
}

void
rowan_solver_table_clear (RowanSolverTable *self)
{
  if (self->words != NULL)
    munmap (self->mapping, self->mapping_bytes);
  *self = (RowanSolverTable){ 0 };
}

void
rowan_solver_table_wipe (RowanSolverTable *self)
{
  memset (self->words, 0, self->n_words * sizeof (guint64));
}

void
rowan_solver_table_seed (RowanSolverTable *self,
                         const RowanShape *shape,
                         const RowanBitboard *board,
                         int score)
{
  RowanBits key = board->mover + board->occupied;
  RowanBits mirrored = rowan_shape_mirror (shape, key);
  RowanSlot slot = rowan_slot_find (self, MIN (key, mirrored), 1);

  rowan_slot_write (&slot, 1, (RowanScoreRange){ score, score }, G_MAXUINT64);
}
