/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/native/rowan-keyfile.h"
#include "formats/text/rowan-notation.h"
#include "rowan-test-games.h"

#include <string.h>

static RowanSavedGame *
read_sample (const char *name)
{
  g_autoptr (GBytes) bytes = rowan_test_sample (name);
  g_autoptr (GError) error = NULL;
  /* The content must win over the name. */
  RowanSavedGame *game = rowan_formats_read (bytes, "misnamed.rowan", NULL, &error);

  g_assert_no_error (error);
  return game;
}

static void
assert_rules (const RowanSavedGame *game, RowanGame named, int columns)
{
  g_assert_cmpstr (rowan_game_get_id (rowan_record_get_rules (game->record)->game), ==,
                   rowan_game_get_id (named));
  g_assert_cmpint (rowan_record_get_rules (game->record)->columns, ==, columns);
}

static void
assert_info (const RowanSavedGame *game, RowanInfo key, const char *expected)
{
  const char *info = rowan_record_get_info (game->record, key);

  g_assert_cmpstr (info, ==, expected);
}

static void
test_sgf (void)
{
  g_autoptr (RowanSavedGame) game = read_sample ("renju.sgf");
  const RowanPosition *start = rowan_record_get_start (game->record);

  rowan_test_assert_warning (game, NULL);
  assert_rules (game, ROWAN_GAME_RENJU, 15);
  rowan_test_assert_moves (game, "h8 i9 i7 pass g6");
  g_assert_cmpint (start->n_stones, ==, 4);
  g_assert_cmpint (rowan_position_get (start, rowan_test_cell ("a14")), ==, ROWAN_SIDE_FIRST);
  g_assert_cmpstr (rowan_test_node (game, "")->comment, ==, "A ] and a \\");
  g_assert_cmpint (rowan_test_node (game, "h8")->time_left_ms, ==, 298500);
  g_assert_cmpint (rowan_test_node (game, "h8 i9 i7 pass g6")->forfeit.loser, ==, ROWAN_SIDE_FIRST);
  rowan_test_find (game, "h8 i9 i8 j8");
  assert_info (game, ROWAN_INFO_EVENT, "Club night");
}

static void
test_other_samples (void)
{
  g_autoptr (RowanSavedGame) psq = read_sample ("standard.psq");
  g_autoptr (RowanSavedGame) c6 = read_sample ("contest.txt");
  g_autoptr (RowanSavedGame) lib = read_sample ("tree.lib");
  g_autoptr (RowanSavedGame) pos = read_sample ("three.pos");
  g_autoptr (RowanSavedGame) sav = read_sample ("yixin.sav");

  assert_rules (sav, ROWAN_GAME_GOMOKU, 15);
  rowan_test_assert_moves (sav, "h7 k8 o1 a13");

  assert_rules (psq, ROWAN_GAME_GOMOKU_EXACT, 15);
  rowan_test_assert_moves (psq, "h8 i9 i7 l5");
  g_assert_cmpstr (rowan_record_get_player (psq->record, ROWAN_SIDE_SECOND)->name, ==, "René");

  rowan_test_assert_moves (c6, "j10 k11 l10 j9 j12");
  assert_info (c6, ROWAN_INFO_RESULT, "first");
  assert_info (c6, ROWAN_INFO_PLACE, "北京");

  rowan_test_assert_moves (lib, "h8 i9 j10");
  g_assert_cmpstr (rowan_test_node (lib, "h8")->comment, ==, "a\nbc");
  rowan_test_find (lib, "h8 i8");

  assert_rules (pos, ROWAN_GAME_RENJU, 15);
  rowan_test_assert_moves (pos, "h8 i9 a15");
}

