/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/study/rowan-hinter.h"

#include "model/players/rowan-computer.h"
#include "model/rowan-flags.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/study/rowan-hint.h"
#include "model/wording/rowan-pattern-text.h"

struct _RowanHinter
{
  GObject parent_instance;

  RowanGameModel *model;
  RowanComputer *computer;
  int n_steps;         /* that were asked for */
  RowanCandidate best; /* once there is a clue */
  RowanClue clue;      /* of the latest step */
  gboolean is_busy;
};

G_DEFINE_FINAL_TYPE (RowanHinter, rowan_hinter, G_TYPE_OBJECT)

enum
{
  PROP_BUSY = 1,
  PROP_TEXT,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint failed_signal;

static void
set_clue (RowanHinter *self, RowanClue clue)
{
  g_autofree char *old = self->clue.text;
  gboolean was_busy = self->is_busy;

  self->clue = clue;
  self->is_busy = rowan_computer_is_busy (self->computer);
  if (self->is_busy != was_busy)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BUSY]);
  if (g_strcmp0 (old, clue.text) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TEXT]);
}

static void
forget (RowanHinter *self)
{
  self->n_steps = 0;
  rowan_computer_cancel (self->computer);
  set_clue (self, (RowanClue){ NULL });
}

static void
tell (RowanHinter *self)
{
  const RowanPosition *position = rowan_game_model_get_position (self->model);
  RowanClue clue = rowan_hint_find_clue (position, &self->best.turn);

  if (self->n_steps > 1 || clue.text == NULL)
    {
      self->n_steps = 2;
      g_free (clue.text);

      /* Stones go on glowing, but the empty cells around the move have served. */
      if (clue.n_cells > 0 && rowan_position_get (position, clue.cells[0]) == ROWAN_SIDE_NONE)
        clue.n_cells = 0;

      clue.text = rowan_join_sentences (rowan_hint_dup_advice (&self->best.turn),
                                        rowan_hint_dup_reason (position, &self->best));
    }

  set_clue (self, clue);
}

static void
answered_cb (RowanHinter *self, const RowanSearchResult *result)
{
  self->best = result->best;
  tell (self);
}

static void
failed_cb (RowanHinter *self, const GError *error)
{
  forget (self);
  g_signal_emit (self, failed_signal, 0, error);
}

static void
rowan_hinter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RowanHinter *self = ROWAN_HINTER (object);

  if (id == PROP_BUSY)
    g_value_set_boolean (value, self->is_busy);
  else
    g_value_set_string (value, self->clue.text);
}

static void
rowan_hinter_finalize (GObject *object)
{
  RowanHinter *self = ROWAN_HINTER (object);

  g_clear_object (&self->computer);
  g_clear_object (&self->model);
  g_free (self->clue.text);

  G_OBJECT_CLASS (rowan_hinter_parent_class)->finalize (object);
}

static void
rowan_hinter_class_init (RowanHinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_hinter_finalize;
  G_OBJECT_CLASS (klass)->get_property = rowan_hinter_get_property;

  props[PROP_BUSY] = rowan_flag_new ("busy");
  props[PROP_TEXT] =
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
  failed_signal = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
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

  self->n_steps = MIN (self->n_steps + 1, 2);
  if (self->clue.text != NULL)
    tell (self);
  else if (!self->is_busy)
    {
      rowan_computer_ask (self->computer, rowan_game_model_get_position (self->model), &budget, 0);
      set_clue (self, (RowanClue){ NULL });
    }
}

gboolean
rowan_hinter_is_busy (RowanHinter *self)
{
  return self->is_busy;
}

const char *
rowan_hinter_get_text (RowanHinter *self)
{
  return self->clue.text;
}

int
rowan_hinter_get_cells (RowanHinter *self, const RowanCell **cells)
{
  *cells = self->clue.cells;
  return self->clue.n_cells;
}

const RowanTurn *
rowan_hinter_get_turn (RowanHinter *self)
{
  return self->clue.text != NULL && self->n_steps > 1 ? &self->best.turn : NULL;
}

char *
rowan_hinter_dup_reason (RowanHinter *self)
{
  return rowan_hint_dup_reason (rowan_game_model_get_position (self->model), &self->best);
}
