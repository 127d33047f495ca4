/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games in any format, on their way into a document and out of it. */

#include "model/rowan-test-table.h"
#include "model/storage/rowan-interchange.h"
#include "model/storage/rowan-load-request.h"

#include <string.h>

static RowanLoadResult *
read_source (const RowanLoadRequest *source)
{
  g_autoptr (GAsyncResult) result = NULL;

  rowan_load_request_read_async (source, rowan_test_keep_result, &result);
  return rowan_load_request_read_finish (rowan_test_await (&result));
}

static RowanLoadResult *
read_text (const char *text, RowanLoadRequest source)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  source.text = bytes;
  return read_source (&source);
}

static RowanLoadResult *
read_sample (const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "formats", "samples", name, NULL));

  return read_source (&(RowanLoadRequest){ file });
}

static void
assert_suggests (RowanDocument *document, const char *expected)
{
  g_autofree char *name = rowan_document_suggest_name (document, ".rowan");

  g_assert_cmpstr (name, ==, expected);
}

static void
test_files (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_CONNECT4);
  g_autoptr (RowanLoadResult) own = read_sample ("swap2-1.rowan");
  g_autoptr (RowanLoadResult) foreign = read_sample ("standard.psq");
  g_autoptr (RowanLoadResult) missing = read_sample ("missing.sgf");

  g_assert_error (missing->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_false (own->state->imported);

  rowan_document_load (table.document, foreign->state);
  rowan_test_table_assert_moves (&table, "h8 i9 i7 l5");
  g_assert_false (foreign->has_open_rules);
  g_assert_true (rowan_document_is_imported (table.document));
  g_assert_true (rowan_document_holds_file (table.document, foreign->request->file));
  g_assert_false (rowan_document_holds_file (table.document, own->request->file));
  assert_suggests (table.document, "standard.rowan");

  g_assert_false (rowan_document_is_outdated_by (table.document, foreign->state));
  foreign->state->etag[0]++;
  g_assert_true (rowan_document_is_outdated_by (table.document, foreign->state));
  rowan_test_table_play (&table, "a1");
  g_assert_false (rowan_document_is_outdated_by (table.document, foreign->state));
}

static void
test_pasted_text (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_CONNECT4);
  g_autoptr (RowanLoadResult) reading =
      read_text ("(;DT[14/3/2026];B[hh])", (RowanLoadRequest){ 0 });

  g_assert_true (reading->has_open_rules);
  rowan_document_load (table.document, reading->state);
  g_assert_true (rowan_document_needs_keeping (table.document));
  g_assert_false (rowan_document_is_imported (table.document));
  assert_suggests (table.document, "Gomoku 14-3-2026.rowan");
}

static void
test_collection (void)
{
  const char *text = "(;KM[6.5];B[dd])(;RU[renju]PB[Ann]EV[Cup];B[hh];W[ii])";
  RowanLoadRequest by_renju = { .number = 1, TRUE, rowan_rules_for_game (ROWAN_GAME_RENJU) };
  g_autoptr (RowanLoadResult) any = read_text (text, (RowanLoadRequest){ 0 });
  g_autoptr (RowanLoadResult) go = read_text (text, (RowanLoadRequest){ .number = 1 });
  g_autoptr (RowanLoadResult) named = read_text (text, by_renju);

  /* A spoilt game does not lock up those after it. */
  g_assert_no_error (any->error);
  g_assert_cmpuint (any->request->number, ==, 2);
  g_assert_cmpuint (g_strv_length (any->games), ==, 2);
  g_assert_cmpstr (any->games[1], ==, "Ann – ? · Cup · 2 moves");

  g_assert_null (go->state);
  g_assert_null (go->games);
  g_assert_true (go->has_open_rules);
  g_assert_cmpint (rowan_record_get_rules (named->state->game->record)->game, ==, ROWAN_GAME_RENJU);
}

static void
assert_foreign_extension (const char *name, const char *expected)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  g_assert_cmpstr (rowan_interchange_get_foreign_extension (file), ==, expected);
}

static void
test_export (void)
{
  g_autoptr (RowanLoadResult) reading = read_text ("h8 i9", (RowanLoadRequest){ 0 });
  g_auto (GStrv) extensions = rowan_interchange_list_extensions ();
  g_autofree char *text = rowan_interchange_write_text (reading->state->game);
  g_autofree char *left_out = NULL;
  g_autoptr (GBytes) bytes = rowan_interchange_write (reading->state->game, "txt", &left_out, NULL);

  g_assert_cmpstr (text, ==, "h8 i9");
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "h8 i9\n", 6);
  g_assert_cmpstr (left_out, ==, "Left out: the rules");

  g_assert_true (g_strv_contains ((const char *const *) extensions, "sav"));
  g_assert_cmpstr (rowan_interchange_get_title ("psq"), ==, "Piskvork Game");
  g_assert_null (rowan_interchange_get_title ("pos"));
  assert_foreign_extension ("/a.rowan/b.SGF", "sgf");
  assert_foreign_extension ("/a.sgf/b.rowan", NULL);
  assert_foreign_extension ("/a/b.lib", "lib");
  assert_foreign_extension ("/a/b.pos", NULL);
  assert_foreign_extension ("/a/sgf", NULL);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/sources/files", test_files);
  g_test_add_func ("/sources/pasted-text", test_pasted_text);
  g_test_add_func ("/sources/collection", test_collection);
  g_test_add_func ("/sources/export", test_export);
  return g_test_run ();
}
