/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Slow and plain answers, found by playing stones under the rules and by nothing else. */

#include "support/rowan-test.h"

/* @position with @side about to begin a turn. */
RowanPosition oracle_turn_of (const RowanPosition *position, RowanSide side);

/* Whether the side to move can win in this turn; @win may be NULL. */
gboolean oracle_can_win (const RowanPosition *position, RowanTurn *win);

/* Whether it can finish its turn so that the other side cannot. */
gboolean oracle_can_block (const RowanPosition *position);

/* Whether the side to move can neither win nor block. */
gboolean oracle_is_trapped (const RowanPosition *position);

/* Whether the side to move, which must have one stone left, can trap the other. */
gboolean oracle_can_trap (const RowanPosition *position);

/* Players who put stones near others, and see a win or a threat only now and then. */
RowanRecord *oracle_play_careless_game (RowanRules rules, guint32 seed);
