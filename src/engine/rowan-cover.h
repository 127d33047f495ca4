/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A few windows and their empty cells, renumbered so that a set of either is one word. It answers
 * the question behind every threat: how few stones block all of these windows?
 *
 * Windows that don't fit are left out. That can only hide a threat, never invent one. */

#include "engine/rowan-lines.h"

#define ROWAN_COVER_SIZE 64

typedef struct
{
  int n_windows;
  int n_cells;
  guint16 windows[ROWAN_COVER_SIZE];
  guint16 points[ROWAN_COVER_SIZE];
  guint64 cells_of[ROWAN_COVER_SIZE];   /* by window */
  guint64 windows_of[ROWAN_COVER_SIZE]; /* by cell */
  guint8 cell_at[ROWAN_N_POINTS];       /* counted from 1; 0 for a point that is not in the cover */
} RowanCover;

void rowan_cover_init (RowanCover *self);

/* Adds the live windows of @side that miss exactly @missing stones, and returns them. */
guint64 rowan_cover_add (RowanCover *self, const RowanLines *lines, RowanSide side, int missing);

/* Adds the windows that @side could fill in one turn, and returns them. */
guint64 rowan_cover_add_threats (RowanCover *self, const RowanLines *lines, RowanSide side);

/* Whether @stones of the @cells can block all of @windows. */
gboolean rowan_cover_can_block (const RowanCover *self, guint64 windows, guint64 cells, int stones);

/* The first stones of the ways to block all of @windows, which must not be none, with at most
 * @stones. Every such way has one of them. */
guint64 rowan_cover_find_blocks (const RowanCover *self, guint64 windows, int stones);
