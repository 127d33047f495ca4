/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/rowan-test.h"

#include "core/rowan-text.h"

#include <string.h>

static void
assert_refused (RowanRules rules, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (rowan_rules_validate (&rules, &error));
  g_assert_error (error, ROWAN_ERROR, ROWAN_ERROR_INVALID_RULES);
  g_assert_nonnull (strstr (error->message, reason));
}

static void
test_named (void)
{
  g_autoptr (GError) error = NULL;
  RowanGame parsed;

  for (RowanGame game = 0; game < ROWAN_N_GAMES; game++)
    {
      g_autofree char *shouted = g_ascii_strup (rowan_game_get_id (game), -1);
      RowanRules rules = rowan_rules_for_game (game);

      g_assert_true (rowan_rules_validate (&rules, NULL));
      g_assert_true (rowan_rules_are_standard (&rules));
      g_assert_true (rowan_game_parse (shouted, &parsed, NULL));
      g_assert_cmpint (parsed, ==, rules.game);
    }

  g_assert_false (rowan_game_parse ("chess", &parsed, &error));
  g_assert_nonnull (strstr (error->message, "gomoku-exact"));
}

static void
test_limits (void)
{
  assert_refused ((RowanRules){ ROWAN_GAME_GOMOKU, 27, 15, 5, FALSE, 1, 1 }, "3 to 26");
  assert_refused ((RowanRules){ ROWAN_GAME_GOMOKU, 15, 2, 5, FALSE, 1, 1 }, "3 to 26");
  assert_refused ((RowanRules){ ROWAN_GAME_GOMOKU, 15, 15, 11, FALSE, 1, 1 }, "3 to 10");
  assert_refused ((RowanRules){ ROWAN_GAME_GOMOKU, 15, 15, 5, FALSE, 1, 4 }, "1 to 3");
  assert_refused ((RowanRules){ ROWAN_GAME_GOMOKU, 4, 3, 5, FALSE, 1, 1 }, "at most 4");
  assert_refused ((RowanRules){ ROWAN_GAME_RENJU, 15, 15, 5, TRUE, 1, 1, ROWAN_OVERLINE_RENJU },
                  "only the size");
}

static void
test_titles (void)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);
  g_autofree char *wider = NULL;
  g_autofree char *longer = NULL;

  rules.columns = 9;
  wider = rowan_rules_dup_title (&rules);
  rules.win_length = 5;
  longer = rowan_rules_dup_title (&rules);

  g_assert_cmpstr (wider, ==, "Four in a Row");
  g_assert_cmpstr (longer, ==, "5 in a Row");
  g_assert_cmpstr (rowan_rules_get_side_name (&rules, ROWAN_SIDE_SECOND), ==, "Yellow");
}

static void
test_excerpt (void)
{
  g_autofree char *flood = g_strnfill (100000, 'x');
  g_autofree char *shortened = rowan_text_excerpt (flood);
  g_autofree char *tamed = rowan_text_excerpt (" a\033[2J\xff\n");

  g_assert_cmpstr (shortened, ==, "xxxxxxxxxxxxxxxxxxxxxxxx…");
  g_assert_cmpstr (tamed, ==, "a [2J\xef\xbf\xbd");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/rules/named", test_named);
  g_test_add_func ("/rules/limits", test_limits);
  g_test_add_func ("/rules/titles", test_titles);
  g_test_add_func ("/rules/excerpt", test_excerpt);
  return g_test_run ();
}
