/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/rowan-study-controller.h"

#include "model/rowan-observe.h"
#include "ui/rowan-actions.h"
#include "ui/rowan-messages.h"
#include "ui/study/rowan-analysis-panel.h"
#include "ui/study/rowan-line-button.h"
#include "ui/study/rowan-position-dialog.h"
#include "ui/study/rowan-review-panel.h"

#include <glib/gi18n.h>

struct _RowanStudyController
{
  GObject parent_instance;

  RowanPlayPage *page;
  RowanBoardView *board;
  RowanSession *session;
  RowanGameModel *model;
  RowanAnalysis *analysis;
  RowanReview *review;

  gboolean wants_analysis; /* it runs only while it can be seen */
  gboolean is_reviewing;
  GtkWidget *analysis_panel; /* these two are NULL unless they are shown */
  GtkWidget *review_panel;
};

G_DEFINE_FINAL_TYPE (RowanStudyController, rowan_study_controller, G_TYPE_OBJECT)

static const RowanRecord *
get_record (RowanStudyController *self)
{
  return rowan_game_model_get_record (self->model);
}

static gboolean
is_in_sight (RowanStudyController *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self->page)));

  return gtk_widget_get_mapped (GTK_WIDGET (self->page)) &&
         (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED) == 0;
}

static void
note_help (RowanStudyController *self)
{
  gboolean shows_threats;

  g_object_get (self->board, "show-threats", &shows_threats, NULL);
  if (self->wants_analysis || self->review_panel != NULL || shows_threats)
    rowan_session_mark_helped (self->session);
}

static void
close_panel (RowanStudyController *self, GtkWidget **panel)
{
  if (*panel == NULL)
    return;

  if (gtk_widget_get_focus_child (*panel) != NULL)
    rowan_play_page_take_focus (self->page);
  rowan_sidebar_remove_panel (rowan_play_page_get_sidebar (self->page), g_steal_pointer (panel));
}

static void
update_analysis (RowanStudyController *self)
{
  if (rowan_session_is_closed (self->session))
    return;

  if (self->wants_analysis && self->analysis_panel == NULL)
    {
      self->analysis_panel = rowan_analysis_panel_new (self->model, self->analysis);
      rowan_sidebar_add_panel (rowan_play_page_get_sidebar (self->page), self->analysis_panel);
    }
  else if (!self->wants_analysis)
    {
      close_panel (self, &self->analysis_panel);
    }

  rowan_analysis_set_active (self->analysis, self->wants_analysis && is_in_sight (self));
  note_help (self);
}

static void
toggle_analysis (RowanStudyController *self)
{
  self->wants_analysis = !self->wants_analysis;
  update_analysis (self);
  if (self->wants_analysis)
    rowan_play_page_reveal_sidebar (self->page, FALSE);
}

static void
analysis_changed_cb (RowanStudyController *self)
{
  rowan_board_view_show_candidates (self->board, rowan_analysis_get_result (self->analysis));
}

static void
preview_line (RowanStudyController *self, GVariant *parameter)
{
  RowanBoardView *board = self->board;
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
add_line (RowanStudyController *self, GVariant *parameter)
{
  g_autoptr (GError) error = NULL;
  RowanCandidate line;
  RowanNodeId from;

  if (rowan_line_variant_get (parameter, get_record (self), &from, &line) &&
      !rowan_game_model_add_variation (self->model, from, line.line, line.line_length, &error))
    rowan_play_area_remark (rowan_play_page_get_area (self->page), error->message);
}

static void
review (RowanStudyController *self)
{
  if (self->review_panel == NULL)
    {
      self->review_panel = rowan_review_panel_new (self->model, self->review);
      rowan_sidebar_add_panel (rowan_play_page_get_sidebar (self->page), self->review_panel);
    }

  note_help (self);
  rowan_play_page_reveal_sidebar (self->page, TRUE);
  self->is_reviewing = TRUE;
  rowan_review_start (self->review);
}

static void
cancel_review (RowanStudyController *self)
{
  self->is_reviewing = FALSE;
  rowan_review_cancel (self->review);
}

static void
close_review (RowanStudyController *self)
{
  cancel_review (self);
  close_panel (self, &self->review_panel);
}

static void
go_to_deciding_turn (RowanStudyController *self)
{
  rowan_game_model_go_to (self->model, rowan_review_find_deciding_turn (self->review));
}

static void
review_changed_cb (RowanStudyController *self)
{
  if (!self->is_reviewing || rowan_review_is_busy (self->review))
    return;

  self->is_reviewing = FALSE;
  if (rowan_review_count_graded (self->review) == rowan_review_count_turns (self->review))
    rowan_play_area_announce (rowan_play_page_get_area (self->page), _ ("The review is complete."));
}

static gboolean
can_retry (RowanStudyController *self)
{
  for (RowanSide side = ROWAN_SIDE_FIRST; side < ROWAN_N_SIDES; side++)
    if ((rowan_session_get_pupil (self->session) == ROWAN_SIDE_NONE ||
         rowan_session_get_pupil (self->session) == side) &&
        rowan_review_count_grade (self->review, side, ROWAN_GRADE_MISTAKE) +
                rowan_review_count_grade (self->review, side, ROWAN_GRADE_BLUNDER) >
            0)
      return TRUE;

  return FALSE;
}

/* Nothing is to run, or to give an answer away, behind another board. */
static void
step_aside (RowanStudyController *self)
{
  if (rowan_match_can_pause (rowan_session_get_match (self->session)))
    rowan_match_set_paused (rowan_session_get_match (self->session), TRUE);
  self->wants_analysis = FALSE;
  update_analysis (self);
}

static void
retry (RowanStudyController *self)
{
  step_aside (self);
  rowan_game_model_go_to (self->model, rowan_record_find_end (get_record (self), ROWAN_ROOT));
  close_review (self);
  gtk_widget_activate_action (GTK_WIDGET (self->page), "win.pose-mistakes", NULL);
}

static void
position_chosen_cb (RowanStudyController *self, const RowanPosition *position, gboolean analyses)
{
  rowan_session_set_up (self->session, position, analyses);
  if (analyses)
    toggle_analysis (self);
}

static void
set_up_position (RowanStudyController *self)
{
  step_aside (self);
  rowan_observe (rowan_position_dialog_present (GTK_WIDGET (self->page),
                                                rowan_game_model_get_position (self->model)),
                 "position-chosen", position_chosen_cb, self);
}

static void
game_counted_cb (RowanStudyController *self)
{
  int level = rowan_session_suggest_level (self->session);
  g_autofree char *text = NULL;

  if (level == 0)
    return;

  /* Translators: %s is one of the computer's levels, such as Amateur. */
  text = g_strdup_printf (_ ("You are ready for %s"), rowan_level_get_name (level));
  rowan_messages_offer (self->page, text, _ ("_Play"), "win.move-up");
}

/* Help is off in a new game until it is asked for again. */
static void
record_replaced_cb (RowanStudyController *self)
{
  if (rowan_session_is_closed (self->session))
    return;

  self->wants_analysis = FALSE;
  g_object_set (self->board, "show-threats", FALSE, NULL);
  close_review (self);
  update_analysis (self);
}

static void
map_cb (RowanStudyController *self)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self->page)));

  g_signal_handlers_disconnect_by_data (surface, self);
  rowan_observe (surface, "notify::state", update_analysis, self);
  update_analysis (self);
}

