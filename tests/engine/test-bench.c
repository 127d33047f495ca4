/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/rowan-bench.h"
#include "support/rowan-test.h"

/* A change to one of these is a change to that search: say so in the commit. */
static void
test_nodes (void)
{
  static const guint64 nodes[] = {
    863718, 1097, 840, 7065, 8680, 6913, 3194, 76594, 9505, 132833,
  };

  g_assert_cmpint (rowan_bench_count_runs (), ==, G_N_ELEMENTS (nodes));
  for (int i = 0; i < rowan_bench_count_runs (); i++)
    g_assert_cmpuint (rowan_bench_run (i).nodes, ==, nodes[i]);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/bench/nodes", test_nodes);
  return g_test_run ();
}
