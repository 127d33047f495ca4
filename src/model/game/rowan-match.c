/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/rowan-match.h"

#include "model/game/rowan-seats.h"
#include "model/players/rowan-computer.h"
#include "model/rowan-flags.h"
#include "model/rowan-observe.h"
#include "model/rowan-signal.h"

#include <glib/gi18n.h>

/* Waiting for show never costs the computer more than this part of its clock. */
#define PACE_SHARE_OF_CLOCK 100

/* The computer ponders an offer of a draw this long. An even game is played on until this part of
 * the board is filled. */
#define DRAW_ANSWER_MS 500
#define DRAW_SHARE_OF_BOARD 6

enum
{
  PROP_THINKING = 1,
  PROP_BROWSING,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_CAN_PAUSE,
  PROP_CAN_RESIGN,
  PROP_CAN_OFFER_DRAW,
  PROP_CAN_HINT,
  PROP_CAN_PLAY_FROM_HERE,
  PROP_CAN_DELETE,
  PROP_CAN_START_ENGINES,
  N_PROPS,
};

struct _RowanMatch
{
  GObject parent_instance;

  RowanGameModel *model;
  RowanComputer *computer;
  RowanSearcher *searcher;
  RowanEngineFinder find_engine;
  RowanPlayer *players[ROWAN_N_SIDES];
  RowanClock *clock;
  guint pace_ms;
  int n_threads;

  RowanNodeId live;
  RowanNodeId timed_turn; /* the node before the turn that the clock is counting */
  RowanMove offers;
  RowanNodeId offers_node; /* where they were picked */
  gboolean is_draw_offered;
  gboolean flags[N_PROPS];
  gboolean covered;
  gboolean paused;
  gboolean commanding; /* the model is carrying out a command of ours; we update afterwards */
};

G_DEFINE_FINAL_TYPE (RowanMatch, rowan_match, G_TYPE_OBJECT)

