/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/native/rowan-keyfile.h"
#include "rowan-test-games.h"

#include <string.h>

#define HEAD "[Rowan Game]\nVersion=1\nRules=gomoku\n"

/* Saved with the main line "h8 i9 j10 k11", which each test then replaces. */
#define NOTES                                                                                      \
  "\nCursor=3 j10\nComment 2 i9=two\nComment 4 k11=four\nTimeLeft 4 k11=9\nResigned 4 k11=first\n" \
  "[Variation 1]\nAfter=2 i9\nMoves=a1 a2\nComment 3 a1=side\n[Variation "                         \
  "2]\nVariation=1\nAfter=3 a1\nMoves=b2\n"

/* A released sample must open without a warning, and lose nothing when it is saved again. */
static RowanSavedGame *
open_released (const char *name)
{
  g_autofree char *text = rowan_test_sample_text (name);
  RowanSavedGame *game = rowan_test_read (text);
  g_autoptr (GBytes) written = rowan_keyfile_write (game);

  rowan_test_assert_warning (game, NULL);
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text,
                   strlen (text));
  return game;
}

static void
test_version_1 (void)
{
  g_autoptr (RowanSavedGame) game = open_released ("version-1.rowan");
  const RowanPosition *start = rowan_record_get_start (game->record);

  rowan_test_assert_moves (game, "g6 h7 h6 f5 f6 j10");
  g_assert_true (
      rowan_rules_equal (&start->rules, &(RowanRules){ ROWAN_GAME_CONNECT6, 13, 11, 5, FALSE, 1, 2,
                                                       ROWAN_OVERLINE_WINS }));
  g_assert_cmpint (rowan_position_get (start, rowan_test_cell ("m11")), ==, ROWAN_SIDE_SECOND);
  g_assert_cmpint (rowan_test_node (game, "g6")->side, ==, ROWAN_SIDE_SECOND);
  g_assert_cmpint (rowan_test_node (game, "g6")->time_left_ms, ==, 298250);
  g_assert_cmpstr (rowan_test_node (game, "")->comment, ==, "Two lines,\nand a backslash: \\");
  g_assert_cmpstr (rowan_test_node (game, "g6 g7")->comment, ==, " Sharper ");
  g_assert_cmpint (rowan_test_node (game, "g6 g7 f7 e8")->forfeit.kind, ==, ROWAN_FORFEIT_TIMEOUT);
  g_assert_cmpuint (game->cursor, ==, rowan_test_find (game, "g6 g7 f7"));
  g_assert_cmpint (game->turn_elapsed_ms, ==, 12500);
  g_assert_cmpint (rowan_record_get_time_control (game->record).increment_ms, ==, 2500);
  g_assert_cmpint (rowan_record_get_player (game->record, ROWAN_SIDE_SECOND)->level, ==, 4);
}

static void
test_version_1_swap2 (void)
{
  g_autoptr (RowanSavedGame) game = open_released ("swap2-1.rowan");
  const char *place = rowan_record_get_info (game->record, ROWAN_INFO_PLACE);
  RowanPosition end;

  rowan_record_get_position (game->record, game->cursor, &end);
  rowan_test_assert_moves (game, "h8 h9 j10 two g7 i7 white i9 g9");
  g_assert_cmpint (end.rules.overline, ==, ROWAN_OVERLINE_IGNORED);
  g_assert_true (end.swapped);
  g_assert_cmpint (rowan_position_get (&end, rowan_test_cell ("i9")), ==, ROWAN_SIDE_SECOND);
  g_assert_cmpint (rowan_test_node (game, "h8 h9 j10 black i9")->seat, ==, ROWAN_SIDE_FIRST);
  g_assert_cmpint (rowan_record_get_player (game->record, ROWAN_SIDE_FIRST)->level, ==, 8);
  g_assert_cmpstr (rowan_record_get_player (game->record, ROWAN_SIDE_SECOND)->name, ==, "Иван");
  g_assert_cmpstr (rowan_record_get_game_id (game->record), ==, "0a1b2c3d4e5f6071");
  g_assert_cmpstr (place, ==, "Library\tRoom 2");
}

static void
test_version_1_overrides (void)
{
  g_autoptr (RowanSavedGame) game = open_released ("overrides-1.rowan");

  g_assert_true (rowan_rules_equal (
      rowan_record_get_rules (game->record),
      &(RowanRules){ ROWAN_GAME_TICTACTOE, 9, 5, 6, TRUE, 2, 3, ROWAN_OVERLINE_WINS }));
  g_assert_cmpint (rowan_test_node (game, "e1 e2 d1 d2 e3")->turn, ==, 2);
  g_assert_cmpint (rowan_test_node (game, "e1 e2 d1 d2 e3 f1")->turn, ==, 3);
}

