/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-position-key.h"
#include "support/rowan-test.h"

static void
assert_cell (RowanCell cell, RowanCell expected)
{
  g_assert_cmpstr (rowan_cell_name (cell).text, ==, rowan_cell_name (expected).text);
}

static void
test_symmetries (void)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_GOMOKU);
  RowanCell cell = rowan_test_cell ("c14");

  assert_cell (rowan_symmetry_apply (ROWAN_SYMMETRY_CLOCKWISE, &rules, cell),
               rowan_test_cell ("n13"));
  assert_cell (rowan_symmetry_apply (ROWAN_SYMMETRY_ANTICLOCKWISE, &rules, cell),
               rowan_test_cell ("b3"));

  for (guint a = 0; a < ROWAN_N_SYMMETRIES; a++)
    {
      RowanCell turned = rowan_symmetry_apply (a, &rules, cell);

      assert_cell (rowan_symmetry_apply (rowan_symmetry_invert (a), &rules, turned), cell);
      g_assert_true (rowan_cell_is_none (rowan_symmetry_apply (a, &rules, ROWAN_NO_CELL)));
      for (guint b = 0; b < ROWAN_N_SYMMETRIES; b++)
        assert_cell (rowan_symmetry_apply (rowan_symmetry_compose (a, b), &rules, cell),
                     rowan_symmetry_apply (b, &rules, turned));
    }
}

static void
collect (GHashTable *hashes, const RowanPosition *position)
{
  RowanPositionKey key = rowan_position_get_key (position);
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);

  if (!g_hash_table_add (hashes, g_memdup2 (&key.hash, sizeof key.hash)))
    return;

  for (int i = 0; i < n_cells; i++)
    {
      RowanPosition next = *position;

      rowan_position_apply (&next, rowan_stone_at (cells[i]));
      collect (hashes, &next);
    }
}

/* The well-known number of essentially different positions. */
static void
test_tictactoe (void)
{
  g_autoptr (GHashTable) hashes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  RowanPosition start = rowan_test_position (rowan_rules_for_game (ROWAN_GAME_TICTACTOE), "");

  collect (hashes, &start);
  g_assert_cmpuint (g_hash_table_size (hashes), ==, 765);
}

static guint64
hash_of (RowanGame game, const char *moves)
{
  RowanPosition position = rowan_test_position (rowan_rules_for_game (game), moves);

  return rowan_position_get_key (&position).hash;
}

static void
test_differences (void)
{
  g_assert_cmpuint (hash_of (ROWAN_GAME_RENJU, "h8 h9 j10"), ==,
                    hash_of (ROWAN_GAME_RENJU, "j6 i8 h8"));
  g_assert_cmpuint (hash_of (ROWAN_GAME_RENJU, "h8"), !=, hash_of (ROWAN_GAME_GOMOKU, "h8"));
  g_assert_cmpuint (hash_of (ROWAN_GAME_RENJU, "h8"), !=, hash_of (ROWAN_GAME_RENJU, "h8 pass"));
  g_assert_cmpuint (hash_of (ROWAN_GAME_RENJU, "h8 h9"), !=, hash_of (ROWAN_GAME_RENJU, "h9 h8"));
}

static void
test_turned_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 300; i++)
    {
      RowanRules rules = rowan_test_random_rules (rand, 7);
      RowanSymmetry symmetry = g_rand_int (rand) % rowan_rules_count_symmetries (&rules);
      RowanPosition plain = rowan_test_position (rules, "");
      RowanPosition turned = plain;
      RowanStoneHashes stones;

      rowan_stone_hashes_init (&stones, &plain);
      while (plain.outcome == ROWAN_OUTCOME_UNFINISHED)
        {
          RowanPositionKey key = rowan_position_get_key (&plain);
          RowanPositionKey other = rowan_position_get_key (&turned);
          RowanSymmetry map = rowan_position_key_map (&key, &other);
          RowanMove move = rowan_test_random_move (rand, &plain);
          RowanMove image = move;

          image.cell = rowan_symmetry_apply (symmetry, &rules, move.cell);
          g_assert_cmpuint (key.hash, ==, other.hash);
          g_assert_cmpuint (
              rowan_stone_hashes_get_key (&stones, &rules, plain.side_to_move, plain.stones_left)
                  .hash,
              ==, key.hash);

          for (int j = 0; j < rowan_rules_count_cells (&rules); j++)
            {
              RowanCell cell = rowan_cell (j % rules.columns, j / rules.columns);

              g_assert_cmpint (
                  rowan_position_get (&turned, rowan_symmetry_apply (map, &rules, cell)), ==,
                  rowan_position_get (&plain, cell));
            }

          rowan_stone_hashes_toggle (&stones, &rules, move.cell, plain.side_to_move);
          rowan_position_apply (&plain, move);
          rowan_position_apply (&turned, image);
        }
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/position-key/symmetries", test_symmetries);
  g_test_add_func ("/position-key/tictactoe", test_tictactoe);
  g_test_add_func ("/position-key/differences", test_differences);
  g_test_add_func ("/position-key/turned-games", test_turned_games);
  return g_test_run ();
}
