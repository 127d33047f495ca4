/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole files: what a killed writer leaves, and names that are no ordinary file. */

#include "model/storage/rowan-file.h"
#include "model/storage/rowan-temporary-file.h"
#include "support/rowan-test.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_KILLS 40
#define FILE_BYTES 100000

static char *
make_folder (const char *parent, const char *name)
{
  char *path = g_build_filename (parent, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (path, 0700));
  return path;
}

static guint
count_files (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (listing) != NULL)
    count++;
  return count;
}

static gboolean
write_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return rowan_file_write (file, bytes, NULL, NULL, error);
}

static void
kill_writers (void)
{
  g_autofree char *folder = make_folder (g_get_home_dir (), "Documents");
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "game.rowan", NULL);
  g_autofree char *text = g_strnfill (FILE_BYTES, 'x');
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_littered = 0;

  g_assert_true (write_text (file, text, NULL));
  for (int i = 0; i < N_KILLS || n_littered == 0; i++)
    {
      g_autoptr (GBytes) bytes = NULL;
      pid_t writer = fork ();

      g_assert_no_errno (writer);
      if (writer == 0)
        for (;;)
          write_text (file, text, NULL);

      g_usleep (g_rand_int_range (rand, 0, 20000));
      kill (writer, SIGKILL);
      waitpid (writer, NULL, 0);
      n_littered += count_files (folder) > 1;

      rowan_temporary_file_sweep ();
      g_assert_cmpuint (count_files (folder), ==, 1);
      bytes = rowan_file_read (file, FILE_BYTES, NULL, NULL, NULL);
      g_assert_cmpuint (g_bytes_get_size (bytes), ==, FILE_BYTES);
    }
}

static void
test_kills (void)
{
  g_autofree char *notes = make_folder (g_get_user_state_dir (), "rowan/writing");

  kill_writers ();
  g_assert_cmpuint (count_files (notes), ==, 0);
}

static void
test_kills_without_state_folder (void)
{
  g_autofree char *state = make_folder (g_get_user_state_dir (), ".");
  g_autofree char *obstacle = g_build_filename (state, "rowan", NULL);

  g_assert_true (g_file_set_contents (obstacle, "", 0, NULL));
  kill_writers ();
}

static void
test_live_writer (void)
{
  g_autofree char *folder = make_folder (g_get_home_dir (), "Documents");
  RowanTemporaryFile *temporary = rowan_temporary_file_new (folder);

  g_assert_true (g_file_set_contents (rowan_temporary_file_get_path (temporary), "", 0, NULL));
  rowan_temporary_file_sweep ();
  g_assert_cmpuint (count_files (folder), ==, 1);

  rowan_temporary_file_free (temporary);
  g_assert_cmpuint (count_files (folder), ==, 0);
}

static void
test_folder_out_of_reach (void)
{
  g_autofree char *folder = make_folder (g_get_home_dir (), "drive");
  g_autofree char *away = g_strconcat (folder, "-away", NULL);
  pid_t writer = fork ();

  if (writer == 0)
    {
      g_creat (rowan_temporary_file_get_path (rowan_temporary_file_new (folder)), 0600);
      (void) raise (SIGKILL);
    }
  waitpid (writer, NULL, 0);

  g_assert_no_errno (g_rename (folder, away));
  rowan_temporary_file_sweep ();
  g_assert_no_errno (g_rename (away, folder));
  g_assert_cmpuint (count_files (folder), ==, 1);

  rowan_temporary_file_sweep ();
  g_assert_cmpuint (count_files (folder), ==, 0);
}

static gpointer
feed_pipe (gpointer file)
{
  g_autofree char *text = g_strnfill (FILE_BYTES, 'x');

  g_assert_true (write_text (file, text, NULL));
  return NULL;
}

static void
test_pipe (void)
{
  g_autofree char *folder = make_folder (g_get_home_dir (), "Documents");
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "pipe.rowan", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  GThread *writer;

  g_assert_no_errno (mkfifo (g_file_peek_path (file), 0600));
  g_assert_null (rowan_file_read (file, FILE_BYTES, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  g_clear_error (&error);
  g_assert_false (write_text (file, "x", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);

  writer = g_thread_new (NULL, feed_pipe, file);
  bytes = rowan_file_read (file, FILE_BYTES, NULL, NULL, NULL);
  g_thread_join (writer);
  g_assert_cmpuint (g_bytes_get_size (bytes), ==, FILE_BYTES);
}

static void
test_long_names (void)
{
  g_autofree char *folder = make_folder (g_get_home_dir (), "Documents");
  g_autofree char *longest = g_strnfill (NAME_MAX, 'n');
  g_autofree char *huge = g_strnfill (1000000, 'n');
  g_autoptr (GFile) possible = g_file_new_build_filename (folder, longest, NULL);
  g_autoptr (GFile) impossible = g_file_new_build_filename (folder, huge, NULL);
  g_autofree char *shown = rowan_file_dup_display_name (impossible);
  g_autoptr (GError) error = NULL;

  g_assert_true (write_text (possible, "x", NULL));
  g_assert_false (write_text (impossible, "x", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_FILENAME_TOO_LONG);
  g_assert_cmpstr (shown, ==, longest);
  g_assert_cmpuint (count_files (folder), ==, 1);
}

int
main (int argc, char **argv)
{
  rowan_test_init (&argc, &argv);
  g_test_add_func ("/file/kills", test_kills);
  g_test_add_func ("/file/kills-without-state-folder", test_kills_without_state_folder);
  g_test_add_func ("/file/live-writer", test_live_writer);
  g_test_add_func ("/file/folder-out-of-reach", test_folder_out_of_reach);
  g_test_add_func ("/file/pipe", test_pipe);
  g_test_add_func ("/file/long-names", test_long_names);
  return g_test_run ();
}
