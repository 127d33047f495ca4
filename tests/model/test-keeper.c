/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every way in which a game could be lost. A run is one life of the program. */

#include "formats/text/rowan-notation.h"
#include "model/game/rowan-session.h"
#include "model/rowan-test-table.h"
#include "model/storage/rowan-kept-game.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#define NEVER_MS 3600000
#define GAME "[Rowan Game]\nVersion=1\nRules=gomoku\nMoves="
#define COLLECTION                                                                                 \
  "(;GM[4]SZ[15]RU[Gomoku];B[aa])(;GM[4]SZ[15]RU[Gomoku];B[bb])(;GM[4]SZ[15]RU[Gomoku];B[cc])"

typedef struct
{
  RowanKeeper *keeper;
  RowanSession *session;
  RowanTestTable table; /* the session's parts */
  RowanRecovery *recovery;
  GFile *copy; /* that the last opening offered */
  GString *heard;
} Run;

static void
heard_cb (GObject *keeper, gpointer argument, GString *heard)
{
  g_string_append_printf (heard, "%s;",
                          g_signal_name (g_signal_get_invocation_hint (keeper)->signal_id));
}

static void
new_game (Run *run)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_GOMOKU);

  rowan_session_start (run->session, rowan_record_new (&rules));
}

static Run
begin (guint delay_ms, gboolean reopens)
{
  Run run = { .keeper = rowan_keeper_new (delay_ms), .heard = g_string_new (NULL) };
  g_autoptr (GAsyncResult) result = NULL;

  g_signal_connect (run.keeper, "failed", G_CALLBACK (heard_cb), run.heard);
  g_signal_connect (run.keeper, "changes-kept", G_CALLBACK (heard_cb), run.heard);
  g_signal_connect (run.keeper, "file-lost", G_CALLBACK (heard_cb), run.heard);
  rowan_keeper_recover_async (run.keeper, rowan_test_keep_result, &result);
  run.recovery = rowan_keeper_recover_finish (run.keeper, rowan_test_await (&result), reopens);

  run.session = rowan_session_new (run.keeper, NULL, NULL);
  run.table = (RowanTestTable){ rowan_session_get_model (run.session), NULL,
                                rowan_session_get_match (run.session),
                                rowan_session_get_document (run.session) };
  if (run.recovery->open->len > 0)
    rowan_session_load (run.session, run.recovery->open->pdata[0]);
  else
    new_game (&run);
  return run;
}

static Run
launch (void)
{
  return begin (NEVER_MS, TRUE);
}

static gboolean
flush (Run *run)
{
  g_autoptr (GAsyncResult) result = NULL;

  rowan_keeper_flush_async (run->keeper, rowan_test_keep_result, &result);
  return rowan_keeper_flush_finish (run->keeper, rowan_test_await (&result), NULL);
}

static void
quit (Run *run)
{
  rowan_keeper_leave_open (run->keeper);
  rowan_session_close (run->session);
  g_assert_true (flush (run));
  g_assert_finalize_object (run->session);
  g_assert_finalize_object (run->keeper);
  rowan_recovery_free (run->recovery);
  g_clear_object (&run->copy);
  g_string_free (run->heard, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, quit)

static void
relaunch (Run *run)
{
  quit (run);
  *run = launch ();
}

static void
play (Run *run, const char *moves)
{
  rowan_test_table_play (&run->table, moves);
}

static void
load (Run *run, RowanLoadRequest request)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (RowanLoadResult) loaded = NULL;

  g_clear_object (&run->copy);
  rowan_keeper_load_async (run->keeper, &request, rowan_test_keep_result, &result);
  loaded = rowan_keeper_load_finish (rowan_test_await (&result), &run->copy);
  g_assert_no_error (loaded->error);
  rowan_session_open (run->session, loaded);
}

static void
open_file (Run *run, GFile *file)
{
  g_autoptr (GFile) held = g_object_ref (file);

  load (run, (RowanLoadRequest){ .file = held });
}

static void
paste (Run *run, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  load (run, (RowanLoadRequest){ .text = bytes });
}

static void
save (Run *run, GFile *file)
{
  g_autoptr (GAsyncResult) result = NULL;

  rowan_document_save_async (run->table.document, file, rowan_test_keep_result, &result);
  g_assert_true (
      rowan_document_save_finish (run->table.document, rowan_test_await (&result), NULL));
}

