/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-match.h"

/* The game in plain, translated words. None of it is markup. */

/* The player's name; else "You" for the one human, the computer's level, or the side's name. */
const char *rowan_describe_player (const RowanRecord *record, RowanSide seat);

/* What happens next, "Your turn: 1 more stone", or the result. */
char *rowan_describe_status (RowanMatch *match);

/* How the game at the cursor ended, "4 in a row, from a1 to d1"; NULL if it has not. */
char *rowan_describe_cause (RowanGameModel *model);

/* Early in a game, the name of its opening and what its opening rule asks of a person; or NULL. */
char *rowan_describe_opening (RowanMatch *match);

/* A second line for the status: that cause, the opening, or an offer of a draw; often NULL. */
char *rowan_describe_detail (RowanMatch *match);

/* The result that an imported game's file gave, "Stated result: Black wins"; NULL if none. */
char *rowan_describe_stated_result (const RowanRecord *record);

/* "Red played d1." for the move @id. */
char *rowan_describe_move (const RowanRecord *record, RowanNodeId id);
