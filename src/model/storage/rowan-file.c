/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/rowan-file.h"

#include "core/rowan-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define READ_CHUNK_BYTES ((gsize) 64 * 1024)
#define MAX_SYMLINKS 40
#define NEW_FILE_MODE 0666
#define PERMISSION_BITS 0777

char *
rowan_file_query_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL
             ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
             : NULL;
}

char *
rowan_file_dup_display_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  return rowan_text_to_line (name);
}

/* GLib writes "Failed to write file “x.8Q2ZK1”: write() failed: No space left on device". Only the
 * last part means anything to a player, and the caller knows the name. */
static void
propagate_cause (GError **destination, GError *error)
{
  const char *colon = g_strrstr (error->message, ": ");

  g_set_error_literal (destination, error->domain, error->code,
                       colon != NULL ? colon + strlen (": ") : error->message);
}

static gboolean
fail_with_errno (GError **error, int number)
{
  g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (number),
                       g_strerror (number));
  return FALSE;
}

static GBytes *
read_stream (GInputStream *stream, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gssize n_read;

  do
    {
      guint length = data->len;
      gsize wanted = MIN (READ_CHUNK_BYTES, limit - length);

      g_byte_array_set_size (data, length + wanted);
      n_read = g_input_stream_read (stream, data->data + length, wanted, cancellable, error);
      if (n_read < 0)
        return NULL;
      g_byte_array_set_size (data, length + n_read);
    }
  while (n_read > 0 && data->len < limit);

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

GBytes *
rowan_file_read (
    GFile *file, gsize max_bytes, char **etag, GCancellable *cancellable, GError **error)
{
  /* Taken first: a change while we read then counts as a later one. */
  g_autofree char *current_etag = rowan_file_query_etag (file);
  g_autoptr (GError) problem = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &problem);
  GBytes *bytes = stream != NULL
                      ? read_stream (G_INPUT_STREAM (stream), max_bytes + 1, cancellable, &problem)
                      : NULL;

  if (bytes == NULL)
    propagate_cause (error, problem);
  else if (etag != NULL)
    *etag = g_steal_pointer (&current_etag);

  return bytes;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_symlinks (const char *path)
{
  char *current = g_strdup (path);

  for (int i = 0; i < MAX_SYMLINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        break;

      g_free (current);
      current =
          g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }

  return current;
}

/* For a device or a pipe, which has no old contents to protect and must not be renamed over. */
static gboolean
write_through (GFile *file, const char *data, gsize size, GError **error)
{
  g_autoptr (GFileOutputStream) stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);

  return stream != NULL &&
         g_output_stream_write_all (G_OUTPUT_STREAM (stream), data, size, NULL, NULL, error) &&
         g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, error);
}

/* g_file_replace_contents() would be shorter, but it destroys the old file on a full disk. Writing
 * a new file and renaming it does not; it needs links, permissions and the mode handled by hand. */
static gboolean
write_local (GFile *file, const char *data, gsize size, GError **error)
{
  g_autofree char *path = follow_symlinks (g_file_peek_path (file));
  GStatBuf old;
  gboolean exists = g_stat (g_file_peek_path (file), &old) == 0;
  int mode = exists ? (int) (old.st_mode & PERMISSION_BITS) : NEW_FILE_MODE;

  if (!exists && errno != ENOENT)
    return fail_with_errno (error, errno);
  if (exists && !S_ISREG (old.st_mode))
    return write_through (file, data, size, error);
  if (exists && g_access (path, W_OK) != 0)
    return fail_with_errno (error, errno);
  /* The superuser passes that test, but a file marked read-only is meant to stay as it is. */
  if ((mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0)
    return fail_with_errno (error, EACCES);

  if (!g_file_set_contents_full (path, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                 error))
    return FALSE;

  /* The umask may have narrowed the mode. Some file systems have none, so failure is no error. */
  if (exists)
    g_chmod (path, mode);
  return TRUE;
}

gboolean
rowan_file_write (
    GFile *file, GBytes *contents, const char *expected_etag, char **new_etag, GError **error)
{
  g_autofree char *etag = rowan_file_query_etag (file);
  g_autoptr (GError) problem = NULL;
  gsize size = g_bytes_get_size (contents);
  const char *data = size > 0 ? g_bytes_get_data (contents, NULL) : "";

  if (expected_etag != NULL && etag != NULL && !g_str_equal (etag, expected_etag))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                           _ ("The file has been changed by another program"));
      return FALSE;
    }

  if (g_file_peek_path (file) != NULL
          ? !write_local (file, data, size, &problem)
          : !g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                      &problem))
    {
      propagate_cause (error, problem);
      return FALSE;
    }

  if (new_etag != NULL)
    *new_etag = rowan_file_query_etag (file);
  return TRUE;
}
