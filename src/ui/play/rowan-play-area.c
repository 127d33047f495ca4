/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/play/rowan-play-area.h"

#include "core/rules/rowan-offers.h"
#include "model/game/rowan-seats.h"
#include "model/rowan-observe.h"
#include "model/wording/rowan-status-text.h"
#include "ui/board/rowan-sound.h"
#include "ui/compat/rowan-compat.h"
#include "ui/play/rowan-players-bar.h"
#include "ui/play/rowan-status-bar.h"

#include <glib/gi18n.h>

struct _RowanPlayArea
{
  AdwBin parent_instance;

  RowanMatch *match;
  RowanGameModel *model;
  RowanHinter *hinter;
  char *told_status;      /* the last one that the screen reader was given */
  gboolean is_ending_due; /* the last piece is still on its way */
  gboolean is_short;

  GtkGrid *grid;
  RowanStatusBar *status_bar;
  RowanBoardView *board;
  RowanPlayersBar *chips;
};

G_DEFINE_FINAL_TYPE (RowanPlayArea, rowan_play_area, ADW_TYPE_BIN)

static void
cell_activated_cb (RowanPlayArea *self, int column, int row)
{
  rowan_play_area_play (self, rowan_position_aim (rowan_game_model_get_position (self->model),
                                                  rowan_cell (column, row)));
}

static RowanSound
choose_ending_sound (RowanPlayArea *self)
{
  RowanSide winner = rowan_position_get_seat (
      rowan_game_model_get_position (self->model),
      rowan_outcome_get_winner (rowan_game_model_get_outcome (self->model)));

  if (winner == ROWAN_SIDE_NONE)
    return ROWAN_SOUND_DRAW;

  return rowan_seats_is_sole_human (rowan_game_model_get_record (self->model),
                                    rowan_side_other (winner))
             ? ROWAN_SOUND_LOSS
             : ROWAN_SOUND_WIN;
}

static void
piece_landed_cb (RowanPlayArea *self)
{
  rowan_sound_play (rowan_sound_for_piece (rowan_game_model_get_rules (self->model)));
  if (self->is_ending_due && rowan_game_model_get_outcome (self->model) != ROWAN_OUTCOME_UNFINISHED)
    rowan_sound_play (choose_ending_sound (self));
  self->is_ending_due = FALSE;
}

static void
stone_played_cb (RowanPlayArea *self, RowanNodeId id)
{
  g_autofree char *sentence = rowan_describe_move (rowan_game_model_get_record (self->model), id);
  RowanMoveKind kind = rowan_game_model_get_cursor_node (self->model)->move.kind;

  self->is_ending_due = rowan_game_model_get_outcome (self->model) != ROWAN_OUTCOME_UNFINISHED;

  /* The board shows nothing of a pass or a choice. */
  if (kind != ROWAN_MOVE_STONE && kind != ROWAN_MOVE_OFFER && !self->is_ending_due)
    rowan_play_area_remark (self, sentence);
  else
    rowan_play_area_announce (self, sentence);
}

static void
position_changed_cb (RowanPlayArea *self)
{
  rowan_status_bar_set_remark (self->status_bar, NULL);
  g_clear_pointer (&self->told_status, g_free);
}

static void
update_interactive (RowanPlayArea *self)
{
  rowan_board_view_set_interactive (self->board, rowan_match_admits_input (self->match));
}

static gboolean
takes_offers (RowanPlayArea *self)
{
  return rowan_position_stage_allows (rowan_game_model_get_position (self->model),
                                      ROWAN_MOVE_OFFER);
}

static void
update_offers (RowanPlayArea *self)
{
  RowanMove shown = rowan_board_view_get_scene (self->board)->offers;
  RowanMove offers = rowan_match_get_offers (self->match);

  if (!takes_offers (self) || rowan_move_equal (shown, offers))
    return;

  rowan_board_view_show_offers (self->board, offers);
  position_changed_cb (self);
}

