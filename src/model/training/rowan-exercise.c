/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/training/rowan-exercise.h"

#include "model/rowan-flags.h"
#include "model/rowan-signal.h"

#include <glib/gi18n.h>

enum
{
  PROP_ADMITS_INPUT = 1,
  PROP_CAN_UNDO,
  N_FLAGS,
  PROP_STATE = N_FLAGS,
  PROP_TITLE,
  PROP_STATUS,
  N_PROPS,
};

struct _RowanExercise
{
  GObject parent_instance;

  RowanGameModel *model;
  RowanExerciseSource *source;
  guint pace_ms;

  RowanExerciseState state;
  gboolean flags[N_FLAGS];
  char *title;
  char *status;
  char *question;     /* the status when the player was last asked to move */
  gboolean was_shown; /* an answer, in this position */
  RowanNodeId turn_start;

  GCancellable *request;     /* to the judge, or NULL */
  RowanJudgement *judgement; /* while it is held back */
  int n_refuting;            /* the moves of its line that are on the board */
  guint hold_id;
};

G_DEFINE_FINAL_TYPE (RowanExercise, rowan_exercise, G_TYPE_OBJECT)

enum
{
  POSED,
  FAILED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static RowanExerciseSourceClass *
get_source_class (RowanExercise *self)
{
  return ROWAN_EXERCISE_SOURCE_GET_CLASS (self->source);
}

static void
update_flags (RowanExercise *self)
{
  const gboolean now[N_FLAGS] = { [PROP_ADMITS_INPUT] = rowan_exercise_admits_input (self),
                                  [PROP_CAN_UNDO] = rowan_exercise_can_undo (self) };

  rowan_flags_update (self, props, self->flags, now, N_FLAGS);
}

static void
set_text (RowanExercise *self, guint property, char **field, const char *text)
{
  if (g_strcmp0 (*field, text) == 0)
    return;

  g_free (*field);
  *field = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), props[property]);
}

static void
enter_state (RowanExercise *self, RowanExerciseState state, const char *status)
{
  g_autofree char *title = get_source_class (self)->dup_title (self->source);

  g_object_freeze_notify (G_OBJECT (self));
  if (self->state != state)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATE]);
  self->state = state;
  set_text (self, PROP_TITLE, &self->title, title);
  set_text (self, PROP_STATUS, &self->status, status);
  if (state == ROWAN_EXERCISE_ASKING)
    {
      g_free (self->question);
      self->question = g_strdup (self->status);
    }
  update_flags (self);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
prompt (RowanExercise *self, RowanExerciseState state)
{
  g_autofree char *text = get_source_class (self)->dup_prompt (self->source);

  enter_state (self, state, text);
}

static void
cancel (RowanExercise *self)
{
  g_cancellable_cancel (self->request);
  g_clear_object (&self->request);
  g_clear_pointer (&self->judgement, rowan_judgement_free);
  g_clear_handle_id (&self->hold_id, g_source_remove);
  self->n_refuting = 0;
}

static void
take_back (RowanExercise *self)
{
  RowanNodeId first = rowan_game_model_get_next (self->model, self->turn_start);

  if (first != ROWAN_NO_NODE)
    rowan_game_model_delete (self->model, first);
}

static void
play_turn (RowanExercise *self, const RowanTurn *turn)
{
  for (int i = 0; i < turn->n_moves; i++)
    rowan_game_model_play (self->model, turn->moves[i], ROWAN_NO_TIME, NULL);
}

static void
conclude (RowanExercise *self, const char *remark)
{
  RowanExerciseSourceClass *source_class = get_source_class (self);
  const char *words = source_class->conclude != NULL
                          ? source_class->conclude (self->source, self->was_shown)
                          : NULL;

  if (words == NULL)
    words = remark;

  if (self->was_shown)
    enter_state (self, ROWAN_EXERCISE_SHOWN, words != NULL ? words : _ ("That is how it is won."));
  else
    enter_state (self, ROWAN_EXERCISE_SOLVED, words != NULL ? words : _ ("Solved!"));
}

static void hold (RowanExercise *self);

