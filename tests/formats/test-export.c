/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rowan-test-games.h"

static char *
write_as (const RowanSavedGame *game, RowanFormat format, const char *expected_loss)
{
  g_autofree char *left_out = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rowan_formats_write (game, format, &left_out, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (left_out, ==, expected_loss);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_sgf_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 400; i++)
    {
      g_autoptr (RowanSavedGame) game = rowan_test_random_game (rand, FALSE);
      g_autofree char *text = write_as (game, ROWAN_FORMAT_SGF, NULL);
      g_autoptr (RowanSavedGame) copy = rowan_test_read (text);

      rowan_test_assert_warning (copy, NULL);
      rowan_test_assert_same_game (game, copy);
    }
}

static void
test_what_is_left_out (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read (
      "[Rowan Game]\nRules=renju\nFirstPlayer=Ada\nSecondLevel=2\nMine=1\nMoves=h8 i9 pass a1\n"
      "Comment=x\nResigned 4=first\n[Variation 1]\nMoves=a15\n");
  g_autofree char *sgf = write_as (game, ROWAN_FORMAT_SGF,
                                   "Left out: the computer’s level, other details of the game");
  g_autofree char *psq = write_as (
      game, ROWAN_FORMAT_PSQ,
      "Left out: the moves from the first pass on, variations, comments, the computer’s level, "
      "a resignation, a loss on time or an agreed draw, other details of the game");
  g_autofree char *moves = write_as (
      game, ROWAN_FORMAT_MOVES,
      "Left out: the rules, variations, comments, the players’ names, the computer’s level, "
      "a resignation, a loss on time or an agreed draw, other details of the game");

  g_assert_true (g_str_has_suffix (
      sgf, "SZ[15]RU[renju]PB[Ada]RE[W+R]C[x]\n(;B[hh];W[ig];B[tt];W[ao])\n(;B[aa]))\n"));
  g_assert_cmpstr (
      psq, ==, "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nAda\r\nhomo-2\r\n-1\r\n0,Renju\r\n");
  g_assert_cmpstr (moves, ==, "h8 i9 pass a1\n");
}

static void
test_sgf_keeps_what_it_reads (void)
{
  static const char *const properties[] = {
    "RU[Soosyrv-8]", "BR[1d]", "WR[2k]",      "BT[Reds]", "WT[Blues]",
    "AN[Ann]",       "US[Bo]", "ON[Kagetsu]", "RE[W+F]",  "DT[2024-01-02]DATE[2024.01.02 noon]"
  };
  g_autoptr (RowanSavedGame) game =
      rowan_test_read ("(;RU[Soosyrv-8]BR[1d]WR[2k]BT[Reds]WT[Blues]AN[Ann]US[Bo]ON[Kagetsu]RE[W+F]"
                       "DT[2024.01.02 noon]"
                       "KM[0]XY[1];B[hh]LB[aa:1]TR[bb]XY[2](;W[aa])(;W[bb]BM[1]))");
  g_autofree char *saved = write_as (game, ROWAN_FORMAT_KEYFILE, NULL);
  g_autoptr (RowanSavedGame) reopened = rowan_test_read (saved);
  g_autofree char *sgf = write_as (reopened, ROWAN_FORMAT_SGF, NULL);
  g_autoptr (RowanSavedGame) copy = rowan_test_read (sgf);

  g_assert_cmpuint (game->warnings->len, ==, 1);
  rowan_test_assert_warning (game, "Not kept: the property XY, the property BM\n");
  rowan_test_assert_same_game (game, copy);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_assert_nonnull (strstr (sgf, properties[i]));
}

static void
test_psq_round_trip (void)
{
  g_autofree char *sample = rowan_test_sample_text ("standard.psq");
  g_autoptr (RowanSavedGame) game = rowan_test_read (sample);
  g_autofree char *text = write_as (game, ROWAN_FORMAT_PSQ, NULL);
  g_autoptr (RowanSavedGame) copy = rowan_test_read (text);

  rowan_test_assert_same_game (game, copy);
}

static void
test_set_up_is_not_dropped (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read ("(;AB[aa];W[bb])");
  g_autofree char *left_out = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (rowan_formats_write (game, ROWAN_FORMAT_MOVES, &left_out, &error));
  g_assert_error (error, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_CANNOT_HOLD);
}

static void
test_clipboard (void)
{
  g_autoptr (RowanSavedGame) plain = rowan_test_read ("4453");
  g_autoptr (RowanSavedGame) renju = rowan_test_read ("(;RU[renju];B[hh])");
  g_autofree char *plain_text = rowan_formats_write_text (plain);
  g_autofree char *renju_text = rowan_formats_write_text (renju);
  g_autoptr (RowanSavedGame) pasted = rowan_test_read (renju_text);

  g_autoptr (RowanSavedGame) named = rowan_test_read ("(;RU[gomoku]PB[Ann]RE[B+R];B[hh])");
  g_autofree char *named_text = rowan_formats_write_text (named);
  g_autoptr (RowanSavedGame) named_pasted = rowan_test_read (named_text);

  rowan_test_assert_same_game (named, named_pasted);
  g_assert_cmpstr (plain_text, ==, "d1 d2 e1 c1");
  rowan_test_assert_same_game (renju, pasted);
}

/* The first player took White, so that is their colour for those who know no seats. */
static void
test_swap2_by_colour (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read (
      "[Rowan Game]\nRules=gomoku\nOpening=swap2\nFirstPlayer=Ann\nSecondPlayer=Bo\nResult=draw\n"
      "Moves=h8 h9 j10 two g7 i7 white i9\nComment i7=Stone\nComment white=Choice\n"
      "[Variation 1]\nAfter=j10\nMoves=white a1\n");
  g_autofree char *left_out = NULL;
  g_autoptr (GBytes) sgf = rowan_formats_write (game, ROWAN_FORMAT_SGF, &left_out, NULL);
  g_autoptr (RowanSavedGame) copy = rowan_formats_read (sgf, NULL, NULL, NULL);
  const char *result = rowan_record_get_info (copy->record, ROWAN_INFO_RESULT);

  g_assert_cmpstr (left_out, ==, "Left out: the opening rule with its swaps and offers");
  rowan_test_assert_moves (copy, "h8 h9 j10 g7 i7 i9");
  rowan_test_find (copy, "h8 h9 j10 a1");
  g_assert_cmpstr (rowan_test_node (copy, "h8 h9 j10 g7 i7")->comment, ==, "Stone\nChoice");
  g_assert_cmpstr (rowan_record_get_player (copy->record, ROWAN_SIDE_FIRST)->name, ==, "Bo");
  g_assert_cmpstr (rowan_record_get_player (copy->record, ROWAN_SIDE_SECOND)->name, ==, "Ann");
  g_assert_cmpstr (result, ==, "draw");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/export/sgf-round-trip", test_sgf_round_trip);
  g_test_add_func ("/export/what-is-left-out", test_what_is_left_out);
  g_test_add_func ("/export/sgf-keeps-what-it-reads", test_sgf_keeps_what_it_reads);
  g_test_add_func ("/export/psq-round-trip", test_psq_round_trip);
  g_test_add_func ("/export/set-up-is-not-dropped", test_set_up_is_not_dropped);
  g_test_add_func ("/export/clipboard", test_clipboard);
  g_test_add_func ("/export/swap2-by-colour", test_swap2_by_colour);
  return g_test_run ();
}