enum
{
  SETTLED,
  DRAW_DECLINED,
  FAILED,
  N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static const RowanRecord *
get_record (RowanMatch *self)
{
  return rowan_game_model_get_record (self->model);
}

static gboolean
is_timed (RowanMatch *self)
{
  return rowan_record_get_time_control (get_record (self)).base_ms > 0;
}

static RowanSide
get_seat_to_move (RowanMatch *self)
{
  return rowan_position_get_seat_to_move (rowan_game_model_get_position (self->model));
}

static RowanPlayer *
get_player_to_move (RowanMatch *self)
{
  return self->players[get_seat_to_move (self)];
}

static int
get_level_to_move (RowanMatch *self)
{
  return rowan_record_get_player (get_record (self), get_seat_to_move (self))->level;
}

static RowanSearcher *
find_engine (RowanMatch *self, const char *name, const RowanRules *rules)
{
  return name != NULL && self->find_engine != NULL ? self->find_engine (name, rules) : NULL;
}

static void
seat_player (RowanMatch *self, RowanSide seat, const char *engine_name)
{
  int level = rowan_record_get_player (get_record (self), seat)->level;
  g_autoptr (RowanSearcher) engine =
      find_engine (self, level == ROWAN_MAX_LEVEL ? engine_name : NULL,
                   rowan_game_model_get_rules (self->model));

  g_clear_object (&self->players[seat]);
  self->players[seat] = engine != NULL
                            ? rowan_player_new_engine (engine_name, engine, self->searcher)
                            : rowan_player_new (level, self->searcher);

  /* This ends the old player's search, and lets go of its program. */
  if (seat == get_seat_to_move (self))
    rowan_computer_cancel (self->computer);
  if (!rowan_computer_is_busy (self->computer))
    rowan_computer_set_searcher (self->computer, self->searcher);
}

static void
time_live_turn (RowanMatch *self, gint64 elapsed_ms)
{
  RowanPosition position;

  rowan_record_get_position (get_record (self), self->live, &position);
  self->timed_turn = rowan_record_find_handover (get_record (self), self->live);
  rowan_clock_reset (self->clock,
                     rowan_record_find_time_left_ms (get_record (self), self->live,
                                                     rowan_position_get_seat_to_move (&position)),
                     elapsed_ms);
}

static void
ask_computer (RowanMatch *self)
{
  RowanBudget budget = rowan_budget_for_level (get_level_to_move (self));
  const RowanPosition *position = rowan_game_model_get_position (self->model);
  RowanTimeControl control = rowan_record_get_time_control (get_record (self));
  guint least_ms = self->pace_ms;

  /* The engine shares out the clock. Below the top level, its nodes end a search anyway. */
  if (is_timed (self))
    {
      budget.turn_ms = ROWAN_NO_TIME_LIMIT;
      budget.clock_left_ms = rowan_clock_get_remaining_ms (self->clock);
      budget.increment_ms = control.increment_ms;
      least_ms = MIN (least_ms, budget.clock_left_ms / PACE_SHARE_OF_CLOCK);
    }
  else if (control.turn_ms > 0)
    budget.turn_ms = control.turn_ms;

  if (budget.level == ROWAN_MAX_LEVEL)
    budget.threads = self->n_threads;
  rowan_computer_set_searcher (self->computer,
                               rowan_player_get_searcher (get_player_to_move (self), position));
  rowan_computer_ask (self->computer, position, &budget, least_ms);
}

static void
ask_about_draw (RowanMatch *self)
{
  RowanSide computer = rowan_side_other (rowan_match_get_resigning_seat (self));
  RowanBudget budget =
      rowan_budget_for_level (rowan_record_get_player (get_record (self), computer)->level);

  budget.turn_ms = DRAW_ANSWER_MS;
  budget.explains = TRUE;
  rowan_computer_set_searcher (self->computer, self->searcher);
  rowan_computer_ask (self->computer, rowan_game_model_get_position (self->model), &budget, 0);
}

/* @score is for the side to move. */
static gboolean
wants_draw (RowanMatch *self, RowanScore score)
{
  const RowanPosition *position = rowan_game_model_get_position (self->model);
  double outlook =
      rowan_score_get_outlook (score) * (get_level_to_move (self) == ROWAN_HUMAN ? -1 : 1);

  if (score.kind != ROWAN_SCORE_ESTIMATE)
    return outlook <= 0;
  if (position->n_stones * DRAW_SHARE_OF_BOARD < rowan_rules_count_cells (&position->rules))
    return outlook <= -ROWAN_HOPELESS_OUTLOOK;
  return outlook <= ROWAN_EVEN_OUTLOOK;
}

static gboolean
can_offer_draw (RowanMatch *self)
{
  RowanPosition position;

  rowan_record_get_position (get_record (self), self->live, &position);
  return rowan_match_get_resigning_seat (self) != ROWAN_SIDE_NONE && !self->is_draw_offered &&
         self->live != ROWAN_ROOT && position.opening == ROWAN_OPENING_NONE;
}

static gboolean
is_browsing (RowanMatch *self)
{
  return rowan_game_model_get_cursor (self->model) != self->live;
}

static void
update_properties (RowanMatch *self, RowanMatchState state)
{
  RowanNodeId cursor = rowan_game_model_get_cursor (self->model);
  gboolean is_unfinished = rowan_game_model_get_outcome (self->model) == ROWAN_OUTCOME_UNFINISHED;
  const gboolean flags[N_PROPS] = {
    [PROP_THINKING] = state == ROWAN_MATCH_THINKING,
    [PROP_BROWSING] = state == ROWAN_MATCH_BROWSING,
    [PROP_CAN_UNDO] = rowan_match_can_undo (self),
    [PROP_CAN_REDO] = rowan_match_can_redo (self),
    [PROP_CAN_PAUSE] = rowan_match_can_pause (self),
    [PROP_CAN_RESIGN] = rowan_match_get_resigning_seat (self) != ROWAN_SIDE_NONE,
    [PROP_CAN_OFFER_DRAW] = can_offer_draw (self),
    [PROP_CAN_HINT] = is_unfinished && state != ROWAN_MATCH_THINKING,
    [PROP_CAN_PLAY_FROM_HERE] = is_unfinished && state == ROWAN_MATCH_BROWSING,
    [PROP_CAN_START_ENGINES] = rowan_match_get_waiting_engine (self) != NULL,
    [PROP_CAN_DELETE] = cursor != ROWAN_ROOT &&
                        (state == ROWAN_MATCH_BROWSING ||
                         rowan_seats_count_humans (get_record (self)) == ROWAN_N_SIDES ||
                         rowan_record_find_branch (get_record (self), cursor) != ROWAN_NO_NODE),
  };

  rowan_flags_update (self, props, self->flags, flags, N_PROPS);
}

/* Brings the clock and the computer into line with the state. */
static void
update (RowanMatch *self)
{
  RowanMatchState state = rowan_match_get_state (self);
  gboolean is_running = state == ROWAN_MATCH_HUMAN_TO_MOVE || state == ROWAN_MATCH_THINKING;

  if (rowan_record_find_handover (get_record (self), self->live) != self->timed_turn)
    time_live_turn (self, 0);

  /* The clocks start with the first stone, so that nobody loses a game they have not seen. */
  rowan_clock_set_running (self->clock, is_running && !self->covered && is_timed (self) &&
                                            self->live != ROWAN_ROOT);

  if (state == ROWAN_MATCH_BROWSING || state == ROWAN_MATCH_OVER)
    self->is_draw_offered = FALSE;

  if (state != ROWAN_MATCH_THINKING && !self->is_draw_offered)
    rowan_computer_cancel (self->computer);
  else if (!rowan_computer_is_busy (self->computer))
    (state == ROWAN_MATCH_THINKING ? ask_computer : ask_about_draw) (self);

  update_properties (self, state);
  g_signal_emit (self, signals[SETTLED], 0);
}

static void
begin_command (RowanMatch *self)
{
  self->commanding = TRUE;
  rowan_computer_cancel (self->computer);
}

/* Play goes on from the cursor. */
static void
end_command (RowanMatch *self, gboolean paused)
{
  self->commanding = FALSE;
  self->live = rowan_game_model_get_cursor (self->model);
  self->paused = paused;
  update (self);
}

static void
forfeit_game (RowanMatch *self, RowanForfeitKind kind, RowanSide seat)
{
  begin_command (self);
  rowan_game_model_go_to (self->model, self->live);
  rowan_game_model_promote (self->model, self->live);
  rowan_game_model_set_forfeit (
      self->model, self->live,
      (RowanForfeit){
          kind, rowan_position_get_seat (rowan_game_model_get_position (self->model), seat) });
  end_command (self, FALSE);
}

/* Returns whether it ended the game. */
static gboolean
enforce_clock (RowanMatch *self)
{
  if (!rowan_clock_get_running (self->clock) || rowan_clock_get_remaining_ms (self->clock) > 0)
    return FALSE;

  forfeit_game (self, ROWAN_FORFEIT_TIMEOUT, get_seat_to_move (self));
  return TRUE;
}

static gint64
get_time_after_turn_ms (RowanMatch *self)
{
  RowanSide seat = get_seat_to_move (self);

  if (!is_timed (self))
    return ROWAN_NO_TIME;

  return rowan_match_get_time_left_ms (self, seat) +
         rowan_record_get_time_control (get_record (self)).increment_ms;
}

static void
computer_failed_cb (RowanMatch *self, const GError *error)
{
  self->is_draw_offered = FALSE;
  end_command (self, TRUE);
  g_signal_emit (self, signals[FAILED], 0, error);
}

static void
play_computer_turn (RowanMatch *self, const RowanTurn *turn)
{
  g_autoptr (GError) error = NULL;

  begin_command (self);
  if (rowan_game_model_play_turn (self->model, turn, get_time_after_turn_ms (self), &error))
    end_command (self, FALSE);
  else
    computer_failed_cb (self, error);
}

static void
computer_answered_cb (RowanMatch *self, const RowanSearchResult *result)
{
  gboolean was_draw_offered = self->is_draw_offered;

  self->is_draw_offered = FALSE;
  if (enforce_clock (self))
    return;

  if (was_draw_offered && wants_draw (self, result->best.score))
    {
      rowan_match_agree_draw (self);
      return;
    }

  if (rowan_match_get_state (self) != ROWAN_MATCH_THINKING)
    update (self);
  else
    play_computer_turn (self, &result->best.turn);
  if (was_draw_offered)
    g_signal_emit (self, signals[DRAW_DECLINED], 0);
}

static void
restart (RowanMatch *self, gint64 turn_elapsed_ms)
{
  const RowanRecord *record = get_record (self);
  gboolean runs_by_itself = is_timed (self) || rowan_seats_count_humans (record) == 0;
  const RowanNode *cursor = rowan_game_model_get_cursor_node (self->model);

  rowan_computer_cancel (self->computer);
  self->live = cursor->forfeit.kind != ROWAN_FORFEIT_NONE
                   ? rowan_game_model_get_cursor (self->model)
                   : rowan_record_find_end (record, ROWAN_ROOT);
  self->paused = runs_by_itself && rowan_record_count_moves (record) > 0;
  time_live_turn (self, turn_elapsed_ms);
  update (self);
}

static void
record_replaced_cb (RowanMatch *self)
{
  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    seat_player (self, seat, rowan_record_get_player (get_record (self), seat)->name);

  self->offers_node = ROWAN_NO_NODE;
  self->is_draw_offered = FALSE;

  /* Other observers may ask about the match before a load has finished. */
  self->live = rowan_game_model_get_cursor (self->model);
  if (!self->commanding)
    restart (self, 0);
}

static void
node_changed_cb (RowanMatch *self)
{
  const RowanRecord *record = get_record (self);
  RowanNodeId end = rowan_record_find_end (record, ROWAN_ROOT);

  if (self->commanding)
    return;

  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    if (rowan_record_get_player (record, seat)->level !=
        rowan_player_get_level (self->players[seat]))
      {
        self->is_draw_offered = FALSE;
        seat_player (self, seat, NULL);
      }

  if (!rowan_record_contains (record, self->live))
    {
      /* Without the pause the computer would at once replay what was deleted. */
      self->live = rowan_game_model_get_cursor (self->model);
      self->paused = self->paused || get_level_to_move (self) != ROWAN_HUMAN;
    }
  else if (is_browsing (self) &&
           rowan_record_find_branch (record, rowan_game_model_get_cursor (self->model)) ==
               ROWAN_NO_NODE &&
           !rowan_record_descends_from (record, end, self->live))
    {
      /* A promoted variation is now the game. */
      self->live = end;
    }

  update (self);
}

static void
cursor_moved_cb (RowanMatch *self)
{
  if (!self->commanding)
    update (self);
}

static void
rowan_match_dispose (GObject *object)
{
  RowanMatch *self = ROWAN_MATCH (object);

  for (int seat = 0; seat < ROWAN_N_SIDES; seat++)
    g_clear_object (&self->players[seat]);
  g_clear_object (&self->computer);
  g_clear_object (&self->searcher);
  g_clear_object (&self->clock);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (rowan_match_parent_class)->dispose (object);
}

static void
rowan_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ROWAN_MATCH (object)->flags[id]);
}

