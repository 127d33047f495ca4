/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/rowan-thread-searcher.h"

#include "engine/rowan-engine.h"

#include <glib/gi18n.h>
#include <pthread.h>

struct _RowanThreadSearcher
{
  GObject parent_instance;

  RowanEngine *engine;
  guint wanted_number;

  /* Of GTask. The first has the engine; the rest wait for it to stop. */
  GQueue tasks;
  GThread *thread;
};

/* A task's data, and all that the worker sees. */
typedef struct
{
  guint number;
  RowanPosition position;
  RowanBudget budget;
  RowanEngine *engine;
  gulong cancelled_id;
  gint stop;

  GSource *doorbell;    /* the worker rings it when it has changed what follows */
  pthread_mutex_t lock; /* not a GMutex, which ThreadSanitizer cannot see */
  RowanSearchResult result;
  gboolean is_news;
  gboolean is_final;
} Request;

static void searcher_iface_init (RowanSearcherInterface *iface);
static void start_next_task (RowanThreadSearcher *self);

G_DEFINE_FINAL_TYPE_WITH_CODE (RowanThreadSearcher,
                               rowan_thread_searcher,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (ROWAN_TYPE_SEARCHER, searcher_iface_init))

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->doorbell, g_source_unref);
  pthread_mutex_destroy (&request->lock);
  g_free (request);
}

static void
post_result (Request *request, const RowanSearchResult *result, gboolean is_final)
{
  pthread_mutex_lock (&request->lock);
  request->result = *result;
  request->is_news = TRUE;
  request->is_final = is_final;
  pthread_mutex_unlock (&request->lock);

  g_source_set_ready_time (request->doorbell, 0);
}

static void
engine_progress_cb (const RowanSearchResult *so_far, gpointer data)
{
  post_result (data, so_far, FALSE);
}

static gpointer
run_worker (gpointer data)
{
  Request *request = data;
  RowanEngineWatch watch = { &request->stop, engine_progress_cb, request };
  RowanSearchResult result;

  rowan_engine_search (request->engine, &request->position, &request->budget, &watch, &result);
  post_result (request, &result, TRUE);
  return NULL;
}

static gboolean
is_wanted (GTask *task)
{
  RowanThreadSearcher *self = g_task_get_source_object (task);
  const Request *request = g_task_get_task_data (task);

  return request->number == self->wanted_number &&
         !g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
end_first_task (RowanThreadSearcher *self)
{
  g_autoptr (GTask) task = g_queue_pop_head (&self->tasks);
  const Request *request = g_task_get_task_data (task);

  g_clear_pointer (&self->thread, g_thread_join);
  g_cancellable_disconnect (g_task_get_cancellable (task), request->cancelled_id);
  start_next_task (self);
  g_task_return_boolean (task, TRUE);
}

static gboolean
doorbell_rang (GSource *doorbell, GSourceFunc unused, gpointer data)
{
  GTask *task = data;
  Request *request = g_task_get_task_data (task);
  RowanSearchResult so_far;
  gboolean is_news;
  gboolean is_final;

  g_source_set_ready_time (doorbell, -1);
  pthread_mutex_lock (&request->lock);
  so_far = request->result;
  is_news = request->is_news;
  is_final = request->is_final;
  request->is_news = FALSE;
  pthread_mutex_unlock (&request->lock);

  if (is_final)
    end_first_task (g_task_get_source_object (task));
  else if (is_news && is_wanted (task))
    rowan_searcher_emit_progress (g_task_get_source_object (task), &so_far);

  return !is_final;
}

static void
start_next_task (RowanThreadSearcher *self)
{
  static GSourceFuncs doorbell_funcs = { .dispatch = doorbell_rang };
  GTask *task = g_queue_peek_head (&self->tasks);
  Request *request;

  if (task == NULL)
    return;

  request = g_task_get_task_data (task);
  request->doorbell = g_source_new (&doorbell_funcs, sizeof (GSource));
  g_source_set_callback (request->doorbell, NULL, task, NULL);
  g_source_attach (request->doorbell, g_task_get_context (task));

  if (!is_wanted (task))
    {
      post_result (request, &(RowanSearchResult){ 0 }, TRUE);
      return;
    }

  if (self->engine == NULL)
    self->engine = rowan_engine_new ();
  request->engine = self->engine;
  self->thread = g_thread_new ("rowan-search", run_worker, request);
}

static void
cancelled_cb (GCancellable *cancellable, gpointer data)
{
  Request *request = data;

  g_atomic_int_set (&request->stop, TRUE);
}

static void
move_now (RowanSearcher *searcher)
{
  GTask *task = g_queue_peek_tail (&ROWAN_THREAD_SEARCHER (searcher)->tasks);

  if (task != NULL)
    cancelled_cb (NULL, g_task_get_task_data (task));
}

static void
abandon_request (RowanThreadSearcher *self)
{
  move_now (ROWAN_SEARCHER (self));
  self->wanted_number++;
}

static void
search_async (RowanSearcher *searcher,
              const RowanPosition *position,
              const RowanBudget *budget,
              GCancellable *cancellable,
              GAsyncReadyCallback callback,
              gpointer user_data)
{
  RowanThreadSearcher *self = ROWAN_THREAD_SEARCHER (searcher);
  GTask *task = g_task_new (self, cancellable, callback, user_data);
  Request *request = g_new0 (Request, 1);

  abandon_request (self);

  request->number = self->wanted_number;
  request->position = *position;
  request->budget = *budget;
  pthread_mutex_init (&request->lock, NULL);
  if (cancellable != NULL)
    request->cancelled_id =
        g_cancellable_connect (cancellable, G_CALLBACK (cancelled_cb), request, NULL);

  g_task_set_source_tag (task, search_async);
  g_task_set_task_data (task, request, request_free);
  g_queue_push_tail (&self->tasks, task);
  if (self->tasks.length == 1)
    start_next_task (self);
}

static gboolean
search_finish (RowanSearcher *searcher,
               GAsyncResult *async_result,
               RowanSearchResult *result,
               GError **error)
{
  GTask *task = G_TASK (async_result);

  g_return_val_if_fail (g_task_is_valid (task, searcher), FALSE);

  if (!g_task_propagate_boolean (task, error))
    return FALSE;

  if (!is_wanted (task))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The search was cancelled"));
      return FALSE;
    }

  *result = ((const Request *) g_task_get_task_data (task))->result;
  return TRUE;
}

static void
searcher_iface_init (RowanSearcherInterface *iface)
{
  iface->search_async = search_async;
  iface->search_finish = search_finish;
  iface->move_now = move_now;
}

static void
rowan_thread_searcher_dispose (GObject *object)
{
  RowanThreadSearcher *self = ROWAN_THREAD_SEARCHER (object);

  abandon_request (self);
  g_clear_pointer (&self->thread, g_thread_join);
  g_clear_pointer (&self->engine, rowan_engine_free);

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
}

RowanSearcher *
rowan_thread_searcher_new (void)
{
  return g_object_new (ROWAN_TYPE_THREAD_SEARCHER, NULL);
}