static void
test_guesses (void)
{
  static const struct
  {
    const char *text;
    RowanGame game;
    int columns;
    const char *moves;
  } cases[] = {
    { "4453", ROWAN_GAME_CONNECT4, 7, "d1 d2 e1 c1" },
    { "2026 final\n4\n4\n5\n", ROWAN_GAME_CONNECT4, 7, "d1 d2 e1" },
    { "d1 d2 e1", ROWAN_GAME_CONNECT4, 7, "d1 d2 e1" },
    { "b2 a1 c3", ROWAN_GAME_TICTACTOE, 3, "b2 a1 c3" },
    { "# a note\nH8I9", ROWAN_GAME_GOMOKU, 15, "h8 i9" },
    { "1. h8 i9 j9\n2. a1 a2 a3\n", ROWAN_GAME_GOMOKU, 15, "h8 i9 j9 a1 a2 a3" },
    { "h8 pass i9", ROWAN_GAME_RENJU, 15, "h8 pass i9" },
    { "k10t20", ROWAN_GAME_GOMOKU, 20, "k10 t20" },
    { "j10\nk11 k10\n", ROWAN_GAME_CONNECT6, 19, "j10 k11 k10" },
    { "(;B[jj];W[kk];W[ik];B[aa])", ROWAN_GAME_CONNECT6, 19, "j10 k9 i9 a19" },
    { "(;B[j10])", ROWAN_GAME_CONNECT6, 19, "j10" },
    { "(;gm[1]km[0.0]sz[13];b[AA];White[bb])", ROWAN_GAME_GOMOKU, 13, "a13 b12" },
    { "(;GM[4]KM[6.5];B[hh];W[tt])", ROWAN_GAME_RENJU, 15, "h8 pass" },
    { "(;RE[W+];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh])", ROWAN_GAME_RENJU, 15,
      "g8 a15 i8 a13 h9 a11 h7 a9 h8" },
    { "7\n6\n4\n", ROWAN_GAME_CONNECT4, 7, "g1 f1 d1" },
    { "44\n45\n33\n", ROWAN_GAME_CONNECT4, 7, "d1 d2 d3 e1 c1 c2" },
    { "\th8i9j10k7", ROWAN_GAME_GOMOKU, 15, "h8 i9 j10 k7" },
    { "15\r\n15\r\n2\r\n7 7\r\n6 6", ROWAN_GAME_GOMOKU, 15, "h8 g9" },
    { "20\n20\n0\n", ROWAN_GAME_GOMOKU, 20, "" },
    { "Piskvorky 7x6, 1:1, 0\n4,6,0\n4,5,0\n", ROWAN_GAME_CONNECT4, 7, "d1 d2" },
    { "Piskvorky 20x15, 1:1, 0\n1,1,0\n", ROWAN_GAME_GOMOKU, 20, "a15" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RowanSavedGame) game = rowan_test_read (cases[i].text);

      rowan_test_assert_moves (game, cases[i].moves);
      assert_rules (game, cases[i].game, cases[i].columns);
      rowan_test_assert_warning (game, "does not state its rules");
    }
}

static void
test_collection (void)
{
  g_autoptr (GBytes) bytes = rowan_test_sample ("collection.sgf");
  g_autoptr (RowanCollection) collection = rowan_collection_new (bytes, NULL, NULL);
  g_autofree char *label = rowan_collection_dup_label (collection, 0);
  RowanRules renju = rowan_rules_for_game (ROWAN_GAME_RENJU);
  g_autoptr (GError) error = NULL;
  RowanRulesSource sources[2];
  g_autoptr (RowanSavedGame) first = rowan_collection_read (collection, 0, NULL, &sources[0], NULL);
  g_autoptr (RowanSavedGame) second =
      rowan_collection_read (collection, 1, &renju, &sources[1], NULL);

  g_assert_cmpuint (rowan_collection_count (collection), ==, 3);
  g_assert_cmpstr (label, ==, "a – b · 5 moves");
  rowan_test_assert_moves (first, "j10 k11 l10 j9 j8");
  g_assert_cmpint (sources[0], ==, ROWAN_RULES_GUESSED);
  rowan_test_assert_moves (second, "j10 k11 i11");
  g_assert_cmpint (sources[1], ==, ROWAN_RULES_STATED);

  g_assert_null (rowan_collection_read (collection, 2, NULL, NULL, &error));
  g_assert_error (error, ROWAN_ERROR, ROWAN_ERROR_OCCUPIED);
}

static guint
count_games (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (RowanCollection) collection = rowan_collection_new (bytes, NULL, NULL);

  return rowan_collection_count (collection);
}

static void
test_one_game_or_several (void)
{
  g_assert_cmpuint (count_games ("h8 i9 j10\ng7 h8 a1 # another\n"), ==, 2);
  g_assert_cmpuint (count_games ("{[C6][a][b];B(J,10)}\n{[C6][c][d];B(J,10)}"), ==, 2);
  g_assert_cmpuint (count_games ("a1 a2 b1 b2 c2 c1 d2 d1 e1 e2 f1 f2 g2 g1 h2 h1 i1 i2 j1 j2 k2\n"
                                 "a4 a5 b4 b5 c5 c4 d5 d4 e4 e5 f4 f5 g5 g4 h5 h4 i4 i5 j4 j5 k5\n"
                                 "a7 a8 b7\n"),
                    ==, 1);
}

