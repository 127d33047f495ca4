/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/rowan-computer.h"

#include "model/rowan-observe.h"
#include "model/rowan-signal.h"

struct _RowanComputer
{
  GObject parent_instance;

  RowanSearcher *searcher;
  GCancellable *request;     /* the current one, or NULL */
  RowanSearchResult *answer; /* to it, while being held back */
  guint hold_id;
};

G_DEFINE_FINAL_TYPE (RowanComputer, rowan_computer, G_TYPE_OBJECT)

enum
{
  PROGRESSED,
  ANSWERED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
deliver_if_due (RowanComputer *self)
{
  g_autofree RowanSearchResult *answer = NULL;

  if (self->answer == NULL || self->hold_id != 0)
    return;

  answer = g_steal_pointer (&self->answer);
  g_clear_object (&self->request);
  g_signal_emit (self, signals[ANSWERED], 0, answer);
}

static void
hold_over_cb (gpointer data)
{
  RowanComputer *self = data;

  self->hold_id = 0;
  deliver_if_due (self);
}

static void
progressed_cb (RowanComputer *self, GCancellable *request, const RowanSearchResult *so_far)
{
  if (request != NULL && request == self->request)
    g_signal_emit (self, signals[PROGRESSED], 0, so_far);
}

static void
searched_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanComputer *self = data;
  g_autofree RowanSearchResult *answer = g_new0 (RowanSearchResult, 1);
  g_autoptr (GError) error = NULL;

  /* A stale answer may well be legal. Disposal cancels too, so @self may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  if (rowan_searcher_search_finish (ROWAN_SEARCHER (source), result, answer, &error))
    {
      self->answer = g_steal_pointer (&answer);
      deliver_if_due (self);
    }
  else
    {
      rowan_computer_cancel (self);
      g_signal_emit (self, signals[FAILED], 0, error);
    }
}

static void
rowan_computer_dispose (GObject *object)
{
  RowanComputer *self = ROWAN_COMPUTER (object);

  rowan_computer_cancel (self);
  g_clear_object (&self->searcher);

  G_OBJECT_CLASS (rowan_computer_parent_class)->dispose (object);
}

static void
rowan_computer_class_init (RowanComputerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rowan_computer_dispose;

  signals[PROGRESSED] = rowan_signal_new (klass, "progressed", G_TYPE_POINTER);
  signals[ANSWERED] = rowan_signal_new (klass, "answered", G_TYPE_POINTER);
  signals[FAILED] = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_computer_init (RowanComputer *self)
{
}

RowanComputer *
rowan_computer_new (RowanSearcher *searcher)
{
  RowanComputer *self = g_object_new (ROWAN_TYPE_COMPUTER, NULL);

  rowan_computer_set_searcher (self, searcher);
  return self;
}

void
rowan_computer_ask (RowanComputer *self,
                    const RowanPosition *position,
                    const RowanBudget *budget,
                    guint least_ms)
{
  rowan_computer_cancel (self);
  self->request = g_cancellable_new ();
  if (least_ms > 0)
    self->hold_id = g_timeout_add_once (least_ms, hold_over_cb, self);

  rowan_searcher_search_async (self->searcher, position, budget, self->request, searched_cb, self);
}

void
rowan_computer_hurry (RowanComputer *self)
{
  g_clear_handle_id (&self->hold_id, g_source_remove);
  rowan_searcher_move_now (self->searcher);
  deliver_if_due (self);
}

void
rowan_computer_cancel (RowanComputer *self)
{
  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  g_clear_pointer (&self->answer, g_free);
  g_clear_handle_id (&self->hold_id, g_source_remove);
}

gboolean
rowan_computer_is_busy (RowanComputer *self)
{
  return self->request != NULL;
}

void
rowan_computer_set_searcher (RowanComputer *self, RowanSearcher *searcher)
{
  if (searcher == self->searcher)
    return;

  rowan_computer_cancel (self);
  if (self->searcher != NULL)
    g_signal_handlers_disconnect_by_data (self->searcher, self);
  g_set_object (&self->searcher, searcher);
  rowan_observe (searcher, "progressed", progressed_cb, self);
}
