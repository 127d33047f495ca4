/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-document.h"

#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/storage/rowan-file.h"

#include <string.h>

#define NO_REVISION G_MAXUINT64

struct _RowanDocument
{
  GObject parent_instance;

  RowanMatch *match;
  GFile *file;
  char *etag;
  gboolean imported;
  guint64 saved_revision;
  guint64 first_revision; /* of the present game; earlier ones belong to games now replaced */
  GQueue saves;           /* of GTasks; the first is being written */
};

G_DEFINE_FINAL_TYPE (RowanDocument, rowan_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint saved_signal;

typedef struct
{
  RowanDocumentState *stored;
  guint64 revision;
} Save;

static void
free_save (gpointer data)
{
  g_autofree Save *save = data;

  rowan_document_state_free (save->stored);
}

static guint64
get_revision (RowanDocument *self)
{
  return rowan_game_model_get_revision (rowan_match_get_model (self->match));
}

static void
emit_changed (RowanDocument *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
tie (RowanDocument *self, const RowanDocumentState *stored, guint64 saved_revision)
{
  g_set_object (&self->file, stored->file);
  g_free (self->etag);
  self->etag = g_strdup (stored->etag);
  self->imported = stored->imported;
  self->saved_revision = saved_revision;
}

static void
record_replaced_cb (RowanDocument *self)
{
  self->first_revision = get_revision (self);
  tie (self, &(RowanDocumentState){ NULL }, self->first_revision);
}

static void
rowan_document_finalize (GObject *object)
{
  RowanDocument *self = ROWAN_DOCUMENT (object);

  g_clear_object (&self->match);
  g_clear_object (&self->file);
  g_free (self->etag);

  G_OBJECT_CLASS (rowan_document_parent_class)->finalize (object);
}

static void
rowan_document_class_init (RowanDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_document_finalize;

  changed_signal = rowan_signal_new (klass, "changed", G_TYPE_NONE);
  saved_signal = rowan_signal_new (klass, "saved", G_TYPE_NONE);
}

static void
rowan_document_init (RowanDocument *self)
{
}

RowanDocument *
rowan_document_new (RowanMatch *match)
{
  RowanDocument *self = g_object_new (ROWAN_TYPE_DOCUMENT, NULL);

  self->match = g_object_ref (match);
  rowan_observe (rowan_match_get_model (match), "record-replaced", record_replaced_cb, self);
  rowan_observe (rowan_match_get_model (match), "notify::revision", emit_changed, self);
  record_replaced_cb (self);

  return self;
}

RowanMatch *
rowan_document_get_match (RowanDocument *self)
{
  return self->match;
}

GFile *
rowan_document_get_file (RowanDocument *self)
{
  return self->file;
}

char *
rowan_document_dup_title (RowanDocument *self)
{
  if (self->file != NULL)
    return rowan_file_dup_display_name (self->file);

  return rowan_rules_dup_title (rowan_game_model_get_rules (rowan_match_get_model (self->match)));
}

char *
rowan_document_suggest_name (RowanDocument *self, const char *extension)
{
  const char *date =
      rowan_record_get_date (rowan_game_model_get_record (rowan_match_get_model (self->match)));
  g_autofree char *title = rowan_document_dup_title (self);
  char *dot = strrchr (title, '.');

  if (self->file == NULL && date != NULL)
    return g_strdelimit (g_strconcat (title, " ", date, extension, NULL), G_DIR_SEPARATOR_S, '-');

  if (self->file != NULL && dot != NULL && dot != title)
    *dot = '\0';
  return g_strconcat (title, extension, NULL);
}

gboolean
rowan_document_is_imported (RowanDocument *self)
{
  return self->imported;
}

gboolean
rowan_document_holds_file (RowanDocument *self, GFile *file)
{
  return self->file != NULL && g_file_equal (self->file, file);
}

gboolean
rowan_document_is_outdated_by (RowanDocument *self, const RowanDocumentState *stored)
{
  return !rowan_document_is_modified (self) && g_strcmp0 (self->etag, stored->etag) != 0;
}

gboolean
rowan_document_is_modified (RowanDocument *self)
{
  return get_revision (self) != self->saved_revision;
}

gboolean
rowan_document_is_untouched (RowanDocument *self)
{
  const RowanRecord *record = rowan_game_model_get_record (rowan_match_get_model (self->match));

  return self->file == NULL && rowan_record_count_moves (record) == 0 &&
         rowan_record_get_start (record)->n_stones == 0 &&
         rowan_record_get_node (record, ROWAN_ROOT)->comment == NULL;
}

gboolean
rowan_document_needs_saving (RowanDocument *self)
{
  return rowan_document_is_modified (self) && !rowan_document_is_untouched (self);
}

void
rowan_document_load (RowanDocument *self, RowanDocumentState *stored)
{
  rowan_match_load (self->match, stored->game);
  tie (self, stored, stored->modified ? NO_REVISION : get_revision (self));
  emit_changed (self);
}

RowanDocumentState *
rowan_document_snapshot (RowanDocument *self)
{
  RowanDocumentState *stored = rowan_document_state_new (rowan_match_snapshot (self->match));

  g_set_object (&stored->file, self->file);
  stored->etag = g_strdup (self->etag);
  stored->imported = self->imported;
  stored->modified = rowan_document_is_modified (self);

  return stored;
}

static void
write_in_thread (GTask *task, gpointer source, gpointer stored, GCancellable *cancellable)
{
  GError *error = NULL;

  if (rowan_document_state_write (stored, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void write_next (RowanDocument *self);

/* Our own write must not look like another program's to the saves that wait behind it. */
static void
renew_waiting_etag (gpointer task, gpointer data)
{
  RowanDocumentState *waiting = ((Save *) g_task_get_task_data (task))->stored;
  const RowanDocumentState *written = data;

  if (waiting->etag == NULL || !g_file_equal (waiting->file, written->file))
    return;

  g_free (waiting->etag);
  waiting->etag = g_strdup (written->etag);
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanDocument *self = data;
  g_autoptr (GTask) task = g_queue_pop_head (&self->saves);
  const Save *save = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_queue_foreach (&self->saves, renew_waiting_etag, save->stored);
      if (save->revision >= self->first_revision)
        tie (self, save->stored, save->revision);
    }

  write_next (self);
  emit_changed (self);
  if (error == NULL)
    g_signal_emit (self, saved_signal, 0);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
write_next (RowanDocument *self)
{
  g_autoptr (GTask) writer = NULL;
  const Save *save;

  if (g_queue_is_empty (&self->saves))
    return;

  /* No source object, lest the worker thread drop the document's last reference. The waiting task
   * keeps it alive. */
  save = g_task_get_task_data (g_queue_peek_head (&self->saves));
  writer = g_task_new (NULL, NULL, written_cb, self);
  g_task_set_task_data (writer, save->stored, NULL);
  g_task_run_in_thread (writer, write_in_thread);
}

void
rowan_document_save_async (RowanDocument *self,
                           GFile *file,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  GTask *task;
  Save *save;

  g_return_if_fail (file != NULL || (self->file != NULL && !self->imported));

  save = g_new (Save, 1);
  *save = (Save){ rowan_document_snapshot (self), get_revision (self) };
  if (file != NULL)
    {
      g_set_object (&save->stored->file, file);
      g_clear_pointer (&save->stored->etag, g_free);
      save->stored->imported = FALSE;
    }

  task = g_task_new (self, NULL, callback, user_data);
  g_task_set_task_data (task, save, free_save);
  g_queue_push_tail (&self->saves, task);
  if (self->saves.length == 1)
    write_next (self);
}

gboolean
rowan_document_save_finish (RowanDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
