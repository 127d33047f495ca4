/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-session.h"
#include "ui/board/rowan-board-view.h"

#include <adwaita.h>

/* The board with its status and its two players. It hands the board's input to the match, and
 * tells what happens by sound and to the screen reader. */
#define ROWAN_TYPE_PLAY_AREA (rowan_play_area_get_type ())
G_DECLARE_FINAL_TYPE (RowanPlayArea, rowan_play_area, ROWAN, PLAY_AREA, AdwBin)

/* Call it once. */
void rowan_play_area_set_session (RowanPlayArea *self, RowanSession *session);

void rowan_play_area_set_room (RowanPlayArea *self, gboolean is_narrow, gboolean is_short);

RowanBoardView *rowan_play_area_get_board (RowanPlayArea *self);
void rowan_play_area_focus_board (RowanPlayArea *self);

/* Plays a human's move, or says why not. */
void rowan_play_area_play (RowanPlayArea *self, RowanMove move);

/* Has the screen reader say @text. */
void rowan_play_area_announce (RowanPlayArea *self, const char *text);

/* Also shows it under the status, until the game goes on. */
void rowan_play_area_remark (RowanPlayArea *self, const char *text);

/* Says @text in place of the status, and offers to take the last turn back. NULL ends that. */
void rowan_play_area_warn (RowanPlayArea *self, const char *text);
