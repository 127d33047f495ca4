/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage/rowan-drafts.h"

#include "model/rowan-signal.h"

#include <glib/gstdio.h>

typedef struct
{
  RowanDrafts *drafts;
  RowanDocument *document; /* NULL once discarded */
  char *path;
  gboolean is_stale;
} Watch;

struct _RowanDrafts
{
  GObject parent_instance;

  char *folder;
  guint delay_ms;
  int lock;
  GPtrArray *watches;
  guint timer_id;
  GQueue flushes; /* of GTasks; the first is being written */
  gboolean is_failing;
};

G_DEFINE_FINAL_TYPE (RowanDrafts, rowan_drafts, G_TYPE_OBJECT)

static guint failed_signal;

static void
release_document (Watch *watch)
{
  RowanMatch *match;

  if (watch->document == NULL)
    return;

  match = rowan_document_get_match (watch->document);
  g_signal_handlers_disconnect_by_data (watch->document, watch);
  g_signal_handlers_disconnect_by_data (match, watch);
  g_signal_handlers_disconnect_by_data (rowan_match_get_clock (match), watch);
  g_clear_object (&watch->document);
}

static void
free_watch (gpointer data)
{
  g_autofree Watch *watch = data;

  release_document (watch);
  g_free (watch->path);
}

static void
timer_cb (gpointer data)
{
  RowanDrafts *self = data;

  self->timer_id = 0;
  rowan_drafts_flush_async (self, NULL, NULL);
}

static void
mark_stale (Watch *watch)
{
  RowanDrafts *self = watch->drafts;

  watch->is_stale = TRUE;
  if (self->timer_id == 0)
    self->timer_id = g_timeout_add_once (self->delay_ms, timer_cb, self);
}

/* After a crash, the draft from before a save would bring back less than was saved. */
static void
saved_cb (Watch *watch)
{
  rowan_drafts_flush_async (watch->drafts, NULL, NULL);
}

/* Snapshots are taken here, on the main thread. */
static GPtrArray *
collect_stale (RowanDrafts *self)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func (rowan_draft_free);

  for (guint i = self->watches->len; i > 0; i--)
    {
      Watch *watch = self->watches->pdata[i - 1];

      if (watch->document == NULL)
        {
          g_ptr_array_add (drafts, rowan_draft_new (watch->path, NULL));
          g_ptr_array_remove_index (self->watches, i - 1);
        }
      else if (watch->is_stale || self->is_failing)
        {
          g_ptr_array_add (
              drafts, rowan_draft_new (watch->path, rowan_document_snapshot (watch->document)));
          watch->is_stale = FALSE;
        }
    }

  return drafts;
}

typedef struct
{
  const char *folder;
  GPtrArray *drafts;
} Batch;

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autofree Batch *batch = data;
  g_autoptr (GPtrArray) drafts = batch->drafts;
  GError *error = NULL;

  if (rowan_draft_folder_update (batch->folder, drafts, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void write_next (RowanDrafts *self);

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanDrafts *self = data;
  g_autoptr (GTask) flush = g_queue_pop_head (&self->flushes);
  gboolean was_failing = self->is_failing;
  GError *error = NULL;

  self->is_failing = !g_task_propagate_boolean (G_TASK (result), &error);
  write_next (self);

  if (error == NULL)
    {
      g_task_return_boolean (flush, TRUE);
      return;
    }

  if (!was_failing)
    g_signal_emit (self, failed_signal, 0, error);
  g_task_return_error (flush, error);
}

static void
write_next (RowanDrafts *self)
{
  g_autoptr (GTask) writer = NULL;
  Batch *batch;

  if (g_queue_is_empty (&self->flushes))
    return;

  g_clear_handle_id (&self->timer_id, g_source_remove);
  batch = g_new (Batch, 1);
  *batch = (Batch){ self->folder, collect_stale (self) };

  /* The waiting flush keeps us alive. */
  writer = g_task_new (NULL, NULL, written_cb, self);
  g_task_set_task_data (writer, batch, NULL);
  g_task_run_in_thread (writer, write_in_thread);
}

static void
rowan_drafts_finalize (GObject *object)
{
  RowanDrafts *self = ROWAN_DRAFTS (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_ptr_array_unref (self->watches);
  g_free (self->folder);
  if (self->lock >= 0)
    g_close (self->lock, NULL);

  G_OBJECT_CLASS (rowan_drafts_parent_class)->finalize (object);
}

static void
rowan_drafts_class_init (RowanDraftsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_drafts_finalize;

  failed_signal = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_drafts_init (RowanDrafts *self)
{
  self->lock = -1;
  self->watches = g_ptr_array_new_with_free_func (free_watch);
}

RowanDrafts *
rowan_drafts_new (const char *folder, guint delay_ms)
{
  RowanDrafts *self = g_object_new (ROWAN_TYPE_DRAFTS, NULL);

  self->folder = g_strdup (folder);
  self->delay_ms = delay_ms;
  return self;
}

static void
recover_in_thread (GTask *task, gpointer source, gpointer folder, GCancellable *cancellable)
{
  g_task_return_pointer (task, rowan_draft_folder_recover (folder),
                         (GDestroyNotify) rowan_recovery_free);
}

void
rowan_drafts_recover_async (RowanDrafts *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_strdup (self->folder), g_free);
  g_task_run_in_thread (task, recover_in_thread);
}

RowanRecovery *
rowan_drafts_recover_finish (RowanDrafts *self, GAsyncResult *result)
{
  RowanRecovery *recovery = g_task_propagate_pointer (G_TASK (result), NULL);

  self->lock = recovery->lock;
  recovery->lock = -1;
  return recovery;
}

void
rowan_drafts_watch (RowanDrafts *self, RowanDocument *document, const char *path)
{
  RowanMatch *match = rowan_document_get_match (document);
  Watch *watch = g_new0 (Watch, 1);

  watch->drafts = self;
  watch->document = g_object_ref (document);
  watch->path = path != NULL ? g_strdup (path) : rowan_draft_folder_new_path (self->folder);
  g_ptr_array_add (self->watches, watch);

  g_signal_connect_swapped (document, "changed", G_CALLBACK (mark_stale), watch);
  g_signal_connect_swapped (document, "saved", G_CALLBACK (saved_cb), watch);
  g_signal_connect_swapped (match, "settled", G_CALLBACK (mark_stale), watch);
  g_signal_connect_swapped (rowan_match_get_clock (match), "tick", G_CALLBACK (mark_stale), watch);
}

void
rowan_drafts_discard (RowanDrafts *self, RowanDocument *document)
{
  for (guint i = 0; i < self->watches->len; i++)
    if (((Watch *) self->watches->pdata[i])->document == document)
      release_document (self->watches->pdata[i]);

  rowan_drafts_flush_async (self, NULL, NULL);
}

void
rowan_drafts_flush_async (RowanDrafts *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_queue_push_tail (&self->flushes, g_task_new (self, NULL, callback, user_data));
  if (self->flushes.length == 1)
    write_next (self);
}

gboolean
rowan_drafts_flush_finish (RowanDrafts *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
