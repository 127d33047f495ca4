/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rowan-test-table.h"
#include "model/storage/rowan-draft-file.h"
#include "model/storage/rowan-drafts.h"
#include "model/storage/rowan-file.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#define NEVER_MS 3600000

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
  g_assert_true (rowan_document_needs_saving (table.document));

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

static RowanDrafts *
new_drafts (guint delay_ms)
{
  g_autofree char *folder = path_in_home ("drafts");

  return rowan_drafts_new (folder, delay_ms);
}

static RowanRecovery *
recover (void)
{
  g_autofree char *folder = path_in_home ("drafts");

  return rowan_draft_folder_recover (folder);
}

static gboolean
flush (RowanDrafts *drafts)
{
  g_autoptr (GAsyncResult) result = NULL;

  rowan_drafts_flush_async (drafts, rowan_test_keep_result, &result);
  return rowan_drafts_flush_finish (drafts, rowan_test_await (&result), NULL);
}

static guint
count_drafts (void)
{
  g_autoptr (RowanRecovery) recovery = recover ();

  return recovery->drafts->len;
}

static void
restore_into (RowanTestTable *table)
{
  g_autoptr (RowanRecovery) recovery = recover ();

  g_assert_cmpuint (recovery->drafts->len, ==, 1);
  rowan_document_load (table->document, ((RowanDraft *) recovery->drafts->pdata[0])->stored);
}

static gboolean
has_draft (void)
{
  g_autofree char *folder = path_in_home ("drafts");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  return dir != NULL && g_dir_read_name (dir) != NULL;
}