/* Each gets a time of its own, which some file systems keep only to the tick. */
static GFile *
put (const char *folder, const char *name, const char *text)
{
  static guint64 seconds;
  GFile *file = g_file_new_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (g_file_peek_path (file));

  g_mkdir_with_parents (parent, 0700);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, ++seconds,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  return file;
}

static char *
dup_text (GFile *file)
{
  char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  return text;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The main lines of the library's games, sorted. */
static char *
list_library (void)
{
  g_autoptr (GFile) folder = rowan_kept_game_get_folder ();
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, name);
      g_autoptr (RowanDocumentState) state =
          g_str_has_suffix (name, ".rowan") ? rowan_document_state_read (file, NULL) : NULL;

      if (state != NULL)
        g_ptr_array_add (
            lines, rowan_notation_write (state->game->record, ROWAN_ROOT,
                                         rowan_record_find_end (state->game->record, ROWAN_ROOT)));
    }
  g_ptr_array_sort (lines, compare_lines);
  return g_strjoinv (", ", (char **) lines->pdata);
}

#define assert_library(run, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *library_ = (flush (run), list_library ());                                    \
    g_assert_cmpstr (library_, ==, expected);                                                      \
  }                                                                                                \
  G_STMT_END

static void
test_replaced_games (void)
{
  g_auto (Run) run = launch ();

  play (&run, "a1");
  new_game (&run);
  new_game (&run);
  play (&run, "b1");
  rowan_session_rematch (run.session);
  new_game (&run);
  paste (&run, GAME "c1");
  paste (&run, GAME "d1");
  paste (&run, GAME "d1");
  play (&run, "d2");
  paste (&run, GAME "d1");
  new_game (&run);
  relaunch (&run);
  assert_library (&run, "a1, b1, c1, d1, d1 d2");
  rowan_test_table_assert_moves (&run.table, "");
}

/* Were the timer put off by each change, this would never end. */
static void
test_changes_do_not_postpone_keeping (void)
{
  g_auto (Run) run = begin (50, TRUE);

  g_assert_cmpuint (ROWAN_KEEPER_DELAY_MS, <, 3000);
  while (rowan_keeper_get_kept_file (run.keeper, run.table.document) == NULL)
    {
      play (&run, "h8");
      rowan_match_undo (run.table.match);
      g_main_context_iteration (NULL, FALSE);
    }
  assert_library (&run, "h8");
}

static void
test_game_comes_back_once (void)
{
  g_auto (Run) run = launch ();

  play (&run, "h8 h9");
  relaunch (&run);
  play (&run, "h10");
  rowan_match_undo (run.table.match);
  relaunch (&run);
  rowan_test_table_assert_moves (&run.table, "h8 h9");
  g_assert_cmpuint (rowan_record_get_extras (rowan_game_model_get_record (run.table.model))->len,
                    ==, 0);
  assert_library (&run, "h8 h9 h10");

  quit (&run);
  run = begin (NEVER_MS, FALSE);
  rowan_test_table_assert_moves (&run.table, "");
  assert_library (&run, "h8 h9 h10");
}

static void
test_looking_changes_nothing (void)
{
  g_autoptr (GFile) file = put (g_get_home_dir (), "own.rowan", GAME "h8\nSecondLevel=1\n");
  g_autoptr (GFile) kept = put (g_get_user_data_dir (), "rowan/games/old.rowan", GAME "a1 a2\n");
  g_auto (Run) run = launch ();
  g_autofree char *text = NULL;

  open_file (&run, file);
  while (rowan_match_get_state (run.table.match) == ROWAN_MATCH_THINKING)
    g_main_context_iteration (NULL, TRUE);
  rowan_game_model_set_verdict (run.table.model, 1, &(RowanVerdict){ ROWAN_GRADE_BEST });
  open_file (&run, kept);
  rowan_game_model_undo (run.table.model);
  new_game (&run);

  assert_library (&run, "a1 a2");
  text = dup_text (kept);
  g_assert_cmpstr (text, ==, GAME "a1 a2\n");
}

