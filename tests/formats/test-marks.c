/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/text/rowan-encoding.h"
#include "rowan-test-games.h"

static RowanMark
get_mark (const RowanSavedGame *game, const char *moves, const char *cell)
{
  return rowan_marks_get (rowan_test_node (game, moves)->marks, rowan_test_cell (cell));
}

static RowanSavedGame *
read_in (GBytes *bytes, const char *encoding)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RowanCollection) collection = rowan_collection_new_full (bytes, NULL, encoding, NULL);
  RowanSavedGame *game = rowan_collection_read (collection, 0, NULL, NULL, &error);

  g_assert_no_error (error);
  return game;
}

static GBytes *
write_as (const RowanSavedGame *game, RowanFormat format, const char *expected_loss)
{
  g_autofree char *left_out = NULL;
  g_autoptr (GError) error = NULL;
  GBytes *bytes = rowan_formats_write (game, format, &left_out, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (left_out, ==, expected_loss);
  return bytes;
}

static void
test_sgf (void)
{
  g_autoptr (RowanSavedGame) game =
      rowan_test_read ("(;RU[renju]LB[hh:1\\:0];LB[hg: "
                       "a]TR[hg][aa:bb]B[hh]SQ[cc]CR[dd]MA[ee]LB[zz:off]LB[hg]AR[aa:bb]"
                       "(;W[hg])(;W[ig]LB[ii:b]))");

  g_assert_cmpstr (get_mark (game, "", "h8").label, ==, "1:0");
  g_assert_cmpstr (rowan_record_get_label (game->record, rowan_test_find (game, "h8 h9")), ==,
                   " a");
  g_assert_cmpint (get_mark (game, "h8", "h9").shape, ==, ROWAN_SHAPE_TRIANGLE);
  g_assert_cmpint (get_mark (game, "h8", "b14").shape, ==, ROWAN_SHAPE_TRIANGLE);
  g_assert_cmpint (get_mark (game, "h8", "c13").shape, ==, ROWAN_SHAPE_SQUARE);
  g_assert_cmpint (get_mark (game, "h8", "d12").shape, ==, ROWAN_SHAPE_CIRCLE);
  g_assert_cmpint (get_mark (game, "h8", "e11").shape, ==, ROWAN_SHAPE_CROSS);
  g_assert_cmpuint (rowan_test_node (game, "h8")->marks->n_items, ==, 8);
  g_assert_cmpstr (get_mark (game, "h8 i9", "i7").label, ==, "b");
  rowan_test_assert_warning (game, "after move 1 is off the board");
  rowan_test_assert_warning (game, "Not kept: the property LB, the property AR");
}

static void
test_sample (void)
{
  g_autoptr (GBytes) sample = rowan_test_sample ("marks-2.rowan");
  g_autoptr (RowanSavedGame) game = read_in (sample, NULL);
  g_autoptr (GBytes) saved = write_as (game, ROWAN_FORMAT_KEYFILE, NULL);

  rowan_test_assert_warning (game, NULL);
  g_assert_cmpstr (get_mark (game, "h8", "h9").label, ==, "直止");
  g_assert_cmpstr (get_mark (game, "h8 i9", "j10").label, ==, "say \"a\"");
  g_assert_cmpint (get_mark (game, "h8 i9", "j10").shape, ==, ROWAN_SHAPE_SQUARE);
  g_assert_cmpstr (rowan_encoding_get_for_renlib (game->record), ==, "GBK");
  g_assert_true (g_bytes_equal (sample, saved));
}

static void
test_typed (void)
{
  static const char *const slips[] = { "triangle", "a1",      "a1 b2 cross",
                                       "z9 cross", "a1 star", "a1 \"b" };
  g_autoptr (RowanSavedGame) game =
      rowan_test_read ("[Rowan Game]\nRules=gomoku\nMoves=h8\nmarks H8 = A1\u00a0Cross, "
                       "b2\"x\"\nMarks 2 i9=a1 cross\n");

  g_assert_cmpint (get_mark (game, "h8", "a1").shape, ==, ROWAN_SHAPE_CROSS);
  g_assert_cmpstr (get_mark (game, "h8", "b2").label, ==, "x");
  rowan_test_assert_warning (game, "The marks on line 5 are left out");
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autofree char *text =
          g_strconcat ("[Rowan Game]\nRules=gomoku\nMoves=h8\nMarks=", slips[i], NULL);
      g_autoptr (RowanSavedGame) slip = rowan_test_read (text);

      rowan_test_assert_warning (slip, "Some marks on line 4 are left out");
    }
}

static void
assert_hold_each_other (const RowanSavedGame *a, const RowanSavedGame *b)
{
  g_assert_true (rowan_record_holds (a->record, b->record));
  g_assert_true (rowan_record_holds (b->record, a->record));
}

