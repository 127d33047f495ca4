/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"

/* Who sits at the board, and what follows from it. */

gboolean rowan_seats_is_human (const RowanRecord *record, RowanSide seat);
int rowan_seats_count_humans (const RowanRecord *record);

/* Whether @seat is the one human, whom messages call "you". */
gboolean rowan_seats_is_sole_human (const RowanRecord *record, RowanSide seat);

/* The only person in a game is called "you", unless they have a name. */
gboolean rowan_seats_is_you (const RowanRecord *record, RowanSide seat);

/* Where one Undo or Redo leads from the cursor, or ROWAN_NO_NODE. Between humans that is one stone
 * away, against the computer the start of a human's turn, and between computers one turn away. */
RowanNodeId rowan_seats_find_undo_stop (RowanGameModel *model);
RowanNodeId rowan_seats_find_redo_stop (RowanGameModel *model);