static void
test_stated_results (void)
{
  static const char *const cases[][2] = {
    { "{[C6][a][b][后手胜];B(J,10)}", "second" },
    { "{[C6][a][b][和棋];B(J,10)}", "draw" },
    { "(;RE[Void];B[hh])", "Void" },
    { "(;RE[?];B[hh])", NULL },
    { "(;RU[freestyle]RE[B+T];B[hh])", "first" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RowanSavedGame) game = rowan_test_read (cases[i][0]);

      assert_info (game, ROWAN_INFO_RESULT, cases[i][1]);
      g_assert_cmpint (rowan_record_get_node (game->record, game->cursor)->forfeit.kind, ==,
                       strstr (cases[i][0], "+T") ? ROWAN_FORFEIT_TIMEOUT : ROWAN_FORFEIT_NONE);
    }
}

static void
test_given_rules (void)
{
  const char *text = "(;GM[1]KM[6.5]SZ[13];B[aa])";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  RowanRules renju = rowan_rules_for_game (ROWAN_GAME_RENJU);
  g_autoptr (RowanSavedGame) game = rowan_formats_read (bytes, NULL, &renju, NULL);

  assert_rules (game, ROWAN_GAME_RENJU, 13);
  rowan_test_assert_warning (game, "Not kept: the property KM");
  g_assert_cmpuint (game->warnings->len, ==, 1);
}

static void
test_oddities (void)
{
  static const char *const cases[][3] = {
    { "(;RU[tictactoe];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])", "a3 a2 b3 b2 c3",
      "Move 6 (c2): The game is over" },
    { "Piskvorky 15x15\n8,8,0\n8,8,0\n", "h8", "The last move is left out" },
    { "(;RU[0];B[hh];W[];B[])", "h8", "Move 2 (pass): Passing" },
    { "(;RU[tictactoe];B[aa];W[ab];B[ba];W[bb];B[ca];W[];B[])", "a3 a2 b3 b2 c3", "game is over" },
    { "15\n2\n3\n7 7\n6 8\n8 8\n", "h8 i9 i7", NULL },
    { "15\n0\n3\n7 7\n7 1", "h8", "cut short" },
    { "Piskvorky 15x15\n8,8,0\n9.9,0\n7,7,0\n", "h8", "Line 3 is not a move" },
    { "(;B[hh](;W[aa])(;W[hh];B[bb](;W[cc])(;W[dd]))(;W[ee]))", "h8 a15",
      "The rest of a variation" },
    { "(;B[hh];AW[aa];B[bb])", "h8", "set up after move 1" },
    { "(;GM[511];B[j10];W[resign])", "j10", NULL },
    { "(;RU[0]AB[hh];W[aa])", "a15", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (RowanSavedGame) game = rowan_test_read (cases[i][0]);

      rowan_test_assert_moves (game, cases[i][1]);
      rowan_test_assert_warning (game, cases[i][2]);
    }
}

static void
test_refusals (void)
{
  rowan_test_refuse (" \n", "empty");
  rowan_test_refuse ("Dear Sir,\n", "not a game");
  rowan_test_refuse ("[Event \"Open\"]\n\n1. e4 e5\n", "chess");
  rowan_test_refuse ("1. e4 e5 2. Nf3 Nc6\n", "chess");
  rowan_test_refuse ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "chess");
  rowan_test_refuse ("(;GM[3];W[e2e4])", "chess");
  rowan_test_refuse ("<?xml version=\"1.0\"?>\n<database>\n<countries>\n", "“countries”");
  rowan_test_refuse ("<html>\n<p>Hello</p>\n", "not a game");
  rowan_test_refuse ("15\n15\n3\n7 7\noops\n8 8\n", "Line 5: “oops” is not a move");
  rowan_test_refuse ("(;RU[0];B[hh];W[];B[aa])", "Move 2 (pass)");
  rowan_test_refuse ("(;GM[2];B[dd])", "Othello");
  rowan_test_refuse ("(;GM[40];B[dd])", "GM[40]");
  rowan_test_refuse ("(;SZ[large];B[dd])", "“large” is not the size");
  rowan_test_refuse ("(;SZ[9]AB[pp];W[aa])", "set-up stone is off the board");
  rowan_test_refuse ("(;B[ba];W[aa];B[bb];W[ab];B[ac];W[pp];B[aa];W[qq])", "Move 7 (a19)");
  rowan_test_refuse ("[Rowan Game]\nRules=renju\nOpening=swap2\n", "Line 3: Swap2 is for Gomoku");
  rowan_test_refuse ("(;GM[1]KM[6.5];B[dd])", "Go");
  rowan_test_refuse ("(;HA[2]AB[dd][pp];W[aa])", "Go");
  rowan_test_refuse ("(;GM[4];B[hh];W[hh];B[aa])", "Move 2 (h8): Cell h8 is already occupied");
  rowan_test_refuse ("(;RU[0];B[hh];B[ii])", "Move 2 (i7): Black moves out of turn");
  rowan_test_refuse ("(;SZ[30];B[hh])", "from 3 to 26");
  rowan_test_refuse ("\n(;SZ[15]\n;B[h])", "Line 3: “h” is not a move");
  rowan_test_refuse ("{[C6][a][b][][][];B(J,10);W(K);W(L,3)}", "Move 2");
  rowan_test_refuse ("h8 i9 oops j10", "Move 3 (oops)");
  rowan_test_refuse ("44444445", "Move 7");
  rowan_test_refuse ("4483", "Move 3 (8)");
  rowan_test_refuse ("4403", "Move 3 (0)");
}

