/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-library.h"

#include "model/library/rowan-library-scan.h"
#include "model/rowan-observe.h"
#include "model/wording/rowan-summary-text.h"

/* Enough to fill a tall window. */
#define FIRST_LIMIT 16

/* Changes in the folder come in bursts. */
#define SETTLE_MS 150

struct _RowanLibrary
{
  GObject parent_instance;

  RowanLibraryIndex *index;
  GListStore *games;
  GVariant *recent; /* NULL until it is set; those rows of the index are then left alone */
  char *search;
  char *problem;
  gboolean shows_removed;
  gboolean is_watching;
  gboolean is_busy;
  guint limit;

  GFileMonitor *monitor;
  guint settle_id;

  /* One query and one scan run at a time. Another that is wanted meanwhile follows it. */
  gboolean is_querying;
  gboolean wants_query;
  GCancellable *scanning; /* or NULL */
  gboolean wants_scan;
  guint n_flushes;
};

G_DEFINE_FINAL_TYPE (RowanLibrary, rowan_library, G_TYPE_OBJECT)

enum
{
  PROP_SEARCH = 1,
  PROP_SHOWS_REMOVED,
  PROP_WATCHING,
  PROP_BUSY,
  PROP_PROBLEM,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

/* What a thread needs. It has no reference to the library, which may go before the work is done. */
typedef struct
{
  GWeakRef library;
  GMainContext *context;
  RowanLibraryIndex *index;
  GVariant *recent;
  char *search;
  gboolean shows_removed;
  guint limit;
  guint n_losses;
} Job;

static void
clear_job (gpointer data)
{
  Job *job = data;

  g_weak_ref_clear (&job->library);
  g_main_context_unref (job->context);
  rowan_library_index_unref (job->index);
  g_clear_pointer (&job->recent, g_variant_unref);
  g_free (job->search);
}

static void
release_job (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear_job);
}

static void
start_job (RowanLibrary *self,
           GTaskThreadFunc work,
           GCancellable *cancellable,
           GAsyncReadyCallback callback)
{
  Job *job = g_atomic_rc_box_new0 (Job);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, job);

  g_weak_ref_init (&job->library, self);
  job->context = g_main_context_ref_thread_default ();
  job->index = rowan_library_index_ref (self->index);
  job->recent = self->recent != NULL ? g_variant_ref (self->recent) : NULL;
  job->search = g_strdup (self->search);
  job->shows_removed = self->shows_removed;
  job->limit = self->limit;
  job->n_losses = rowan_library_index_count_losses (self->index);
  g_task_set_task_data (task, job, release_job);
  g_task_run_in_thread (task, work);
}

static void query_cb (GObject *source, GAsyncResult *result, gpointer data);
static void scan_cb (GObject *source, GAsyncResult *result, gpointer data);

static void
query_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  g_autoptr (GPtrArray) rows = rowan_library_index_list (
      job->index, job->shows_removed ? ROWAN_LISTING_REMOVED : ROWAN_LISTING_PAGE, job->search,
      job->limit);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *previous = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      RowanSummary *summary = rowan_index_row_restore (rows->pdata[i]);
      char *section = rowan_describe_summary_section (summary);

      rowan_summary_examine_original (summary);
      g_ptr_array_add (
          items, rowan_library_item_new (summary, g_strcmp0 (section, previous) ? section : NULL));
      g_free (previous);
      previous = section;
    }

  g_task_return_pointer (task, items, (GDestroyNotify) g_ptr_array_unref);
}

static void catch_up (RowanLibrary *self);

static gboolean
indexed_cb (gpointer data)
{
  g_autoptr (RowanLibrary) self = g_weak_ref_get (&((Job *) data)->library);

  if (self != NULL)
    {
      self->wants_query = TRUE;
      catch_up (self);
    }
  return G_SOURCE_REMOVE;
}

static void
report_batch (gpointer data)
{
  Job *job = data;
  g_autoptr (GSource) source = g_idle_source_new ();

  /* As urgent as the end of the task, so that it comes before that. */
  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, indexed_cb, g_atomic_rc_box_acquire (job), release_job);
  g_source_attach (source, job->context);
}

static void
scan_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  RowanLibraryScan scan = { job->shows_removed ? ROWAN_PLACE_REMOVED : ROWAN_PLACE_LIBRARY,
                            job->recent, cancellable, report_batch, job };
  GError *error = NULL;

  /* That makes the folder, which until it exists is only polled, and lets a writer finish. */
  rowan_kept_game_unlock_folder (rowan_kept_game_lock_folder ());
  rowan_library_scan_run (&scan, job->index, &error);

  scan.place = ROWAN_PLACE_RECENT;
  if (job->recent != NULL)
    rowan_library_scan_run (&scan, job->index, NULL);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
catch_up (RowanLibrary *self)
{
  gboolean is_busy;

  if (self->is_watching && self->wants_query && !self->is_querying)
    {
      self->wants_query = FALSE;
      self->is_querying = TRUE;
      start_job (self, query_in_thread, NULL, query_cb);
    }

  /* What the index knows is shown first. */
  if (self->is_watching && self->wants_scan && !self->is_querying && self->scanning == NULL)
    {
      self->wants_scan = FALSE;
      self->scanning = g_cancellable_new ();
      start_job (self, scan_in_thread, self->scanning, scan_cb);
    }

  is_busy = self->is_querying || self->scanning != NULL || self->n_flushes > 0;
  if (self->is_busy != is_busy)
    {
      self->is_busy = is_busy;
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
    }
}

