/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions of playing and of looking through the game. */

#include "config.h"

#include "ui/rowan-window-private.h"

#include "model/game/rowan-seats.h"
#include "model/wording/rowan-status-text.h"
#include "ui/dialogs/rowan-player-dialog.h"
#include "ui/play/rowan-stand-in.h"

#include <glib/gi18n.h>

static gboolean
can_undo (RowanWindow *self)
{
  return rowan_match_can_undo (self->match);
}

static void
undo (RowanWindow *self, GVariant *parameter)
{
  rowan_match_undo (self->match);
}

static gboolean
can_redo (RowanWindow *self)
{
  return rowan_match_can_redo (self->match);
}

static void
redo (RowanWindow *self, GVariant *parameter)
{
  rowan_match_redo (self->match);
}

/* Any move by its name: "h8", "pass", or a choice of Swap2. */
static void
play (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  RowanMove move;

  if (rowan_position_parse_move (rowan_game_model_get_position (self->model),
                                 g_variant_get_string (parameter, NULL), &move, &error))
    rowan_play_area_play (self->table, move);
  else
    rowan_play_area_remark (self->table, error->message);
}

static gboolean
can_hint (RowanWindow *self)
{
  return rowan_game_model_get_outcome (self->model) == ROWAN_OUTCOME_UNFINISHED &&
         rowan_match_get_state (self->match) != ROWAN_MATCH_THINKING;
}

static void
hint (RowanWindow *self, GVariant *parameter)
{
  rowan_hinter_ask (self->hinter);
}

static gboolean
is_thinking (RowanWindow *self)
{
  return rowan_match_get_state (self->match) == ROWAN_MATCH_THINKING;
}

static void
move_now (RowanWindow *self, GVariant *parameter)
{
  rowan_match_move_now (self->match);
}

static gboolean
can_pause (RowanWindow *self)
{
  return rowan_match_can_pause (self->match);
}

static void
toggle_pause (RowanWindow *self, GVariant *parameter)
{
  rowan_match_set_paused (self->match, rowan_match_get_state (self->match) != ROWAN_MATCH_PAUSED);
}

static gboolean
can_resign (RowanWindow *self)
{
  return rowan_match_get_resigning_seat (self->match) != ROWAN_SIDE_NONE;
}

static void
resign_answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanWindow *self = ROWAN_WINDOW (source);

  if (g_str_equal (rowan_alert_choose_finish (result), "resign") && !self->is_closed)
    rowan_match_resign (self->match);
}

static void
resign (RowanWindow *self, GVariant *parameter)
{
  const RowanResponse responses[] = {
    { "cancel", _ ("_Keep Playing"), ROWAN_RESPONSE_DEFAULT | ROWAN_RESPONSE_CLOSE },
    { "resign", _ ("_Resign"), ROWAN_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  RowanSeat winner = rowan_side_other (rowan_match_get_resigning_seat (self->match));
  g_autofree char *body =
      /* Translators: %s is a player's name, a level such as Novice, or a side such as Black. */
      g_strdup_printf (_ ("%s will win the game."),
                       rowan_describe_player (rowan_game_model_get_record (self->model), winner));

  rowan_alert_choose (GTK_WIDGET (self), _ ("Resign?"), body, NULL, responses, resign_answered_cb,
                      NULL);
}

static void
edit_player (RowanWindow *self, GVariant *parameter)
{
  guint side = g_variant_get_uint32 (parameter);

  if (side < ROWAN_N_SIDES)
    rowan_player_dialog_present (GTK_WIDGET (self), self->match, side);
}

static void
start_engines (RowanWindow *self, GVariant *parameter)
{
  rowan_stand_in_relieve (self->match);
}

static gboolean
can_go_back (RowanWindow *self)
{
  return rowan_game_model_can_undo (self->model);
}

static void
go_first (RowanWindow *self, GVariant *parameter)
{
  rowan_game_model_go_to (self->model, ROWAN_ROOT);
}

static void
go_previous (RowanWindow *self, GVariant *parameter)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);

  rowan_game_model_go_to (self->model,
                          rowan_record_find_turn_start (
                              record, rowan_game_model_get_cursor_node (self->model)->parent));
}

static void
go_next (RowanWindow *self, GVariant *parameter)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  RowanNodeId id = rowan_game_model_get_cursor (self->model);

  do
    id = rowan_game_model_get_next (self->model, id);
  while (!rowan_record_get_node (record, id)->ends_turn &&
         rowan_game_model_get_next (self->model, id) != ROWAN_NO_NODE);

  rowan_game_model_go_to (self->model, id);
}

static void
go_last (RowanWindow *self, GVariant *parameter)
{
  rowan_game_model_go_to (self->model, rowan_game_model_get_line_end (self->model));
}

static void
go_to (RowanWindow *self, GVariant *parameter)
{
  RowanNodeId id = g_variant_get_uint32 (parameter);

  if (rowan_record_contains (rowan_game_model_get_record (self->model), id))
    rowan_game_model_go_to (self->model, id);
}

static gboolean
is_browsing (RowanWindow *self)
{
  return rowan_match_get_state (self->match) == ROWAN_MATCH_BROWSING;
}

static gboolean
can_play_from_here (RowanWindow *self)
{
  return is_browsing (self) &&
         rowan_game_model_get_outcome (self->model) == ROWAN_OUTCOME_UNFINISHED;
}

static void
play_from_here (RowanWindow *self, GVariant *parameter)
{
  rowan_match_play_from_here (self->match);
}

static void
back_to_game (RowanWindow *self, GVariant *parameter)
{
  rowan_match_return_to_game (self->match);
}

const RowanWindowAction rowan_window_play_actions[] = {
  { "undo", undo, can_undo },
  { "redo", redo, can_redo },
  { "play", play, NULL, "s" },
  { "hint", hint, can_hint },
  { "move-now", move_now, is_thinking },
  { "pause", toggle_pause, can_pause },
  { "resign", resign, can_resign },
  { "edit-player", edit_player, NULL, "u" },
  { "start-engines", start_engines },
  { "go-first", go_first, can_go_back },
  { "go-previous", go_previous, can_go_back },
  { "go-next", go_next, can_redo },
  { "go-last", go_last, can_redo },
  { "go-to", go_to, NULL, "u" },
  { "play-from-here", play_from_here, can_play_from_here },
  { "back-to-game", back_to_game, is_browsing },
  { NULL },
};
