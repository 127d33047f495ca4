/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/engine-test.h"
#include "engine/exact/rowan-count.h"

/* The data's boards with more positions than this are counted only with -m slow. */
#define QUICK_POSITIONS 250000

enum
{
  TOTAL_FIELD = 5,
  FIRST_COUNT_FIELD,
};

static guint64
advance (RowanCounter *counter)
{
  g_assert_true (rowan_counter_advance (counter, NULL));
  return rowan_counter_get_count (counter);
}

static void
test_tictactoe (void)
{
  static const guint64 counts[] = { 9, 72, 252, 756, 1260, 1520, 1140, 390, 78, 0, 0 };
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_TICTACTOE);
  g_autoptr (RowanCounter) counter = rowan_counter_new (&rules, ROWAN_COUNT_MAX_MB);

  g_assert_cmpuint (rowan_counter_get_count (counter), ==, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpuint (advance (counter), ==, counts[i]);
}

/* Nobody can win yet, so these are just the ways to choose cells for one black stone, two white
 * ones and a second black one. */
static void
test_two_stones (void)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT6);
  g_autoptr (RowanCounter) counter = NULL;

  rules.columns = rules.rows = 6;
  counter = rowan_counter_new (&rules, ROWAN_COUNT_MAX_MB);
  g_assert_cmpuint (advance (counter), ==, 36);
  g_assert_cmpuint (advance (counter), ==, 36 * 35);
  g_assert_cmpuint (advance (counter), ==, 36 * (35 * 34 / 2));
  g_assert_cmpuint (advance (counter), ==, (36 * 35 / 2) * (34 * 33 / 2));
}

static void
test_limit (void)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT6);
  g_autoptr (RowanCounter) counter = rowan_counter_new (&rules, 1);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (advance (counter), ==, 361);
  g_assert_false (rowan_counter_advance (counter, &error));
  g_assert_error (error, ROWAN_ERROR, ROWAN_ERROR_TOO_LARGE);
  g_assert_cmpuint (rowan_counter_get_count (counter), ==, 361);
}

static void
test_connect4 (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("connect4/positions-per-ply.txt");
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  g_autoptr (RowanCounter) counter = rowan_counter_new (&rules, ROWAN_COUNT_MAX_MB);

  for (int depth = 1; lines != NULL && depth <= 10; depth++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[depth], " ", -1);

      g_assert_cmpuint (advance (counter), ==, engine_test_number (fields[1]));
    }
}

static void
test_small_boards (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("mnk/small-boards.txt");

  for (int i = 0; lines != NULL && lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], " ", -1);
      RowanRules rules = engine_test_small_board (fields);
      g_autoptr (RowanCounter) counter = rowan_counter_new (&rules, ROWAN_COUNT_MAX_MB);

      if (engine_test_number (fields[TOTAL_FIELD]) > QUICK_POSITIONS && !g_test_slow ())
        continue;

      for (char **count = &fields[FIRST_COUNT_FIELD + 1]; *count != NULL; count++)
        g_assert_cmpuint (advance (counter), ==, engine_test_number (*count));
      g_assert_cmpuint (advance (counter), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/count/tictactoe", test_tictactoe);
  g_test_add_func ("/count/two-stones", test_two_stones);
  g_test_add_func ("/count/limit", test_limit);
  g_test_add_func ("/count/connect4", test_connect4);
  g_test_add_func ("/count/small-boards", test_small_boards);
  return g_test_run ();
}
