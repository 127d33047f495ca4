/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games as people paste, type and save them. */

#include "formats/text/rowan-notation.h"
#include "rowan-test-games.h"

#include <string.h>

enum
{
  FILE_NAME,
  OUTCOME,
  RULES,
  SIZE,
  STONES,
  FIRST,
  LAST,
  RESULT,
  ENCODING,
  TEXT,
};

static RowanSavedGame *
read_in (GBytes *bytes, const char *name, const char *encoding, GError **error)
{
  g_autoptr (RowanCollection) collection = rowan_collection_new_full (bytes, name, encoding, error);

  return collection != NULL ? rowan_collection_read (collection, 0, NULL, NULL, error) : NULL;
}

static const char *
get_name (const RowanSavedGame *game, RowanSide side)
{
  return rowan_record_get_player (game->record, side)->name;
}

static void
assert_as_expected (const RowanSavedGame *game, char **expected)
{
  const RowanNode *first =
      rowan_record_get_node (game->record, rowan_test_node (game, "")->first_child);
  g_auto (GStrv) rules = g_strsplit (expected[RULES], "|", -1);
  g_autofree char *size = NULL;
  RowanPosition end;

  rowan_record_get_position (game->record, game->cursor, &end);
  size = g_strdup_printf ("%dx%d", end.rules.columns, end.rules.rows);
  g_assert_true (g_strv_contains ((const char *const *) rules, rowan_game_get_id (end.rules.game)));
  g_assert_cmpstr (size, ==, expected[SIZE]);
  g_assert_cmpint (end.n_stones, ==, g_ascii_strtoll (expected[STONES], NULL, 10));
  g_assert_cmpstr (rowan_move_name (first->move).text, ==, expected[FIRST]);
  g_assert_cmpstr (rowan_cell_name (end.last_stone).text, ==, expected[LAST]);
  g_assert_cmpstr (rowan_outcome_get_id (end.outcome), ==, expected[RESULT]);
}

static void
test_sample (gconstpointer data)
{
  char **expected = (char **) data;
  g_autofree char *path = g_build_filename ("typed", expected[FILE_NAME], NULL);
  g_autoptr (GBytes) bytes = rowan_test_sample (path);
  const char *encoding = *expected[ENCODING] != '\0' ? expected[ENCODING] : NULL;
  const char *names[] = { expected[FILE_NAME], NULL };

  /* Pasted text has no name to go by. */
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (RowanSavedGame) plain = read_in (bytes, names[i], NULL, NULL);
      g_autoptr (RowanSavedGame) game = read_in (bytes, names[i], encoding, &error);
      const char *text;

      if (g_str_equal (expected[OUTCOME], "refuse"))
        {
          g_assert_null (game);
          g_assert_nonnull (strstr (error->message, expected[TEXT]));
          continue;
        }

      g_assert_no_error (error);
      assert_as_expected (game, expected);
      assert_as_expected (plain, expected);
      g_assert_false (game->has_misfits);
      g_assert_cmpint (plain->has_misfits, ==, encoding != NULL);

      text = get_name (game, ROWAN_SIDE_FIRST) != NULL
                 ? get_name (game, ROWAN_SIDE_FIRST)
                 : rowan_record_get_node (game->record, game->cursor)->comment;
      g_assert_nonnull (strstr (text != NULL ? text : "", expected[TEXT]));
    }
}

