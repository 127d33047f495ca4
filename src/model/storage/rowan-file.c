/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/rowan-file.h"

#include "core/rowan-text.h"
#include "model/storage/rowan-temporary-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define READ_CHUNK_BYTES ((gsize) 64 * 1024)
#define MAX_SYMLINKS 40
#define NEW_FILE_MODE 0666
#define PERMISSION_BITS 0777
#define MAX_NAME_CHARACTERS 255

/* How long a pipe may be without its other end, and how long that end may then stand still. */
#define PIPE_OPENING_MS 1000
#define PIPE_SILENCE_MS 5000
#define PIPE_RETRY_MS 20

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

  /* No file has a longer one, but anything can be asked for. */
  if (g_utf8_strlen (name, -1) > MAX_NAME_CHARACTERS)
    *g_utf8_offset_to_pointer (name, MAX_NAME_CHARACTERS) = '\0';

  return rowan_text_to_line (name);
}

static gboolean
fail_with_errno (GError **error, int number)
{
  g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (number),
                       g_strerror (number));
  return FALSE;
}

gboolean
rowan_file_propagate_cause (GError **destination, const GError *error)
{
  static const int usual[] = { ENOENT, EACCES, ENOSPC, EROFS, EEXIST, EISDIR, ENOTDIR };

  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    if (g_error_matches (error, G_IO_ERROR, (int) g_io_error_from_errno (usual[i])))
      return fail_with_errno (destination, usual[i]);

  g_propagate_error (destination, g_error_copy (error));
  return FALSE;
}

static gboolean
fail_with_idle_pipe (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                       _ ("This is a pipe or a device, and nothing answers at its other end"));
  return FALSE;
}

static gboolean
await (int fd, GIOCondition condition, int timeout_ms)
{
  return g_poll (&(GPollFD){ .fd = fd, .events = condition }, 1, timeout_ms) != 0;
}

/* What a shell hands over as /dev/stdin or /dev/fd/63 is meant to be a pipe, and may be slow. */
static int
get_patience_ms (const char *path)
{
  return g_str_has_prefix (path, "/dev/std") || g_str_has_prefix (path, "/dev/fd/") ||
                 g_str_has_prefix (path, "/proc/self/fd/")
             ? -1
             : PIPE_SILENCE_MS;
}

/* A file opened so that no call on it waits, should it be a pipe or a device. */
typedef struct
{
  int fd;
  int patience_ms;
} Descriptor;

typedef gssize (*ReadFunc) (
    gpointer source, void *buffer, gsize size, GCancellable *cancellable, GError **error);

static gssize
read_descriptor (
    gpointer source, void *buffer, gsize size, GCancellable *cancellable, GError **error)
{
  const Descriptor *from = source;

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      gssize n_read = read (from->fd, buffer, size);

      if (n_read >= 0)
        return n_read;
      if (errno != EAGAIN && errno != EINTR)
        fail_with_errno (error, errno);
      else if (await (from->fd, G_IO_IN, from->patience_ms))
        continue;
      else
        fail_with_idle_pipe (error);
      break;
    }

  return -1;
}

static GBytes *
read_all (ReadFunc func, gpointer source, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  gssize n_read;

  do
    {
      guint length = data->len;
      gsize wanted = MIN (READ_CHUNK_BYTES, limit - length);

      g_byte_array_set_size (data, length + wanted);
      n_read = func (source, data->data + length, wanted, cancellable, error);
      if (n_read < 0)
        return NULL;
      g_byte_array_set_size (data, length + n_read);
    }
  while (n_read > 0 && data->len < limit);

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

/* GIO would wait in open() for ever if the file is a pipe without a writer. */
static GBytes *
read_local (const char *path, gsize limit, GCancellable *cancellable, GError **error)
{
  Descriptor from = { g_open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0),
                      get_patience_ms (path) };
  gboolean has_answered;
  GBytes *bytes;

  if (from.fd < 0)
    {
      fail_with_errno (error, errno);
      return NULL;
    }

  /* Until its writer comes, a pipe reads as empty. */
  has_answered = await (from.fd, G_IO_IN, PIPE_OPENING_MS);
  bytes = read_all (read_descriptor, &from, limit, cancellable, error);
  close (from.fd);

  if (bytes != NULL && !has_answered && g_bytes_get_size (bytes) == 0)
    {
      fail_with_idle_pipe (error);
      g_clear_pointer (&bytes, g_bytes_unref);
    }
  return bytes;
}

static GBytes *
read_remote (GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (GFileInputStream) stream = NULL;
  GBytes *bytes;

  stream = g_file_read (file, cancellable, &problem);
  bytes = stream != NULL
              ? read_all ((ReadFunc) g_input_stream_read, stream, limit, cancellable, &problem)
              : NULL;

  if (bytes == NULL)
    rowan_file_propagate_cause (error, problem);
  return bytes;
}