static void
rowan_match_class_init (RowanMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rowan_match_dispose;
  G_OBJECT_CLASS (klass)->get_property = rowan_match_get_property;

  props[PROP_THINKING] = rowan_flag_new ("thinking");
  props[PROP_BROWSING] = rowan_flag_new ("browsing");
  props[PROP_CAN_UNDO] = rowan_flag_new ("can-undo");
  props[PROP_CAN_REDO] = rowan_flag_new ("can-redo");
  props[PROP_CAN_PAUSE] = rowan_flag_new ("can-pause");
  props[PROP_CAN_RESIGN] = rowan_flag_new ("can-resign");
  props[PROP_CAN_OFFER_DRAW] = rowan_flag_new ("can-offer-draw");
  props[PROP_CAN_HINT] = rowan_flag_new ("can-hint");
  props[PROP_CAN_PLAY_FROM_HERE] = rowan_flag_new ("can-play-from-here");
  props[PROP_CAN_DELETE] = rowan_flag_new ("can-delete");
  props[PROP_CAN_START_ENGINES] = rowan_flag_new ("can-start-engines");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);

  signals[SETTLED] = rowan_signal_new (klass, "settled", G_TYPE_NONE);
  signals[DRAW_DECLINED] = rowan_signal_new (klass, "draw-declined", G_TYPE_NONE);
  signals[FAILED] = rowan_signal_new (klass, "failed", G_TYPE_ERROR);
}

