/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A few windows and their empty cells, renumbered so that a set of either is one word. It answers
 * the question behind every threat: how few stones block all of these windows?
 *
 * Windows that don't fit are left out. That can only hide a threat, never invent one. */

#include "engine/common/rowan-window-counts.h"

#define ROWAN_BLOCKERS_SIZE 64

typedef struct
{
  int n_windows;
  int n_cells;
  guint16 windows[ROWAN_BLOCKERS_SIZE];
  guint16 points[ROWAN_BLOCKERS_SIZE];
  guint64 cells_of[ROWAN_BLOCKERS_SIZE];   /* by window */
  guint64 windows_of[ROWAN_BLOCKERS_SIZE]; /* by cell */
  guint8 cell_at[ROWAN_N_POINTS]; /* counted from 1; 0 for a point that is in none of the windows */
} RowanBlockers;

void rowan_blockers_init (RowanBlockers *self);

/* Adds the live windows of @side that miss exactly @missing stones, and returns them. */
guint64 rowan_blockers_add (RowanBlockers *self,
                            const RowanWindowCounts *board,
                            RowanSide side,
                            int missing);

/* Adds the windows that @side could fill in one turn, and returns them. */
guint64
rowan_blockers_add_threats (RowanBlockers *self, const RowanWindowCounts *board, RowanSide side);

/* Whether @stones of the @cells can block all of @windows. */
gboolean
rowan_blockers_can_block (const RowanBlockers *self, guint64 windows, guint64 cells, int stones);

/* Lists the first stones of the ways in which the side to move can block every threat of the other,
 * who must have one, without the forbidden ones; returns how many. */
int rowan_blockers_list (const RowanWindowCounts *board, int points[ROWAN_BLOCKERS_SIZE]);

/* The first stones of the ways to block all of @windows, which must not be none, with at most
 * @stones. Every such way has one of them. */
guint64 rowan_blockers_find_blocks (const RowanBlockers *self, guint64 windows, int stones);