static void
draw_declined_cb (RowanPlayArea *self)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);
  RowanSide computer =
      rowan_seats_is_human (record, ROWAN_SIDE_FIRST) ? ROWAN_SIDE_SECOND : ROWAN_SIDE_FIRST;
  /* Translators: %s is the computer player's name, usually a level such as Novice. */
  g_autofree char *text =
      g_strdup_printf (_ ("%s declines the draw."), rowan_describe_player (record, computer));

  rowan_play_area_remark (self, text);
}

/* Beside the board, the buttons of an opening rule need the players' room. */
static void
update_chips (RowanPlayArea *self)
{
  gboolean is_choosing = rowan_match_get_state (self->match) == ROWAN_MATCH_HUMAN_TO_MOVE &&
                         rowan_position_awaits_choice (rowan_game_model_get_position (self->model));

  gtk_widget_set_visible (GTK_WIDGET (self->chips), !(self->is_short && is_choosing));
}

static void
match_changed_cb (RowanPlayArea *self)
{
  RowanMatchState state = rowan_match_get_state (self->match);
  RowanNodeId cursor = rowan_game_model_get_cursor (self->model);
  g_autofree char *status = rowan_describe_status (self->match);
  g_autofree char *detail = rowan_describe_detail (self->match);
  g_autofree char *move = NULL;

  update_interactive (self);
  update_offers (self);
  update_chips (self);
  if (state == ROWAN_MATCH_THINKING || g_strcmp0 (status, self->told_status) == 0)
    return;

  rowan_play_area_announce (self, status);
  if (state == ROWAN_MATCH_BROWSING && cursor != ROWAN_ROOT)
    {
      move = rowan_describe_move (rowan_game_model_get_record (self->model), cursor);
      rowan_play_area_announce (self, move);
    }
  if (detail != NULL)
    rowan_play_area_announce (self, detail);

  g_free (self->told_status);
  self->told_status = g_steal_pointer (&status);
}

static void
hint_changed_cb (RowanPlayArea *self, GParamSpec *pspec)
{
  const char *text = rowan_hinter_get_text (self->hinter);
  const RowanCell *cells;
  int n_cells = rowan_hinter_get_cells (self->hinter, &cells);

  /* A hint that comes after the flag has fallen is not to stand in for the result. */
  if (rowan_match_get_state (self->match) == ROWAN_MATCH_OVER && text != NULL)
    return;

  rowan_board_view_show_hint (self->board, rowan_hinter_get_turn (self->hinter));
  rowan_board_view_point_at (self->board, cells, n_cells, text);
  rowan_status_bar_set_remark (
      self->status_bar, rowan_hinter_is_busy (self->hinter) ? _ ("Looking for a hint…") : text);
  if (text != NULL && g_str_equal (pspec->name, "text"))
    rowan_play_area_announce (self, text);
}

static void
rowan_play_area_dispose (GObject *object)
{
  RowanPlayArea *self = ROWAN_PLAY_AREA (object);

  g_clear_object (&self->match);
  g_clear_object (&self->hinter);
  g_clear_pointer (&self->told_status, g_free);

  G_OBJECT_CLASS (rowan_play_area_parent_class)->dispose (object);
}

static void
rowan_play_area_class_init (RowanPlayAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rowan_play_area_dispose;

  g_type_ensure (ROWAN_TYPE_BOARD_VIEW);
  g_type_ensure (ROWAN_TYPE_PLAYERS_BAR);
  g_type_ensure (ROWAN_TYPE_STATUS_BAR);
  gtk_widget_class_set_css_name (widget_class, "gametable");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/rowan_game/Rowan/rowan-play-area.ui");
  gtk_widget_class_bind_template_child (widget_class, RowanPlayArea, board);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayArea, chips);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayArea, grid);
  gtk_widget_class_bind_template_child (widget_class, RowanPlayArea, status_bar);
}

