/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/rowan-thread-searcher.h"

#include "engine/rowan-engine.h"

struct _RowanThreadSearcher
{
  GObject parent_instance;

  RowanEngine *engine;
  GQueue jobs; /* the first has the engine; the rest wait for it to stop */
  GThread *thread;
  guint keep_ms;
  GSource *expiry; /* of the engine, while there is no job */
};

typedef struct
{
  GTask *task;
  gulong cancelled_id;
  gboolean is_given_up;

  /* All that the worker sees. The request is its own until it has been joined. */
  RowanSearchRequest *request;
  RowanEngine *engine;
  gint stop;
  GSource *doorbell; /* it rings this when it is done */
} Job;

static void searcher_iface_init (RowanSearcherInterface *iface);
static void start_next_job (RowanThreadSearcher *self);

G_DEFINE_FINAL_TYPE_WITH_CODE (RowanThreadSearcher,
                               rowan_thread_searcher,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (ROWAN_TYPE_SEARCHER, searcher_iface_init))

static gpointer
run_worker (gpointer data)
{
  Job *job = data;
  RowanEngineWatch watch = { .stop = &job->stop };

  rowan_engine_search (job->engine, &job->request->position, &job->request->budget, &watch,
                       &job->request->result);
  g_source_set_ready_time (job->doorbell, 0);
  return NULL;
}

static void
call_off_expiry (RowanThreadSearcher *self)
{
  if (self->expiry != NULL)
    g_source_destroy (self->expiry);
  g_clear_pointer (&self->expiry, g_source_unref);
}

static gboolean
drop_engine (gpointer data)
{
  RowanThreadSearcher *self = data;

  call_off_expiry (self);
  g_clear_pointer (&self->engine, rowan_engine_free);
  return G_SOURCE_REMOVE;
}

static void
update_expiry (RowanThreadSearcher *self)
{
  call_off_expiry (self);
  if (self->engine == NULL || self->jobs.length > 0)
    return;

  self->expiry = g_timeout_source_new (self->keep_ms);
  g_source_set_callback (self->expiry, drop_engine, self, NULL);
  g_source_attach (self->expiry, g_main_context_get_thread_default ());
}

static gboolean
end_first_job (GSource *doorbell, GSourceFunc unused, gpointer data)
{
  RowanThreadSearcher *self = data;
  g_autofree Job *job = g_queue_pop_head (&self->jobs);
  g_autoptr (GTask) task = job->task;

  g_clear_pointer (&self->thread, g_thread_join);
  g_cancellable_disconnect (g_task_get_cancellable (task), job->cancelled_id);
  g_source_unref (job->doorbell);
  start_next_job (self);

  if (job->is_given_up)
    g_task_return_error (task, rowan_searcher_new_cancelled_error ());
  else
    g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

static void
start_next_job (RowanThreadSearcher *self)
{
  static GSourceFuncs doorbell_funcs = { .dispatch = end_first_job };
  Job *job = g_queue_peek_head (&self->jobs);

  update_expiry (self);
  if (job == NULL)
    return;

  job->doorbell = g_source_new (&doorbell_funcs, sizeof (GSource));
  g_source_set_callback (job->doorbell, NULL, self, NULL);
  g_source_attach (job->doorbell, g_task_get_context (job->task));

  if (job->is_given_up || g_cancellable_is_cancelled (g_task_get_cancellable (job->task)))
    {
      g_source_set_ready_time (job->doorbell, 0);
      return;
    }

  if (self->engine == NULL)
    self->engine = rowan_engine_new ();
  job->engine = self->engine;
  self->thread = g_thread_new ("rowan-search", run_worker, job);
}

static void
stop_job (Job *job)
{
  g_atomic_int_set (&job->stop, TRUE);
}

static void
cancelled_cb (GCancellable *cancellable, gpointer job)
{
  stop_job (job);
}

static void
move_now (RowanSearcher *searcher)
{
  Job *job = g_queue_peek_tail (&ROWAN_THREAD_SEARCHER (searcher)->jobs);

  if (job != NULL)
    stop_job (job);
}

static void
give_up_last_job (RowanThreadSearcher *self)
{
  Job *job = g_queue_peek_tail (&self->jobs);

  if (job == NULL)
    return;

  job->is_given_up = TRUE;
  stop_job (job);
}

static void
search (RowanSearcher *searcher, GTask *task)
{
  RowanThreadSearcher *self = ROWAN_THREAD_SEARCHER (searcher);
  GCancellable *cancellable = g_task_get_cancellable (task);
  Job *job = g_new (Job, 1);

  give_up_last_job (self);

  *job = (Job){ .task = g_object_ref (task), .request = g_task_get_task_data (task) };
  if (cancellable != NULL)
    job->cancelled_id = g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), job, NULL);

  g_queue_push_tail (&self->jobs, job);
  if (self->jobs.length == 1)
    start_next_job (self);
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

  give_up_last_job (self);
  g_clear_pointer (&self->thread, g_thread_join);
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
rowan_thread_searcher_set_keep_ms (RowanThreadSearcher *self, guint keep_ms)
{
  self->keep_ms = keep_ms;
  update_expiry (self);
}

gboolean
rowan_thread_searcher_has_tables (RowanThreadSearcher *self)
{
  return self->engine != NULL;
}