GBytes *
rowan_file_read (
    GFile *file, gsize max_bytes, char **etag, GCancellable *cancellable, GError **error)
{
  /* Taken first: a change while we read then counts as a later one. */
  g_autofree char *current_etag = etag != NULL ? rowan_file_query_etag (file) : NULL;
  const char *path = g_file_peek_path (file);
  GBytes *bytes = path != NULL ? read_local (path, max_bytes + 1, cancellable, error)
                               : read_remote (file, max_bytes + 1, cancellable, error);

  if (bytes != NULL && etag != NULL)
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

static gboolean
write_all (Descriptor to, const char *data, gsize size, GError **error)
{
  while (size > 0)
    {
      gssize n_written = write (to.fd, data, size);

      if (n_written < 0 && errno != EAGAIN && errno != EINTR)
        return fail_with_errno (error, errno);
      if (n_written < 0 && !await (to.fd, G_IO_OUT, to.patience_ms))
        return fail_with_idle_pipe (error);

      data += MAX (n_written, 0);
      size -= MAX (n_written, 0);
    }

  return TRUE;
}

/* For a device or a pipe, which has no old contents to protect and must not be renamed over. */
static gboolean
write_through (const char *path, const char *data, gsize size, GError **error)
{
  for (int waited_ms = 0; waited_ms < PIPE_OPENING_MS; waited_ms += PIPE_RETRY_MS)
    {
      Descriptor to = { g_open (path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0),
                        get_patience_ms (path) };

      if (to.fd >= 0)
        {
          gboolean is_written = write_all (to, data, size, error);

          close (to.fd);
          return is_written;
        }
      if (errno != ENXIO)
        return fail_with_errno (error, errno);
      g_usleep (PIPE_RETRY_MS * G_TIME_SPAN_MILLISECOND);
    }

  return fail_with_idle_pipe (error);
}

static gboolean
write_new (const char *path, const char *data, gsize size, const GStatBuf *old, GError **error)
{
  int mode = old != NULL ? (int) (old->st_mode & PERMISSION_BITS) : NEW_FILE_MODE;
  int fd = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  gboolean is_written;

  if (fd < 0)
    return fail_with_errno (error, errno);

  /* The umask may have narrowed the mode. Some file systems have none, so failure is no error. */
  if (old != NULL)
    (void) fchmod (fd, mode);

  is_written = write_all ((Descriptor){ fd, -1 }, data, size, error) &&
               (fsync (fd) == 0 || errno == EINVAL || fail_with_errno (error, errno));
  if (close (fd) != 0 && is_written)
    return fail_with_errno (error, errno);
  return is_written;
}

/* Not every file system can; the file is whole either way. */
static void
sync_folder (const char *folder)
{
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd < 0)
    return;

  (void) fsync (fd);
  close (fd);
}

/* g_file_replace_contents() would be shorter, but it destroys the old file on a full disk; and
 * g_file_set_contents_full() does not tell the name of its temporary file, so nobody could clear
 * that away after a crash. */
static gboolean
write_local (const char *given_path, const char *data, gsize size, GError **error)
{
  g_autofree char *path = follow_symlinks (given_path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (RowanTemporaryFile) temporary = NULL;
  GStatBuf old;
  gboolean exists = g_stat (given_path, &old) == 0;

  if (!exists && errno != ENOENT)
    return fail_with_errno (error, errno);
  if (exists && !S_ISREG (old.st_mode))
    return write_through (given_path, data, size, error);
  if (exists && g_access (path, W_OK) != 0)
    return fail_with_errno (error, errno);
  /* The superuser passes that test, but a file marked read-only is meant to stay as it is. */
  if (exists && (old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0)
    return fail_with_errno (error, EACCES);

  temporary = rowan_temporary_file_new (folder);
  if (!write_new (rowan_temporary_file_get_path (temporary), data, size, exists ? &old : NULL,
                  error))
    return FALSE;
  if (g_rename (rowan_temporary_file_get_path (temporary), path) != 0)
    return fail_with_errno (error, errno);

  sync_folder (folder);
  return TRUE;
}

gboolean
rowan_file_write (
    GFile *file, GBytes *contents, const char *expected_etag, char **new_etag, GError **error)
{
  g_autofree char *etag = rowan_file_query_etag (file);
  g_autoptr (GError) problem = NULL;
  const char *path = g_file_peek_path (file);
  gsize size = g_bytes_get_size (contents);
  const char *data = size > 0 ? g_bytes_get_data (contents, NULL) : "";

  if (expected_etag != NULL && etag != NULL && !g_str_equal (etag, expected_etag))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                           _ ("The file has been changed by another program"));
      return FALSE;
    }

  if (path != NULL && !write_local (path, data, size, error))
    return FALSE;
  if (path == NULL && !g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE,
                                                NULL, NULL, &problem))
    return rowan_file_propagate_cause (error, problem);

  if (new_etag != NULL)
    *new_etag = rowan_file_query_etag (file);
  return TRUE;
}
