/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/rowan-review-controller.h"

#include "model/rowan-observe.h"
#include "ui/compat/rowan-compat.h"
#include "ui/rowan-actions.h"
#include "ui/study/rowan-coach-view.h"
#include "ui/study/rowan-review-panel.h"

#include <glib/gi18n.h>

typedef enum
{
  SHOWS_NOTHING,
  SHOWS_CARDS,
  SHOWS_DETAILS_IN_SIDEBAR,
  SHOWS_DETAILS_BY_BOARD, /* where the sidebar would cover it */
} Shown;

struct _RowanReviewController
{
  GObject parent_instance;

  RowanPlayPage *page;
  RowanAdaptiveBin *bin;
  RowanSession *session;
  RowanGameModel *model;
  RowanReview *review;

  Shown shown;
  RowanCoachView *view; /* the page's cover, or NULL */
  GtkWidget *panel;     /* in the sidebar, or NULL */
};

G_DEFINE_FINAL_TYPE (RowanReviewController, rowan_review_controller, G_TYPE_OBJECT)

static RowanCoachView *
build_view (RowanReviewController *self)
{
  g_autoptr (RowanCoach) coach =
      rowan_coach_new (self->model, self->review, rowan_session_get_pupil (self->session));
  RowanCoachView *view = rowan_coach_view_new (coach, self->model);

  rowan_coach_view_set_short (view, rowan_adaptive_bin_get_short (self->bin));
  return view;
}

static void
show (RowanReviewController *self, Shown shown)
{
  RowanSidebar *sidebar = rowan_play_page_get_sidebar (self->page);
  GtkWidget *old_panel = self->panel;

  if (self->shown == shown || rowan_session_is_closed (self->session))
    return;
  self->shown = shown;

  if (shown == SHOWS_NOTHING || shown == SHOWS_DETAILS_IN_SIDEBAR)
    self->view = NULL;
  else if (self->view == NULL)
    self->view = build_view (self);

  if (self->view != NULL)
    rowan_coach_view_set_details (self->view,
                                  shown == SHOWS_DETAILS_BY_BOARD
                                      ? rowan_review_panel_new (self->model, self->review)
                                      : NULL);
  rowan_play_page_set_cover (self->page, GTK_WIDGET (self->view));

  self->panel =
      shown == SHOWS_DETAILS_IN_SIDEBAR ? rowan_review_panel_new (self->model, self->review) : NULL;
  if (self->panel != NULL)
    {
      rowan_sidebar_add_panel (sidebar, self->panel);
      rowan_play_page_reveal_sidebar (self->page, FALSE);
    }

  if (old_panel != NULL && gtk_widget_get_focus_child (old_panel) != NULL)
    rowan_play_page_take_focus (self->page);
  if (old_panel != NULL)
    rowan_sidebar_remove_panel (sidebar, old_panel);
}

static Shown
place_details (RowanReviewController *self)
{
  return rowan_adaptive_bin_get_narrow (self->bin) || rowan_adaptive_bin_get_short (self->bin)
             ? SHOWS_DETAILS_BY_BOARD
             : SHOWS_DETAILS_IN_SIDEBAR;
}

static void
start (RowanReviewController *self, Shown shown)
{
  RowanMatch *match = rowan_session_get_match (self->session);

  if (rowan_match_can_pause (match))
    rowan_match_set_paused (match, TRUE);

  rowan_session_mark_helped (self->session);
  rowan_review_start (self->review);
  show (self, shown);
}

static void
show_cards (RowanReviewController *self)
{
  start (self, SHOWS_CARDS);
}

static void
show_details (RowanReviewController *self)
{
  start (self, place_details (self));
}

static void
cancel (RowanReviewController *self)
{
  rowan_review_cancel (self->review);
}

static void
go_to_deciding_turn (RowanReviewController *self)
{
  rowan_game_model_go_to (self->model, rowan_review_find_deciding_turn (self->review));
}

static void
room_changed_cb (RowanReviewController *self)
{
  if (self->shown > SHOWS_CARDS)
    show (self, place_details (self));
  if (self->view != NULL)
    rowan_coach_view_set_short (self->view, rowan_adaptive_bin_get_short (self->bin));
}

/* Whoever moves about in the game wants to see it. */
static void
cursor_moved_cb (RowanReviewController *self)
{
  if (self->shown == SHOWS_CARDS)
    show (self, place_details (self));
}

static void
hint_asked_cb (RowanReviewController *self)
{
  if (rowan_hinter_is_busy (rowan_session_get_hinter (self->session)))
    rowan_review_controller_uncover (self);
}

static void
busy_cb (RowanReviewController *self)
{
  if (self->shown > SHOWS_CARDS && !rowan_review_is_busy (self->review) &&
      rowan_review_count_graded (self->review) == rowan_review_count_turns (self->review))
    rowan_board_view_announce (rowan_review_controller_get_board (self),
                               _ ("The review is complete."));
}

static const RowanAction actions[] = {
  { "review", G_CALLBACK (show_cards), NULL, "play" },
  { "review-details", G_CALLBACK (show_details), NULL, "play" },
  { "cancel-review", G_CALLBACK (cancel) },
  { "close-review", G_CALLBACK (rowan_review_controller_close) },
  { "go-to-deciding-turn", G_CALLBACK (go_to_deciding_turn) },
};

static void
rowan_review_controller_class_init (RowanReviewControllerClass *klass)
{
}

static void
rowan_review_controller_init (RowanReviewController *self)
{
}

RowanReviewController *
rowan_review_controller_new (RowanPlayPage *page)
{
  RowanReviewController *self = g_object_new (ROWAN_TYPE_REVIEW_CONTROLLER, NULL);
  GtkWindow *window = rowan_play_page_get_window (page);

  self->page = page;
  self->bin =
      ROWAN_ADAPTIVE_BIN (gtk_widget_get_ancestor (GTK_WIDGET (page), ROWAN_TYPE_ADAPTIVE_BIN));
  self->session = rowan_play_page_get_session (page);
  self->model = rowan_session_get_model (self->session);
  self->review = rowan_session_get_review (self->session);

  rowan_actions_add (window, actions, G_N_ELEMENTS (actions), self);
  rowan_actions_bind (window, "review", self->review, "can-start");
  rowan_actions_bind (window, "review-details", self->review, "can-start");
  rowan_actions_bind (window, "go-to-deciding-turn", self->review, "has-deciding-turn");

  rowan_observe (self->review, "notify::busy", busy_cb, self);
  rowan_observe (self->model, "record-replaced", rowan_review_controller_close, self);
  rowan_observe (self->model, "cursor-moved", cursor_moved_cb, self);
  rowan_observe (rowan_session_get_hinter (self->session), "notify::busy", hint_asked_cb, self);
  rowan_observe (self->bin, "notify::narrow", room_changed_cb, self);
  rowan_observe (self->bin, "notify::short", room_changed_cb, self);
  return self;
}

void
rowan_review_controller_close (RowanReviewController *self)
{
  show (self, SHOWS_NOTHING);
  cancel (self);
}

void
rowan_review_controller_uncover (RowanReviewController *self)
{
  if (self->view != NULL)
    rowan_review_controller_close (self);
}

RowanBoardView *
rowan_review_controller_get_board (RowanReviewController *self)
{
  if (self->shown == SHOWS_DETAILS_BY_BOARD)
    return rowan_coach_view_get_game_board (self->view);
  return rowan_play_area_get_board (rowan_play_page_get_area (self->page));
}
