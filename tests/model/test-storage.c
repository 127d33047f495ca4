/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rowan-test-table.h"
#include "model/storage/rowan-file.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static char *
path_in_home (const char *name)
{
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static GFile *
file_in_home (const char *name)
{
  g_autofree char *path = path_in_home (name);

  return g_file_new_for_path (path);
}

static gboolean
write_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return rowan_file_write (file, bytes, NULL, NULL, error);
}

static void
assert_holds (GFile *file, const char *part)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, part));
}

static gboolean
save (RowanTestTable *table, GFile *file, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  rowan_document_save_async (table->document, file, rowan_test_keep_result, &result);
  return rowan_document_save_finish (table->document, rowan_test_await (&result), error);
}

/* A limit on the size of files fails a write halfway, as a full disk does, and needs no root. */
static void
test_failed_write_keeps_the_old_file (void)
{
  g_autoptr (GFile) file = file_in_home ("game.rowan");
  g_autofree char *large = g_strnfill (1 << 20, 'x');
  g_autoptr (GError) error = NULL;
  struct rlimit old;

  g_assert_true (write_text (file, "old game", NULL));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &old);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, old.rlim_max });
  write_text (file, large, &error);
  setrlimit (RLIMIT_FSIZE, &old);

  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, ==, "File too large");
  assert_holds (file, "old game");
}

static void
test_links_and_modes (void)
{
  g_autoptr (GFile) file = file_in_home ("game.rowan");
  g_autoptr (GFile) link = file_in_home ("link.rowan");
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  g_assert_true (g_file_make_symbolic_link (link, "game.rowan", NULL, NULL));
  g_assert_true (write_text (link, "first", NULL));
  g_chmod (g_file_peek_path (file), 0600);
  g_assert_true (write_text (link, "second", NULL));

  assert_holds (file, "second");
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_stat (g_file_peek_path (file), &status);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);

  g_chmod (g_file_peek_path (file), 0400);
  g_assert_false (write_text (file, "third", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_holds (file, "second");
}

static void
test_endless_file_is_refused (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;

  g_assert_null (rowan_document_state_read (file, &error));
  g_assert_error (error, ROWAN_ERROR, ROWAN_ERROR_TOO_LARGE);
}

static void
test_only_the_written_revision_is_saved (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  g_autoptr (GFile) file = file_in_home ("game.rowan");
  g_autoptr (GAsyncResult) first = NULL;

  g_assert_true (rowan_document_is_untouched (table.document));
  rowan_test_table_play (&table, "h8");
  rowan_document_save_async (table.document, file, rowan_test_keep_result, &first);
  rowan_test_table_play (&table, "h9");
  g_assert_true (rowan_document_save_finish (table.document, rowan_test_await (&first), NULL));
  g_assert_true (rowan_document_needs_keeping (table.document));

  /* Two saves in a row must not take each other for another program. */
  rowan_document_save_async (table.document, NULL, NULL, NULL);
  rowan_test_table_play (&table, "h10");
  g_assert_true (save (&table, NULL, NULL));
  assert_holds (file, "h8 h9 h10");

  rowan_match_undo (table.match);
  g_assert_false (rowan_document_is_modified (table.document));
}

static void
test_late_save_does_not_claim_the_next_game (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  g_autoptr (GFile) file = file_in_home ("game.rowan");
  g_autoptr (GAsyncResult) result = NULL;

  rowan_test_table_play (&table, "h8");
  rowan_document_save_async (table.document, file, rowan_test_keep_result, &result);
  rowan_game_model_take_record (
      table.model, rowan_record_new (rowan_game_model_get_rules (table.model)), ROWAN_ROOT);
  rowan_test_await (&result);

  assert_holds (file, "h8");
  g_assert_null (rowan_document_get_file (table.document));
}

/* The time is set by hand, because some file systems keep it only to the tick. */
static void
change_behind_our_back (GFile *file)
{
  g_assert_true (write_text (file, "[Rowan Game]\nVersion=1\nRules=gomoku\nMoves=o15\n", NULL));
  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
}

static void
test_changed_file_is_not_overwritten (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  g_autoptr (GFile) file = file_in_home ("game.rowan");
  g_autoptr (GError) error = NULL;

  g_assert_true (save (&table, file, NULL));
  change_behind_our_back (file);
  rowan_test_table_play (&table, "h8");

  g_assert_false (save (&table, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds (file, "o15");
  g_assert_true (save (&table, file, NULL));
  assert_holds (file, "h8");
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/file/failed-write-keeps-the-old-file", test_failed_write_keeps_the_old_file);
  g_test_add_func ("/file/links-and-modes", test_links_and_modes);
  g_test_add_func ("/file/endless-file-is-refused", test_endless_file_is_refused);
  g_test_add_func ("/document/only-the-written-revision-is-saved",
                   test_only_the_written_revision_is_saved);
  g_test_add_func ("/document/late-save-does-not-claim-the-next-game",
                   test_late_save_does_not_claim_the_next_game);
  g_test_add_func ("/document/changed-file-is-not-overwritten",
                   test_changed_file_is_not_overwritten);
  return g_test_run ();
}