static void
enable (RowanStudyController *self, const char *action, gboolean is_enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                   G_ACTION_MAP (rowan_play_page_get_window (self->page)), action)),
                               is_enabled);
}

static void
update_actions (RowanStudyController *self)
{
  if (rowan_session_is_closed (self->session))
    return;

  enable (self, "review", rowan_record_count_moves (get_record (self)) > 0);
  enable (self, "go-to-deciding-turn",
          rowan_review_find_deciding_turn (self->review) != ROWAN_NO_NODE);
  enable (self, "retry", can_retry (self));
}

static const RowanAction actions[] = {
  { "toggle-analysis", G_CALLBACK (toggle_analysis), NULL, "play" },
  { "preview-line", G_CALLBACK (preview_line), ROWAN_LINE_VARIANT_TYPE },
  { "add-line", G_CALLBACK (add_line), ROWAN_LINE_VARIANT_TYPE },
  { "review", G_CALLBACK (review), NULL, "play" },
  { "cancel-review", G_CALLBACK (cancel_review) },
  { "close-review", G_CALLBACK (close_review) },
  { "go-to-deciding-turn", G_CALLBACK (go_to_deciding_turn) },
  { "retry", G_CALLBACK (retry) },
  { "set-up-position", G_CALLBACK (set_up_position) },
};

static const RowanAction session_actions[] = { { "move-up", G_CALLBACK (rowan_session_move_up) } };

static void
rowan_study_controller_class_init (RowanStudyControllerClass *klass)
{
}

static void
rowan_study_controller_init (RowanStudyController *self)
{
}

RowanStudyController *
rowan_study_controller_new (RowanPlayPage *page)
{
  RowanStudyController *self = g_object_new (ROWAN_TYPE_STUDY_CONTROLLER, NULL);
  GtkWindow *window = rowan_play_page_get_window (page);

  self->page = page;
  self->board = rowan_play_area_get_board (rowan_play_page_get_area (page));
  self->session = rowan_play_page_get_session (page);
  self->model = rowan_session_get_model (self->session);
  self->analysis = rowan_session_get_analysis (self->session);
  self->review = rowan_session_get_review (self->session);

  rowan_actions_add (window, actions, G_N_ELEMENTS (actions), self);
  rowan_actions_add (window, session_actions, G_N_ELEMENTS (session_actions), self->session);
  rowan_actions_add_property (window, "show-threats", self->board, "show-threats");
  update_actions (self);

  rowan_observe (self->analysis, "notify::result", analysis_changed_cb, self);
  rowan_observe (self->review, "changed", review_changed_cb, self);
  rowan_observe (self->review, "changed", update_actions, self);
  rowan_observe (self->model, "notify::revision", update_actions, self);
  rowan_observe (self->model, "record-replaced", record_replaced_cb, self);
  rowan_observe (self->session, "counted", game_counted_cb, self);
  rowan_observe (self->board, "notify::show-threats", note_help, self);
  g_signal_connect_object (page, "map", G_CALLBACK (map_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (page, "unmap", G_CALLBACK (update_analysis), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}
