/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/coach/rowan-coach.h"

#include "model/coach/rowan-second-try.h"
#include "model/players/rowan-computer.h"
#include "model/players/rowan-thread-searcher.h"
#include "model/rowan-flags.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"
#include "model/study/rowan-grading.h"
#include "model/wording/rowan-moment-text.h"
#include "model/wording/rowan-pattern-text.h"

#include <glib/gi18n.h>

/* How long words stay before the next stone: a child reads about 15 letters a second. */
#define LEAST_PAUSE_MS 500
#define PAUSE_MS_PER_LETTER 65

typedef enum
{
  STATE_READING,
  STATE_TRYING,
  STATE_JUDGING,
  STATE_REFUTING, /* a wrong try is played out, and then taken back */
  STATE_SHOWING_PLAYED,
  STATE_SHOWING_BETTER,
} State;

enum
{
  PROP_HAS_CARD = 1,
  PROP_CAN_TRY,
  PROP_ADMITS_INPUT,
  PROP_BUSY,
  PROP_FINISHED,
  N_FLAGS,
  PROP_HEADING = N_FLAGS,
  PROP_TEXT,
  PROP_PLACE,
  N_PROPS,
};

struct _RowanCoach
{
  GObject parent_instance;

  RowanGameModel *game;
  RowanReview *review;
  RowanSide pupil;
  RowanGameModel *board;
  RowanSearcher *searcher;
  RowanComputer *computer;

  GArray *cards; /* of RowanMoment */
  guint index;   /* past the last card, it is waiting or has finished */
  GCancellable *looking;

  State state;
  RowanSequel sequel;
  int n_shown;
  guint pause_id;

  RowanPattern pattern;
  RowanTurn ghosts;
  gboolean flags[N_FLAGS];
  char *words[N_PROPS];
};

G_DEFINE_FINAL_TYPE (RowanCoach, rowan_coach, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];
static guint spoke_signal;

static void step (gpointer data);