static void
test_copy_lasts_while_the_file_lacks_something (void)
{
  g_autoptr (GFile) file = put (g_get_home_dir (), "café <b> 100%.rowan", GAME "h8\n");
  g_auto (Run) run = launch ();

  open_file (&run, file);
  g_assert_null (run.copy);
  play (&run, "h9");
  new_game (&run);
  assert_library (&run, "h8 h9");
  g_assert_cmpstr (run.heard->str, ==, "changes-kept;");

  open_file (&run, file);
  open_file (&run, run.copy);
  relaunch (&run);
  rowan_test_table_assert_moves (&run.table, "h8 h9");
  g_assert_true (rowan_document_is_modified (run.table.document));
  save (&run, NULL);
  assert_library (&run, "");

  /* Changes that cancel out leave nothing. */
  play (&run, "h10");
  assert_library (&run, "h8 h9 h10");
  rowan_match_delete_from_here (run.table.match);
  new_game (&run);
  assert_library (&run, "");
}

static void
test_saving_takes_a_game_out_of_the_library (void)
{
  g_autoptr (GFile) file = put (g_get_home_dir (), "own.rowan", "");
  g_auto (Run) run = launch ();
  g_autofree char *text = NULL;

  play (&run, "h8");
  assert_library (&run, "h8");
  save (&run, file);
  assert_library (&run, "");
  text = dup_text (file);
  g_assert_null (strstr (text, ROWAN_KEPT_GROUP));
}

static void
test_games_of_a_collection (void)
{
  g_autoptr (GFile) file = put (g_get_home_dir (), "club.sgf", COLLECTION);
  g_auto (Run) run = launch ();
  g_autofree char *name = NULL;

  for (guint number = 1; number <= 3; number++)
    {
      load (&run, (RowanLoadRequest){ .file = file, .number = number });
      g_assert_null (run.copy);
      if (number < 3)
        play (&run, "h8");
    }
  assert_library (&run, "a15 h8, b14 h8");

  load (&run, (RowanLoadRequest){ .file = file, .number = 2 });
  open_file (&run, run.copy);
  rowan_test_table_assert_moves (&run.table, "b14 h8");
  g_assert_true (rowan_document_is_imported (run.table.document));

  open_file (&run, file);
  name = rowan_document_suggest_name (run.table.document, ".sgf");
  g_assert_cmpstr (name, ==, "club (copy).sgf");
}

static void
test_restored_variation_stays (void)
{
  g_autoptr (GFile) file = put (g_get_home_dir (), "own.rowan",
                                GAME "h8 h9\n[Variation 1]\nAfter=1\nMoves=a1 a2\nCursor=2\n");
  g_auto (Run) run = launch ();

  open_file (&run, file);
  g_assert_cmpuint (rowan_match_delete_from_here (run.table.match), ==, 2);
  save (&run, NULL);
  rowan_match_undo (run.table.match);
  relaunch (&run);
  g_assert_cmpuint (rowan_record_count_moves (rowan_game_model_get_record (run.table.model)), ==,
                    4);
}

static void
test_deleted_file (void)
{
  g_autoptr (GFile) file = put (g_get_home_dir (), "own.rowan", GAME "h8 h9\n");
  g_auto (Run) run = launch ();

  open_file (&run, file);
  assert_library (&run, "");
  g_assert_true (g_file_delete (file, NULL, NULL));
  rowan_session_close (run.session);
  assert_library (&run, "h8 h9");
  g_assert_cmpstr (run.heard->str, ==, "file-lost;");
}

static void
test_file_changed_between_launches (void)
{
  static const struct
  {
    const char *text;
    gboolean reopens;
    const char *shown;
    const char *library;
  } cases[] = {
    { GAME "h8 h9 h10 h11\n", TRUE, "h8 h9 h10 h11", "" },
    { GAME "h8 h9", TRUE, "h8 h9 h10", "h8 h9 h10" },
    { GAME "h8 h", TRUE, "h8 h9 h10", "h8 h9 h10" },
    { "", TRUE, "h8 h9 h10", "h8 h9 h10" },
    { GAME "o15\n", TRUE, "o15", "h8 h9 h10" },
    { GAME "h8", FALSE, "", "h8 h9 h10" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) file = put (g_get_home_dir (), "own.rowan", GAME "h8 h9 h10\n");
      g_auto (Run) run = launch ();

      open_file (&run, file);
      assert_library (&run, "");
      quit (&run);

      g_object_unref (put (g_get_home_dir (), "own.rowan", cases[i].text));
      run = begin (NEVER_MS, cases[i].reopens);
      rowan_test_table_assert_moves (&run.table, cases[i].shown);
      assert_library (&run, cases[i].library);
      new_game (&run);
      assert_library (&run, cases[i].library);
    }
}

