/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/rowan-draft-folder.h"

#include "formats/rowan-format-error.h"
#include "model/storage/rowan-draft-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

#define PRIVATE_FOLDER_MODE 0700
#define DAMAGED_SUFFIX ".damaged"

RowanDraft *
rowan_draft_new (const char *path, RowanDocumentState *stored)
{
  RowanDraft *draft = g_new (RowanDraft, 1);

  *draft = (RowanDraft){ g_strdup (path), stored };
  return draft;
}

void
rowan_draft_free (gpointer draft)
{
  g_autofree RowanDraft *self = draft;

  g_free (self->path);
  g_clear_pointer (&self->stored, rowan_document_state_free);
}

void
rowan_recovery_free (RowanRecovery *self)
{
  g_ptr_array_unref (self->drafts);
  g_ptr_array_unref (self->problems);
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  g_free (self);
}

char *
rowan_draft_folder_new_path (const char *folder)
{
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT "-%08x" ROWAN_FILE_EXTENSION,
                                           g_get_real_time (), g_random_int ());

  return g_build_filename (folder, name, NULL);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
list_drafts (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, ROWAN_FILE_EXTENSION))
        g_ptr_array_add (paths, g_steal_pointer (&path));
      else if (g_pattern_match_simple ("*" ROWAN_FILE_EXTENSION ".??????", name))
        g_unlink (path); /* half written when Rowan was killed; the draft itself is whole */
    }

  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

/* A damaged draft is renamed, so that it is reported once and can still be mended by hand. One
 * that is merely unreadable today, or from a later Rowan, stays for the next try. */
static char *
set_aside (const char *path, const GError *error)
{
  g_autofree char *aside = g_strconcat (path, DAMAGED_SUFFIX, NULL);
  gboolean is_damaged = error->domain != G_IO_ERROR &&
                        !g_error_matches (error, ROWAN_FORMAT_ERROR, ROWAN_FORMAT_ERROR_TOO_NEW);
  g_autofree char *place =
      g_filename_display_name (is_damaged && g_rename (path, aside) == 0 ? aside : path);

  /* Translators: the first %s says what is wrong with a game that could not be restored, the
   * second is a file's path. */
  return g_strdup_printf (_ ("%s\n\nThe game is kept as “%s”."), error->message, place);
}

RowanRecovery *
rowan_draft_folder_recover (const char *folder)
{
  RowanRecovery *recovery = g_new (RowanRecovery, 1);
  g_autoptr (GPtrArray) paths = NULL;

  g_mkdir_with_parents (folder, PRIVATE_FOLDER_MODE);
  recovery->drafts = g_ptr_array_new_with_free_func (rowan_draft_free);
  recovery->problems = g_ptr_array_new_with_free_func (g_free);
  recovery->lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  if (recovery->lock < 0 ||
      (flock (recovery->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK))
    return recovery;

  paths = list_drafts (folder);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GError) error = NULL;
      RowanDocumentState *stored = rowan_draft_file_read (paths->pdata[i], &error);

      if (stored != NULL)
        g_ptr_array_add (recovery->drafts, rowan_draft_new (paths->pdata[i], stored));
      else
        g_ptr_array_add (recovery->problems, set_aside (paths->pdata[i], error));
    }

  return recovery;
}

gboolean
rowan_draft_folder_update (const char *folder, GPtrArray *drafts, GError **error)
{
  gboolean all_written = TRUE;

  g_mkdir_with_parents (folder, PRIVATE_FOLDER_MODE);
  for (guint i = 0; i < drafts->len; i++)
    {
      RowanDraft *draft = drafts->pdata[i];

      if (draft->stored == NULL)
        g_unlink (draft->path);
      else if (!rowan_draft_file_write (draft->path, draft->stored, all_written ? error : NULL))
        all_written = FALSE;
    }

  return all_written;
}