static void
test_renlib (void)
{
  static const char expected[] = "\xffRenLib\xff\3\4\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
                                 "\0\x08"
                                 "A\bB\r\nC\0\0"
                                 "\x78\0"
                                 "\x01\xc3\0\1"
                                 "x\0"
                                 "\x68\xc9\0\1"
                                 "c\0"
                                 "\xd6\xb1\0\0"
                                 "\0\0"
                                 "\xef\x43\0\1"
                                 "y\0";
  g_autoptr (RowanSavedGame) game =
      rowan_test_read ("(;RU[renju]C[A\nB\nC];B[hh]LB[hg:直][aa:x](;W[hg]C[c])(;W[tt]LB[oo:y]))");
  g_autoptr (RowanSavedGame) copy = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) again = NULL;

  rowan_encoding_set_for_renlib (game->record, "GBK");
  bytes = write_as (game, ROWAN_FORMAT_RENLIB, NULL);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), expected,
                   sizeof expected - 1);

  copy = read_in (bytes, "GBK");
  assert_hold_each_other (game, copy);
  again = write_as (copy, ROWAN_FORMAT_RENLIB, NULL);
  g_assert_true (g_bytes_equal (bytes, again));
}

/* A side line goes on after a stone that Renju forbids. */
static void
test_renlib_of_gomoku (void)
{
  g_autoptr (RowanSavedGame) game =
      rowan_test_read ("(;RU[gomoku];B[hh](;W[aa])(;W[ab];B[gh];W[ca];B[ig];W[ea];B[if];W[ga];B[ih]"
                       ";W[ka]LB[a1:x]))");
  g_autoptr (GBytes) bytes = write_as (game, ROWAN_FORMAT_RENLIB, "Left out: the rules");
  g_autoptr (RowanSavedGame) copy = read_in (bytes, NULL);

  assert_hold_each_other (game, copy);
}

static void
assert_no_renlib (const RowanSavedGame *game, const char *cause)
{
  g_autofree char *left_out = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (rowan_formats_write (game, ROWAN_FORMAT_RENLIB, &left_out, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_renlib_losses (void)
{
  g_autoptr (RowanSavedGame) game = rowan_test_read ("(;RU[gomoku]PB[Ann];B[aa]TR[bb]LB[cc:Я直!])");
  g_autoptr (RowanSavedGame) large = rowan_test_read ("(;SZ[19];B[aa])");
  g_autoptr (RowanSavedGame) set_up = rowan_test_read ("(;AB[bb];W[aa])");
  g_autoptr (RowanSavedGame) copy = NULL;
  g_autoptr (GBytes) bytes = NULL;

  rowan_encoding_set_for_renlib (game->record, "CP1251");
  bytes = write_as (game, ROWAN_FORMAT_RENLIB,
                    "Left out: the rules, triangles and other marks, characters that the encoding "
                    "lacks, the players’ names");
  copy = read_in (bytes, "CP1251");
  g_assert_cmpstr (get_mark (copy, "a15", "c13").label, ==, "Я?!");

  assert_no_renlib (large, "15 × 15");
  assert_no_renlib (set_up, "set-up stones");
  rowan_encoding_set_for_renlib (game->record, "UTF-16");
  assert_no_renlib (game, "text in UTF-16");
}

static void
check_book (const char *name, guint n_moves, guint n_labels)
{
  static const RowanFormat formats[] = { ROWAN_FORMAT_KEYFILE, ROWAN_FORMAT_SGF,
                                         ROWAN_FORMAT_RENLIB };
  g_autofree char *path = g_build_filename (g_getenv ("ROWAN_TEST_DATA"), "renju", name, NULL);
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) original = g_mapped_file_get_bytes (file);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (RowanSavedGame) book = rowan_formats_read (original, NULL, NULL, NULL);
  g_autoptr (RowanSavedGame) copy = rowan_saved_game_new (rowan_record_copy (book->record));
  guint n_found = 0;

  for (RowanNodeId id = ROWAN_ROOT; id != ROWAN_NO_NODE;
       id = rowan_record_walk (book->record, id, ROWAN_ROOT))
    n_found += rowan_marks_count (rowan_record_get_node (book->record, id)->marks);
  g_assert_cmpuint (rowan_record_count_moves (book->record), ==, n_moves);
  g_assert_cmpuint (n_found, ==, n_labels);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *left_out = NULL;

      g_clear_pointer (&bytes, g_bytes_unref);
      bytes = rowan_formats_write (copy, formats[i], &left_out, NULL);
      rowan_saved_game_free (copy);
      copy = rowan_formats_read (bytes, NULL, rowan_record_get_rules (book->record), NULL);
      assert_hold_each_other (book, copy);
    }

  g_assert_true (!g_str_has_suffix (name, ".lib") || g_bytes_equal (bytes, original));
}

static void
test_books (void)
{
  if (g_getenv ("ROWAN_TEST_DATA") == NULL)
    {
      g_test_skip ("ROWAN_TEST_DATA is not set");
      return;
    }

  check_book ("120317.lib", 5679, 5548);
  check_book ("labelled-book.sgf", 15538, 8206);
  if (g_test_slow ())
    check_book ("101017.lib", 399524, 399389);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/marks/sgf", test_sgf);
  g_test_add_func ("/marks/sample", test_sample);
  g_test_add_func ("/marks/typed", test_typed);
  g_test_add_func ("/marks/renlib", test_renlib);
  g_test_add_func ("/marks/renlib-of-gomoku", test_renlib_of_gomoku);
  g_test_add_func ("/marks/renlib-losses", test_renlib_losses);
  g_test_add_func ("/marks/books", test_books);
  return g_test_run ();
}
