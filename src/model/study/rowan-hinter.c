/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/study/rowan-hinter.h"

#include "model/players/rowan-computer.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/study/rowan-hint.h"

struct _RowanHinter
{
  GObject parent_instance;

  RowanGameModel *model;
  RowanComputer *computer;
  RowanTurn turn;
  char *reason;
};

G_DEFINE_FINAL_TYPE (RowanHinter, rowan_hinter, G_TYPE_OBJECT)

enum
{
  CHANGED,
  FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
forget (RowanHinter *self)
{
  if (self->reason == NULL && !rowan_computer_is_busy (self->computer))
    return;

  rowan_computer_cancel (self->computer);
  g_clear_pointer (&self->reason, g_free);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
answered_cb (RowanHinter *self, const RowanSearchResult *result)
{
  self->turn = result->best.turn;
  self->reason = rowan_hint_dup_reason (rowan_game_model_get_position (self->model), &result->best);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
failed_cb (RowanHinter *self, const GError *error)
{
  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[FAILED], 0, error);
}

static void
rowan_hinter_finalize (GObject *object)
{
  RowanHinter *self = ROWAN_HINTER (object);

  g_clear_object (&self->computer);
  g_clear_object (&self->model);
  g_free (self->reason);

  G_OBJECT_CLASS (rowan_hinter_parent_class)->finalize (object);
}

static void
rowan_hinter_class_init (RowanHinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_hinter_finalize;

  signals[CHANGED] = rowan_signal_new (klass, "changed", G_TYPE_NONE);
  signals[FAILED] = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_hinter_init (RowanHinter *self)
{
}

RowanHinter *
rowan_hinter_new (RowanGameModel *model, RowanSearcher *searcher)
{
  RowanHinter *self = g_object_new (ROWAN_TYPE_HINTER, NULL);

  self->computer = rowan_computer_new (searcher);
  rowan_observe (self->computer, "answered", answered_cb, self);
  rowan_observe (self->computer, "failed", failed_cb, self);

  self->model = g_object_ref (model);
  rowan_observe (model, "record-replaced", forget, self);
  rowan_observe (model, "cursor-moved", forget, self);
  rowan_observe (model, "notify::outcome", forget, self);

  return self;
}

void
rowan_hinter_set_searcher (RowanHinter *self, RowanSearcher *searcher)
{
  forget (self);
  rowan_computer_set_searcher (self->computer, searcher);
}

void
rowan_hinter_ask (RowanHinter *self)
{
  RowanBudget budget = rowan_hint_get_budget ();

  g_return_if_fail (rowan_game_model_get_outcome (self->model) == ROWAN_OUTCOME_UNFINISHED);

  if (self->reason == NULL && !rowan_computer_is_busy (self->computer))
    rowan_computer_ask (self->computer, rowan_game_model_get_position (self->model), &budget, 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
rowan_hinter_is_busy (RowanHinter *self)
{
  return rowan_computer_is_busy (self->computer);
}

const RowanTurn *
rowan_hinter_get_turn (RowanHinter *self)
{
  return self->reason != NULL ? &self->turn : NULL;
}

const char *
rowan_hinter_get_reason (RowanHinter *self)
{
  return self->reason;
}
