/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rowan-hinter.h"
#include "model/rowan-match.h"
#include "ui/rowan-board-view.h"

#include <adwaita.h>

/* The board with its status and its two players. It hands the board's input to the match, and
 * tells what happens by sound and to the screen reader. */
#define ROWAN_TYPE_TABLE (rowan_table_get_type ())
G_DECLARE_FINAL_TYPE (RowanTable, rowan_table, ROWAN, TABLE, AdwBin)

/* Call it once. */
void rowan_table_set_game (RowanTable *self, RowanMatch *match, RowanHinter *hinter);

void rowan_table_set_room (RowanTable *self, gboolean is_narrow, gboolean is_short);

RowanBoardView *rowan_table_get_board (RowanTable *self);
void rowan_table_focus_board (RowanTable *self);

/* Plays a human's move, or says why not. */
void rowan_table_play (RowanTable *self, RowanMove move);

/* Has the screen reader say @text. */
void rowan_table_announce (RowanTable *self, const char *text);

/* Also shows it under the status, until the game goes on. */
void rowan_table_remark (RowanTable *self, const char *text);