/* @expected is the number of stones, the first and the last cell, and the result. */
static void
check_outside_file (const char *folder, const char *name, const RowanRules *rules, char **expected)
{
  g_autofree char *relative = g_build_filename (folder, name, NULL);
  g_autofree char *path = rowan_test_data_path (relative);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);
  g_autoptr (RowanSavedGame) game = rowan_formats_read (bytes, NULL, rules, NULL);
  g_autoptr (RowanSavedGame) copy = NULL;
  g_autoptr (GBytes) saved = NULL;
  RowanPosition end;

  g_test_message ("%s", name);
  g_assert_nonnull (game);
  rowan_record_get_position (game->record, game->cursor, &end);
  g_assert_cmpint (end.n_stones, ==, g_ascii_strtoll (expected[0], NULL, 10));
  g_assert_cmpstr (
      rowan_move_name (
          rowan_record_get_node (game->record, rowan_test_node (game, "")->first_child)->move)
          .text,
      ==, expected[1]);
  g_assert_cmpstr (rowan_cell_name (end.last_stone).text, ==, expected[2]);
  g_assert_cmpstr (end.foul != ROWAN_FOUL_NONE ? "forbidden" : rowan_outcome_get_id (end.outcome),
                   ==, expected[3]);

  saved = rowan_keyfile_write (game);
  copy = rowan_keyfile_parse (saved, NULL);
  rowan_test_assert_same_game (game, copy);
}

static void
test_outside_gomoku (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("gomoku/games/expected.tsv");

  for (int i = 1; lines != NULL && lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);
      RowanRules rules;
      RowanGame game;

      g_assert_true (rowan_game_parse (fields[6], &game, NULL));
      rules = rowan_rules_for_game (game);
      rules.columns = rules.rows = (int) g_ascii_strtoll (fields[1], NULL, 10);
      check_outside_file ("gomoku/games", fields[0], &rules, fields + 2);
    }
}

static void
test_outside_connect6 (void)
{
  g_auto (GStrv) lines = rowan_test_data_lines ("connect6/games/expected.tsv");

  for (int i = 0; lines != NULL && lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);

      check_outside_file ("connect6/games", fields[0], NULL, fields + 1);
    }
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/import/sgf", test_sgf);
  g_test_add_func ("/import/other-samples", test_other_samples);
  g_test_add_func ("/import/guesses", test_guesses);
  g_test_add_func ("/import/collection", test_collection);
  g_test_add_func ("/import/one-game-or-several", test_one_game_or_several);
  g_test_add_func ("/import/stated-results", test_stated_results);
  g_test_add_func ("/import/given-rules", test_given_rules);
  g_test_add_func ("/import/oddities", test_oddities);
  g_test_add_func ("/import/refusals", test_refusals);
  g_test_add_func ("/import/outside/gomoku", test_outside_gomoku);
  g_test_add_func ("/import/outside/connect6", test_outside_connect6);
  return g_test_run ();
}
