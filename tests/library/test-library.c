/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The library's list and its index, against a folder that others write to. */

#include "model/library/rowan-library-scan.h"
#include "model/library/rowan-library.h"
#include "model/storage/rowan-file.h"
#include "model/wording/rowan-summary-text.h"
#include "support/rowan-test.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/resource.h>

#define WON "Moves=d1 e1 d2 e2 d3 e3 d4\n"
#define PLAYED(day) "[Rowan Library]\nPlayed=2020-05-" day "T12:00:00Z\n"

/* In place, as an editor might. */
static GPtrArray *
list_summaries (const char *search)
{
  g_autoptr (GPtrArray) rows = rowan_library_scan_and_list (search, NULL);
  GPtrArray *summaries = g_ptr_array_new_with_free_func ((GDestroyNotify) rowan_summary_free);

  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (summaries, rowan_index_row_restore (rows->pdata[i]));
  return summaries;
}

static void
overwrite (const char *path, const char *data, gsize size)
{
  int fd = g_creat (path, 0600);

  g_assert_cmpint (write (fd, data, size), ==, size);
  g_assert_no_errno (close (fd));
}

static GFile *
write_file (GFile *folder, const char *name, const char *text)
{
  GFile *file = g_file_get_child (folder, name);

  g_assert_no_errno (g_mkdir_with_parents (g_file_peek_path (folder), 0700));
  overwrite (g_file_peek_path (file), text, strlen (text));
  return file;
}

static GFile *
get_game (const char *name)
{
  g_autoptr (GFile) folder = rowan_place_get_folder (ROWAN_PLACE_LIBRARY);
  g_autofree char *base = g_strconcat (name, ".rowan", NULL);

  return g_file_get_child (folder, base);
}

static void
add_text (const char *name, const char *text)
{
  g_autoptr (GFile) folder = rowan_place_get_folder (ROWAN_PLACE_LIBRARY);
  g_autofree char *base = g_strconcat (name, ".rowan", NULL);

  g_object_unref (write_file (folder, base, text));
}

static void
add_game (const char *name, const char *keys)
{
  g_autofree char *text = g_strconcat ("[Rowan Game]\nRules=connect4\n", keys, NULL);

  add_text (name, text);
}

static void
add_many (int n_games)
{
  for (int i = 0; i < n_games; i++)
    {
      g_autofree char *name = g_strdup_printf ("many-%03d", i);

      add_game (name, WON PLAYED ("01"));
    }
}

static void
append_name (GString *names, const RowanSummary *summary)
{
  g_autofree char *name = g_file_get_basename (summary->file);

  g_string_append_printf (names, "%s%.*s", names->len > 0 ? " " : "", (int) strcspn (name, "."),
                          name);
}

static void
assert_found (const char *search, const char *expected)
{
  g_autoptr (GPtrArray) summaries = list_summaries (search);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < summaries->len; i++)
    append_name (names, summaries->pdata[i]);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
settle (RowanLibrary *library)
{
  for (gboolean is_busy; g_object_get (library, "busy", &is_busy, NULL), is_busy;)
    g_main_context_iteration (NULL, TRUE);
}

static RowanLibrary *
open_library (void)
{
  RowanLibrary *library = rowan_library_new ();

  g_object_set (library, "watching", TRUE, NULL);
  settle (library);
  return library;
}

static guint
count (RowanLibrary *library)
{
  return g_list_model_get_n_items (rowan_library_get_games (library));
}

static const RowanSummary *
get_summary (RowanLibrary *library, guint position)
{
  g_autoptr (RowanLibraryItem) item =
      g_list_model_get_item (rowan_library_get_games (library), position);

  return rowan_library_item_get_summary (item);
}