static void
test_anchors_by_cell (void)
{
  g_autoptr (RowanSavedGame) game =
      rowan_test_read ("[Rowan Game]\nRules=renju\nMoves=h8 pass i9 pass j10\nComment pass=first\n"
                       "Comment 4 pass=second\nComment j10=main\nResigned z99=first\n"
                       "[Variation 1]\nAfter=h8\nMoves=j10 pass\nComment j10=side\n"
                       "Comment 9 pass=late\n");

  g_assert_cmpstr (rowan_test_node (game, "h8 pass")->comment, ==, "first");
  g_assert_cmpstr (rowan_test_node (game, "h8 pass i9 pass")->comment, ==, "second");
  g_assert_cmpstr (rowan_test_node (game, "h8 pass i9 pass j10")->comment, ==, "main");
  g_assert_cmpstr (rowan_test_node (game, "h8 j10")->comment, ==, "side");
  g_assert_cmpstr (rowan_test_node (game, "h8 j10 pass")->comment, ==, "late");
  rowan_test_assert_warning (game, "The loss on line 7");
  g_assert_cmpuint (game->warnings->len, ==, 1);
}

static void
test_version_2 (void)
{
  g_autofree char *text = rowan_test_sample_text ("version-2.rowan");
  g_autofree char *unpacked = rowan_test_sample_text ("version-1.rowan");
  g_autoptr (RowanSavedGame) game = rowan_test_read (text);
  g_autoptr (RowanSavedGame) same = rowan_test_read (unpacked);
  g_autoptr (GBytes) written = rowan_keyfile_write_packed (same);

  rowan_test_assert_warning (game, NULL);
  rowan_test_assert_same_game (game, same);
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text,
                   strlen (text));
}

static void
test_version_2_edited (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read (
      HEAD
      "Moves=o1 o2 h8 i9\nVariations 1 h8=(a1 (o1 b1 (c1))(b2 {Later=1} {comment=a}}b}))(a2)\n");

  rowan_test_assert_warning (game, "Move 5 (o1): Cell o1 is already occupied");
  rowan_test_assert_warning (game, "“Later” on line 5");
  g_assert_cmpstr (rowan_test_node (game, "o1 o2 h8 a1 b2")->comment, ==, "a}b");
  g_assert_cmpuint (rowan_record_count_moves (game->record), ==, 7);
  rowan_test_refuse (HEAD "Moves=h8\nVariations=(a1))", "Line 5: The parentheses");
}

static void
test_near_misses (void)
{
  static const char *const cases[][2] = {
    { "Size=19x19", "Line 5: “Size” has no effect; did you mean “Columns”?" },
    { "Colums=19", "“Columns”" },
    { "win length=4", "“WinLength”" },
    { "Garvity=true", "“Gravity”" },
    { "Coment 1 h8=x", "“Comment”" },
    { "Comment three=x", "“Comment”" },
    { "Black=Ann", "“FirstPlayer”" },
    { "Weather=fine", NULL },
    { "MatchSettings=1", NULL },
    { "[Mine]\nSize=1", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (HEAD "Moves=h8\n", cases[i][0], NULL);
      g_autoptr (RowanSavedGame) game = rowan_test_read (text);

      rowan_test_assert_warning (game, cases[i][1]);
      g_assert_cmpuint (rowan_record_get_extras (game->record)->len, ==, 1);
    }
}

/* Rowan 0.1.0 wrote back whatever unknown keys it had read. */
static void
test_names_that_glib_refuses (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read (
      HEAD "Encoding=latin1\na]b=1\nc [d]=2\nMoves=h8\n[x[y]]\nmoves=3\n[]\nz=4\n");
  g_autoptr (GBytes) bytes = rowan_keyfile_write (game);
  g_autoptr (RowanSavedGame) copy = rowan_keyfile_parse (bytes, NULL);

  g_assert_cmpuint (rowan_record_get_extras (copy->record)->len, ==, 5);
  g_assert_cmpstr (rowan_record_find_extra (copy->record, "x%5By%5D", "moves"), ==, "3");
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 400; i++)
    {
      g_autoptr (RowanSavedGame) game = rowan_test_random_game (rand, TRUE);
      g_autoptr (GBytes) bytes =
          i % 2 == 0 ? rowan_keyfile_write (game) : rowan_keyfile_write_packed (game);
      g_autoptr (GKeyFile) by_glib = g_key_file_new ();
      g_autoptr (GError) error = NULL;
      g_autoptr (RowanSavedGame) copy = rowan_formats_read (bytes, NULL, NULL, &error);

      g_assert_no_error (error);
      rowan_test_assert_warning (copy, NULL);
      rowan_test_assert_same_game (game, copy);
      g_assert_cmpuint (rowan_record_get_extras (copy->record)->len, ==, 0);
      g_assert_true (g_key_file_load_from_bytes (by_glib, bytes, G_KEY_FILE_NONE, NULL));
    }
}

