/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/rowan-coach.h"
#include "ui/board/rowan-board-view.h"

/* The coach's card with its board, always side by side or one above the other. It uses the actions
 * win.review-details, win.retry and win.close-review. */
#define ROWAN_TYPE_COACH_VIEW (rowan_coach_view_get_type ())
G_DECLARE_FINAL_TYPE (RowanCoachView, rowan_coach_view, ROWAN, COACH_VIEW, AdwBin)

RowanCoachView *rowan_coach_view_new (RowanCoach *coach, RowanGameModel *game);

void rowan_coach_view_set_short (RowanCoachView *self, gboolean is_short);

/* For a window without room for a sidebar: shows @panel in place of the card, and the game in place
 * of the coach's board. NULL brings those back. */
void rowan_coach_view_set_details (RowanCoachView *self, GtkWidget *panel);

/* The board of the game. */
RowanBoardView *rowan_coach_view_get_game_board (RowanCoachView *self);
