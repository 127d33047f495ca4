/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Analysis, review, puzzles and the player's record. */

#include "config.h"

#include "ui/rowan-window-private.h"

#include "model/game/rowan-seats.h"
#include "model/rowan-observe.h"
#include "ui/learn/rowan-puzzles-dialog.h"
#include "ui/learn/rowan-retry-dialog.h"
#include "ui/learn/rowan-statistics-dialog.h"
#include "ui/study/rowan-analysis-panel.h"
#include "ui/study/rowan-line-button.h"
#include "ui/study/rowan-position-dialog.h"
#include "ui/study/rowan-review-panel.h"

#include <glib/gi18n.h>

static const RowanRecord *
get_record (RowanWindow *self)
{
  return rowan_game_model_get_record (self->model);
}

static gboolean
is_in_sight (RowanWindow *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));

  return gtk_widget_get_mapped (GTK_WIDGET (self)) &&
         (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED) == 0;
}

static void
note_help (RowanWindow *self)
{
  gboolean shows_threats;

  g_object_get (rowan_play_area_get_board (self->table), "show-threats", &shows_threats, NULL);
  if (self->wants_analysis || self->review_panel != NULL || shows_threats)
    rowan_scorekeeper_mark_helped (self->scorekeeper);
}

static void
close_panel (RowanWindow *self, GtkWidget **panel)
{
  if (*panel == NULL)
    return;

  if (gtk_widget_get_focus_child (*panel) != NULL)
    rowan_window_rescue_focus (self);
  rowan_sidebar_remove_panel (self->sidebar, g_steal_pointer (panel));
}

static void
update_analysis (RowanWindow *self)
{
  if (self->is_closed)
    return;

  if (self->wants_analysis && self->analysis_panel == NULL)
    {
      self->analysis_panel = rowan_analysis_panel_new (self->model, self->analysis);
      rowan_sidebar_add_panel (self->sidebar, self->analysis_panel);
    }
  else if (!self->wants_analysis)
    {
      close_panel (self, &self->analysis_panel);
    }

  rowan_analysis_set_active (self->analysis, self->wants_analysis && is_in_sight (self));
  note_help (self);
}

/* A sidebar that would cover the board is opened only where the board alone says nothing. */
static void
reveal_sidebar (RowanWindow *self, gboolean even_over_board)
{
  gboolean is_collapsed;

  g_object_get (self->split_view, "collapsed", &is_collapsed, NULL);
  if (even_over_board || !is_collapsed)
    g_object_set (self->split_view, "show-sidebar", TRUE, NULL);
}

static void
toggle_analysis (RowanWindow *self, GVariant *parameter)
{
  self->wants_analysis = !self->wants_analysis;
  update_analysis (self);
  if (self->wants_analysis)
    reveal_sidebar (self, FALSE);
}

static void
analysis_changed_cb (RowanWindow *self)
{
  rowan_board_view_show_candidates (rowan_play_area_get_board (self->table),
                                    rowan_analysis_get_result (self->analysis));
}

static void
preview_line (RowanWindow *self, GVariant *parameter)
{
  RowanBoardView *board = rowan_play_area_get_board (self->table);
  RowanPosition position;
  RowanCandidate line;
  RowanNodeId from;

  if (!rowan_line_variant_get (parameter, get_record (self), &from, &line))
    {
      rowan_board_view_show_line (board, NULL, NULL, 0);
      return;
    }

  rowan_record_get_position (get_record (self), from, &position);
  rowan_board_view_show_line (board, &position, line.line, line.line_length);
}

static void
add_line (RowanWindow *self, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  RowanCandidate line;
  RowanNodeId from;

  if (rowan_line_variant_get (parameter, get_record (self), &from, &line) &&
      !rowan_game_model_add_variation (self->model, from, line.line, line.line_length, &error))
    rowan_play_area_remark (self->table, error->message);
}

static gboolean
can_review (RowanWindow *self)
{
  return rowan_record_count_moves (get_record (self)) > 0;
}

static void
review (RowanWindow *self, GVariant *parameter)
{
  if (self->review_panel == NULL)
    {
      self->review_panel = rowan_review_panel_new (self->model, self->review);
      rowan_sidebar_add_panel (self->sidebar, self->review_panel);
    }

  note_help (self);
  reveal_sidebar (self, TRUE);
  self->is_reviewing = TRUE;
  rowan_review_start (self->review);
}

static void
cancel_review (RowanWindow *self, GVariant *parameter)
{
  self->is_reviewing = FALSE;
  rowan_review_cancel (self->review);
}

static void
close_review (RowanWindow *self, GVariant *parameter)
{
  cancel_review (self, NULL);
  close_panel (self, &self->review_panel);
}

static gboolean
has_deciding_turn (RowanWindow *self)
{
  return rowan_review_find_deciding_turn (self->review) != ROWAN_NO_NODE;
}

static void
go_to_deciding_turn (RowanWindow *self, GVariant *parameter)
{
  if (has_deciding_turn (self))
    rowan_game_model_go_to (self->model, rowan_review_find_deciding_turn (self->review));
}

static void
review_changed_cb (RowanWindow *self)
{
  if (!self->is_reviewing || rowan_review_is_busy (self->review))
    return;

  self->is_reviewing = FALSE;
  if (rowan_review_count_graded (self->review) == rowan_review_count_turns (self->review))
    rowan_play_area_announce (self->table, _ ("The review is complete."));
}

/* The one human's mistakes, or else everybody's. */
static RowanSide
get_pupil (RowanWindow *self)
{
  for (RowanSide side = ROWAN_SIDE_FIRST; side < ROWAN_N_SIDES; side++)
    if (rowan_seats_is_sole_human (
            get_record (self),
            rowan_position_get_seat (rowan_game_model_get_position (self->model), side)))
      return side;

  return ROWAN_SIDE_NONE;
}