static void
rowan_match_init (RowanMatch *self)
{
  self->n_threads = 1;
  self->clock = rowan_clock_new ();
  rowan_observe (self->clock, "tick", enforce_clock, self);
}

RowanMatch *
rowan_match_new (RowanGameModel *model, RowanSearcher *searcher)
{
  RowanMatch *self = g_object_new (ROWAN_TYPE_MATCH, NULL);

  self->model = g_object_ref (model);
  rowan_observe (model, "record-replaced", record_replaced_cb, self);
  rowan_observe (model, "node-changed", node_changed_cb, self);
  rowan_observe (model, "cursor-moved", cursor_moved_cb, self);

  self->searcher = g_object_ref (searcher);
  self->computer = rowan_computer_new (searcher);
  rowan_observe (self->computer, "answered", computer_answered_cb, self);
  rowan_observe (self->computer, "failed", computer_failed_cb, self);

  record_replaced_cb (self);
  return self;
}

RowanGameModel *
rowan_match_get_model (RowanMatch *self)
{
  return self->model;
}

RowanClock *
rowan_match_get_clock (RowanMatch *self)
{
  return self->clock;
}

RowanMatchState
rowan_match_get_state (RowanMatch *self)
{
  if (is_browsing (self))
    return ROWAN_MATCH_BROWSING;
  if (rowan_game_model_get_outcome (self->model) != ROWAN_OUTCOME_UNFINISHED)
    return ROWAN_MATCH_OVER;
  if (self->paused || !rowan_player_is_ready (get_player_to_move (self)))
    return ROWAN_MATCH_PAUSED;
  return get_level_to_move (self) == ROWAN_HUMAN ? ROWAN_MATCH_HUMAN_TO_MOVE : ROWAN_MATCH_THINKING;
}