static void
set_words (RowanCoach *self, guint id, char *words)
{
  g_autofree char *old = self->words[id];

  self->words[id] = words != NULL ? words : g_strdup ("");
  if (g_strcmp0 (old, self->words[id]) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

static gboolean
expects_cards (RowanCoach *self)
{
  return self->looking != NULL || rowan_review_is_busy (self->review);
}

static void
update_properties (RowanCoach *self)
{
  const RowanMoment *card = rowan_coach_get_moment (self);
  const gboolean now[N_FLAGS] = {
    [PROP_HAS_CARD] = card != NULL,
    [PROP_CAN_TRY] = card != NULL && !rowan_moment_is_praise (card),
    [PROP_ADMITS_INPUT] = self->state == STATE_TRYING,
    [PROP_BUSY] = card != NULL ? self->state == STATE_JUDGING : expects_cards (self),
    [PROP_FINISHED] = card == NULL && !expects_cards (self),
  };

  rowan_flags_update (self, props, self->flags, now, N_FLAGS);

  set_words (self, PROP_PLACE,
             card != NULL ? g_strdup_printf (
                                /* Translators: which of the coach's cards this is. */
                                C_ ("card", "%u of %u"), self->index + 1, self->cards->len)
                          : NULL);
}

/* Takes @text. */
static void
say (RowanCoach *self, State state, char *text)
{
  self->state = state;
  set_words (self, PROP_TEXT, text);
  update_properties (self);
  g_signal_emit (self, spoke_signal, 0);

  if (state >= STATE_REFUTING)
    self->pause_id = g_timeout_add_once (
        LEAST_PAUSE_MS + PAUSE_MS_PER_LETTER * g_utf8_strlen (self->words[PROP_TEXT], -1), step,
        self);
}

static void
stop (RowanCoach *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  rowan_computer_cancel (self->computer);
  self->pattern = (RowanPattern){ 0 };
  self->ghosts = (RowanTurn){ 0 };
}

static void
set_board (RowanCoach *self, const RowanPosition *position)
{
  stop (self);
  rowan_game_model_take_record (self->board, rowan_record_new_from_position (position), ROWAN_ROOT);
}

static void
show_end (RowanCoach *self)
{
  gboolean has_lesson = rowan_coach_has_lessons (self);

  stop (self);
  set_words (self, PROP_HEADING,
             g_strdup (expects_cards (self) ? _ ("Looking at the game…")
                       : has_lesson         ? _ ("That is all for this game.")
                                            : _ ("No big mistakes were found.")));
  say (self, STATE_READING,
       has_lesson && !expects_cards (self)
           ? g_strdup (_ ("Can you find the better moves by yourself now?"))
           : NULL);
}

static void
show_card (RowanCoach *self)
{
  const RowanMoment *card = rowan_coach_get_moment (self);

  if (card == NULL)
    {
      show_end (self);
      return;
    }

  set_board (self, &card->position);
  self->pattern = card->pattern;
  self->ghosts = card->better;
  set_words (self, PROP_HEADING, rowan_describe_moment (card, self->pupil));
  say (self, STATE_READING, rowan_explain_moment (card));
}

/* Only the pattern's stones glow: its empty cells would give the answer away. */
static void
pose (RowanCoach *self, char *preface)
{
  const RowanMoment *card = rowan_coach_get_moment (self);

  set_board (self, &card->position);
  self->pattern = card->pattern;
  self->pattern.n_cells = card->pattern.n_stones;
  say (self, STATE_TRYING, rowan_join_sentences (preface, rowan_describe_task (card)));
}

/* The turn on the board so far, and where it began. */
static RowanTurn
get_turn (RowanCoach *self, RowanPosition *before)
{
  const RowanRecord *record = rowan_game_model_get_record (self->board);

  rowan_record_get_position_before_turn (record, rowan_game_model_get_cursor (self->board), before);
  return rowan_record_get_turn (record, rowan_game_model_get_cursor (self->board));
}

static void
show_stone (RowanCoach *self)
{
  RowanMove move = self->sequel.moves[self->n_shown++];
  RowanPosition before;
  RowanTurn turn;

  /* A recorded game may end with a forbidden stone, which nobody may play. */
  if (!rowan_game_model_play (self->board, move, ROWAN_NO_TIME, NULL))
    {
      self->n_shown = self->sequel.n_moves;
      say (self, self->state,
           g_strdup_printf (
               /* Translators: in Renju. %s is a cell, such as h8. */
               _ ("Black may not play %s. It is a forbidden point."), rowan_move_name (move).text));
      return;
    }

  turn = get_turn (self, &before);
  self->pattern = rowan_pattern_find (&before, &turn);
  say (self,
       self->state == STATE_SHOWING_BETTER && self->n_shown == self->sequel.n_moves ? STATE_READING
                                                                                    : self->state,
       rowan_describe_turn (&before, &turn));
}

static void
cue (RowanCoach *self, State state, RowanSequel sequel)
{
  set_board (self, &rowan_coach_get_moment (self)->position);
  self->state = state;
  self->sequel = sequel;
  self->n_shown = 0;
}

static void
step (gpointer data)
{
  RowanCoach *self = data;

  self->pause_id = 0;
  if (self->n_shown < self->sequel.n_moves)
    show_stone (self);
  else if (self->state == STATE_REFUTING)
    pose (self, g_strdup (_ ("Try again.")));
  else
    {
      cue (self, STATE_SHOWING_BETTER, rowan_sequel_of_better (rowan_coach_get_moment (self)));
      say (self, self->state, g_strdup (_ ("Now go back, and see a better way.")));
    }
}

static void
judge (RowanCoach *self, const RowanCandidate *reply)
{
  RowanPosition before;
  RowanTurn turn = get_turn (self, &before);
  RowanSecondTry attempt = rowan_second_try_judge (rowan_coach_get_moment (self), &turn, reply);

  if (attempt.is_accepted)
    self->pattern = rowan_pattern_find (&before, &turn);
  self->sequel = attempt.refutation;
  self->n_shown = turn.n_moves;
  say (self, attempt.is_accepted ? STATE_READING : STATE_REFUTING, attempt.remark);
}

static void
answered_cb (RowanCoach *self, const RowanSearchResult *result)
{
  judge (self, &result->best);
}

typedef struct
{
  RowanRecord *record;
  RowanSide pupil;
} Request;

static void
request_free (gpointer data)
{
  rowan_record_free (((Request *) data)->record);
  g_free (data);
}

static void
look_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GArray *cards = rowan_moments_find_lessons (request->record, request->pupil);
  RowanMoment praise;

  /* A player who lost without a plain mistake can still see how it was done. */
  if (cards->len == 0 && request->pupil != ROWAN_SIDE_NONE &&
      rowan_moments_find_praise (request->record, rowan_side_other (request->pupil), &praise) &&
      praise.kind == ROWAN_MOMENT_FOUND_FORK)
    g_array_append_val (cards, praise);

  if (rowan_moments_find_praise (request->record, request->pupil, &praise))
    g_array_append_val (cards, praise);
  g_task_return_pointer (task, cards, (GDestroyNotify) g_array_unref);
}

static gboolean
was_seen (RowanCoach *self, const RowanMoment *card)
{
  for (guint i = 0; i < self->cards->len; i++)
    if (g_array_index (self->cards, RowanMoment, i).node == card->node)
      return TRUE;
  return FALSE;
}

/* The cards up to the one being read stay as they are. */
static void
looked_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GArray) cards = g_task_propagate_pointer (G_TASK (result), NULL);
  RowanCoach *self = data;
  gboolean was_waiting;

  if (cards == NULL)
    return;

  was_waiting = rowan_coach_get_moment (self) == NULL;
  g_clear_object (&self->looking);
  g_array_set_size (self->cards, self->index + !was_waiting);
  for (guint i = 0; i < cards->len; i++)
    if (!was_seen (self, &g_array_index (cards, RowanMoment, i)))
      g_array_append_val (self->cards, g_array_index (cards, RowanMoment, i));

  if (was_waiting)
    show_card (self);
  else
    update_properties (self);
}