static void
assert_listed (RowanLibrary *library, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  settle (library);
  for (guint i = 0; i < count (library); i++)
    {
      g_autoptr (RowanLibraryItem) item =
          g_list_model_get_item (rowan_library_get_games (library), i);

      if (rowan_library_item_get_heading (item) != NULL)
        g_string_append_printf (names, "[%s]", rowan_library_item_get_heading (item));
      append_name (names, rowan_library_item_get_summary (item));
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_order (void)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) own = write_file (home, "own.sgf", "(;GM[4]SZ[15]RU[Renju];B[hh])");
  g_autofree char *uri = g_file_get_uri (own);
  g_autoptr (RowanLibrary) library = NULL;

  add_game ("old", "Date=the day after tomorrow\n" WON PLAYED ("01"));
  add_game ("new", "Date=1066\n" WON PLAYED ("03"));
  add_game ("begun", "Moves=d1\n" PLAYED ("02"));
  add_game ("stated", "Moves=d1\nResult=draw\n" PLAYED ("03"));
  add_game ("by-hand", WON);
  assert_found (NULL, "by-hand stated new begun old");

  library = open_library ();
  rowan_library_set_recent (
      library, g_variant_new_parsed ("[(%s, int64 1588420800000000), ('file:///gone', 1)]", uri));
  assert_listed (library, "[Unfinished] begun[Today] by-hand[3 May 2020] stated new"
                          "[2 May 2020] own[1 May 2020] old");
  assert_found (NULL, "by-hand stated new begun old");
}

static void
test_sentences (void)
{
  static const char *const cases[][2] = {
    { "SecondLevel=2\n" WON, "You beat Novice" },
    { "FirstLevel=2\n" WON, "Novice beat you" },
    { "FirstLevel=2\nMoves=d1\n", "You against Novice" },
    { "FirstPlayer=Ann\nSecondPlayer=Bo\nMoves=d1\nResult=second\n", "Bo beat Ann" },
    { "Moves=d1\nResult=draw\n", "Red drew with Yellow" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) file = get_game ("a");
      g_autoptr (RowanSummary) summary = NULL;

      add_game ("a", cases[i][0]);
      summary = rowan_summary_read (ROWAN_PLACE_LIBRARY, file, 0);
      assert_text (rowan_describe_summary_result (summary), cases[i][1]);
    }
}

static void
test_search (void)
{
  add_game ("sql", "FirstPlayer=x'); DROP TABLE games; --\n" WON PLAYED ("05"));
  add_game ("percent", "FirstPlayer=100% a_b \"OR\" *\n" WON PLAYED ("04"));
  add_game ("accent", "FirstPlayer=Jääger\nSecondPlayer=Иван\nTitle=Straße\n" WON PLAYED ("03"));
  add_game ("level", "SecondLevel=2\nMoves=d1\n" PLAYED ("02"));
  add_text ("renju", "[Rowan Game]\nRules=renju\nEvent=Cup\nMoves=h8\n" PLAYED ("01"));

  assert_found ("'); DROP TABLE games; --", "sql");
  assert_found ("%", "percent");
  assert_found ("_", "percent");
  assert_found ("\"OR\" *", "percent");
  assert_found ("j%r", "");
  assert_found ("JAAGER иван strasse", "accent");
  assert_found ("novice four", "level");
  assert_found ("  Renju cup ", "renju");
  assert_found ("unfinished", "level renju");
  assert_found ("\xff", "");
  assert_found ("", "sql percent accent level renju");
}

static void
test_damaged_game (void)
{
  g_autoptr (RowanLibrary) library = NULL;
  g_autoptr (GFile) file = get_game ("bad");
  g_autoptr (GFile) pipe = get_game ("pipe");
  g_autofree char *note = NULL;

  add_game ("good", WON PLAYED ("01"));
  add_game ("bad", "Moves=d1 z9\n");
  g_assert_no_errno (mkfifo (g_file_peek_path (pipe), 0600));
  library = open_library ();
  assert_listed (library, "[Today] bad[1 May 2020] good");
  note = rowan_describe_summary_note (get_summary (library, 0));
  g_assert_true (g_str_has_prefix (note, "bad.rowan: ") && strstr (note, "z9") != NULL);
  assert_found ("damaged", "bad");
  g_assert_false (rowan_library_files_rename (file, "Title", NULL));

  add_game ("bad", "Moves=d1 e1\n");
  assert_found ("damaged", "");
}