/* Plays the refutation a turn at a time. Returns FALSE while there is more to come. */
static gboolean
play_refutation (RowanExercise *self)
{
  const RowanJudgement *judgement = self->judgement;

  while (self->n_refuting < judgement->line_length)
    {
      if (self->hold_id != 0)
        return FALSE;

      rowan_game_model_play (self->model, judgement->line[self->n_refuting++], ROWAN_NO_TIME, NULL);
      if (rowan_game_model_get_cursor_node (self->model)->ends_turn)
        hold (self);
    }

  return TRUE;
}

static void
carry_out_if_due (RowanExercise *self)
{
  g_autoptr (RowanJudgement) judgement = NULL;

  /* There is nothing to wait for if the board is to stay as it is. */
  if (self->judgement == NULL ||
      (self->hold_id != 0 && (!self->judgement->is_accepted || self->judgement->reply.n_moves > 0)))
    return;

  if (!play_refutation (self))
    {
      enter_state (self, ROWAN_EXERCISE_JUDGING, _ ("Watch what happens…"));
      return;
    }

  judgement = g_steal_pointer (&self->judgement);
  cancel (self);

  if (judgement->line_length > 0)
    enter_state (self, ROWAN_EXERCISE_REFUTED, judgement->remark);
  else if (!judgement->is_accepted)
    {
      take_back (self);
      enter_state (self, ROWAN_EXERCISE_WRONG, judgement->remark);
    }
  else if (judgement->reply.n_moves == 0)
    conclude (self, judgement->remark);
  else
    {
      play_turn (self, &judgement->reply);
      self->turn_start = rowan_game_model_get_cursor (self->model);
      enter_state (self, ROWAN_EXERCISE_ASKING, judgement->remark);
    }
}

static void
hold_over_cb (gpointer data)
{
  RowanExercise *self = data;

  self->hold_id = 0;
  carry_out_if_due (self);
}

static void
hold (RowanExercise *self)
{
  if (self->pace_ms > 0)
    self->hold_id = g_timeout_add_once (self->pace_ms, hold_over_cb, self);
}

/* A request holds no reference to the exercise, whose disposal cancels it. */
static void
judged_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  RowanExercise *self = data;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  self->judgement = g_task_propagate_pointer (G_TASK (result), &error);
  if (self->judgement == NULL)
    {
      cancel (self);
      take_back (self);
      prompt (self, ROWAN_EXERCISE_ASKING);
      g_signal_emit (self, signals[FAILED], 0, error);
      return;
    }

  /* The judge was asked for the answer. */
  if (rowan_game_model_get_cursor (self->model) == self->turn_start)
    {
      play_turn (self, &self->judgement->turn);
      hold (self);
    }
  carry_out_if_due (self);
}

static void
ask_judge (RowanExercise *self, RowanTurn turn, const char *status)
{
  RowanAttempt attempt = { .turn = turn };
  g_autoptr (GTask) task = NULL;

  rowan_record_get_position (rowan_game_model_get_record (self->model), self->turn_start,
                             &attempt.position);
  self->request = g_cancellable_new ();
  task = g_task_new (self->source, self->request, judged_cb, self);
  g_task_set_task_data (task, g_memdup2 (&attempt, sizeof attempt), g_free);
  get_source_class (self)->judge (self->source, task);

  enter_state (self, ROWAN_EXERCISE_JUDGING, status);
}

static void
rowan_exercise_dispose (GObject *object)
{
  cancel (ROWAN_EXERCISE (object));

  G_OBJECT_CLASS (rowan_exercise_parent_class)->dispose (object);
}

static void
rowan_exercise_finalize (GObject *object)
{
  RowanExercise *self = ROWAN_EXERCISE (object);

  g_clear_object (&self->source);
  g_clear_object (&self->model);
  g_free (self->question);
  g_free (self->title);
  g_free (self->status);

  G_OBJECT_CLASS (rowan_exercise_parent_class)->finalize (object);
}

static void
rowan_exercise_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RowanExercise *self = ROWAN_EXERCISE (object);

  if (id < N_FLAGS)
    g_value_set_boolean (value, self->flags[id]);
  else if (id == PROP_STATE)
    g_value_set_uint (value, self->state);
  else
    g_value_set_string (value, id == PROP_TITLE ? self->title : self->status);
}

