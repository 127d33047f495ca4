/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/rowan-play-actions.h"

#include "model/game/rowan-seats.h"
#include "model/wording/rowan-status-text.h"
#include "ui/compat/rowan-compat.h"
#include "ui/dialogs/rowan-player-dialog.h"
#include "ui/rowan-actions.h"

#include <glib/gi18n.h>

/* Any move by its name: "h8", "pass", or a choice of an opening rule. */
static void
play (RowanPlayPage *page, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  RowanMove move;

  if (rowan_position_parse_move (rowan_game_model_get_position (rowan_play_page_get_model (page)),
                                 g_variant_get_string (parameter, NULL), &move, &error))
    rowan_play_area_play (rowan_play_page_get_area (page), move);
  else
    rowan_play_area_remark (rowan_play_page_get_area (page), error->message);
}

static void
toggle_pause (RowanMatch *match)
{
  rowan_match_set_paused (match, rowan_match_get_state (match) != ROWAN_MATCH_PAUSED);
}

static void
resign_answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanPlayPage *page = ROWAN_PLAY_PAGE (source);

  if (g_str_equal (rowan_alert_choose_finish (result), "resign") &&
      !rowan_play_page_is_closed (page))
    rowan_match_resign (rowan_play_page_get_match (page));
}

static void
resign (RowanPlayPage *page)
{
  const RowanResponse responses[] = {
    { "cancel", _ ("_Keep Playing"), ROWAN_RESPONSE_DEFAULT | ROWAN_RESPONSE_CLOSE },
    { "resign", _ ("_Resign"), ROWAN_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  RowanSide winner =
      rowan_side_other (rowan_match_get_resigning_seat (rowan_play_page_get_match (page)));
  g_autofree char *body =
      /* Translators: %s is a player's name, a level such as Novice, or a side such as Black. */
      g_strdup_printf (_ ("%s will win the game."),
                       rowan_describe_player (
                           rowan_game_model_get_record (rowan_play_page_get_model (page)), winner));

  rowan_alert_choose (GTK_WIDGET (page), _ ("Resign?"), body, NULL, responses, resign_answered_cb,
                      NULL);
}

static void
draw_answered_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  RowanPlayPage *page = ROWAN_PLAY_PAGE (source);

  if (g_str_equal (rowan_alert_choose_finish (result), "accept") &&
      !rowan_play_page_is_closed (page))
    rowan_match_agree_draw (rowan_play_page_get_match (page));
}

static void
offer_draw (RowanPlayPage *page)
{
  const RowanResponse responses[] = {
    { "cancel", _ ("_Keep Playing"), ROWAN_RESPONSE_DEFAULT | ROWAN_RESPONSE_CLOSE },
    { "accept", _ ("_Accept Draw") },
    { NULL },
  };

  if (rowan_seats_count_humans (rowan_game_model_get_record (rowan_play_page_get_model (page))) ==
      1)
    rowan_match_offer_draw (rowan_play_page_get_match (page));
  else
    rowan_alert_choose (GTK_WIDGET (page), _ ("Agree to a Draw?"),
                        _ ("If the other player accepts, the game ends without a winner."), NULL,
                        responses, draw_answered_cb, NULL);
}

static void
edit_player (RowanPlayPage *page, GVariant *parameter)
{
  guint side = g_variant_get_uint32 (parameter);

  /* The players of a game that was opened may be anybody. */
  if (side < ROWAN_N_SIDES)
    rowan_player_dialog_present (
        GTK_WIDGET (page), rowan_play_page_get_match (page), side,
        !rowan_document_is_imported (rowan_play_page_get_document (page)) &&
            rowan_session_get_request (rowan_play_page_get_session (page)) == NULL);
}

static void
go_first (RowanGameModel *model)
{
  rowan_game_model_go_to (model, ROWAN_ROOT);
}

static void
go_previous (RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);

  rowan_game_model_go_to (model, rowan_record_find_turn_start (
                                     record, rowan_game_model_get_cursor_node (model)->parent));
}

