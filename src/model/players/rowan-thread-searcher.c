/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/rowan-thread-searcher.h"

#include "engine/rowan-engine.h"

#define REPORT_EVERY_MS 80
#define MAX_SPARE_THREADS 8

struct _RowanThreadSearcher
{
  GObject parent_instance;

  RowanEngine *engine;

  /* Of the first job. GTask's own pool is too small for a match of many games at once, and
   * ThreadSanitizer can follow a thread's start and join, but not the locks of any GLib pool. */
  GThread *worker;
  GQueue jobs;
  guint keep_ms;
  gboolean has_seed;
  guint32 seed;
  guint timer_id; /* for reports while there are jobs, and then for dropping the engine */
};

typedef struct
{
  GTask *task;
  gulong cancelled_id;

  /* All that the worker sees. The request is its own until it has been joined. */
  GSource *doorbell; /* it rings this when it is done */
  RowanSearchRequest *request;
  RowanEngine *engine;
  gint stop;
  RowanSearchResult *news; /* exchanged atomically; NULL once reported */
} Job;

static void searcher_iface_init (RowanSearcherInterface *iface);
static void start_first_job (RowanThreadSearcher *self);

G_DEFINE_FINAL_TYPE_WITH_CODE (RowanThreadSearcher,
                               rowan_thread_searcher,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (ROWAN_TYPE_SEARCHER, searcher_iface_init))

static void
progress_cb (const RowanSearchResult *so_far, gpointer data)
{
  Job *job = data;

  if (so_far->n_candidates > 0)
    g_free (g_atomic_pointer_exchange (&job->news, g_memdup2 (so_far, sizeof *so_far)));
}

static gpointer
run_job (gpointer data)
{
  Job *job = data;
  RowanEngineWatch watch = { .stop = &job->stop, .progress = progress_cb, .user_data = job };

  rowan_engine_search (job->engine, &job->request->position, &job->request->budget, &watch,
                       &job->request->result);
  g_source_set_ready_time (job->doorbell, 0);
  return NULL;
}

static gboolean
report_cb (gpointer data)
{
  Job *job = g_queue_peek_tail (&ROWAN_THREAD_SEARCHER (data)->jobs);
  g_autofree RowanSearchResult *news = g_atomic_pointer_exchange (&job->news, NULL);

  if (news != NULL)
    rowan_searcher_report (job->task, news);
  return G_SOURCE_CONTINUE;
}

static void
drop_engine (gpointer data)
{
  RowanThreadSearcher *self = data;

  self->timer_id = 0;
  g_clear_pointer (&self->engine, rowan_engine_free);
}

static void
update_timer (RowanThreadSearcher *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (self->jobs.length > 0)
    self->timer_id = g_timeout_add (REPORT_EVERY_MS, report_cb, self);
  else if (self->engine != NULL)
    self->timer_id = g_timeout_add_once (self->keep_ms, drop_engine, self);
}

static gboolean
end_first_job (GSource *doorbell, GSourceFunc unused, gpointer data)
{
  RowanThreadSearcher *self = data;
  g_autofree Job *job = g_queue_pop_head (&self->jobs);
  g_autoptr (GTask) task = job->task;

  g_clear_pointer (&self->worker, g_thread_join);
  g_cancellable_disconnect (g_task_get_cancellable (task), job->cancelled_id);
  g_source_unref (job->doorbell);
  g_free (job->news);
  if (self->jobs.length > 0)
    start_first_job (self);
  update_timer (self);
  g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

static void
start_first_job (RowanThreadSearcher *self)
{
  static GSourceFuncs doorbell_funcs = { .dispatch = end_first_job };
  Job *job = g_queue_peek_head (&self->jobs);

  job->doorbell = g_source_new (&doorbell_funcs, sizeof (GSource));
  g_source_set_callback (job->doorbell, NULL, self, NULL);
  g_source_attach (job->doorbell, g_task_get_context (job->task));

  if (g_cancellable_is_cancelled (g_task_get_cancellable (job->task)))
    g_source_set_ready_time (job->doorbell, 0);
  else
    self->worker = g_thread_new ("rowan-search", run_job, job);
}

static void
stop_job (GCancellable *unused, Job *job)
{
  g_atomic_int_set (&job->stop, TRUE);
}

static void
move_now (RowanSearcher *searcher)
{
  Job *job = g_queue_peek_tail (&ROWAN_THREAD_SEARCHER (searcher)->jobs);

  if (job != NULL)
    stop_job (NULL, job);
}

static void
search (RowanSearcher *searcher, GTask *task)
{
  RowanThreadSearcher *self = ROWAN_THREAD_SEARCHER (searcher);
  GCancellable *cancellable = g_task_get_cancellable (task);
  Job *job = g_new (Job, 1);

  if (self->engine == NULL)
    self->engine = rowan_engine_new ();

  *job = (Job){ .task = g_object_ref (task),
                .request = g_task_get_task_data (task),
                .engine = self->engine };
  if (self->has_seed)
    {
      job->request->budget.has_seed = TRUE;
      job->request->budget.seed = self->seed;
    }
  job->cancelled_id = g_cancellable_connect (cancellable, G_CALLBACK (stop_job), job, NULL);

  g_queue_push_tail (&self->jobs, job);
  update_timer (self);
  if (self->jobs.length == 1)
    start_first_job (self);
}

static void
searcher_iface_init (RowanSearcherInterface *iface)
{
  iface->search = search;
  iface->move_now = move_now;
}

static void
rowan_thread_searcher_dispose (GObject *object)
{
  RowanThreadSearcher *self = ROWAN_THREAD_SEARCHER (object);

  for (GList *link = self->jobs.head; link != NULL; link = link->next)
    {
      stop_job (NULL, link->data);
      g_cancellable_cancel (g_task_get_cancellable (((Job *) link->data)->task));
    }

  g_clear_pointer (&self->worker, g_thread_join);
  g_clear_handle_id (&self->timer_id, g_source_remove);
  drop_engine (self);

  G_OBJECT_CLASS (rowan_thread_searcher_parent_class)->dispose (object);
}

static void
rowan_thread_searcher_class_init (RowanThreadSearcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rowan_thread_searcher_dispose;
}

static void
rowan_thread_searcher_init (RowanThreadSearcher *self)
{
  self->keep_ms = ROWAN_THREAD_SEARCHER_KEEP_MS;
}

RowanSearcher *
rowan_thread_searcher_new (void)
{
  return g_object_new (ROWAN_TYPE_THREAD_SEARCHER, NULL);
}

void
rowan_thread_searcher_set_seed (RowanThreadSearcher *self, guint32 seed)
{
  self->has_seed = TRUE;
  self->seed = seed;
}

void
rowan_thread_searcher_set_keep_ms (RowanThreadSearcher *self, guint keep_ms)
{
  self->keep_ms = keep_ms;
  update_timer (self);
}

gboolean
rowan_thread_searcher_has_tables (RowanThreadSearcher *self)
{
  return self->engine != NULL;
}

int
rowan_count_spare_threads (void)
{
  return (int) MIN ((g_get_num_processors () + 1) / 2, MAX_SPARE_THREADS);
}