RowanNodeId
rowan_match_get_live_node (RowanMatch *self)
{
  return self->live;
}

void
rowan_match_set_pace (RowanMatch *self, guint pace_ms)
{
  self->pace_ms = pace_ms;
}

void
rowan_match_set_threads (RowanMatch *self, int n_threads)
{
  self->n_threads = n_threads;
}

void
rowan_match_set_engine_finder (RowanMatch *self, RowanEngineFinder finder)
{
  self->find_engine = finder;
}

void
rowan_match_start_engines (RowanMatch *self)
{
  for (int seat = 0; seat < ROWAN_N_SIDES; seat++)
    rowan_player_start (self->players[seat]);
  rowan_match_set_paused (self, FALSE);
}

const char *
rowan_match_get_waiting_engine (RowanMatch *self)
{
  RowanMatchState state = rowan_match_get_state (self);

  for (int seat = 0; seat < ROWAN_N_SIDES; seat++)
    if (!rowan_player_is_ready (self->players[seat]) && state != ROWAN_MATCH_BROWSING &&
        state != ROWAN_MATCH_OVER)
      return rowan_player_get_engine_name (self->players[seat]);

  return NULL;
}

RowanPlayer *
rowan_match_get_player (RowanMatch *self, RowanSide seat)
{
  return self->players[seat];
}

void
rowan_match_set_engine (RowanMatch *self, RowanSide seat, const char *engine)
{
  if (g_strcmp0 (engine, rowan_player_get_engine_name (self->players[seat])) != 0)
    seat_player (self, seat, engine);
  rowan_player_start (self->players[seat]);
  update (self);
}

RowanGameSetup
rowan_match_get_setup (RowanMatch *self, const RowanRules *rules)
{
  const RowanRecord *record = get_record (self);
  RowanGameSetup setup = { .rules = *(rules != NULL ? rules : rowan_record_get_rules (record)),
                           .opening = rowan_record_get_start (record)->opening,
                           .hides_fouls = rowan_record_get_start (record)->hides_fouls,
                           .clock = rowan_record_get_time_control (record) };

  for (RowanSide seat = ROWAN_SIDE_FIRST; seat < ROWAN_N_SIDES; seat++)
    {
      const RowanPlayerInfo *player = rowan_record_get_player (record, seat);
      const char *engine = rowan_player_get_engine_name (self->players[seat]);
      g_autoptr (RowanSearcher) able = find_engine (self, engine, &setup.rules);

      /* An engine that cannot play by these rules takes its name away with it. */
      setup.players[seat] = (RowanPlayerSetup){ player->level };
      if (engine == NULL || able != NULL)
        setup.players[seat] = (RowanPlayerSetup){ player->level, player->name, engine };
    }

  return setup;
}

void
rowan_match_load (RowanMatch *self, RowanSavedGame *game)
{
  begin_command (self);
  rowan_game_model_take_record (self->model, g_steal_pointer (&game->record), game->cursor);
  self->commanding = FALSE;
  restart (self, game->turn_elapsed_ms);
}