static void
test_same_kinds (void)
{
  static const char *const cases[][3] = {
    { "Game 1: h8 i9\nj10", "h8 i9 j10" },
    { "Moves:h8i9j10", "h8 i9 j10" },
    { "Moves: h8\ni9", "h8 i9" },
    { "Moves: 4453", "d1 d2 e1 c1" },
    { "Round: 3\n14.03.2026\n4453", "d1 d2 e1 c1" },
    { "2026\n12:30\nh8 i9", "h8 i9" },
    { "Group B2 final\nh8 i9", "h8 i9", "“Group B2 final” is not read" },
    { "h8-i9-j10!", "h8 i9 j10" },
    { "1: h8, 2: i9, 3: j10.", "h8 i9 j10" },
    { "1.h8 i9 2.j10 1/2-1/2", "h8 i9 j10" },
    { "1.4 4 2.5 3", "d1 d2 e1 c1" },
    { "move,cell\n1,h8\n2,i9\n3,j10\n", "h8 i9 j10" },
    { "| # | Black | White |\n|---|---|---|\n| 1 | h8 | i9 |\n| 2 | j10 | |\n", "h8 i9 j10" },
    { "https://example.org/game/7\nh8 i9", "h8 i9" },
    { "connect4.gamesolver.org/en/?pos=44", "d1 d2" },
    { "Look: https://www.playok.com/zh/p/?g=gm%2Bh8i9#1", "h8 i9" },
    { "https://gomocalc.com/#h8i9", "h8 i9" },
    { "Piskvorky 15×15, 0:0, 0\n8,8\n9,9", "h8 i7" },
    { "<game id=\"1\">\n<move>\nh8 i9\n</move>\n</game>\n", "h8 i9" },
    { "[Event \"Club\"]\n\n1. h8 i9 2. j10 *", "h8 i9 j10" },
    { "(;RE[B+];B[aa];W[ab];B[ba];W[bb];B[ca])", "a15 a14 b15 b14 c15" },
    { "[Rowan Game]\nRules=Connect 4\nMoves=1) 4 4 2) 5", "d1 d2 e1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RowanSavedGame) game = rowan_test_read (cases[i][0]);

      rowan_test_assert_moves (game, cases[i][1]);
      if (cases[i][2] != NULL)
        rowan_test_assert_warning (game, cases[i][2]);
    }
}

static void
test_refusals (void)
{
  rowan_test_refuse ("h8 9i\nj10 g7", "9i");
  rowan_test_refuse ("hh8\ni9\nj10", "hh8");
  rowan_test_refuse ("hh8i9\nj10 g7", "hh8i9");
  rowan_test_refuse ("h8 i9\noops\nj10", "oops");
  rowan_test_refuse ("h8 i9\njj10", "jj10");
  rowan_test_refuse ("1 h8 3 j10\n2 i9 4 g7", "numbered");
  rowan_test_refuse ("1. h8 1-0 2. i9", "after the result");
  rowan_test_refuse ("44. 5", "numbered");
  rowan_test_refuse ("4453x\n44", "4453x");
  rowan_test_refuse ("7,7 6,6 7,6", "another program");
  rowan_test_refuse ("7,7\n6,6\n7,6\n", "another program");
  rowan_test_refuse ("611\n711\n612\n", "another program");
  rowan_test_refuse ("6 11 7 12", "another program");
  rowan_test_refuse ("{\n\"moves\": [\n3,\n4\n]}", "another program");
  rowan_test_refuse ("https://www.playok.com/p/?g=gm123456", "holds no moves");
  rowan_test_refuse ("https://example.org/h8i9j10", "holds no moves");
  rowan_test_refuse ("[Site \"PlayOK\"]\n[GameType \"40,0\"]\n1. f5 d6", "other games");
  rowan_test_refuse ("(;SZ[4];B[aa])", "no usual game is played on 4 × 4");
  rowan_test_refuse ("(;SZ[9 by 7];B[aa])", "not the size");
  rowan_test_refuse ("(;RU[Pente];B[aa])", "Pente");
}

static void
test_columns_are_not_numbers (void)
{
  static const char *const texts[] = { "4453.", "445.", "4.4.5", "44. 5", "4453. 1" };
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_CONNECT4);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      RowanPosition position;

      rowan_position_init (&position, &rules);
      g_assert_false (rowan_notation_play (&position, texts[i], &error));
      g_assert_error (error, ROWAN_ERROR, ROWAN_ERROR_NOT_A_MOVE);
    }
}

