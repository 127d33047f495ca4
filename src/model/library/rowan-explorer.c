/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-explorer.h"

#include "model/library/rowan-index-queries.h"
#include "model/rowan-observe.h"

struct _RowanExplorer
{
  GObject parent_instance;

  RowanLibrary *library;
  RowanExplorationQuery *query; /* or NULL */
  RowanExploration *exploration;
  GCancellable *asking; /* or NULL */
  gboolean is_outdated; /* the question under way is */
};

G_DEFINE_FINAL_TYPE (RowanExplorer, rowan_explorer, G_TYPE_OBJECT)

static GParamSpec *exploration_pspec;

typedef struct
{
  RowanLibraryIndex *index;
  RowanExplorationQuery query;
  guint n_losses;
} Job;

static void
free_job (gpointer data)
{
  rowan_library_index_unref (((Job *) data)->index);
  g_free (data);
}

static void
explore_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, rowan_library_index_explore (job->index, &job->query),
                         (GDestroyNotify) rowan_exploration_free);
}

static void ask_again (RowanExplorer *self);

/* The explorer is gone if the task was cancelled. */
static void
explored_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (RowanExploration) found = g_task_propagate_pointer (G_TASK (result), NULL);
  RowanExplorer *self = data;

  if (found == NULL)
    return;

  g_clear_object (&self->asking);
  if (job->n_losses != rowan_library_index_count_losses (job->index))
    rowan_library_refresh (self->library);
  else if (self->is_outdated)
    ask_again (self);
  else
    {
      g_clear_pointer (&self->exploration, rowan_exploration_free);
      self->exploration = g_steal_pointer (&found);
      g_object_notify_by_pspec (G_OBJECT (self), exploration_pspec);
    }
}

static void
ask_again (RowanExplorer *self)
{
  RowanLibraryIndex *index = rowan_library_get_index (self->library);
  g_autoptr (GTask) task = NULL;
  Job *job;

  self->is_outdated = self->asking != NULL;
  if (self->query == NULL || self->asking != NULL)
    return;

  job = g_new (Job, 1);
  *job = (Job){ rowan_library_index_ref (index), *self->query,
                rowan_library_index_count_losses (index) };
  self->asking = g_cancellable_new ();
  task = g_task_new (NULL, self->asking, explored_cb, self);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, explore_in_thread);
}

static void
rowan_explorer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_pointer (value, ROWAN_EXPLORER (object)->exploration);
}

static void
rowan_explorer_finalize (GObject *object)
{
  RowanExplorer *self = ROWAN_EXPLORER (object);

  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  g_clear_pointer (&self->exploration, rowan_exploration_free);
  g_free (self->query);
  g_object_unref (self->library);

  G_OBJECT_CLASS (rowan_explorer_parent_class)->finalize (object);
}

static void
rowan_explorer_class_init (RowanExplorerClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rowan_explorer_get_property;
  G_OBJECT_CLASS (klass)->finalize = rowan_explorer_finalize;

  exploration_pspec =
      g_param_spec_pointer ("exploration", NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, exploration_pspec);
}

static void
rowan_explorer_init (RowanExplorer *self)
{
}

RowanExplorer *
rowan_explorer_new (RowanLibrary *library)
{
  RowanExplorer *self = g_object_new (ROWAN_TYPE_EXPLORER, NULL);

  self->library = g_object_ref (library);
  rowan_observe (library, "notify::busy", ask_again, self);
  return self;
}

void
rowan_explorer_ask (RowanExplorer *self, const RowanExplorationQuery *query)
{
  g_free (self->query);
  self->query = g_memdup2 (query, sizeof *query);
  ask_again (self);
}

const RowanExploration *
rowan_explorer_get_exploration (RowanExplorer *self)
{
  return self->exploration;
}
