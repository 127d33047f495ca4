/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-temporary-file.h"

#include "model/storage/rowan-folders.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define PRIVATE_FILE_MODE 0600

/* How long a note waits for a folder that is out of reach, as on a drive that was unplugged. */
#define PATIENCE_US (90 * G_TIME_SPAN_DAY)

struct _RowanTemporaryFile
{
  char *path;
  char *note_path;
  int note; /* locked; or -1 */
};

/* The second is in memory, so it has room when the disk has none. */
static const char *(*const homes[]) (void) = { g_get_user_state_dir, g_get_user_runtime_dir };

static char *
dup_notes_folder (gsize home)
{
  return g_build_filename (homes[home](), ROWAN_FOLDER_NAME, "writing", NULL);
}

static char *
dup_temporary_path (const char *folder, const char *id)
{
  return g_strdup_printf ("%s/.rowan-%s.tmp", folder, id);
}

static int
create_locked (const char *path)
{
  for (;;)
    {
      int fd = g_open (path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, PRIVATE_FILE_MODE);
      struct stat about;

      /* A sweep may have taken the note between its creation and the lock. */
      if (fd < 0 || flock (fd, LOCK_EX) != 0 || fstat (fd, &about) != 0 || about.st_nlink > 0)
        return fd;
      close (fd);
    }
}

static void
drop_note (RowanTemporaryFile *self)
{
  if (self->note >= 0)
    {
      g_unlink (self->note_path);
      close (self->note);
    }

  self->note = -1;
  g_clear_pointer (&self->note_path, g_free);
}

RowanTemporaryFile *
rowan_temporary_file_new (const char *folder)
{
  RowanTemporaryFile *self = g_new0 (RowanTemporaryFile, 1);
  g_autofree char *id = g_uuid_string_random ();
  gssize length = (gssize) strlen (folder);

  self->path = dup_temporary_path (folder, id);
  self->note = -1;

  /* If no note can be left, the caller's write still matters more than its litter. */
  for (gsize home = 0; home < G_N_ELEMENTS (homes) && self->note < 0; home++)
    {
      g_autofree char *notes = dup_notes_folder (home);

      g_mkdir_with_parents (notes, ROWAN_FOLDER_MODE);
      self->note_path = g_build_filename (notes, id, NULL);
      self->note = create_locked (self->note_path);
      if (self->note < 0 || write (self->note, folder, length) != length || fsync (self->note) != 0)
        drop_note (self);
    }

  return self;
}

const char *
rowan_temporary_file_get_path (const RowanTemporaryFile *self)
{
  return self->path;
}

void
rowan_temporary_file_free (RowanTemporaryFile *self)
{
  g_unlink (self->path);
  drop_note (self);
  g_free (self->path);
  g_free (self);
}

/* Returns whether the note has served its purpose. */
static gboolean
follow_note (int note, const char *id)
{
  char folder[PATH_MAX] = "";
  g_autofree char *path = NULL;
  struct stat about;

  if (fstat (note, &about) != 0 || read (note, folder, sizeof folder - 1) <= 0)
    return TRUE;

  path = dup_temporary_path (folder, id);
  return g_unlink (path) == 0 || (errno == ENOENT && g_file_test (folder, G_FILE_TEST_IS_DIR)) ||
         g_get_real_time () - about.st_mtime * G_TIME_SPAN_SECOND > PATIENCE_US;
}

void
rowan_temporary_file_sweep (void)
{
  for (gsize home = 0; home < G_N_ELEMENTS (homes); home++)
    {
      g_autofree char *notes = dup_notes_folder (home);
      g_autoptr (GDir) listing = g_dir_open (notes, 0, NULL);
      const char *id;

      while (listing != NULL && (id = g_dir_read_name (listing)) != NULL)
        {
          g_autofree char *path = g_build_filename (notes, id, NULL);
          int note = g_open (path, O_RDWR | O_NONBLOCK | O_CLOEXEC, 0);

          if (note < 0)
            continue;
          if (flock (note, LOCK_EX | LOCK_NB) == 0 && follow_note (note, id))
            g_unlink (path);
          close (note);
        }
    }
}
