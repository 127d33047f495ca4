/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The selective search, one stone at a time. A value changes sign only where the turn ends.
 *
 * It tries only the most promising stones, yet a proved value is sound: a loss counts as proved
 * only where the stones left out are known to lose too. */

#include "engine/search/rowan-worker.h"

/* Depths are in fractions of a stone. */
#define ROWAN_STONE_DEPTH 4
#define ROWAN_MAX_DEPTH (60 * ROWAN_STONE_DEPTH)

typedef struct
{
  int length;
  guint16 points[ROWAN_MAX_LINE];
} RowanPath;

/* The best turn that was found, with what follows it. */
typedef struct
{
  RowanPath path; /* empty if the search ended too soon, or if every turn is excluded */
  int value;
} RowanChoice;

/* Searches the root to @depth. @hint is tried first. The turns that lead to the @excluded position
 * keys are left out. */
RowanChoice rowan_alpha_beta_search (
    RowanWorker *worker, int depth, const RowanPath *hint, const guint64 *excluded, int n_excluded);