static void
test_copies (void)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) own = write_file (home, "own.rowan", "");
  g_autofree char *uri = g_file_get_uri (own);
  g_autofree char *etag = rowan_file_query_etag (own);
  g_autofree char *keys = g_strdup_printf (WON PLAYED ("01") "File=%s\nEtag=%s\n", uri, etag);
  g_autoptr (RowanLibrary) library = NULL;

  add_game ("copy", keys);
  library = open_library ();
  assert_text (rowan_describe_summary_note (get_summary (library, 0)),
               "A copy with changes that “own.rowan” lacks");

  g_assert_true (g_file_delete (own, NULL, NULL));
  rowan_library_refresh (library);
  settle (library);
  assert_text (rowan_describe_summary_note (get_summary (library, 0)),
               "A copy, kept because “own.rowan” has vanished");
  assert_found ("own copy", "copy");
}

static void
test_following (void)
{
  g_autoptr (RowanLibrary) library = NULL;
  g_autoptr (GFile) file = get_game ("a");
  const RowanSummary *first;

  add_game ("a", WON PLAYED ("02"));
  library = open_library ();
  first = get_summary (library, 0);

  add_game ("b", WON PLAYED ("01"));
  while (count (library) < 2)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (get_summary (library, 0) == first);

  /* In place, and to the same size. */
  add_game ("b", WON PLAYED ("03"));
  while (get_summary (library, 0) == first)
    g_main_context_iteration (NULL, TRUE);
  assert_listed (library, "[3 May 2020] b[2 May 2020] a");

  g_assert_true (g_file_delete (file, NULL, NULL));
  while (count (library) > 1)
    g_main_context_iteration (NULL, TRUE);
  assert_listed (library, "[3 May 2020] b");
}

static void
test_growing (void)
{
  g_autoptr (RowanLibrary) library = NULL;
  guint before;

  add_many (100);
  library = open_library ();
  g_assert_cmpuint (count (library), <, 100);
  do
    {
      before = count (library);
      rowan_library_list_more (library);
      settle (library);
    }
  while (count (library) > before);
  g_assert_cmpuint (count (library), ==, 100);
}

static char *
dup_index_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), "rowan", "index-2.sqlite", NULL);
}

static void
assert_all_found (guint n_games)
{
  g_autoptr (GPtrArray) summaries = list_summaries ("four");

  g_assert_cmpuint (summaries->len, ==, n_games);
  for (guint i = 0; i < n_games; i++)
    {
      const RowanSummary *summary = summaries->pdata[i];
      g_autofree char *expected = g_strdup_printf ("many-%03u.rowan", n_games - 1 - i);

      assert_text (g_file_get_basename (summary->file), expected);
      assert_text (rowan_describe_summary_result (summary), "Red beat Yellow");
      g_assert_null (summary->problem);
    }
}

static void
test_damaged_index (void)
{
  g_autofree char *path = dup_index_path ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *sound = NULL;
  gsize size;

  add_many (40);
  assert_all_found (40);
  g_assert_true (g_file_get_contents (path, &sound, &size, NULL));
  g_assert_no_errno (g_unlink (path));
  assert_all_found (40);

  for (guint i = 0; i < rowan_test_get_number ("ROWAN_TEST_DAMAGES", 12); i++)
    {
      g_autofree char *spoilt = g_memdup2 (sound, size);
      int at = g_rand_int_range (rand, 0, (int) size);

      if (i % 3 == 0)
        memset (spoilt + at, 'x', MIN (size - at, 500));
      for (int n = 0; i % 3 == 1 && n < 5; n++)
        spoilt[g_rand_int_range (rand, 0, (int) size)] ^= 1;
      overwrite (path, spoilt, i % 3 == 2 ? (gsize) at : size);
      assert_all_found (40);
    }
}

