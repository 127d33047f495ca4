/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Fixed searches on one thread with no clock. Their node total changes whenever the search does. */

#include "core/rowan-search.h"

typedef struct
{
  const char *name; /* of the game, or of a search that no named game begins with */
  guint64 nodes;
  gint64 elapsed_us;
} RowanBenchRun;

int rowan_bench_count_runs (void);
RowanBenchRun rowan_bench_run (int index);
