/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/rowan-search-pool.h"

#include "model/players/rowan-computer.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-signal.h"

/* A solver's table takes tens of megabytes in each. */
#define MAX_WORKERS 8

#define ENGINE_MS 1000

typedef struct
{
  RowanSearchPool *pool;
  RowanComputer *computer; /* NULL until it is needed */
  RowanSearcher *own_searcher;
  GBytes *question;               /* NULL while it is idle */
  RowanSearchRequest *unanswered; /* what the engine is being asked, or NULL */
} Worker;

struct _RowanSearchPool
{
  GObject parent_instance;

  RowanSearcher *searcher;
  RowanSearcher *engine;
  Worker workers[MAX_WORKERS];
  guint n_workers;
  GHashTable *results; /* by question; NULL for one under way */
};

G_DEFINE_FINAL_TYPE (RowanSearchPool, rowan_search_pool, G_TYPE_OBJECT)

enum
{
  ANSWERED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static GBytes *
make_question (const RowanPosition *position, const RowanBudget *budget)
{
  const guint64 numbers[] = { position->side_to_move, position->stones_left, position->n_passes,
                              budget->max_nodes, budget->n_candidates };
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, (const guint8 *) position->grid, sizeof position->grid);
  g_byte_array_append (bytes, (const guint8 *) numbers, sizeof numbers);
  return g_byte_array_free_to_bytes (bytes);
}

static void
answered_cb (Worker *worker, const RowanSearchResult *result)
{
  g_autofree RowanSearchRequest *request = g_steal_pointer (&worker->unanswered);

  if (request != NULL && result->depth == 0)
    {
      rowan_computer_set_searcher (worker->computer, worker->own_searcher != NULL
                                                         ? worker->own_searcher
                                                         : worker->pool->searcher);
      rowan_computer_ask (worker->computer, &request->position, &request->budget, 0);
      return;
    }

  g_hash_table_insert (worker->pool->results, g_steal_pointer (&worker->question),
                       g_memdup2 (result, sizeof *result));
  g_signal_emit (worker->pool, signals[ANSWERED], 0);
}

static void
failed_cb (Worker *worker, const GError *error)
{
  g_hash_table_remove (worker->pool->results, worker->question);
  g_clear_pointer (&worker->question, g_bytes_unref);
  g_signal_emit (worker->pool, signals[FAILED], 0, error);
}

static void
dismiss (Worker *worker)
{
  if (worker->computer != NULL)
    {
      g_signal_handlers_disconnect_by_data (worker->computer, worker);
      rowan_computer_cancel (worker->computer);
    }

  /* This joins its thread, which must not outlive the program. */
  if (worker->own_searcher != NULL)
    g_object_run_dispose (G_OBJECT (worker->own_searcher));

  g_clear_object (&worker->computer);
  g_clear_object (&worker->own_searcher);
  g_clear_pointer (&worker->unanswered, g_free);
  g_clear_pointer (&worker->question, g_bytes_unref);
}

static void
hire (RowanSearchPool *self, Worker *worker)
{
  worker->pool = self;
  worker->own_searcher = self->searcher == NULL ? rowan_thread_searcher_new () : NULL;
  worker->computer =
      rowan_computer_new (self->searcher != NULL ? self->searcher : worker->own_searcher);
  g_signal_connect_swapped (worker->computer, "answered", G_CALLBACK (answered_cb), worker);
  g_signal_connect_swapped (worker->computer, "failed", G_CALLBACK (failed_cb), worker);
}

static Worker *
find_idle_worker (RowanSearchPool *self)
{
  for (guint i = 0; i < (self->engine != NULL ? 1 : self->n_workers); i++)
    if (self->workers[i].question == NULL)
      return &self->workers[i];
  return NULL;
}

static void
rowan_search_pool_finalize (GObject *object)
{
  RowanSearchPool *self = ROWAN_SEARCH_POOL (object);

  rowan_search_pool_clear (self);
  g_hash_table_unref (self->results);
  g_clear_object (&self->searcher);
  g_clear_object (&self->engine);

  G_OBJECT_CLASS (rowan_search_pool_parent_class)->finalize (object);
}

static void
rowan_search_pool_class_init (RowanSearchPoolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_search_pool_finalize;

  signals[ANSWERED] = rowan_signal_new (klass, "answered", G_TYPE_NONE);
  signals[FAILED] = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_search_pool_init (RowanSearchPool *self)
{
  self->results =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
}

RowanSearchPool *
rowan_search_pool_new (RowanSearcher *searcher)
{
  RowanSearchPool *self = g_object_new (ROWAN_TYPE_SEARCH_POOL, NULL);

  g_set_object (&self->searcher, searcher);
  self->n_workers = searcher != NULL ? 1 : MIN (g_get_num_processors (), MAX_WORKERS);
  return self;
}

void
rowan_search_pool_set_engine (RowanSearchPool *self, RowanSearcher *engine)
{
  if (g_set_object (&self->engine, engine))
    rowan_search_pool_clear (self);
}

static void
ask_engine (Worker *worker, const RowanPosition *position, const RowanBudget *budget)
{
  RowanBudget by_time = rowan_budget_for_level (ROWAN_MAX_LEVEL);

  by_time.turn_ms = ENGINE_MS;
  g_free (worker->unanswered);
  worker->unanswered = g_new (RowanSearchRequest, 1);
  worker->unanswered->position = *position;
  worker->unanswered->budget = *budget;
  rowan_computer_set_searcher (worker->computer, worker->pool->engine);
  rowan_computer_ask (worker->computer, position, &by_time, 0);
}

const RowanSearchResult *
rowan_search_pool_look_up (RowanSearchPool *self,
                           const RowanPosition *position,
                           const RowanBudget *budget)
{
  g_autoptr (GBytes) question = make_question (position, budget);
  Worker *worker = find_idle_worker (self);
  gpointer result = NULL;

  if (g_hash_table_lookup_extended (self->results, question, NULL, &result) || worker == NULL)
    return result;

  if (budget->max_nodes != 0)
    dismiss (worker);
  if (worker->computer == NULL)
    hire (self, worker);

  worker->question = g_bytes_ref (question);
  g_hash_table_insert (self->results, g_steal_pointer (&question), NULL);
  if (self->engine != NULL)
    ask_engine (worker, position, budget);
  else
    rowan_computer_ask (worker->computer, position, budget, 0);
  return NULL;
}

gboolean
rowan_search_pool_is_full (RowanSearchPool *self)
{
  return find_idle_worker (self) == NULL;
}

void
rowan_search_pool_clear (RowanSearchPool *self)
{
  for (guint i = 0; i < self->n_workers; i++)
    dismiss (&self->workers[i]);
  g_hash_table_remove_all (self->results);
}
