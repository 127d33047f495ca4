/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files that are oddly encoded, cut short or too large. */

#include "formats/text/rowan-notation.h"
#include "rowan-test-games.h"

#include <string.h>

static const char *const text_samples[] = { "version-1.rowan", "renju.sgf", "standard.psq",
                                            "contest.txt", "moves.txt" };

static GBytes *
encode (const char *text, const char *charset)
{
  gsize size = 0;
  char *data = g_convert (text, -1, charset, "UTF-8", NULL, &size, NULL);

  g_assert_nonnull (data);
  return g_bytes_new_take (data, size);
}

static void
check_encoded (const char *text, const char *start, const char *line_end, const char *charset)
{
  g_autofree char *marked = g_strconcat ("\ufeff", text, NULL);
  g_autoptr (RowanSavedGame) clean = rowan_test_read (marked);
  g_autoptr (GString) changed = g_string_new (start);
  g_autoptr (RowanSavedGame) game = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (RowanCollection) collection = NULL;
  gboolean is_stated = g_str_has_prefix (text, "(;CA[");

  g_string_replace (g_string_append (changed, text), "\n", line_end, 0);
  bytes = encode (changed->str, charset);
  collection = rowan_collection_new_full (bytes, NULL, is_stated ? NULL : charset, &error);
  g_assert_no_error (error);
  game = rowan_collection_read (collection, 0, NULL, NULL, &error);
  g_assert_no_error (error);
  rowan_test_assert_same_game (clean, game);
  g_assert_cmpuint (game->warnings->len, ==, clean->warnings->len);
}

static void
test_unicode (void)
{
  static const char *const charsets[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (text_samples); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (charsets); j++)
      {
        g_autofree char *text = rowan_test_sample_text (text_samples[i]);

        check_encoded (text, "\ufeff", "\r\n", charsets[j]);
        check_encoded (text, "", "\r", charsets[j]);
        check_encoded (text, "\ufeff", "\n", j == 0 ? "UTF-32LE" : "UTF-32BE");
        check_encoded (text, "\ufeffSunday’s game (round 2)\n\n", " \n\n", charsets[j]);
      }
}

static void
test_legacy_encodings (void)
{
  g_autofree char *sgf = rowan_test_sample_text ("renju.sgf");
  g_autofree char *psq = rowan_test_sample_text ("standard.psq");
  g_autofree char *c6 = rowan_test_sample_text ("contest.txt");

  check_encoded ("[Rowan Game]\nRules=renju\nFirstPlayer=„Müße“ €\nMoves=h8\nComment=café", "",
                 "\r\n", "WINDOWS-1252");
  check_encoded (sgf, "", "\r\n", "WINDOWS-1252");
  check_encoded (psq, "", "\r\n", "WINDOWS-1252");
  check_encoded (c6, "", "\r\n", "GB2312");
  check_encoded ("(;GM[4]CA[UTF-8]PB[浙江五子棋];B[hh])", "", "\n", "GB2312");
  check_encoded ("(;CA[windows-1251]PB[Иван];B[hh])", "", "\n", "WINDOWS-1251");

  /* The second bytes of these are "]" and "\". */
  check_encoded ("(;CA[gbk];B[hh]C[乚乗])", "", "\n", "GBK");
  check_encoded ("(;CA[Shift_JIS];B[hh]C[表])", "", "\n", "SHIFT_JIS");
}