/* A note that could not be rewritten must not hide what was played or saved since. */
static void
test_stale_note (void)
{
  g_autoptr (GFile) file = put (g_get_home_dir (), "own.rowan", GAME "h8\n");
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "rowan", "open", NULL);
  g_auto (Run) run = launch ();
  g_autoptr (GDir) dir = NULL;
  g_autofree char *note = NULL;

  open_file (&run, file);
  assert_library (&run, "");
  dir = g_dir_open (folder, 0, NULL);
  note = g_build_filename (folder, g_dir_read_name (dir), NULL);
  g_chmod (note, 0400);

  play (&run, "h9");
  relaunch (&run);
  rowan_test_table_assert_moves (&run.table, "h8 h9");

  play (&run, "h10");
  save (&run, NULL);
  g_assert_true (flush (&run));
  g_assert_cmpstr (run.heard->str, ==, "failed;");
  relaunch (&run);
  rowan_test_table_assert_moves (&run.table, "h8 h9 h10");
  g_assert_false (rowan_document_is_modified (run.table.document));
}

static void
test_unwritable_library (void)
{
  g_autoptr (GFile) obstacle = put (g_get_user_data_dir (), "rowan/games", "not a folder");
  g_auto (Run) run = launch ();

  play (&run, "a1");
  new_game (&run);
  play (&run, "b1");
  g_assert_true (flush (&run));
  g_assert_cmpstr (run.heard->str, ==, "failed;");

  relaunch (&run);
  g_assert_cmpuint (run.recovery->open->len, ==, 1);
  rowan_test_table_assert_moves (&run.table, "b1");
  g_assert_true (flush (&run));
  g_assert_true (g_file_delete (obstacle, NULL, NULL));
  assert_library (&run, "a1, b1");
}

/* A limit on the size of files fails every write halfway, as a full disk does. */
static void
test_full_disk (void)
{
  g_auto (Run) run = begin (10, TRUE);
  g_autoptr (RowanDocumentState) unwritten = NULL;
  g_autofree char *library = NULL;
  gboolean was_written;
  struct rlimit old;

  play (&run, "a1");
  assert_library (&run, "a1");

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &old);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, old.rlim_max });
  play (&run, "a2");
  new_game (&run);
  play (&run, "b1");
  new_game (&run);
  was_written = flush (&run);
  unwritten = rowan_keeper_take_unwritten (run.keeper);
  library = list_library ();
  setrlimit (RLIMIT_FSIZE, &old);

  g_assert_false (was_written);
  g_assert_cmpstr (library, ==, "a1");
  g_assert_cmpstr (run.heard->str, ==, "failed;");

  /* One is handed back, and the other is tried again unasked. */
  rowan_session_load (run.session, unwritten);
  while (!g_str_equal (library, "a1 a2, b1"))
    {
      g_main_context_iteration (NULL, TRUE);
      g_free (library);
      library = list_library ();
    }
}

static void
test_two_writers (void)
{
  g_autoptr (GFile) kept = put (g_get_user_data_dir (), "rowan/games/old.rowan", GAME "a1\n");
  g_auto (Run) one = launch ();
  g_auto (Run) other = launch ();

  open_file (&one, kept);
  open_file (&other, kept);
  play (&one, "b1");
  play (&other, "c1");
  rowan_keeper_flush_async (one.keeper, NULL, NULL);
  g_assert_true (flush (&other));
  assert_library (&one, "a1 b1, a1 c1");
}

static void
test_damaged_game_is_not_written_over (void)
{
  g_autoptr (GFile) kept =
      put (g_get_user_data_dir (), "rowan/games/old.rowan", GAME "a1\nMoves=a1 a2\n");
  g_auto (Run) run = launch ();

  open_file (&run, kept);
  play (&run, "a3");
  assert_library (&run, "a1 a2, a1 a2 a3");
}

static void
test_play_from_here_in_a_finished_game (void)
{
  g_auto (Run) run = launch ();

  play (&run, "a1 a2 a3");
  rowan_game_model_undo (run.table.model);
  rowan_session_play_from_here (run.session);
  play (&run, "b3");
  rowan_match_resign (run.table.match);
  assert_library (&run, "a1 a2 b3");

  rowan_game_model_go_to (run.table.model, 1);
  rowan_session_play_from_here (run.session);
  play (&run, "c2");
  assert_library (&run, "a1 a2 b3, a1 c2");
}

