/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Wins, blocks and forks, found by the rules alone. Each function is about the side to move, and
 * finds nothing in a finished game. The turn that it fills in may be NULL. */

#include "core/rules/rowan-position.h"

/* @position as if the side to move had let the other begin a turn. */
RowanPosition rowan_tactics_hand_over (const RowanPosition *position);

/* A turn that completes a line. */
gboolean rowan_tactics_find_win (const RowanPosition *position, RowanTurn *win);

/* Whether the other side could complete a line, if it were to move. */
gboolean rowan_tactics_is_threatened (const RowanPosition *position);

/* A whole turn after which the other side cannot complete a line. */
gboolean rowan_tactics_find_block (const RowanPosition *position, RowanTurn *block);

/* Whether @turn is a fork: the other side can then neither win nor block. */
gboolean rowan_tactics_is_fork (const RowanPosition *position, const RowanTurn *turn);

/* With three stones a turn on a large board, this and the next may give up and find nothing. */
gboolean rowan_tactics_find_fork (const RowanPosition *position, RowanTurn *fork);

/* A whole turn after which the other side has neither a win nor a fork. One that only puts the fork
 * off, by a threat of its own, does not count. */
gboolean rowan_tactics_find_guard (const RowanPosition *position, RowanTurn *guard);
gboolean rowan_tactics_is_guard (const RowanPosition *position, const RowanTurn *turn);
