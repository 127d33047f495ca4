/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-session.h"
#include "ui/play/rowan-play-area.h"
#include "ui/sidebar/rowan-sidebar.h"

/* The Play page: a session's board, with the sidebar beside it or over it. */
#define ROWAN_TYPE_PLAY_PAGE (rowan_play_page_get_type ())
G_DECLARE_FINAL_TYPE (RowanPlayPage, rowan_play_page, ROWAN, PLAY_PAGE, AdwBin)

/* Call it once, when the page is in its window. */
void rowan_play_page_set_session (RowanPlayPage *self, RowanSession *session);

RowanSession *rowan_play_page_get_session (RowanPlayPage *self);
RowanPlayArea *rowan_play_page_get_area (RowanPlayPage *self);
RowanSidebar *rowan_play_page_get_sidebar (RowanPlayPage *self);

static inline GtkWindow *
rowan_play_page_get_window (RowanPlayPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static inline RowanGameModel *
rowan_play_page_get_model (RowanPlayPage *self)
{
  return rowan_session_get_model (rowan_play_page_get_session (self));
}

static inline RowanMatch *
rowan_play_page_get_match (RowanPlayPage *self)
{
  return rowan_session_get_match (rowan_play_page_get_session (self));
}

static inline RowanDocument *
rowan_play_page_get_document (RowanPlayPage *self)
{
  return rowan_session_get_document (rowan_play_page_get_session (self));
}

/* Whatever answers after this is to be dropped. */
static inline gboolean
rowan_play_page_is_closed (RowanPlayPage *self)
{
  return rowan_session_is_closed (rowan_play_page_get_session (self));
}

/* A sidebar that would cover the board is opened only with @even_over_board. */
void rowan_play_page_reveal_sidebar (RowanPlayPage *self, gboolean even_over_board);

/* Shows @cover in place of the board and its players; NULL brings them back. */
void rowan_play_page_set_cover (RowanPlayPage *self, GtkWidget *cover);

/* Gives the keyboard to the board, or to whatever covers it. */
void rowan_play_page_take_focus (RowanPlayPage *self);
