/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "engine/common/rowan-pages.h"

#include <sys/mman.h>

static gboolean
map (RowanPages *self, gsize bytes)
{
  self->bytes = bytes;
  self->start = mmap (NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return self->start != MAP_FAILED;
}

void
rowan_pages_init (RowanPages *self, gsize bytes, gsize least_bytes)
{
  for (; !map (self, MAX (bytes, least_bytes)); bytes /= 2)
    if (bytes <= least_bytes)
      g_error ("No memory is left for a search's table");
}

void
rowan_pages_clear (RowanPages *self)
{
  if (self->start != NULL)
    munmap (self->start, self->bytes);
  *self = (RowanPages){ 0 };
}