static void
test_drafts_of_version_1 (void)
{
  g_autoptr (GFile) sample = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "model", "samples", "draft-1.rowan", NULL));
  g_autofree char *text = dup_text (sample);
  g_autoptr (GFile) draft = put (g_get_user_state_dir (), "rowan/drafts/1798168800-1.rowan", text);
  g_auto (Run) run = launch ();

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (RowanDocumentState) state = rowan_document_snapshot (run.table.document);

      rowan_test_table_assert_moves (&run.table, "h8 i8");
      g_assert_cmpuint (rowan_record_count_moves (state->game->record), ==, 4);
      g_assert_cmpuint (rowan_record_get_extras (state->game->record)->len, ==, 0);
      g_assert_cmpstr (rowan_record_get_node (state->game->record, 3)->comment, ==, "A slip");
      g_assert_cmpint (state->game->turn_elapsed_ms, ==, 250);
      g_assert_cmpstr (g_file_peek_path (state->file), ==, "/games/club night.sgf");
      g_assert_cmpstr (state->etag, ==, "1798168800:123456:123456789");
      g_assert_true (state->modified && state->imported);
      assert_library (&run, "h8 i8 a1");
      relaunch (&run);
    }
  g_assert_false (g_file_query_exists (draft, NULL));
}

static void
test_unreadable_notes_stay (void)
{
  g_autoptr (GFile) damaged = put (g_get_user_state_dir (), "rowan/open/1.rowan", GAME "h8 h8\n");
  g_autoptr (GFile) later =
      put (g_get_user_state_dir (), "rowan/open/2.rowan", "[Rowan Game]\nVersion=99\n");
  g_autoptr (GFile) aside =
      g_file_new_build_filename (g_get_user_state_dir (), "rowan/open/1.rowan.damaged", NULL);
  g_auto (Run) run = launch ();

  g_assert_cmpuint (run.recovery->problems->len, ==, 2);
  g_assert_false (g_file_query_exists (damaged, NULL));
  g_assert_true (g_file_query_exists (aside, NULL));
  g_assert_true (g_file_query_exists (later, NULL));
}

static void
test_second_instance_leaves_open_games_alone (void)
{
  g_auto (Run) one = launch ();
  g_auto (Run) other = (play (&one, "h8"), flush (&one), launch ());

  g_assert_cmpuint (other.recovery->open->len, ==, 0);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/keeper/replaced-games", test_replaced_games);
  g_test_add_func ("/keeper/changes-do-not-postpone-keeping", test_changes_do_not_postpone_keeping);
  g_test_add_func ("/keeper/game-comes-back-once", test_game_comes_back_once);
  g_test_add_func ("/keeper/looking-changes-nothing", test_looking_changes_nothing);
  g_test_add_func ("/keeper/copy-lasts-while-the-file-lacks-something",
                   test_copy_lasts_while_the_file_lacks_something);
  g_test_add_func ("/keeper/saving-takes-a-game-out-of-the-library",
                   test_saving_takes_a_game_out_of_the_library);
  g_test_add_func ("/keeper/games-of-a-collection", test_games_of_a_collection);
  g_test_add_func ("/keeper/restored-variation-stays", test_restored_variation_stays);
  g_test_add_func ("/keeper/deleted-file", test_deleted_file);
  g_test_add_func ("/keeper/file-changed-between-launches", test_file_changed_between_launches);
  g_test_add_func ("/keeper/stale-note", test_stale_note);
  g_test_add_func ("/keeper/unwritable-library", test_unwritable_library);
  g_test_add_func ("/keeper/full-disk", test_full_disk);
  g_test_add_func ("/keeper/two-writers", test_two_writers);
  g_test_add_func ("/keeper/damaged-game-is-not-written-over",
                   test_damaged_game_is_not_written_over);
  g_test_add_func ("/keeper/play-from-here-in-a-finished-game",
                   test_play_from_here_in_a_finished_game);
  g_test_add_func ("/keeper/drafts-of-version-1", test_drafts_of_version_1);
  g_test_add_func ("/keeper/unreadable-notes-stay", test_unreadable_notes_stay);
  g_test_add_func ("/keeper/second-instance-leaves-open-games-alone",
                   test_second_instance_leaves_open_games_alone);
  return g_test_run ();
}