/* Were the timer put off by each change, this would never end. */
static void
test_changes_do_not_postpone_the_draft (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  g_autoptr (RowanDrafts) drafts = new_drafts (50);

  g_assert_cmpuint (ROWAN_DRAFT_DELAY_MS, <, 3000);
  rowan_drafts_watch (drafts, table.document, NULL);
  while (!has_draft ())
    {
      rowan_test_table_play (&table, "h8");
      rowan_match_undo (table.match);
      g_main_context_iteration (NULL, FALSE);
    }

  g_assert_true (flush (drafts));
  g_assert_cmpuint (count_drafts (), ==, 1);
  rowan_drafts_discard (drafts, table.document);
  g_assert_true (flush (drafts));
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_save_renews_the_draft (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  g_autoptr (RowanDrafts) drafts = new_drafts (NEVER_MS);
  g_autoptr (GFile) file = file_in_home ("saved.rowan");

  rowan_drafts_watch (drafts, table.document, NULL);
  rowan_test_table_play (&table, "h8");
  g_assert_true (save (&table, file, NULL));
  while (!has_draft ())
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (flush (drafts));
}

static void
test_restored_game_keeps_its_file (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  g_auto (RowanTestTable) restored = rowan_test_table_new_friendly (ROWAN_GAME_CONNECT4);
  g_autoptr (RowanDrafts) drafts = new_drafts (NEVER_MS);
  g_autoptr (GFile) file = file_in_home ("café <b> 100%.rowan");

  rowan_drafts_watch (drafts, table.document, NULL);
  g_assert_true (save (&table, file, NULL));
  rowan_test_table_play (&table, "h8 h9");
  rowan_match_undo (table.match);
  g_assert_true (flush (drafts));

  restore_into (&restored);
  rowan_test_table_assert_moves (&restored, "h8");
  g_assert_true (rowan_document_is_modified (restored.document));
  g_assert_cmpuint (rowan_record_get_extras (rowan_game_model_get_record (restored.model))->len, ==,
                    0);
  g_assert_true (save (&restored, NULL, NULL));
  assert_holds (file, "h8 h9");
}

static void
test_clean_draft_yields_to_its_file (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  g_autoptr (RowanDrafts) drafts = new_drafts (NEVER_MS);
  g_autoptr (GFile) file = file_in_home ("game.rowan");

  rowan_drafts_watch (drafts, table.document, NULL);
  rowan_test_table_play (&table, "h8");
  g_assert_true (save (&table, file, NULL));
  g_assert_true (flush (drafts));

  change_behind_our_back (file);
  restore_into (&table);
  rowan_test_table_assert_moves (&table, "o15");

  g_assert_true (g_file_delete (file, NULL, NULL));
  restore_into (&table);
  rowan_test_table_assert_moves (&table, "h8");
  g_assert_true (rowan_document_needs_saving (table.document));
}

static void
test_draft_of_version_1 (void)
{
  const char *sample = g_test_get_filename (G_TEST_DIST, "model", "samples", "draft-1.rowan", NULL);
  g_autoptr (RowanDocumentState) stored = rowan_draft_file_read (sample, NULL);
  g_autoptr (GFile) copy = file_in_home ("copy.rowan");
  g_autofree char *text = NULL;

  g_assert_cmpuint (stored->game->warnings->len, ==, 0);
  g_assert_cmpuint (rowan_record_count_moves (stored->game->record), ==, 4);
  g_assert_cmpuint (rowan_record_get_extras (stored->game->record)->len, ==, 0);
  g_assert_cmpint (rowan_record_get_node (stored->game->record, stored->game->cursor)->depth, ==,
                   2);
  g_assert_cmpint (stored->game->turn_elapsed_ms, ==, 250);
  g_assert_cmpstr (g_file_peek_path (stored->file), ==, "/games/club night.sgf");
  g_assert_cmpstr (stored->etag, ==, "1798168800:123456:123456789");
  g_assert_true (stored->modified);
  g_assert_true (stored->imported);

  g_assert_true (rowan_draft_file_write (g_file_peek_path (copy), stored, NULL));
  g_assert_true (g_file_get_contents (sample, &text, NULL, NULL));
  assert_holds (copy, text);
}

static void
test_unreadable_drafts_are_kept (void)
{
  g_autoptr (GFile) damaged = file_in_home ("drafts/1.rowan");
  g_autoptr (GFile) aside = file_in_home ("drafts/1.rowan.damaged");
  g_autoptr (GFile) later = file_in_home ("drafts/2.rowan");
  g_autoptr (RowanRecovery) recovery = NULL;

  g_assert_cmpuint (count_drafts (), ==, 0);
  g_assert_true (
      write_text (damaged, "[Rowan Game]\nVersion=1\nRules=gomoku\nMoves=h8 h8\n", NULL));
  g_assert_true (write_text (later, "[Rowan Game]\nVersion=99\n", NULL));

  recovery = recover ();
  g_assert_cmpuint (recovery->problems->len, ==, 2);
  assert_holds (aside, "h8 h8");
  assert_holds (later, "99");
}

static void
test_second_instance_leaves_drafts_alone (void)
{
  g_autoptr (RowanRecovery) first = recover ();
  g_autoptr (GFile) draft = file_in_home ("drafts/1.rowan");

  change_behind_our_back (draft);
  g_assert_cmpuint (count_drafts (), ==, 0);
  g_clear_pointer (&first, rowan_recovery_free);
  g_assert_cmpuint (count_drafts (), ==, 1);
}

static void
test_failed_draft_is_tried_again (void)
{
  g_auto (RowanTestTable) table = rowan_test_table_new_friendly (ROWAN_GAME_GOMOKU);
  g_autoptr (RowanDrafts) drafts = new_drafts (NEVER_MS);
  g_autoptr (GFile) obstacle = file_in_home ("drafts");

  g_assert_true (write_text (obstacle, "not a folder", NULL));
  rowan_drafts_watch (drafts, table.document, NULL);
  rowan_test_table_play (&table, "h8");
  g_assert_false (flush (drafts));

  g_assert_true (g_file_delete (obstacle, NULL, NULL));
  g_assert_true (flush (drafts));
  g_assert_cmpuint (count_drafts (), ==, 1);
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
  g_test_add_func ("/drafts/changes-do-not-postpone-the-draft",
                   test_changes_do_not_postpone_the_draft);
  g_test_add_func ("/drafts/save-renews-the-draft", test_save_renews_the_draft);
  g_test_add_func ("/drafts/restored-game-keeps-its-file", test_restored_game_keeps_its_file);
  g_test_add_func ("/drafts/clean-draft-yields-to-its-file", test_clean_draft_yields_to_its_file);
  g_test_add_func ("/drafts/version-1", test_draft_of_version_1);
  g_test_add_func ("/drafts/unreadable-drafts-are-kept", test_unreadable_drafts_are_kept);
  g_test_add_func ("/drafts/second-instance-leaves-drafts-alone",
                   test_second_instance_leaves_drafts_alone);
  g_test_add_func ("/drafts/failed-draft-is-tried-again", test_failed_draft_is_tried_again);
  return g_test_run ();
}