static void
test_names_of_rules (void)
{
  static const char *const cases[][2] = {
    { "RIF", "renju" },
    { "Taraguchi-10", "renju" },
    { "yamaguchi", "renju" },
    { "Gomoku (Renju)", "renju" },
    { "standard", "gomoku-exact" },
    { "Gomoku Swap2", "gomoku-exact" },
    { "Exact Gomoku", "gomoku-exact" },
    { "Freestyle Swap2", "gomoku" },
    { "Free-style Gomoku", "gomoku" },
    { "Connect 6 standard", "connect6" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("(;RU[%s];B[hh])", cases[i][0]);
      g_autoptr (RowanSavedGame) game = rowan_test_read (text);

      g_assert_cmpstr (rowan_game_get_id (rowan_record_get_rules (game->record)->game), ==,
                       cases[i][1]);
      rowan_test_assert_warning (game, NULL);
    }
}

static void
test_endings (void)
{
  g_autofree char *text = rowan_test_sample_text ("typed/playok-black.txt");
  g_autoptr (RowanSavedGame) swapped = rowan_test_read (text);
  g_autoptr (RowanSavedGame) resigned = rowan_test_read ("1. h8 i9\n2. j10 resign");

  g_assert_cmpstr (get_name (swapped, ROWAN_SIDE_FIRST), ==, "Player B");
  g_assert_cmpint (rowan_record_get_stated_outcome (swapped->record), ==, ROWAN_OUTCOME_FIRST);
  g_assert_cmpint (rowan_record_get_outcome (resigned->record, resigned->cursor), ==,
                   ROWAN_OUTCOME_FIRST);
}

/* Two labels on empty points come before the second move, and the main line ends on a taken cell.
 */
static void
test_renlib_labels (void)
{
  static const char data[] = "\x78\x00\x11\xc3\x00\x01"
                             "a\0"
                             "\x12\x03\x00\x01"
                             "b\0"
                             "\x68\x00\x78\x00\x79\x40";
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, sizeof data - 1);
  g_autoptr (RowanSavedGame) game = read_in (bytes, NULL, NULL, NULL);

  rowan_test_assert_moves (game, "h8 h9");
  g_assert_cmpuint (rowan_marks_count (rowan_test_node (game, "h8")->marks), ==, 2);
  rowan_test_assert_warning (game, "Move 3 (h8)");
}

static void
test_rif (void)
{
  g_autoptr (GBytes) bytes = rowan_test_sample ("league.rif");
  g_autoptr (RowanCollection) collection = rowan_collection_new (bytes, NULL, NULL);
  g_autofree char *label = rowan_collection_dup_label (collection, 0);
  g_autoptr (RowanSavedGame) first = rowan_collection_read (collection, 0, NULL, NULL, NULL);
  g_autoptr (RowanSavedGame) second = rowan_collection_read (collection, 1, NULL, NULL, NULL);

  g_assert_cmpuint (rowan_collection_count (collection), ==, 2);
  g_assert_cmpstr (label, ==, "B & C – Player Ä · ½-½ · Spring cup · 2024-01-02 · 4 moves");
  g_assert_cmpint (rowan_record_get_rules (first->record)->game, ==, ROWAN_GAME_RENJU);
  g_assert_cmpint (rowan_record_get_stated_outcome (first->record), ==, ROWAN_OUTCOME_DRAW);
  g_assert_cmpstr (rowan_record_get_info (first->record, ROWAN_INFO_PLACE), ==, "Tartu");
  g_assert_cmpstr (rowan_test_node (first, "")->comment, ==, "Agreed.");
  g_assert_cmpstr (rowan_record_get_info (first->record, ROWAN_INFO_RULES_NAME), ==, "Soosyrv-8");
  g_assert_cmpstr (rowan_record_get_info (first->record, ROWAN_INFO_SWAPS), ==, "R-");
  g_assert_cmpstr (rowan_record_get_info (first->record, ROWAN_INFO_OFFERS), ==, "g7");
  rowan_test_assert_warning (first, NULL);
  g_assert_cmpint (rowan_record_get_rules (second->record)->game, ==, ROWAN_GAME_GOMOKU_EXACT);
  rowan_test_assert_moves (second, "");
  rowan_test_assert_warning (second, NULL);
}

int
main (int argc, char **argv)
{
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  rowan_test_init (&argc, &argv);
  table = rowan_test_sample_text ("typed/expected.tsv");
  lines = g_strsplit (table, "\n", -1);
  for (char **line = lines + 1; **line != '\0'; line++)
    {
      char **fields = g_strsplit (*line, "\t", -1);
      g_autofree char *path = g_strconcat ("/typed/sample/", fields[FILE_NAME], NULL);

      g_test_add_data_func_full (path, fields, test_sample, (GDestroyNotify) g_strfreev);
    }

  g_test_add_func ("/typed/same-kinds", test_same_kinds);
  g_test_add_func ("/typed/refusals", test_refusals);
  g_test_add_func ("/typed/columns-are-not-numbers", test_columns_are_not_numbers);
  g_test_add_func ("/typed/names-of-rules", test_names_of_rules);
  g_test_add_func ("/typed/endings", test_endings);
  g_test_add_func ("/typed/renlib-labels", test_renlib_labels);
  g_test_add_func ("/typed/rif", test_rif);
  return g_test_run ();
}
