/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/rowan-test.h"

#include "core/record/rowan-redo-line.h"

static RowanRecord *
new_record (RowanGame game)
{
  RowanRules rules = rowan_rules_for_game (game);

  return rowan_record_new (&rules);
}

static void
test_turns (void)
{
  g_autoptr (RowanRecord) record = new_record (ROWAN_GAME_CONNECT6);
  RowanNodeId end = rowan_test_add_moves (record, ROWAN_ROOT, "j10 k11 k10 a1");
  const RowanNode *node = rowan_record_get_node (record, end);
  RowanTurn turn = rowan_record_get_turn (record, node->parent);
  g_autofree char *text = rowan_turn_to_string (&turn);

  g_assert_cmpint (node->turn, ==, 3);
  g_assert_cmpint (node->depth, ==, 4);
  g_assert_false (node->ends_turn);
  g_assert_cmpstr (text, ==, "k11 k10");
  g_assert_cmpint (rowan_record_get_turn (record, ROWAN_ROOT).n_moves, ==, 0);
}

static void
test_branches (void)
{
  g_autoptr (RowanRecord) record = new_record (ROWAN_GAME_GOMOKU);
  RowanNodeId main_end = rowan_test_add_moves (record, ROWAN_ROOT, "h8 h9 h10");
  RowanNodeId side_end = rowan_test_add_moves (record, ROWAN_ROOT, "h8 i9 i10");
  RowanNodeId branch = rowan_record_get_node (record, side_end)->parent;

  g_assert_cmpuint (rowan_record_count_moves (record), ==, 5);
  g_assert_cmpuint (rowan_record_find_end (record, ROWAN_ROOT), ==, main_end);

  g_assert_true (rowan_record_promote (record, branch));
  g_assert_false (rowan_record_promote (record, branch));
  g_assert_cmpuint (rowan_record_find_end (record, ROWAN_ROOT), ==, side_end);

  rowan_record_remove (record, branch);
  g_assert_false (rowan_record_contains (record, side_end));
  g_assert_cmpuint (rowan_record_count_moves (record), ==, 3);
  g_assert_cmpuint (rowan_record_find_end (record, ROWAN_ROOT), ==, main_end);
  g_assert_cmpuint (rowan_test_add_moves (record, ROWAN_ROOT, "h8 i9"), >, side_end);
}

static void
test_copy_stands_alone (void)
{
  g_autoptr (RowanRecord) record = new_record (ROWAN_GAME_GOMOKU);
  RowanNodeId end = rowan_test_add_moves (record, ROWAN_ROOT, "h8");
  g_autoptr (RowanRecord) copy = NULL;

  rowan_record_set_comment (record, end, "Centre");
  rowan_record_set_player (record, ROWAN_SIDE_FIRST, " Black\tbird\n", ROWAN_HUMAN);
  rowan_record_add_extra (record, "Group", "Key", "Value");
  copy = rowan_record_copy (record);
  rowan_record_remove (record, end);
  g_clear_pointer (&record, rowan_record_free);

  g_assert_cmpstr (rowan_record_get_node (copy, end)->comment, ==, "Centre");
  g_assert_cmpstr (rowan_record_get_player_label (copy, ROWAN_SIDE_FIRST), ==, "Black bird");
  g_assert_cmpstr (rowan_record_get_player_label (copy, ROWAN_SIDE_SECOND), ==, "White");
  g_assert_cmpstr (((RowanExtra *) rowan_record_get_extras (copy)->pdata[0])->value, ==, "Value");
}

static void
test_node_limit (void)
{
  g_autoptr (RowanRecord) record = new_record (ROWAN_GAME_GOMOKU);
  g_autoptr (GError) error = NULL;

  for (RowanNodeId parent = ROWAN_ROOT; error == NULL; parent++)
    {
      RowanCell cells[ROWAN_MAX_CELLS];
      RowanPosition position;

      rowan_record_get_position (record, parent, &position);
      rowan_position_list_playable (&position, cells);
      for (int i = 0; i < 20 && error == NULL; i++)
        {
          RowanPosition next = position;

          rowan_record_add (record, parent, &next, rowan_stone_at (cells[i]), &error);
        }
    }

  g_assert_error (error, ROWAN_ERROR, ROWAN_ERROR_TOO_LARGE);
  g_assert_cmpuint (rowan_record_count_moves (record), ==, 5000000);
}

static void
test_line_remembers (void)
{
  g_autoptr (RowanRecord) record = new_record (ROWAN_GAME_GOMOKU);
  g_autoptr (RowanRedoLine) line = rowan_redo_line_new ();
  RowanNodeId first = rowan_test_add_moves (record, ROWAN_ROOT, "h8");
  RowanNodeId second = rowan_test_add_moves (record, ROWAN_ROOT, "a1");

  g_assert_cmpuint (rowan_redo_line_get_next (line, record, ROWAN_ROOT), ==, first);
  rowan_redo_line_visit (line, record, second);
  g_assert_cmpuint (rowan_redo_line_get_next (line, record, ROWAN_ROOT), ==, second);
  rowan_record_remove (record, second);
  g_assert_cmpuint (rowan_redo_line_get_next (line, record, ROWAN_ROOT), ==, first);
  g_assert_cmpuint (rowan_redo_line_get_next (line, record, first), ==, ROWAN_NO_NODE);
}

/* The nodes lie in blocks that a copy shares, so this needs enough of them for several. */
static void
test_copies_part (void)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_GOMOKU);
  RowanRecord *record = rowan_record_new (&rules);
  g_autoptr (RowanRecord) copy = NULL;
  RowanNodeId last = ROWAN_ROOT;
  guint n_walked = 0;

  for (int i = 0; i < 1500; i++)
    {
      g_autofree char *moves =
          g_strdup_printf ("a%d %c%d", i / 100 + 1, 'b' + i % 10, i / 10 % 10 + 1);

      last = rowan_test_add_moves (record, ROWAN_ROOT, moves);
      rowan_record_set_comment (record, last, moves);
    }

  copy = rowan_record_copy (record);
  rowan_record_set_comment (record, last, "changed");
  rowan_record_promote (record, rowan_record_get_node (record, last)->parent);
  rowan_record_remove (record, 1);
  g_assert_false (rowan_record_contains (copy, rowan_test_add_moves (record, last, "o15")));
  rowan_record_set_comment (copy, 700, "the copy’s");
  g_assert_cmpstr (rowan_record_get_node (record, 700)->comment, !=, "the copy’s");
  g_assert_cmpuint (rowan_record_count_moves (record), ==, 1515 - 101 + 1);
  rowan_record_free (record);

  for (RowanNodeId id = ROWAN_ROOT;
       (id = rowan_record_walk (copy, id, ROWAN_ROOT)) != ROWAN_NO_NODE;)
    g_assert_cmpuint (id, ==, ++n_walked);
  g_assert_cmpuint (n_walked, ==, 1515);
  g_assert_cmpstr (rowan_record_get_node (copy, last)->comment, ==, "a15 k10");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/record/turns", test_turns);
  g_test_add_func ("/record/branches", test_branches);
  g_test_add_func ("/record/copy-stands-alone", test_copy_stands_alone);
  if (g_test_slow ())
    g_test_add_func ("/record/node-limit", test_node_limit);
  g_test_add_func ("/record/line-remembers", test_line_remembers);
  g_test_add_func ("/record/copies-part", test_copies_part);
  return g_test_run ();
}
