/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Where one game lies in a file. */
typedef struct
{
  guint start;
  guint end;
  int line;
} RowanSpan;

/* A file on its way to its games. */
typedef struct
{
  char *name; /* or NULL */
  char *encoding;
  GBytes *bytes;        /* of a binary format */
  char *text;           /* of any other, decoded */
  gboolean has_misfits; /* in that text */

  /* What splitting it has found. */
  GArray *games;  /* of RowanSpan */
  gpointer index; /* the format's own */
  GDestroyNotify free_index;
} RowanSource;

static inline void
rowan_source_add_game (RowanSource *self, const char *start, const char *end)
{
  g_array_append_vals (self->games, &(RowanSpan){ start - self->text, end - self->text }, 1);
}

static inline void
rowan_source_end_last_game (RowanSource *self, const char *end)
{
  if (self->games->len > 0)
    g_array_index (self->games, RowanSpan, self->games->len - 1).end = end - self->text;
}
