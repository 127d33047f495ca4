/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/engine-test.h"
#include "model/study/rowan-hint.h"

static void
test_reasons (void)
{
  static const struct
  {
    RowanGame game;
    const char *moves;
    const char *reason;
  } cases[] = {
    { ROWAN_GAME_CONNECT4, "a1 b1 a2 b2 a3 b3", "That makes four in a row and wins." },
    { ROWAN_GAME_CONNECT4, "a1 d1 a2 d2 a3",
      "That blocks four in a row. From there you can win, if you keep finding the right moves." },
    { ROWAN_GAME_CONNECT4, "d1 d2 e1 e2",
      "That makes three in a row with both ends open. Yellow can block only one end." },
    { ROWAN_GAME_CONNECT4, "d1 d2 e1 e2 f1", "You are in trouble, but keep trying." },
    { ROWAN_GAME_CONNECT6, "j10 a1 a19 k10 l10 s1 s19 m10 c3", "That blocks six in a row." },
    { ROWAN_GAME_GOMOKU, "h8", "The computer would play there." },
    { ROWAN_GAME_GOMOKU, "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1",
      "That makes a four and an open three at once. White cannot block both. From there you can "
      "win, if you keep finding the right moves." },
    { ROWAN_GAME_TICTACTOE, "b2", "That keeps the game even." },
    { ROWAN_GAME_TICTACTOE, "b2 a1 a2 c2 c1 a3 b3 b1", "That ends the game in a draw." },
  };
  g_autoptr (RowanEngine) engine = rowan_engine_new ();
  RowanBudget budget = engine_test_budget (rowan_hint_get_budget ().level, 1, 3000);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      RowanPosition position =
          rowan_test_position (rowan_rules_for_game (cases[i].game), cases[i].moves);
      RowanSearchResult result = engine_test_search (engine, &position, &budget);
      g_autofree char *reason = rowan_hint_dup_reason (&position, &result.best);

      g_assert_cmpstr (reason, ==, cases[i].reason);
    }
}

/* Three discs with a gap beside them are no threat while nothing can rest in the gap. */
static void
test_unsupported_line (void)
{
  RowanPosition position =
      rowan_test_position (rowan_rules_for_game (ROWAN_GAME_CONNECT4), "a1 b1 a2 c1 b2 g1 c2");
  RowanCandidate candidate = { .turn = { 1, { rowan_stone_at (rowan_test_cell ("g2")) } } };
  g_autofree char *reason = rowan_hint_dup_reason (&position, &candidate);

  g_assert_cmpstr (reason, ==, "The computer would play there.");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/hint/reasons", test_reasons);
  g_test_add_func ("/hint/unsupported-line", test_unsupported_line);
  return g_test_run ();
}
