/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How the general search judges positions and stones. */

#include "engine/common/rowan-window-counts.h"

typedef struct
{
  /* Returns what the others need to follow @board, which has no move to undo. Free it with
   * g_free(). */
  gpointer (*open) (const RowanWindowCounts *board);

  /* The value of a quiet position for the side to move, at the start of its turn. */
  int (*evaluate) (gpointer state);

  /* Gives blocks, or the drops of a game with gravity, their policies. */
  void (*rate) (gpointer state, const int *points, int n_points, int *policies);

  /* Lists the points that can still matter, or with @everywhere all empty ones, with their
   * policies; returns how many. */
  int (*rate_cells) (gpointer state, gboolean everywhere, int *points, int *policies);

  /* Its numbers are log-odds that were fitted to games, so the search can prune by them. */
  gboolean is_learnt;
} RowanEvaluator;