static void
rowan_exercise_class_init (RowanExerciseClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->get_property = rowan_exercise_get_property;
  G_OBJECT_CLASS (klass)->dispose = rowan_exercise_dispose;
  G_OBJECT_CLASS (klass)->finalize = rowan_exercise_finalize;

  props[PROP_ADMITS_INPUT] = rowan_flag_new ("admits-input");
  props[PROP_CAN_UNDO] = rowan_flag_new ("can-undo");
  props[PROP_STATE] = g_param_spec_uint ("state", NULL, NULL, 0, ROWAN_EXERCISE_FINISHED, 0, flags);
  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  props[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  signals[POSED] = rowan_signal_new (klass, "posed", G_TYPE_NONE);
  signals[FAILED] = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_exercise_init (RowanExercise *self)
{
}

RowanExercise *
rowan_exercise_new (RowanGameModel *model, RowanExerciseSource *source)
{
  RowanExercise *self = g_object_new (ROWAN_TYPE_EXERCISE, NULL);

  self->model = g_object_ref (model);
  self->source = source;
  rowan_exercise_next (self);
  return self;
}

void
rowan_exercise_set_pace (RowanExercise *self, guint pace_ms)
{
  self->pace_ms = pace_ms;
}

RowanExerciseState
rowan_exercise_get_state (RowanExercise *self)
{
  return self->state;
}

const char *
rowan_exercise_get_title (RowanExercise *self)
{
  return self->title;
}

const char *
rowan_exercise_get_status (RowanExercise *self)
{
  return self->status;
}

const RowanPuzzle *
rowan_exercise_get_puzzle (RowanExercise *self)
{
  RowanExerciseSourceClass *source_class = get_source_class (self);

  return source_class->get_puzzle != NULL ? source_class->get_puzzle (self->source) : NULL;
}

gboolean
rowan_exercise_admits_input (RowanExercise *self)
{
  return self->state == ROWAN_EXERCISE_ASKING || self->state == ROWAN_EXERCISE_WRONG;
}

gboolean
rowan_exercise_play (RowanExercise *self, RowanMove move, GError **error)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);

  if (!rowan_exercise_admits_input (self))
    return rowan_fail (error, ROWAN_ERROR_NOT_YOUR_TURN, _ ("It is not your turn"));

  if (!rowan_game_model_play (self->model, move, ROWAN_NO_TIME, error))
    return FALSE;

  if (!rowan_game_model_get_cursor_node (self->model)->ends_turn)
    {
      update_flags (self);
      return TRUE;
    }

  hold (self);
  ask_judge (self, rowan_record_get_turn (record, rowan_game_model_get_cursor (self->model)),
             _ ("Checking…"));
  return TRUE;
}

gboolean
rowan_exercise_can_undo (RowanExercise *self)
{
  return (rowan_exercise_admits_input (self) || self->state == ROWAN_EXERCISE_REFUTED) &&
         rowan_game_model_get_cursor (self->model) != self->turn_start;
}

void
rowan_exercise_undo (RowanExercise *self)
{
  if (!rowan_exercise_can_undo (self))
    return;

  take_back (self);
  enter_state (self, ROWAN_EXERCISE_ASKING, self->question);
  g_signal_emit (self, signals[POSED], 0);
}

void
rowan_exercise_show_answer (RowanExercise *self)
{
  if (!rowan_exercise_admits_input (self) && self->state != ROWAN_EXERCISE_REFUTED)
    return;

  take_back (self);
  self->was_shown = TRUE;
  ask_judge (self, (RowanTurn){ 0 }, _ ("Here is the answer…"));
}

void
rowan_exercise_next (RowanExercise *self)
{
  RowanRecord *record = get_source_class (self)->advance (self->source);

  cancel (self);
  self->was_shown = FALSE;
  if (record != NULL)
    {
      self->turn_start = rowan_record_find_end (record, ROWAN_ROOT);
      rowan_game_model_take_record (self->model, record, self->turn_start);
    }

  prompt (self, record != NULL ? ROWAN_EXERCISE_ASKING : ROWAN_EXERCISE_FINISHED);
  g_signal_emit (self, signals[POSED], 0);
}
