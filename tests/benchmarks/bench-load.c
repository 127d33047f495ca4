/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a large game takes to load, and whether the time grows in proportion. */

#include "formats/rowan-formats.h"
#include "support/rowan-test.h"

#define SMALL_NODES 20000
#define RUNS 7

/* Variations of @line_length moves, each from a random node. */
static RowanSavedGame *
grow_game (RowanGame game, int line_length, guint n_nodes)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RowanRules rules = rowan_rules_for_game (game);
  RowanRecord *record = rowan_record_new (&rules);

  while (rowan_record_count_moves (record) < n_nodes)
    {
      RowanNodeId id = g_rand_int_range (rand, 0, (int) rowan_record_count_moves (record) + 1);
      RowanPosition position;

      rowan_record_get_position (record, id, &position);
      for (int i = 0;
           i < line_length && id != ROWAN_NO_NODE && rowan_record_count_moves (record) < n_nodes;
           i++)
        id =
            rowan_record_add (record, id, &position,
                              rowan_stone_at (rowan_cell (g_rand_int_range (rand, 0, rules.columns),
                                                          g_rand_int_range (rand, 0, rules.rows))),
                              NULL);
    }

  return rowan_saved_game_new (record);
}

/* The least of several runs. */
static double
measure_ms (const RowanSavedGame *game, RowanFormat format)
{
  g_autofree char *left_out = NULL;
  g_autoptr (GBytes) bytes = rowan_formats_write (game, format, &left_out, NULL);
  gint64 least_us = G_MAXINT64;

  for (int run = 0; run < RUNS; run++)
    {
      gint64 start_us = g_get_monotonic_time ();
      g_autoptr (RowanSavedGame) copy = rowan_formats_read (bytes, NULL, NULL, NULL);
      gint64 elapsed_us = g_get_monotonic_time () - start_us;

      least_us = MIN (least_us, elapsed_us);
      g_assert_cmpuint (rowan_record_count_moves (copy->record), ==,
                        rowan_record_count_moves (game->record));
    }

  return (double) least_us / G_TIME_SPAN_MILLISECOND;
}

static void
report (RowanGame game, int line_length)
{
  g_autoptr (RowanSavedGame) small = grow_game (game, line_length, SMALL_NODES);
  g_autoptr (RowanSavedGame) large = grow_game (game, line_length, 200000);

  for (RowanFormat format = ROWAN_FORMAT_KEYFILE; format <= ROWAN_FORMAT_SGF; format++)
    {
      double small_ms = measure_ms (small, format);
      double large_ms = measure_ms (large, format);

      g_print ("%-9s %6d %-6s %9.1f %10.1f %6.1f\n", rowan_game_get_id (game), line_length,
               rowan_format_get_extension (format), small_ms, large_ms, large_ms / small_ms);
    }
}

int
main (void)
{
  g_print ("rules     length format 20,000 ms 200,000 ms  ratio\n");
  report (ROWAN_GAME_CONNECT6, 1);
  report (ROWAN_GAME_CONNECT6, 30);
  report (ROWAN_GAME_RENJU, 30);
  return 0;
}
