/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/tree/rowan-transpositions.h"

#include "model/rowan-observe.h"

#include <gio/gio.h>

struct _RowanTranspositions
{
  GObject parent_instance;

  RowanGameModel *model;
  RowanTwins *twins;      /* or NULL */
  GCancellable *indexing; /* or NULL */
  guint n_moves;          /* when the record was last seen */
  gboolean is_stale;

  guint count;
  RowanTwin next;
};

G_DEFINE_FINAL_TYPE (RowanTranspositions, rowan_transpositions, G_TYPE_OBJECT)

enum
{
  PROP_COUNT = 1,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void index_record (RowanTranspositions *self);

static void
look_up (RowanTranspositions *self, gboolean has_moved)
{
  guint old = self->count;

  self->count = self->twins != NULL
                    ? rowan_twins_find (self->twins, rowan_game_model_get_record (self->model),
                                        rowan_game_model_get_cursor (self->model), &self->next)
                    : 0;
  if (self->count != old || (has_moved && self->count > 0))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_COUNT]);
}

static void
index_in_thread (GTask *task, gpointer source, gpointer record, GCancellable *cancellable)
{
  g_task_return_pointer (task, rowan_twins_new (record), (GDestroyNotify) rowan_twins_free);
}

static void
indexed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanTwins *twins = g_task_propagate_pointer (G_TASK (result), NULL);
  RowanTranspositions *self = data;

  if (twins == NULL)
    return;

  g_clear_object (&self->indexing);
  g_clear_pointer (&self->twins, rowan_twins_free);
  self->twins = twins;
  index_record (self);
  look_up (self, FALSE);
}

/* One at a time. Until the next is ready, the last index answers for all but the newest moves. */
static void
index_record (RowanTranspositions *self)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  g_autoptr (GTask) task = NULL;

  if (!self->is_stale || self->indexing != NULL || !rowan_record_has_branches (record))
    return;

  self->is_stale = FALSE;
  self->indexing = g_cancellable_new ();
  task = g_task_new (NULL, self->indexing, indexed_cb, self);
  g_task_set_task_data (task, rowan_record_copy (record), (GDestroyNotify) rowan_record_free);
  g_task_run_in_thread (task, index_in_thread);
}

static void
node_changed_cb (RowanTranspositions *self)
{
  guint n_moves = rowan_record_count_moves (rowan_game_model_get_record (self->model));

  self->is_stale |= n_moves > self->n_moves;
  self->n_moves = n_moves;
  index_record (self);
  look_up (self, FALSE);
}

static void
cursor_moved_cb (RowanTranspositions *self)
{
  look_up (self, TRUE);
}

static void
forget (RowanTranspositions *self)
{
  g_cancellable_cancel (self->indexing);
  g_clear_object (&self->indexing);
  g_clear_pointer (&self->twins, rowan_twins_free);
  self->n_moves = 0;
}

static void
record_replaced_cb (RowanTranspositions *self)
{
  forget (self);
  node_changed_cb (self);
}

static void
rowan_transpositions_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, ROWAN_TRANSPOSITIONS (object)->count);
}

static void
rowan_transpositions_dispose (GObject *object)
{
  forget (ROWAN_TRANSPOSITIONS (object));
  g_clear_object (&ROWAN_TRANSPOSITIONS (object)->model);

  G_OBJECT_CLASS (rowan_transpositions_parent_class)->dispose (object);
}

static void
rowan_transpositions_class_init (RowanTranspositionsClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rowan_transpositions_get_property;
  G_OBJECT_CLASS (klass)->dispose = rowan_transpositions_dispose;

  props[PROP_COUNT] =
      g_param_spec_uint ("count", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
rowan_transpositions_init (RowanTranspositions *self)
{
}

RowanTranspositions *
rowan_transpositions_new (RowanGameModel *model)
{
  RowanTranspositions *self = g_object_new (ROWAN_TYPE_TRANSPOSITIONS, NULL);

  self->model = g_object_ref (model);
  rowan_observe (model, "record-replaced", record_replaced_cb, self);
  rowan_observe (model, "node-changed", node_changed_cb, self);
  rowan_observe (model, "cursor-moved", cursor_moved_cb, self);
  record_replaced_cb (self);
  return self;
}

guint
rowan_transpositions_get (RowanTranspositions *self, RowanTwin *next)
{
  *next = self->next;
  return self->count;
}
