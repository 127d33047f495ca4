/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/commands/rowan-commands.h"
#include "cli/terminal/rowan-terminal.h"
#include "engine/rowan-bench.h"

#include <glib/gi18n.h>

static void
print_row (const char *name, guint64 nodes, gint64 elapsed_us)
{
  rowan_terminal_send ("%-12s %9" G_GUINT64_FORMAT " nodes %9" G_GUINT64_FORMAT " nodes/s", name,
                       nodes, nodes * G_USEC_PER_SEC / MAX (elapsed_us, 1));
}

static gboolean
run (RowanOptions *options, GError **error)
{
  guint64 nodes = 0;
  gint64 elapsed_us = 0;

  for (int i = 0; i < rowan_bench_count_runs (); i++)
    {
      RowanBenchRun bench = rowan_bench_run (i);

      print_row (bench.name, bench.nodes, bench.elapsed_us);
      nodes += bench.nodes;
      elapsed_us += bench.elapsed_us;
    }

  print_row ("total", nodes, elapsed_us);
  return TRUE;
}

const RowanCommand rowan_bench_command = {
  "bench", N_ ("Run fixed searches, and print their nodes and speed"), ROWAN_TAKES_NOTHING, NULL,
  run,
};
