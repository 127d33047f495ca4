/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/players/rowan-computer.h"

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
  ANSWERED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

/* A request holds no reference to the computer, whose disposal cancels it. */
typedef struct
{
  RowanComputer *computer;
  GCancellable *cancellable;
} Request;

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
searched_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GCancellable) cancellable = request->cancellable;
  g_autofree RowanSearchResult *answer = g_new0 (RowanSearchResult, 1);
  g_autoptr (GError) error = NULL;
  gboolean found = rowan_searcher_search_finish (ROWAN_SEARCHER (source), result, answer, &error);
  RowanComputer *self = request->computer;

  if (g_cancellable_is_cancelled (cancellable))
    return;

  if (found)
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

  self->searcher = g_object_ref (searcher);
  return self;
}

void
rowan_computer_ask (RowanComputer *self,
                    const RowanPosition *position,
                    const RowanBudget *budget,
                    guint least_ms)
{
  Request *request = g_new (Request, 1);

  rowan_computer_cancel (self);
  self->request = g_cancellable_new ();
  if (least_ms > 0)
    self->hold_id = g_timeout_add_once (least_ms, hold_over_cb, self);

  *request = (Request){ self, g_object_ref (self->request) };
  rowan_searcher_search_async (self->searcher, position, budget, self->request, searched_cb,
                               request);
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
  if (g_set_object (&self->searcher, searcher))
    rowan_computer_cancel (self);
}