static void
test_as_people_type (void)
{
  static const char *const texts[] = {
    "[rowan game]\nVERSION=1\nrules=GOMOKU\nmoves=H8 I9 J10",
    "My game (;-)\n\n  [ Rowan Game ]  \n\n Version = 1 \n\tRules\t=\tgomoku\n Moves = h8,i9; j10, "
    "\n",
    "[Rowan Game]\nMoves=h8i9j10\n; a note\n# another\nRules=gomoku\n",
    HEAD "Moves=1. h8 i9\n  # wrapped\n  2. j10\n",
    HEAD "Moves\u00a0=h8\u00a0i9\uff0cj10\n\x1a",
    "[Rowan Game]\nRules=gomoku\n[Other]\nRules=chess\n[Rowan Game]\nGravity=False\nMoves=h8 i9 "
    "j10\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (RowanSavedGame) game = rowan_test_read (texts[i]);

      rowan_test_assert_moves (game, "h8 i9 j10");
      rowan_test_assert_warning (game, NULL);
      g_assert_cmpuint (game->cursor, ==, rowan_test_find (game, "h8 i9 j10"));
    }
}

static void
test_doubtful (void)
{
  g_autoptr (RowanSavedGame) twice = rowan_test_read (HEAD "Moves=a1\nMoves=b2\n");
  g_autoptr (RowanSavedGame) misspelt = rowan_test_read (HEAD "Move=a1\n");
  g_autoptr (RowanSavedGame) columns = rowan_test_read (
      "[Rowan Game]\nRules=connect4\nMoves=4453\nComment 2=C:\\Games\nComment e1=five\n");

  rowan_test_assert_moves (twice, "b2");
  rowan_test_assert_warning (twice, "Moves on line 4 is ignored");
  rowan_test_assert_warning (misspelt, "Moves=");
  g_assert_cmpstr (rowan_test_node (columns, "d1 d2")->comment, ==, "C:\\Games");
  g_assert_cmpstr (rowan_test_node (columns, "d1 d2 e1")->comment, ==, "five");
}

static void
test_errors (void)
{
  rowan_test_refuse (HEAD "Moves=h8 i9 H8", "Line 4: Move 3 (h8): Cell h8 is already occupied");
  rowan_test_refuse (HEAD "Moves=h8 p1", "Move 2 (p1): Cell p1 is off the board");
  rowan_test_refuse (HEAD "Moves=h8 what", "Move 2 (what)");
  rowan_test_refuse (HEAD "Moves=a1 b1 a2 b2 a3 b3 a4 b4 a5 b5", "Move 10 (b5): The game is over");
  rowan_test_refuse (HEAD "Columns=99999999999999999999\nMoves=", "from 3 to 26");
  rowan_test_refuse (HEAD "Rows=1 2\nMoves=", "Line 4: Rows=1 2");
  rowan_test_refuse (HEAD "Gravity=perhaps\nMoves=", "Line 4: Gravity=perhaps");
  rowan_test_refuse (HEAD "FirstLevel=9\nMoves=", "from 1 to 8");
  rowan_test_refuse (HEAD "Time=soon\nMoves=", "seconds");
  rowan_test_refuse (HEAD "SetUpFirst=a1 a1\nMoves=", "Line 4: a1 is not an empty cell");
  rowan_test_refuse (HEAD "nonsense\nMoves=", "Line 4: “nonsense”");
  rowan_test_refuse (HEAD "Moves=\nCursor=there", "Line 5");
  rowan_test_refuse ("[Rowan Game]\nRules=chess\n", "Line 2: There are no rules named “chess”");
  rowan_test_refuse ("[Rowan Game]\nMoves=a1\n", "Rules=");
  rowan_test_refuse ("[Rowan Game]\n<new syntax>\nVersion=3\nRules=hex\n", "newer Rowan");
}

