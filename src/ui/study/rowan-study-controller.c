/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/rowan-study-controller.h"

#include "model/coach/rowan-warner.h"
#include "model/rowan-observe.h"
#include "ui/analysis/rowan-analysis-actions.h"
#include "ui/analysis/rowan-analysis-panel.h"
#include "ui/rowan-actions.h"
#include "ui/rowan-messages.h"
#include "ui/rowan-settings.h"
#include "ui/study/rowan-line-button.h"
#include "ui/study/rowan-position-dialog.h"
#include "ui/study/rowan-review-controller.h"

#include <glib/gi18n.h>

struct _RowanStudyController
{
  GObject parent_instance;

  RowanPlayPage *page;
  RowanBoardView *board;
  RowanSession *session;
  RowanGameModel *model;
  RowanAnalysis *analysis;
  RowanReviewController *review;
  RowanWarner *warner;

  gboolean wants_analysis;   /* it runs only while it can be seen */
  GtkWidget *analysis_panel; /* NULL unless it is shown */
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
  if (self->wants_analysis || shows_threats)
    rowan_session_mark_helped (self->session);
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
  else if (!self->wants_analysis && self->analysis_panel != NULL)
    {
      if (gtk_widget_get_focus_child (self->analysis_panel) != NULL)
        rowan_play_page_take_focus (self->page);
      rowan_sidebar_remove_panel (rowan_play_page_get_sidebar (self->page),
                                  g_steal_pointer (&self->analysis_panel));
    }

  rowan_analysis_set_active (self->analysis, self->wants_analysis && is_in_sight (self));
  note_help (self);
}

static void
toggle_analysis (RowanStudyController *self)
{
  self->wants_analysis = !self->wants_analysis;
  update_analysis (self);
  if (!self->wants_analysis)
    return;

  rowan_review_controller_uncover (self->review);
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
  RowanBoardView *board = rowan_review_controller_get_board (self->review);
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
warning_cb (RowanStudyController *self)
{
  const RowanPattern *pattern = rowan_warner_get_pattern (self->warner);

  rowan_play_area_warn (rowan_play_page_get_area (self->page),
                        rowan_warner_get_text (self->warner));
  rowan_board_view_point_at (self->board, pattern->cells, pattern->n_cells, NULL);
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
  rowan_review_controller_close (self->review);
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

/* Help is off in a new game until it is asked for again. */
static void
record_replaced_cb (RowanStudyController *self)
{
  if (rowan_session_is_closed (self->session))
    return;

  self->wants_analysis = FALSE;
  g_object_set (self->board, "show-threats", FALSE, NULL);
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

static const RowanAction actions[] = {
  { "toggle-analysis", G_CALLBACK (toggle_analysis), NULL, "play" },
  { "preview-line", G_CALLBACK (preview_line), ROWAN_LINE_VARIANT_TYPE },
  { "add-line", G_CALLBACK (add_line), ROWAN_LINE_VARIANT_TYPE },
  { "retry", G_CALLBACK (retry) },
  { "set-up-position", G_CALLBACK (set_up_position) },
};

static void
rowan_study_controller_dispose (GObject *object)
{
  RowanStudyController *self = ROWAN_STUDY_CONTROLLER (object);

  g_clear_object (&self->review);
  g_clear_object (&self->warner);

  G_OBJECT_CLASS (rowan_study_controller_parent_class)->dispose (object);
}

static void
rowan_study_controller_class_init (RowanStudyControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rowan_study_controller_dispose;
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
  self->review = rowan_review_controller_new (page);
  self->warner = rowan_warner_new (self->session);
  g_settings_bind (rowan_settings_get (), "warn-me", self->warner, "enabled", G_SETTINGS_BIND_GET);

  rowan_actions_add (window, actions, G_N_ELEMENTS (actions), self);
  rowan_actions_add_property (window, "show-threats", self->board, "show-threats");
  rowan_actions_bind (window, "retry", rowan_session_get_review (self->session), "can-start");

  rowan_analysis_actions_add (page);
  rowan_observe (g_action_map_lookup_action (G_ACTION_MAP (window), "find-win"), "activate",
                 rowan_review_controller_uncover, self->review);
  rowan_observe (g_action_map_lookup_action (G_ACTION_MAP (window), "toggle-explorer"), "activate",
                 rowan_review_controller_uncover, self->review);

  rowan_observe (self->analysis, "notify::result", analysis_changed_cb, self);
  rowan_observe (self->warner, "notify::text", warning_cb, self);
  rowan_observe (self->model, "record-replaced", record_replaced_cb, self);
  rowan_observe (self->board, "notify::show-threats", note_help, self);
  g_signal_connect_object (page, "map", G_CALLBACK (map_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (page, "unmap", G_CALLBACK (update_analysis), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}