static void
look (RowanCoach *self)
{
  Request request = { rowan_record_copy (rowan_game_model_get_record (self->game)), self->pupil };
  g_autoptr (GTask) task = NULL;

  g_cancellable_cancel (self->looking);
  g_clear_object (&self->looking);
  self->looking = g_cancellable_new ();

  task = g_task_new (NULL, self->looking, looked_cb, self);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, look_in_thread);
}

static void
review_busy_cb (RowanCoach *self)
{
  if (!rowan_review_is_busy (self->review))
    look (self);
  if (rowan_coach_get_moment (self) == NULL)
    show_end (self);
}

static void
rowan_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RowanCoach *self = ROWAN_COACH (object);

  if (id < N_FLAGS)
    g_value_set_boolean (value, self->flags[id]);
  else
    g_value_set_string (value, self->words[id]);
}

static void
rowan_coach_dispose (GObject *object)
{
  RowanCoach *self = ROWAN_COACH (object);

  stop (self);
  g_cancellable_cancel (self->looking);
  g_signal_handlers_disconnect_by_data (self->review, self);
  g_object_run_dispose (G_OBJECT (self->searcher));

  G_OBJECT_CLASS (rowan_coach_parent_class)->dispose (object);
}

static void
rowan_coach_finalize (GObject *object)
{
  RowanCoach *self = ROWAN_COACH (object);

  g_clear_object (&self->looking);
  g_clear_object (&self->computer);
  g_clear_object (&self->searcher);
  g_clear_object (&self->board);
  g_clear_object (&self->review);
  g_clear_object (&self->game);
  g_array_unref (self->cards);
  for (int id = N_FLAGS; id < N_PROPS; id++)
    g_free (self->words[id]);

  G_OBJECT_CLASS (rowan_coach_parent_class)->finalize (object);
}

