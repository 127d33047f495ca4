/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/rowan-stored-game.h"

#include "formats/rowan-formats.h"
#include "formats/rowan-keyfile.h"
#include "model/rowan-file.h"

#include <glib/gi18n.h>

RowanStoredGame *
rowan_stored_game_new (RowanSavedGame *game)
{
  RowanStoredGame *self = g_new0 (RowanStoredGame, 1);

  self->game = game;
  return self;
}

void
rowan_stored_game_free (RowanStoredGame *self)
{
  rowan_saved_game_free (self->game);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_free (self);
}

RowanStoredGame *
rowan_stored_game_read (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) bytes = rowan_file_read (file, ROWAN_MAX_FILE_BYTES, &etag, NULL, error);
  RowanSavedGame *game = bytes != NULL ? rowan_formats_read (bytes, name, NULL, error) : NULL;
  RowanStoredGame *self;

  if (game == NULL)
    return NULL;

  self = rowan_stored_game_new (game);
  self->file = g_object_ref (file);
  self->etag = g_steal_pointer (&etag);
  return self;
}

gboolean
rowan_stored_game_write (RowanStoredGame *self, GError **error)
{
  g_autoptr (GBytes) bytes = rowan_keyfile_write (self->game);
  char *etag = NULL;

  /* We could not open it again. */
  if (g_bytes_get_size (bytes) > ROWAN_MAX_FILE_BYTES)
    {
      g_set_error_literal (error, ROWAN_ERROR, ROWAN_ERROR_TOO_LARGE,
                           _ ("The game would take more than 16 MiB, the limit for a file"));
      return FALSE;
    }

  if (!rowan_file_write (self->file, bytes, self->etag, &etag, error))
    return FALSE;

  g_free (self->etag);
  self->etag = etag;
  self->modified = FALSE;
  return TRUE;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  RowanStoredGame *stored = rowan_stored_game_read (file, &error);

  if (stored != NULL)
    g_task_return_pointer (task, stored, (GDestroyNotify) rowan_stored_game_free);
  else
    g_task_return_error (task, error);
}

void
rowan_stored_game_read_async (GFile *file,
                              gpointer source_object,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (source_object, NULL, callback, user_data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, read_in_thread);
}

RowanStoredGame *
rowan_stored_game_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