static void
test_index_damaged_in_use (void)
{
  g_autofree char *path = dup_index_path ();
  g_autoptr (RowanLibrary) library = NULL;

  add_game ("a", WON PLAYED ("01"));
  assert_found (NULL, "a");
  library = open_library ();
  overwrite (path, "rubbish", strlen ("rubbish"));
  add_game ("b", WON PLAYED ("02"));
  assert_found (NULL, "b a");
  rowan_library_refresh (library);
  assert_listed (library, "[2 May 2020] b[1 May 2020] a");
}

static void
test_no_cache_folder (void)
{
  g_autoptr (GFile) cache = g_file_new_for_path (g_get_user_cache_dir ());

  g_object_unref (write_file (cache, "rowan", "in the way"));
  add_many (3);
  assert_all_found (3);
}

static void
test_full_cache_folder (void)
{
  struct rlimit limit;

  add_many (10);
  assert_all_found (10);
  add_many (200);

  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 40000, limit.rlim_max });
  assert_all_found (200);
  setrlimit (RLIMIT_FSIZE, &limit);
  assert_all_found (200);
}

static GPtrArray *
move (GPtrArray *files, RowanPlace place)
{
  GPtrArray *moved = g_ptr_array_new_with_free_func (g_object_unref);

  g_assert_true (rowan_library_files_move (files, place, moved, NULL));
  return moved;
}

static void
test_removing (void)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) removed = NULL;
  g_autoptr (GPtrArray) restored = NULL;
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (RowanLibrary) library = NULL;

  add_game ("a", WON PLAYED ("01"));
  g_ptr_array_add (files, get_game ("a"));
  removed = move (files, ROWAN_PLACE_REMOVED);
  assert_found (NULL, "");

  library = open_library ();
  g_object_set (library, "shows-removed", TRUE, NULL);
  assert_listed (library, "[1 May 2020] a");

  /* Its name has been taken meanwhile, and neither game gives way. */
  add_game ("a", "Moves=d1\n");
  restored = move (removed, ROWAN_PLACE_LIBRARY);
  found = list_summaries (NULL);
  g_assert_cmpuint (found->len, ==, 2);
  rowan_library_refresh (library);
  assert_listed (library, "");
}

static void
test_renaming (void)
{
  const char *title = "../<b>\"x\"\\n; [Rowan Library]";
  g_autoptr (GFile) file = get_game ("a");
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;

  add_game ("a", WON);
  before = list_summaries (NULL);
  g_assert_true (rowan_library_files_rename (file, title, NULL));
  after = list_summaries ("../<b>");
  assert_text (rowan_describe_summary_name (after->pdata[0]), title);
  g_assert_true (g_file_equal (((RowanSummary *) after->pdata[0])->file, file));
  g_assert_cmpint (((RowanSummary *) after->pdata[0])->played_us, ==,
                   ((RowanSummary *) before->pdata[0])->played_us);
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/library/order", test_order);
  g_test_add_func ("/library/sentences", test_sentences);
  g_test_add_func ("/library/search", test_search);
  g_test_add_func ("/library/damaged-game", test_damaged_game);
  g_test_add_func ("/library/copies", test_copies);
  g_test_add_func ("/library/following", test_following);
  g_test_add_func ("/library/growing", test_growing);
  g_test_add_func ("/library/damaged-index", test_damaged_index);
  g_test_add_func ("/library/index-damaged-in-use", test_index_damaged_in_use);
  g_test_add_func ("/library/no-cache-folder", test_no_cache_folder);
  g_test_add_func ("/library/full-cache-folder", test_full_cache_folder);
  g_test_add_func ("/library/removing", test_removing);
  g_test_add_func ("/library/renaming", test_renaming);
  return g_test_run ();
}
