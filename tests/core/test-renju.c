/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/rowan-test.h"

#include "core/rules/rowan-renju.h"

/* Judges h8 on a board that holds only the @black stones. */
static RowanFoul
judge_centre (const char *black)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_RENJU), "");
  g_auto (GStrv) cells = g_strsplit (black, " ", -1);

  for (char **cell = cells; *cell != NULL; cell++)
    rowan_position_put (&position, rowan_test_cell (*cell), ROWAN_SIDE_FIRST);

  return rowan_renju_judge (&position, rowan_test_cell ("h8"));
}

static void
test_shapes (void)
{
  g_assert_cmpint (judge_centre ("g8 i8 h7 h9"), ==, ROWAN_FOUL_DOUBLE_THREE);
  g_assert_cmpint (judge_centre ("e8 f8 h10 h11"), ==, ROWAN_FOUL_DOUBLE_THREE);
  g_assert_cmpint (judge_centre ("f8 g8 i8 h7 h9"), ==, ROWAN_FOUL_NONE);
  g_assert_cmpint (judge_centre ("f8 g8 i8 h6 h7 h9"), ==, ROWAN_FOUL_DOUBLE_FOUR);
  g_assert_cmpint (judge_centre ("e8 g8 i8 k8"), ==, ROWAN_FOUL_DOUBLE_FOUR);
  g_assert_cmpint (judge_centre ("e8 f8 g8 i8 j8"), ==, ROWAN_FOUL_OVERLINE);
}

static void
test_five_overrides (void)
{
  g_assert_cmpint (judge_centre ("e8 f8 g8 i8 j8 h6 h7 h9 h10"), ==, ROWAN_FOUL_NONE);
}

/* The row's three becomes a straight four only on g8, where a stone would also make five, or
 * an overline, in its column. */
static void
test_false_threes (void)
{
  g_assert_cmpint (judge_centre ("f8 i8 h11 h10"), ==, ROWAN_FOUL_DOUBLE_THREE);
  g_assert_cmpint (judge_centre ("f8 i8 h11 h10 g4 g5 g6 g7"), ==, ROWAN_FOUL_NONE);
  g_assert_cmpint (judge_centre ("f8 i8 h11 h10 g3 g4 g5 g6 g7"), ==, ROWAN_FOUL_NONE);
}

static char *
list_forbidden (const RowanPosition *position)
{
  GString *text = g_string_new (NULL);

  for (int column = 0; column < position->rules.columns; column++)
    for (int row = 0; row < position->rules.rows; row++)
      if (rowan_position_get_foul (position, rowan_cell (column, row)) != ROWAN_FOUL_NONE)
        g_string_append_printf (text, "%s ", rowan_cell_name (rowan_cell (column, row)).text);

  return g_strchomp (g_string_free (text, FALSE));
}

static void
test_outside_positions (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("gomoku/renju-forbidden.tsv");

  if (lines == NULL)
    return;

  g_assert_cmpuint (g_strv_length (lines), ==, 300);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", 2);
      RowanPosition position =
          rowan_test_position (rowan_rules_for_game (ROWAN_GAME_RENJU), fields[0]);
      g_autofree char *forbidden = list_forbidden (&position);

      g_assert_cmpstr (forbidden, ==, fields[1]);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/renju/shapes", test_shapes);
  g_test_add_func ("/renju/five-overrides", test_five_overrides);
  g_test_add_func ("/renju/false-threes", test_false_threes);
  g_test_add_func ("/renju/outside-positions", test_outside_positions);
  return g_test_run ();
}