static gboolean
can_retry (RowanWindow *self)
{
  for (RowanSide side = ROWAN_SIDE_FIRST; side < ROWAN_N_SIDES; side++)
    if ((get_pupil (self) == ROWAN_SIDE_NONE || get_pupil (self) == side) &&
        rowan_review_count_grade (self->review, side, ROWAN_GRADE_MISTAKE) +
                rowan_review_count_grade (self->review, side, ROWAN_GRADE_BLUNDER) >
            0)
      return TRUE;

  return FALSE;
}

/* Nothing is to run, or to give an answer away, behind another board. */
static void
step_aside (RowanWindow *self)
{
  if (rowan_match_can_pause (self->match))
    rowan_match_set_paused (self->match, TRUE);
  self->wants_analysis = FALSE;
  update_analysis (self);
}

static void
retry (RowanWindow *self, GVariant *parameter)
{
  step_aside (self);
  rowan_game_model_go_to (self->model, rowan_record_find_end (get_record (self), ROWAN_ROOT));
  close_review (self, NULL);
  rowan_retry_dialog_present (GTK_WIDGET (self), get_record (self), get_pupil (self));
}

static void
show_puzzles (RowanWindow *self, GVariant *parameter)
{
  step_aside (self);
  rowan_puzzles_dialog_present (GTK_WIDGET (self), self->progress);
}

static void
position_chosen_cb (RowanWindow *self, const RowanPosition *position, gboolean analyses)
{
  RowanRecord *record = rowan_seats_new_game_from (get_record (self), position);
  g_autoptr (RowanDocumentState) stored = rowan_document_state_new (rowan_saved_game_new (record));

  /* In analysis the player moves for both sides, and has all the time there is. */
  if (analyses)
    {
      rowan_record_set_player (record, ROWAN_SIDE_FIRST, NULL, ROWAN_HUMAN);
      rowan_record_set_player (record, ROWAN_SIDE_SECOND, NULL, ROWAN_HUMAN);
      rowan_record_set_time_control (record, (RowanTimeControl){ 0 });
    }

  stored->modified = TRUE;
  rowan_window_replace_game (self, stored);
  if (analyses)
    toggle_analysis (self, NULL);
}

static void
set_up_position (RowanWindow *self, GVariant *parameter)
{
  step_aside (self);
  rowan_observe (rowan_position_dialog_present (GTK_WIDGET (self),
                                                rowan_game_model_get_position (self->model)),
                 "position-chosen", position_chosen_cb, self);
}

static void
show_record (RowanWindow *self, GVariant *parameter)
{
  rowan_statistics_dialog_present (GTK_WIDGET (self), self->progress);
}

static int
get_suggested_level (RowanWindow *self)
{
  return rowan_progress_suggest_level (self->progress,
                                       rowan_game_model_get_rules (self->model)->game);
}

static void
move_up (RowanWindow *self, GVariant *parameter)
{
  RowanSide pupil = get_pupil (self);
  RowanRecord *record;

  if (pupil == ROWAN_SIDE_NONE || get_suggested_level (self) == 0)
    return;

  record =
      rowan_seats_new_game (get_record (self), rowan_game_model_get_rules (self->model), FALSE);
  rowan_record_set_player (record, rowan_side_other (pupil), NULL, get_suggested_level (self));
  rowan_window_start_game (self, record);
}

static void
game_counted_cb (RowanWindow *self)
{
  int level = get_suggested_level (self);
  g_autofree char *text = level > 0 ? rowan_record_dup_suggestion (level) : NULL;

  if (text != NULL)
    rowan_window_offer (self, text, _ ("_Play"), "win.move-up");
}

/* Help is off in a new game until it is asked for again. */
static void
record_replaced_cb (RowanWindow *self)
{
  if (self->is_closed)
    return;

  self->wants_analysis = FALSE;
  g_object_set (rowan_play_area_get_board (self->table), "show-threats", FALSE, NULL);
  close_review (self, NULL);
  update_analysis (self);
}

static void
realize_cb (RowanWindow *self)
{
  rowan_observe (gtk_native_get_surface (GTK_NATIVE (self)), "notify::state", update_analysis,
                 self);
}

void
rowan_window_set_up_study (RowanWindow *self)
{
  rowan_observe (self->analysis, "notify::result", analysis_changed_cb, self);
  rowan_observe (self->review, "changed", review_changed_cb, self);
  rowan_observe (self->scorekeeper, "counted", game_counted_cb, self);
  rowan_observe (self->model, "record-replaced", record_replaced_cb, self);
  rowan_observe (rowan_play_area_get_board (self->table), "notify::show-threats", note_help, self);
  g_signal_connect_after (self, "realize", G_CALLBACK (realize_cb), NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (update_analysis), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_analysis), NULL);
}

const RowanWindowAction rowan_window_study_actions[] = {
  { "toggle-analysis", toggle_analysis },
  { "preview-line", preview_line, NULL, ROWAN_LINE_VARIANT_TYPE },
  { "add-line", add_line, NULL, ROWAN_LINE_VARIANT_TYPE },
  { "review", review, can_review },
  { "cancel-review", cancel_review },
  { "close-review", close_review },
  { "go-to-deciding-turn", go_to_deciding_turn, has_deciding_turn },
  { "retry", retry, can_retry },
  { "puzzles", show_puzzles },
  { "set-up-position", set_up_position },
  { "record", show_record },
  { "move-up", move_up },
  { NULL },
};