static void
test_moves_inserted (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read (HEAD "Moves=o1 o2 h8 i9 j10 k11 l12" NOTES);

  rowan_test_assert_warning (game, NULL);
  g_assert_cmpstr (rowan_test_node (game, "o1 o2 h8 i9")->comment, ==, "two");
  g_assert_cmpstr (rowan_test_node (game, "o1 o2 h8 i9 a1")->comment, ==, "side");
  g_assert_cmpuint (game->cursor, ==, rowan_test_find (game, "o1 o2 h8 i9 j10"));
  rowan_test_find (game, "o1 o2 h8 i9 a1 b2");
}

static void
test_move_corrected (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read (HEAD "Moves=h8 i8 a2 k11" NOTES);

  rowan_test_assert_warning (game, "The comment on line 6 has lost its move");
  rowan_test_assert_warning (game, "The variation on line 12 has lost its move");
  g_assert_cmpstr (rowan_test_node (game, "h8 i8")->comment, ==, "two");
  g_assert_cmpuint (game->cursor, ==, rowan_test_find (game, "h8 i8 a2 k11"));
  rowan_test_find (game, "h8 i8 a1 a2");
}

static void
test_variation_made_illegal (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read (HEAD "Moves=a2 i9 j10 k11" NOTES);

  rowan_test_assert_warning (game, "Move 4 (a2): Cell a2 is already occupied");
  rowan_test_find (game, "a2 i9 a1 b2");
}

static void
test_moves_removed (void)
{
  static const char *const lines[] = { "h8 i9", "h8", "", "h8 i9 a1" };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autofree char *text = g_strconcat (HEAD "Moves=", lines[i], NOTES, NULL);
      g_autoptr (RowanSavedGame) game = rowan_test_read (text);
      const RowanNode *end = rowan_test_node (game, lines[i]);

      rowan_test_assert_moves (game, lines[i]);
      rowan_test_assert_warning (game, "left out");
      g_assert_nonnull (strstr (end->comment, "four"));
      g_assert_cmpint (end->forfeit.kind, ==, ROWAN_FORFEIT_NONE);
      g_assert_cmpuint (game->cursor, ==, rowan_test_find (game, lines[i]));
      g_assert_cmpuint (rowan_record_get_extras (game->record)->len, ==, 0);
    }
}

static void
test_variation_without_moves (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read (
      HEAD "Moves=h8\n[Variation 1]\nAfter=1\nResigned=first\n[Variation 2]\nMoves=a1\n");

  rowan_test_assert_warning (game, "without a line");
  g_assert_cmpuint (rowan_record_get_extras (game->record)->len, ==, 0);
}

static void
test_keys_after_the_end (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read (
      HEAD "EndMark=true\nMoves=h8\n[End]\nA=1\n[Mine]\nB=2\\q\n[Variation 7]\nC=3\n");
  g_autoptr (GBytes) bytes = rowan_keyfile_write (game);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  rowan_test_assert_warning (game, NULL);
  g_assert_true (
      g_str_has_suffix (text, "Moves=h8\n\n[Mine]\nB=2\\q\n\n[Variation 7]\nC=3\n\n[End]\nA=1\n"));
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/keyfile/version-1", test_version_1);
  g_test_add_func ("/keyfile/version-1-swap2", test_version_1_swap2);
  g_test_add_func ("/keyfile/version-1-overrides", test_version_1_overrides);
  g_test_add_func ("/keyfile/anchors-by-cell", test_anchors_by_cell);
  g_test_add_func ("/keyfile/version-2", test_version_2);
  g_test_add_func ("/keyfile/version-2-edited", test_version_2_edited);
  g_test_add_func ("/keyfile/near-misses", test_near_misses);
  g_test_add_func ("/keyfile/names-that-glib-refuses", test_names_that_glib_refuses);
  g_test_add_func ("/keyfile/round-trip", test_round_trip);
  g_test_add_func ("/keyfile/as-people-type", test_as_people_type);
  g_test_add_func ("/keyfile/doubtful", test_doubtful);
  g_test_add_func ("/keyfile/errors", test_errors);
  g_test_add_func ("/keyfile/edit/moves-inserted", test_moves_inserted);
  g_test_add_func ("/keyfile/edit/move-corrected", test_move_corrected);
  g_test_add_func ("/keyfile/edit/variation-made-illegal", test_variation_made_illegal);
  g_test_add_func ("/keyfile/edit/moves-removed", test_moves_removed);
  g_test_add_func ("/keyfile/edit/variation-without-moves", test_variation_without_moves);
  g_test_add_func ("/keyfile/edit/keys-after-the-end", test_keys_after_the_end);
  return g_test_run ();
}