static void
query_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (RowanLibrary) self = g_weak_ref_get (&job->library);
  g_autoptr (GPtrArray) items = g_task_propagate_pointer (G_TASK (result), NULL);

  if (self == NULL)
    return;

  if (job->n_losses != rowan_library_index_count_losses (self->index))
    self->wants_scan = TRUE;
  if (job->shows_removed == self->shows_removed && g_strcmp0 (job->search, self->search) == 0)
    rowan_library_item_merge (self->games, items);

  self->is_querying = FALSE;
  catch_up (self);
}

static void
scan_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (RowanLibrary) self = g_weak_ref_get (&job->library);
  g_autoptr (GError) error = NULL;
  const char *problem = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    problem = error->message;
  if (self == NULL)
    return;

  if (g_strcmp0 (self->problem, problem) != 0)
    {
      g_free (self->problem);
      self->problem = g_strdup (problem);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROBLEM]);
    }

  /* Another process may have done the indexing. */
  self->wants_query = TRUE;
  self->wants_scan |= job->n_losses != rowan_library_index_count_losses (self->index);
  g_clear_object (&self->scanning);
  catch_up (self);
}

static void
settled_cb (gpointer data)
{
  RowanLibrary *self = data;

  self->settle_id = 0;
  rowan_library_refresh (self);
}

static void
folder_changed_cb (RowanLibrary *self)
{
  if (self->settle_id == 0)
    self->settle_id = g_timeout_add_once (SETTLE_MS, settled_cb, self);
}

static void
stop_watching (RowanLibrary *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_clear_handle_id (&self->settle_id, g_source_remove);
  g_cancellable_cancel (self->scanning);
}

static void
watch_afresh (RowanLibrary *self)
{
  g_autoptr (GFile) folder = rowan_place_get_folder (ROWAN_PLACE_LIBRARY);

  stop_watching (self);
  if (self->is_watching)
    self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    rowan_observe (self->monitor, "changed", folder_changed_cb, self);
  self->wants_scan = TRUE;
}

static void
rowan_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RowanLibrary *self = ROWAN_LIBRARY (object);

  if (id == PROP_SEARCH || id == PROP_PROBLEM)
    g_value_set_string (value, id == PROP_SEARCH ? self->search : self->problem);
  else if (id == PROP_BUSY)
    g_value_set_boolean (value, self->is_busy);
  else
    g_value_set_boolean (value, id == PROP_WATCHING ? self->is_watching : self->shows_removed);
}

static void
rowan_library_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RowanLibrary *self = ROWAN_LIBRARY (object);
  gboolean *flag = id == PROP_WATCHING ? &self->is_watching : &self->shows_removed;

  if (id == PROP_SEARCH ? g_strcmp0 (self->search, g_value_get_string (value)) == 0
                        : *flag == g_value_get_boolean (value))
    return;

  if (id == PROP_SEARCH)
    {
      g_free (self->search);
      self->search = g_value_dup_string (value);
    }
  else
    {
      *flag = g_value_get_boolean (value);
      watch_afresh (self);
    }

  if (id != PROP_WATCHING)
    self->limit = FIRST_LIMIT;
  self->wants_query = TRUE;
  catch_up (self);
  if (id == PROP_SHOWS_REMOVED)
    g_list_store_remove_all (self->games);
  g_object_notify_by_pspec (object, pspec);
}

static void
rowan_library_finalize (GObject *object)
{
  RowanLibrary *self = ROWAN_LIBRARY (object);

  stop_watching (self);
  g_clear_object (&self->scanning);
  rowan_library_index_unref (self->index);
  g_object_unref (self->games);
  g_clear_pointer (&self->recent, g_variant_unref);
  g_free (self->search);
  g_free (self->problem);

  G_OBJECT_CLASS (rowan_library_parent_class)->finalize (object);
}

static void
rowan_library_class_init (RowanLibraryClass *klass)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rowan_library_get_property;
  object_class->set_property = rowan_library_set_property;
  object_class->finalize = rowan_library_finalize;

  props[PROP_SEARCH] = g_param_spec_string ("search", NULL, NULL, NULL, writable);
  props[PROP_SHOWS_REMOVED] = g_param_spec_boolean ("shows-removed", NULL, NULL, FALSE, writable);
  props[PROP_WATCHING] = g_param_spec_boolean ("watching", NULL, NULL, FALSE, writable);
  props[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, readable);
  props[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, readable);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rowan_library_init (RowanLibrary *self)
{
  self->index = rowan_library_index_new ();
  self->games = g_list_store_new (ROWAN_TYPE_LIBRARY_ITEM);
  self->limit = FIRST_LIMIT;
}

RowanLibrary *
rowan_library_new (void)
{
  return g_object_new (ROWAN_TYPE_LIBRARY, NULL);
}

RowanLibraryIndex *
rowan_library_get_index (RowanLibrary *self)
{
  return self->index;
}

GListModel *
rowan_library_get_games (RowanLibrary *self)
{
  return G_LIST_MODEL (self->games);
}

void
rowan_library_list_more (RowanLibrary *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->games)) != self->limit)
    return;

  self->limit *= 2;
  self->wants_query = TRUE;
  catch_up (self);
}

void
rowan_library_set_recent (RowanLibrary *self, GVariant *recent)
{
  g_clear_pointer (&self->recent, g_variant_unref);
  self->recent = g_variant_ref_sink (recent);
  rowan_library_refresh (self);
}

void
rowan_library_refresh (RowanLibrary *self)
{
  self->wants_scan = TRUE;
  catch_up (self);
}

static void
flushed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RowanLibrary) self = data;

  self->n_flushes--;
  rowan_library_refresh (self);
}

void
rowan_library_await_keeper (RowanLibrary *self, RowanKeeper *keeper)
{
  self->n_flushes++;
  rowan_keeper_flush_async (keeper, flushed_cb, g_object_ref (self));
}
