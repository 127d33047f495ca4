/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rowan-files.h"

#include "cli/terminal/rowan-terminal.h"
#include "model/storage/rowan-file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

static gboolean
is_standard_stream (const char *path)
{
  return g_str_equal (path, "-");
}

/* Opening /dev/stdin would fail where it is a socket, or a pipe of another user. */
static GBytes *
read_standard_input (GError **error)
{
  g_autofree char *data = g_malloc (ROWAN_MAX_FILE_BYTES + 1);
  gsize size = fread (data, 1, ROWAN_MAX_FILE_BYTES + 1, stdin);

  if (!ferror (stdin))
    return g_bytes_new_take (g_realloc (g_steal_pointer (&data), size), size);

  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_IO, g_strerror (errno));
  return NULL;
}

GBytes *
rowan_files_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = NULL;
  GStatBuf about;

  if (is_standard_stream (path))
    bytes = read_standard_input (error);
  else if (g_stat (path, &about) != 0 || rowan_format_check_length (about.st_size, error))
    bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, NULL, NULL, error);

  return bytes != NULL && rowan_format_check_size (bytes, error) ? g_steal_pointer (&bytes) : NULL;
}

gboolean
rowan_files_write (const char *path, GBytes *contents, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!is_standard_stream (path))
    return rowan_file_write (file, contents, NULL, NULL, error) || rowan_files_blame (error, path);

  /* A failure stays on the stream, and is reported when the command ends. */
  (void) fwrite (g_bytes_get_data (contents, NULL), 1, g_bytes_get_size (contents), stdout);
  return TRUE;
}

gboolean
rowan_files_save (const RowanSavedGame *game, const char *path, RowanFormat format, GError **error)
{
  g_autofree char *left_out = NULL;
  g_autoptr (GBytes) bytes = rowan_formats_write (game, format, &left_out, error);

  if (bytes == NULL)
    return rowan_files_blame (error, path);
  if (is_standard_stream (path) && !rowan_format_get_class (format)->is_binary)
    rowan_terminal_write_text (bytes);
  else if (!rowan_files_write (path, bytes, error))
    return FALSE;

  if (left_out != NULL)
    rowan_files_warn (path, left_out);
  return TRUE;
}

gboolean
rowan_files_would_replace (const char *path)
{
  return !is_standard_stream (path) && g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

gboolean
rowan_files_are_same (const char *input, const char *path)
{
  GStatBuf a;
  GStatBuf b;

  return rowan_files_would_replace (path) && g_stat (path, &b) == 0 &&
         (is_standard_stream (input) ? fstat (STDIN_FILENO, &a) : g_stat (input, &a)) == 0 &&
         a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

RowanCollection *
rowan_files_peek (const char *path)
{
  g_autoptr (GBytes) bytes =
      rowan_files_would_replace (path) ? rowan_files_read (path, NULL) : NULL;

  return bytes != NULL ? rowan_collection_new (bytes, path, NULL) : NULL;
}

static char *
dup_label (const char *path)
{
  return is_standard_stream (path) ? g_strdup ("") : g_strconcat (path, ": ", NULL);
}

gboolean
rowan_files_blame (GError **error, const char *path)
{
  g_autofree char *label = dup_label (path != NULL ? path : "-");

  g_prefix_error_literal (error, label);
  return FALSE;
}

void
rowan_files_warn (const char *path, const char *message)
{
  g_autofree char *label = dup_label (path);

  rowan_terminal_warn ("%s%s", label, message);
}
