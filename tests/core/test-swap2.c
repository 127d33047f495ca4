/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/rowan-test.h"

static RowanRecord *
new_record (void)
{
  RowanPosition start = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_GOMOKU), "");

  rowan_position_begin_opening (&start, ROWAN_OPENING_SWAP2, NULL);
  return rowan_record_new_from_position (&start);
}

static RowanPosition
after (const char *moves)
{
  g_autoptr (RowanRecord) record = new_record ();
  RowanPosition position;

  rowan_record_get_position (record, rowan_test_add_moves (record, ROWAN_ROOT, moves), &position);
  return position;
}

static void
test_seats (void)
{
  static const struct
  {
    const char *moves;
    RowanSide side;
    RowanSide seat;
  } cases[] = {
    { "h8", ROWAN_SIDE_SECOND, 0 },
    { "h8 h9 i8", ROWAN_SIDE_SECOND, 1 },
    { "h8 h9 i8 white", ROWAN_SIDE_SECOND, 1 },
    { "h8 h9 i8 black", ROWAN_SIDE_SECOND, 0 },
    { "h8 h9 i8 black a1", ROWAN_SIDE_FIRST, 1 },
    { "h8 h9 i8 two a1", ROWAN_SIDE_FIRST, 1 },
    { "h8 h9 i8 two a1 a2", ROWAN_SIDE_SECOND, 0 },
    { "h8 h9 i8 two a1 a2 black", ROWAN_SIDE_SECOND, 1 },
    { "h8 h9 i8 two a1 a2 WHITE", ROWAN_SIDE_SECOND, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanPosition position = after (cases[i].moves);

      g_assert_cmpint (position.side_to_move, ==, cases[i].side);
      g_assert_cmpint (rowan_position_get_seat_to_move (&position), ==, cases[i].seat);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "h8", "black" },
    { "h8 h9 i8", "a1" },
    { "h8 h9 i8 two a1 a2", "two" },
    { "h8 h9 i8 white", "black" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanPosition position = after (cases[i][0]);
      RowanMove move;

      g_assert_true (rowan_position_parse_move (&position, cases[i][1], &move, NULL));
      g_assert_false (rowan_position_check (&position, move, NULL));
    }
}

static void
test_choice_belongs_to_the_next_turn (void)
{
  g_autoptr (RowanRecord) record = new_record ();
  RowanNodeId id = rowan_test_add_moves (record, ROWAN_ROOT, "h8 h9 i8 black a1");
  RowanTurn turn = rowan_record_get_turn (record, id);
  g_autofree char *text = rowan_turn_to_string (&turn);
  g_autoptr (GArray) graded = NULL;

  g_assert_cmpstr (text, ==, "black a1");
  g_assert_cmpint (rowan_record_get_node (record, id)->turn, ==, 4);

  rowan_test_add_moves (record, id, "b2");
  graded = rowan_record_list_turns (record);
  g_assert_cmpuint (graded->len, ==, 1);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/swap2/seats", test_seats);
  g_test_add_func ("/swap2/refusals", test_refusals);
  g_test_add_func ("/swap2/choice-belongs-to-the-next-turn", test_choice_belongs_to_the_next_turn);
  return g_test_run ();
}