static void
go_next (RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  RowanNodeId id = rowan_game_model_get_cursor (model);

  do
    id = rowan_game_model_get_next (model, id);
  while (!rowan_record_get_node (record, id)->ends_turn &&
         rowan_game_model_get_next (model, id) != ROWAN_NO_NODE);

  rowan_game_model_go_to (model, id);
}

static void
go_last (RowanGameModel *model)
{
  rowan_game_model_go_to (model, rowan_game_model_get_line_end (model));
}

static void
go_to (RowanGameModel *model, GVariant *parameter)
{
  RowanNodeId id = g_variant_get_uint32 (parameter);

  if (rowan_record_contains (rowan_game_model_get_record (model), id))
    rowan_game_model_go_to (model, id);
}

static void
promote_variation (RowanGameModel *model)
{
  rowan_game_model_promote (model, rowan_game_model_get_cursor (model));
}

static void
delete_moves (RowanPlayPage *page)
{
  guint n_moves = rowan_match_delete_from_here (rowan_play_page_get_match (page));
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u move deleted. Undo brings it back.",
                                 "%u moves deleted. Undo brings them back.", n_moves),
                       n_moves);

  rowan_play_area_remark (rowan_play_page_get_area (page), text);
}

static const RowanAction page_actions[] = {
  { "play", G_CALLBACK (play), "s" },
  { "resign", G_CALLBACK (resign), NULL, "play" },
  { "offer-draw", G_CALLBACK (offer_draw), NULL, "play" },
  { "edit-player", G_CALLBACK (edit_player), "u" },
  { "delete-moves", G_CALLBACK (delete_moves) },
};

static const RowanAction match_actions[] = {
  { "undo", G_CALLBACK (rowan_match_undo), .enabled_by = "can-undo" },
  { "redo", G_CALLBACK (rowan_match_redo), .enabled_by = "can-redo" },
  { "move-now", G_CALLBACK (rowan_match_move_now), .enabled_by = "thinking" },
  { "pause", G_CALLBACK (toggle_pause), .page = "play", .enabled_by = "can-pause" },
  { "start-engines", G_CALLBACK (rowan_match_start_engines), .enabled_by = "can-start-engines" },
  { "back-to-game", G_CALLBACK (rowan_match_return_to_game), .enabled_by = "browsing" },
};

static const RowanAction model_actions[] = {
  { "go-first", G_CALLBACK (go_first), .enabled_by = "can-undo" },
  { "go-previous", G_CALLBACK (go_previous), .enabled_by = "can-undo" },
  { "go-next", G_CALLBACK (go_next), .enabled_by = "can-redo" },
  { "go-last", G_CALLBACK (go_last), .enabled_by = "can-redo" },
  { "go-to", G_CALLBACK (go_to), "u" },
  { "promote-variation", G_CALLBACK (promote_variation), .enabled_by = "in-variation" },
};

static const RowanAction hint_action = { "hint", G_CALLBACK (rowan_hinter_ask), NULL, "play" };
static const RowanAction session_action = { "play-from-here",
                                            G_CALLBACK (rowan_session_play_from_here) };

void
rowan_play_actions_add (RowanPlayPage *page)
{
  GtkWindow *window = rowan_play_page_get_window (page);
  RowanSession *session = rowan_play_page_get_session (page);
  RowanMatch *match = rowan_session_get_match (session);

  rowan_actions_add (window, page_actions, G_N_ELEMENTS (page_actions), page);
  rowan_actions_add (window, match_actions, G_N_ELEMENTS (match_actions), match);
  rowan_actions_add (window, model_actions, G_N_ELEMENTS (model_actions),
                     rowan_match_get_model (match));
  rowan_actions_add (window, &hint_action, 1, rowan_session_get_hinter (session));
  rowan_actions_add (window, &session_action, 1, session);
  rowan_actions_bind (window, "hint", match, "can-hint");
  rowan_actions_bind (window, "resign", match, "can-resign");
  rowan_actions_bind (window, "offer-draw", match, "can-offer-draw");
  rowan_actions_bind (window, "play-from-here", match, "can-play-from-here");
  rowan_actions_bind (window, "delete-moves", match, "can-delete");
}