RowanSavedGame *
rowan_match_snapshot (RowanMatch *self)
{
  RowanSavedGame *game = rowan_saved_game_new (rowan_record_copy (get_record (self)));

  if (game->cursor == self->live)
    game->turn_elapsed_ms = rowan_clock_get_elapsed_ms (self->clock);
  game->cursor = rowan_game_model_get_cursor (self->model);

  return game;
}

gboolean
rowan_match_admits_input (RowanMatch *self)
{
  return rowan_game_model_get_outcome (self->model) == ROWAN_OUTCOME_UNFINISHED &&
         (is_browsing (self) || get_level_to_move (self) == ROWAN_HUMAN);
}

gboolean
rowan_match_play (RowanMatch *self, RowanMove move, GError **error)
{
  gboolean played;

  if (is_browsing (self))
    return rowan_game_model_check (self->model, move, error) &&
           rowan_game_model_add_variation (self->model, rowan_game_model_get_cursor (self->model),
                                           &move, 1, error);

  enforce_clock (self);
  if (rowan_game_model_get_outcome (self->model) == ROWAN_OUTCOME_UNFINISHED &&
      get_level_to_move (self) != ROWAN_HUMAN)
    return rowan_fail (error, ROWAN_ERROR_NOT_YOUR_TURN, _ ("It is the computer’s turn"));

  if (!rowan_game_model_check (self->model, move, error))
    return FALSE;

  begin_command (self);
  played = rowan_game_model_play (self->model, move, get_time_after_turn_ms (self), error);
  end_command (self, FALSE);
  return played;
}

RowanMove
rowan_match_get_offers (RowanMatch *self)
{
  return self->offers_node == rowan_game_model_get_cursor (self->model) &&
                 rowan_match_admits_input (self)
             ? self->offers
             : ROWAN_NO_OFFERS;
}

gboolean
rowan_match_toggle_offer (RowanMatch *self, RowanCell cell, GError **error)
{
  const RowanPosition *position = rowan_game_model_get_position (self->model);
  RowanMove offers = rowan_match_get_offers (self);
  int index = rowan_move_find_offer (&offers, cell);

  /* This names the cause. */
  if (!rowan_match_admits_input (self) || !rowan_position_stage_allows (position, ROWAN_MOVE_OFFER))
    return rowan_match_play (self, offers, error);

  if (index >= 0)
    rowan_move_remove_offer (&offers, index);
  else if (rowan_position_check_offer (position, &offers, cell, error))
    rowan_move_add_offer (&offers, cell);
  else
    return FALSE;

  /* The others stay picked, so that undoing the offer takes back only its last cell. */
  if (offers.count == rowan_position_count_due_offers (position))
    return rowan_match_play (self, offers, error);

  self->offers = offers;
  self->offers_node = rowan_game_model_get_cursor (self->model);
  update (self);
  return TRUE;
}

static void
step_to (RowanMatch *self, RowanNodeId id)
{
  if (id == ROWAN_NO_NODE)
    return;

  self->is_draw_offered = FALSE;
  begin_command (self);
  rowan_game_model_go_to (self->model, id);
  end_command (self, self->paused || rowan_seats_count_humans (get_record (self)) == 0);
}

gboolean
rowan_match_can_undo (RowanMatch *self)
{
  return rowan_game_model_can_restore (self->model) ||
         (is_browsing (self) ? rowan_game_model_can_undo (self->model)
                             : rowan_seats_find_undo_stop (self->model) != ROWAN_NO_NODE);
}

gboolean
rowan_match_can_redo (RowanMatch *self)
{
  return rowan_game_model_can_redo (self->model);
}

static void
restore_deleted (RowanMatch *self)
{
  RowanNodeId top;
  RowanNodeId end;

  begin_command (self);
  top = rowan_game_model_restore (self->model);
  end = rowan_record_find_end (get_record (self), ROWAN_ROOT);
  self->commanding = FALSE;
  if (rowan_record_descends_from (get_record (self), end, top))
    self->live = end;
  update (self);
}

void
rowan_match_undo (RowanMatch *self)
{
  if (rowan_match_get_offers (self).count > 0)
    rowan_match_toggle_offer (self, rowan_move_get_offer (&self->offers, self->offers.count - 1),
                              NULL);
  else if (rowan_game_model_can_restore (self->model))
    restore_deleted (self);
  else if (is_browsing (self))
    rowan_game_model_undo (self->model);
  else
    step_to (self, rowan_seats_find_undo_stop (self->model));
}

