/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-library-edit.h"

#include "model/library/rowan-library-files.h"

/* An edit on its way through the keeper to a thread. */
typedef struct
{
  RowanLibraryEdit *edit;
  GPtrArray *sessions; /* NULL once they have been seen to */
  gboolean is_done;
  GTask *task;
} Run;

RowanLibraryEdit *
rowan_library_edit_new (RowanEditKind kind, GFile *file)
{
  RowanLibraryEdit *self = g_new0 (RowanLibraryEdit, 1);

  self->kind = kind;
  self->moved = g_ptr_array_new_with_free_func (g_object_unref);
  if (file != NULL)
    {
      self->files = g_ptr_array_new_with_free_func (g_object_unref);
      g_ptr_array_add (self->files, g_object_ref (file));
    }
  return self;
}

void
rowan_library_edit_free (RowanLibraryEdit *self)
{
  g_clear_pointer (&self->files, g_ptr_array_unref);
  g_free (self->title);
  g_clear_object (&self->target);
  g_ptr_array_unref (self->moved);
  g_clear_error (&self->error);
  g_free (self);
}

static GPtrArray *
list_files (RowanPlace place, GError **error)
{
  g_autoptr (GFile) folder = rowan_place_get_folder (place);
  g_autoptr (GPtrArray) names = rowan_place_list (place, error);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; names != NULL && i < names->len; i++)
    g_ptr_array_add (files, g_file_get_child (folder, names->pdata[i]));
  return files;
}

static void
edit_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  RowanLibraryEdit *self = data;
  gboolean removes = self->kind == ROWAN_EDIT_REMOVE;

  if (self->files == NULL)
    self->files = list_files (removes ? ROWAN_PLACE_LIBRARY : ROWAN_PLACE_REMOVED, &self->error);

  if (self->error != NULL)
    g_debug ("Nothing to edit: %s", self->error->message);
  else if (self->kind == ROWAN_EDIT_RENAME)
    rowan_library_files_rename (self->files->pdata[0], self->title, &self->error);
  else if (self->kind == ROWAN_EDIT_SAVE_COPY)
    rowan_library_files_save_copy (self->files->pdata[0], self->target, &self->error);
  else if (self->kind == ROWAN_EDIT_DELETE)
    rowan_library_files_delete (self->files, &self->error);
  else
    rowan_library_files_move (self->files, removes ? ROWAN_PLACE_REMOVED : ROWAN_PLACE_LIBRARY,
                              self->moved, &self->error);

  g_task_return_boolean (task, TRUE);
}

static void
edit_session (Run *run, RowanKeeper *keeper, RowanSession *session)
{
  const RowanLibraryEdit *self = run->edit;
  RowanGameModel *model = rowan_session_get_model (session);
  GFile *kept = rowan_keeper_get_kept_file (keeper, rowan_session_get_document (session));

  if (kept == NULL ||
      (self->files != NULL &&
       !g_ptr_array_find_with_equal_func (self->files, kept, (GEqualFunc) g_file_equal, NULL)))
    return;

  if (self->kind == ROWAN_EDIT_REMOVE)
    rowan_session_withdraw (session);
  else if (self->kind == ROWAN_EDIT_RENAME)
    {
      rowan_game_model_set_info (model, ROWAN_INFO_TITLE, self->title);
      run->is_done = TRUE;
    }
}

/* The first flush tells which files the open games have, and the second writes what was done to
 * them. A game that cannot be written is the keeper's to report. */
static void
flushed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Run *run = data;
  g_autoptr (GPtrArray) sessions = g_steal_pointer (&run->sessions);

  if (sessions != NULL)
    {
      for (guint i = 0; i < sessions->len; i++)
        edit_session (run, ROWAN_KEEPER (source), sessions->pdata[i]);
      rowan_keeper_flush_async (ROWAN_KEEPER (source), flushed_cb, run);
      return;
    }

  if (run->is_done)
    g_task_return_boolean (run->task, TRUE);
  else
    g_task_run_in_thread (run->task, edit_in_thread);
  g_object_unref (run->task);
  g_free (run);
}

void
rowan_library_edit_run_async (RowanLibraryEdit *self,
                              RowanKeeper *keeper,
                              GPtrArray *sessions,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  Run *run = g_new0 (Run, 1);

  run->edit = self;
  run->sessions = g_ptr_array_ref (sessions);
  run->task = g_task_new (NULL, NULL, callback, user_data);
  g_task_set_task_data (run->task, self, NULL);
  rowan_keeper_flush_async (keeper, flushed_cb, run);
}

RowanLibraryEdit *
rowan_library_edit_run_finish (GAsyncResult *result)
{
  return g_task_get_task_data (G_TASK (result));
}