static void
rowan_coach_class_init (RowanCoachClass *klass)
{
  static const char *const names[N_PROPS] = { NULL,           "has-card", "can-try",
                                              "admits-input", "busy",     "finished",
                                              "heading",      "text",     "place" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rowan_coach_get_property;
  object_class->dispose = rowan_coach_dispose;
  object_class->finalize = rowan_coach_finalize;

  for (int id = 1; id < N_PROPS; id++)
    props[id] = id < N_FLAGS ? rowan_flag_new (names[id])
                             : g_param_spec_string (names[id], NULL, NULL, "",
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
  spoke_signal = rowan_signal_new (klass, "spoke", G_TYPE_NONE);
}

static void
rowan_coach_init (RowanCoach *self)
{
  self->cards = g_array_new (FALSE, FALSE, sizeof (RowanMoment));
  self->searcher = rowan_thread_searcher_new ();
  self->computer = rowan_computer_new (self->searcher);
  rowan_observe (self->computer, "answered", answered_cb, self);
}

RowanCoach *
rowan_coach_new (RowanGameModel *game, RowanReview *review, RowanSide pupil)
{
  RowanCoach *self = g_object_new (ROWAN_TYPE_COACH, NULL);

  self->game = g_object_ref (game);
  self->review = g_object_ref (review);
  self->pupil = pupil;
  self->board = rowan_game_model_new (rowan_game_model_get_rules (game));
  rowan_game_model_take_record (self->board, rowan_record_copy (rowan_game_model_get_record (game)),
                                rowan_game_model_get_cursor (game));
  rowan_observe (review, "notify::busy", review_busy_cb, self);

  look (self);
  show_end (self);
  return self;
}

RowanGameModel *
rowan_coach_get_board (RowanCoach *self)
{
  return self->board;
}

const char *
rowan_coach_get_heading (RowanCoach *self)
{
  return self->words[PROP_HEADING];
}

const char *
rowan_coach_get_text (RowanCoach *self)
{
  return self->words[PROP_TEXT];
}

const RowanPattern *
rowan_coach_get_pattern (RowanCoach *self)
{
  return &self->pattern;
}

const RowanTurn *
rowan_coach_get_ghosts (RowanCoach *self)
{
  return &self->ghosts;
}

const RowanMoment *
rowan_coach_get_moment (RowanCoach *self)
{
  return self->index < self->cards->len ? &g_array_index (self->cards, RowanMoment, self->index)
                                        : NULL;
}

gboolean
rowan_coach_has_lessons (RowanCoach *self)
{
  for (guint i = 0; i < self->cards->len; i++)
    if (!rowan_moment_is_praise (&g_array_index (self->cards, RowanMoment, i)))
      return TRUE;
  return FALSE;
}

void
rowan_coach_try_again (RowanCoach *self)
{
  g_return_if_fail (self->flags[PROP_CAN_TRY]);

  pose (self, NULL);
}

gboolean
rowan_coach_play (RowanCoach *self, RowanMove move, GError **error)
{
  const RowanPosition *after = rowan_game_model_get_position (self->board);
  RowanPosition before;
  RowanBudget budget;
  RowanTurn turn;

  g_return_val_if_fail (self->state == STATE_TRYING, FALSE);

  if (!rowan_game_model_play (self->board, move, ROWAN_NO_TIME, error))
    return FALSE;

  turn = get_turn (self, &before);
  budget = rowan_grading_get_budget (after);
  if (after->side_to_move == before.side_to_move)
    say (self, STATE_TRYING, g_strdup (self->words[PROP_TEXT]));
  else if (!rowan_second_try_needs_search (rowan_coach_get_moment (self), &turn))
    judge (self, NULL);
  else
    {
      rowan_computer_ask (self->computer, after, &budget, 0);
      say (self, STATE_JUDGING, g_strdup (_ ("Let me see…")));
    }

  return TRUE;
}

void
rowan_coach_show (RowanCoach *self)
{
  const RowanMoment *card = rowan_coach_get_moment (self);

  g_return_if_fail (card != NULL);

  if (self->state < STATE_SHOWING_PLAYED)
    cue (self, STATE_SHOWING_PLAYED, rowan_sequel_of_played (card));
  if (self->sequel.n_moves == 0)
    cue (self, STATE_SHOWING_BETTER, rowan_sequel_of_better (card));

  g_clear_handle_id (&self->pause_id, g_source_remove);
  step (self);
}

void
rowan_coach_next (RowanCoach *self)
{
  g_return_if_fail (self->flags[PROP_HAS_CARD]);

  self->index++;
  show_card (self);
}