/* Without their encoding the moves are still read, and nothing is guessed. */
static void
test_misfits (void)
{
  static const char *const cases[][3] = {
    { "(;PB[乚]PW[乗]C[乚乗 乚];B[hh]C[乗];W[hg])", "GBK", "h8 h9" },
    { "(;CA[gb2312];B[hh]C[乚乗];W[hg])", "GBK", "h8 h9" },
    { "(;CA[UTF-8]PB[表];B[hh]PW[Иван];W[hg])", "SHIFT_JIS", "h8 h9" },
    { "{[C5][乚乚][乚];B(H,8);W(H,9)}", "GBK", "h8 h9" },
    { "[Rowan Game]\nRules=renju\nFirstPlayer=Müße\nMoves=h8", "CP1252", "h8" },
    { "\ufeff[Rowan Game]\nRules=renju\nMoves=h8\n", "UTF-16LE" },
    { "4453", "UTF-16LE" },
    { "h8 i9", "UTF-16BE" },
    { "(;B[hh])", "UTF-16" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = encode (cases[i][0], cases[i][1]);
      g_autoptr (GError) error = NULL;
      g_autoptr (RowanCollection) collection = rowan_collection_new (bytes, NULL, NULL);
      g_autoptr (RowanSavedGame) game = rowan_formats_read (bytes, "a.rowan", NULL, &error);

      if (cases[i][2] == NULL)
        {
          g_assert_error (error, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_ENCODING);
          g_assert_nonnull (
              strstr (error->message, "not UTF-8; choose another encoding with --encoding"));
          continue;
        }

      g_assert_no_error (error);
      rowan_test_assert_moves (game, cases[i][2]);
      rowan_test_assert_warning (game, i == 1 ? "not gb2312" : "not UTF-8");
      g_assert_true (game->has_misfits);
      g_assert_false (rowan_collection_is_native (collection));
    }
}

static char *
dup_main_line (const RowanSavedGame *game)
{
  g_autofree char *moves = rowan_notation_write (game->record, ROWAN_ROOT,
                                                 rowan_record_find_end (game->record, ROWAN_ROOT));

  return g_strconcat (moves, *moves != '\0' ? " " : "", NULL);
}

/* Only the last line break may go unnoticed, since nothing is lost with it. */
static void
check_cuts (const char *name, gboolean must_notice)
{
  g_autoptr (GBytes) whole = rowan_test_sample (name);
  g_autoptr (RowanSavedGame) clean = rowan_formats_read (whole, name, NULL, NULL);
  g_autofree char *all_moves = dup_main_line (clean);
  const char *data = g_bytes_get_data (whole, NULL);

  for (gsize size = 0;
       size < g_bytes_get_size (whole) - (data[g_bytes_get_size (whole) - 1] == '\n'); size++)
    {
      g_autoptr (GBytes) cut = g_bytes_new (data, size);
      g_autoptr (GError) error = NULL;
      g_autoptr (RowanSavedGame) game = rowan_formats_read (cut, name, NULL, &error);
      g_autofree char *moves = game != NULL ? dup_main_line (game) : NULL;

      g_assert_true ((game == NULL) == (error != NULL));
      if (game == NULL)
        continue;

      g_assert_true (g_str_has_prefix (all_moves, moves));
      if (must_notice)
        rowan_test_assert_warning (game, "cut short");
    }
}

static void
test_cuts (void)
{
  check_cuts ("version-1.rowan", TRUE);
  check_cuts ("version-2.rowan", TRUE);
  check_cuts ("league.rif", TRUE);
  check_cuts ("renju.sgf", TRUE);
  check_cuts ("contest.txt", TRUE);
  check_cuts ("three.pos", TRUE);
  check_cuts ("standard.psq", FALSE);
  check_cuts ("yixin.sav", FALSE);
  check_cuts ("tree.lib", FALSE);
}

static void
refuse_repeated (const char *start, const char *piece, int times, const char *cause)
{
  g_autoptr (GString) text = g_string_new (start);

  while (times-- > 0)
    g_string_append (text, piece);
  rowan_test_refuse (text->str, cause);
}

static void
test_limits (void)
{
  const char *sixteen = "aaaaaaaaaaaaaaaa";
  gsize too_many = ROWAN_MAX_FILE_BYTES + 1;
  g_autoptr (GBytes) large = g_bytes_new_take (g_malloc0 (too_many), too_many);
  g_autoptr (GError) error = NULL;

  g_assert_null (rowan_formats_read (large, NULL, NULL, &error));
  g_assert_nonnull (strstr (error->message, "256 MiB"));
  refuse_repeated ("[Rowan Game]\nRules=renju\nFirstPlayer=", "a", 10001,
                   "Line 3: A name is longer than the limit of 10,000 bytes");
  refuse_repeated ("Piskvorky 15x15\n8,8,0\n", "a", 10001, "10,000 bytes");
  refuse_repeated ("(;", "AB[aa:zz]", 1000, "set-up stones");
  refuse_repeated ("", sixteen, 100000, "not a game");
  refuse_repeated ("(;B[aa]", sixteen, 100000, "not a property");
  refuse_repeated ("[Rowan Game]\nRules=renju\nMoves=", sixteen, 100000, "not a move");
  refuse_repeated ("[Rowan Game]\nRules=renju\n[", sixteen, 100000, "Line 3");
  refuse_repeated ("[Rowan Game]\nRules=", sixteen, 100000, "no rules named");
}

/* Every pair of first two stones on the largest board is more than a record holds. */
static GString *
write_wide_tree (int n_nodes)
{
  GString *text = g_string_new ("[Rowan Game]\nRules=gomoku\nColumns=26\nRows=26\nMoves=a1 b1\n");

  n_nodes -= 2;
  for (int i = 1, number = 1; n_nodes > 0; i++)
    {
      int parent = number;

      g_string_append_printf (text, "[Variation %d]\nMoves=%s", number++,
                              rowan_cell_name (rowan_cell (i % 26, i / 26)).text);
      n_nodes--;
      for (int j = 0; j < ROWAN_MAX_CELLS && n_nodes > 0; j += j + 1 == i ? 2 : 1, n_nodes--)
        g_string_append_printf (text, "\n[Variation %d]\nVariation=%d\nAfter=1\nMoves=%s", number++,
                                parent, rowan_cell_name (rowan_cell (j % 26, j / 26)).text);
      g_string_append_c (text, '\n');
    }

  return text;
}

/* What the first release could read stays at version 1. */
static void
check_version (int n_nodes, const char *start)
{
  g_autoptr (GString) text = write_wide_tree (n_nodes);
  g_autoptr (RowanSavedGame) game = rowan_test_read (text->str);
  g_autofree char *left_out = NULL;
  g_autoptr (GBytes) saved = rowan_formats_write (game, ROWAN_FORMAT_KEYFILE, &left_out, NULL);
  g_autoptr (RowanSavedGame) copy = rowan_formats_read (saved, NULL, NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (saved, NULL), strlen (start), start, strlen (start));
  g_assert_cmpuint (rowan_record_count_moves (copy->record), ==, n_nodes);
  rowan_test_assert_same_game (game, copy);
}

static void
test_most_nodes (void)
{
  check_version (200000, "[Rowan Game]\nVersion=1\n");
  check_version (200001, "[Rowan Game]\nVersion=2\n");
  refuse_repeated ("", "(;B[aa]", 6000000, "5,000,000");
  refuse_repeated ("(;B[aa]", "((((((((((", 600000, "5,000,000");
  refuse_repeated ("", "4444444444", 600000, "5,000,000");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/rough-files/unicode", test_unicode);
  g_test_add_func ("/rough-files/legacy-encodings", test_legacy_encodings);
  g_test_add_func ("/rough-files/misfits", test_misfits);
  g_test_add_func ("/rough-files/cuts", test_cuts);
  g_test_add_func ("/rough-files/limits", test_limits);
  if (g_test_slow ())
    g_test_add_func ("/rough-files/most-nodes", test_most_nodes);
  return g_test_run ();
}