static void
rowan_play_area_init (RowanPlayArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rowan_play_area_set_session (RowanPlayArea *self, RowanSession *session)
{
  RowanMatch *match = rowan_session_get_match (session);
  RowanHinter *hinter = rowan_session_get_hinter (session);

  g_return_if_fail (self->match == NULL);

  self->match = g_object_ref (match);
  self->model = rowan_match_get_model (match);
  self->hinter = g_object_ref (hinter);

  rowan_board_view_set_model (self->board, self->model);
  update_interactive (self);
  rowan_status_bar_set_session (self->status_bar, session);
  rowan_players_bar_set_session (self->chips, session);

  rowan_observe (self->board, "cell-activated", cell_activated_cb, self);
  rowan_observe (self->board, "piece-landed", piece_landed_cb, self);
  rowan_observe (self->model, "record-replaced", position_changed_cb, self);
  rowan_observe (self->model, "cursor-moved", position_changed_cb, self);
  rowan_observe (self->model, "stone-played", stone_played_cb, self);
  rowan_observe (match, "settled", match_changed_cb, self);
  rowan_observe (match, "draw-declined", draw_declined_cb, self);
  rowan_observe (hinter, "notify", hint_changed_cb, self);
}

static void
place (RowanPlayArea *self, gpointer child, int column, int row, int n_rows)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));

  g_object_set (gtk_layout_manager_get_layout_child (layout, child), "column", column, "row", row,
                "row-span", n_rows, NULL);
}

void
rowan_play_area_set_room (RowanPlayArea *self, gboolean is_narrow, gboolean is_short)
{
  const char *classes[] = { is_narrow ? "narrow" : "wide", is_short ? "short" : "tall", NULL };

  /* Without height to spare, the board takes all of it and the rest stands beside it. */
  place (self, self->status_bar, is_short ? 1 : 0, 0, 1);
  place (self, self->board, 0, is_short ? 0 : 1, is_short ? 2 : 1);
  place (self, self->chips, is_short ? 1 : 0, is_short ? 1 : 2, 1);
  rowan_players_bar_set_room (self->chips, is_narrow, is_short);
  self->is_short = is_short;
  update_chips (self);

  gtk_widget_set_css_classes (GTK_WIDGET (self), classes);
  rowan_status_bar_set_room (self->status_bar, is_narrow, is_short);
}

static gboolean
toggle_offer (RowanPlayArea *self, RowanCell cell, GError **error)
{
  RowanMove offers = rowan_match_get_offers (self->match);
  RowanCell twins[] = { cell, ROWAN_NO_CELL };

  if (rowan_match_toggle_offer (self->match, cell, error))
    return TRUE;

  if (g_error_matches (*error, ROWAN_ERROR, ROWAN_ERROR_SYMMETRICAL))
    {
      twins[1] =
          rowan_offers_find_twin (rowan_game_model_get_position (self->model), &offers, cell);
      rowan_board_view_point_at (self->board, twins, G_N_ELEMENTS (twins), (*error)->message);
    }
  return FALSE;
}

void
rowan_play_area_play (RowanPlayArea *self, RowanMove move)
{
  g_autoptr (GError) error = NULL;

  if (move.kind == ROWAN_MOVE_STONE && takes_offers (self)
          ? toggle_offer (self, move.cell, &error)
          : rowan_match_play (self->match, move, &error))
    return;

  /* The status already says these two, and more to the point. */
  if (g_error_matches (error, ROWAN_ERROR, ROWAN_ERROR_GAME_OVER) ||
      rowan_match_get_state (self->match) == ROWAN_MATCH_THINKING)
    rowan_play_area_announce (self, error->message);
  else
    rowan_play_area_remark (self, error->message);
}

void
rowan_play_area_announce (RowanPlayArea *self, const char *text)
{
  rowan_board_view_announce (self->board, text);
}

void
rowan_play_area_remark (RowanPlayArea *self, const char *text)
{
  rowan_status_bar_set_remark (self->status_bar, text);
  rowan_play_area_announce (self, text);
}

void
rowan_play_area_warn (RowanPlayArea *self, const char *text)
{
  rowan_status_bar_set_warning (self->status_bar, text);
  if (text != NULL)
    rowan_play_area_announce (self, text);
}

RowanBoardView *
rowan_play_area_get_board (RowanPlayArea *self)
{
  return self->board;
}

void
rowan_play_area_focus_board (RowanPlayArea *self)
{
  rowan_dialog_focus_behind (GTK_WIDGET (self->board));
}