void
rowan_match_redo (RowanMatch *self)
{
  if (is_browsing (self))
    rowan_game_model_redo (self->model);
  else
    step_to (self, rowan_seats_find_redo_stop (self->model));
}

void
rowan_match_play_from_here (RowanMatch *self)
{
  begin_command (self);
  end_command (self, FALSE);
}

void
rowan_match_return_to_game (RowanMatch *self)
{
  rowan_game_model_go_to (self->model, self->live);
}

gboolean
rowan_match_can_pause (RowanMatch *self)
{
  RowanMatchState state = rowan_match_get_state (self);

  if (!rowan_player_is_ready (get_player_to_move (self)))
    return FALSE;

  return state == ROWAN_MATCH_PAUSED || state == ROWAN_MATCH_THINKING ||
         (state == ROWAN_MATCH_HUMAN_TO_MOVE && is_timed (self));
}

void
rowan_match_set_paused (RowanMatch *self, gboolean paused)
{
  self->paused = paused;
  update (self);
}

void
rowan_match_set_covered (RowanMatch *self, gboolean covered)
{
  self->covered = covered;
  update (self);
}

guint
rowan_match_delete_from_here (RowanMatch *self)
{
  const RowanRecord *record = get_record (self);
  guint n_before = rowan_record_count_moves (record);
  RowanNodeId id = rowan_game_model_get_cursor (self->model);
  const RowanNode *node = rowan_record_get_node (record, id);

  g_return_val_if_fail (id != ROWAN_ROOT, 0);

  /* The turn's earlier stones go too, unless another line shares them. */
  while (!rowan_record_get_node (record, node->parent)->ends_turn &&
         rowan_record_get_node (record, node->parent)->first_child == id &&
         node->next_sibling == ROWAN_NO_NODE)
    {
      id = node->parent;
      node = rowan_record_get_node (record, id);
    }

  rowan_game_model_delete (self->model, id);
  return n_before - rowan_record_count_moves (record);
}

void
rowan_match_move_now (RowanMatch *self)
{
  rowan_computer_hurry (self->computer);
}

RowanSide
rowan_match_get_resigning_seat (RowanMatch *self)
{
  const RowanRecord *record = get_record (self);
  RowanPosition position;
  RowanSide seat;

  if (rowan_seats_count_humans (record) == 0 ||
      rowan_record_get_outcome (record, self->live) != ROWAN_OUTCOME_UNFINISHED)
    return ROWAN_SIDE_NONE;

  rowan_record_get_position (record, self->live, &position);
  seat = rowan_position_get_seat_to_move (&position);
  return rowan_seats_is_human (record, seat) ? seat : rowan_side_other (seat);
}

void
rowan_match_resign (RowanMatch *self)
{
  RowanSide seat = rowan_match_get_resigning_seat (self);

  if (seat != ROWAN_SIDE_NONE)
    forfeit_game (self, ROWAN_FORFEIT_RESIGNATION, seat);
}

void
rowan_match_offer_draw (RowanMatch *self)
{
  g_return_if_fail (rowan_seats_count_humans (get_record (self)) == 1);

  if (!can_offer_draw (self))
    return;

  rowan_match_return_to_game (self);
  self->is_draw_offered = TRUE;
  update (self);
}

gboolean
rowan_match_is_draw_offered (RowanMatch *self)
{
  return self->is_draw_offered;
}

void
rowan_match_agree_draw (RowanMatch *self)
{
  if (can_offer_draw (self))
    forfeit_game (self, ROWAN_FORFEIT_AGREEMENT, ROWAN_SIDE_NONE);
}

gint64
rowan_match_get_time_left_ms (RowanMatch *self, RowanSide seat)
{
  RowanNodeId cursor = rowan_game_model_get_cursor (self->model);
  RowanForfeit forfeit = rowan_game_model_get_cursor_node (self->model)->forfeit;

  if (!is_timed (self))
    return ROWAN_NO_TIME;
  if (forfeit.kind == ROWAN_FORFEIT_TIMEOUT &&
      rowan_position_get_seat (rowan_game_model_get_position (self->model), forfeit.loser) == seat)
    return 0;
  if (seat == get_seat_to_move (self) &&
      rowan_record_find_handover (get_record (self), cursor) == self->timed_turn)
    return rowan_clock_get_remaining_ms (self->clock);
  return rowan_record_find_time_left_ms (get_record (self), cursor, seat);
}
