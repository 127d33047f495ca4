/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* Swap2 evens out Gomoku. The first seat places three stones: black, white, black. The second
 * takes Black, takes White, or places two more stones and leaves the choice of colour to the first.
 * White then moves. Stones alternate in colour throughout, so only the seats differ from an
 * ordinary game. */

#define ROWAN_SWAP2_FIRST_STONES 3
#define ROWAN_SWAP2_ALL_STONES 5

gboolean rowan_rules_allow_swap2 (const RowanRules *rules);

/* For an empty board, under rules that allow it. */
void rowan_position_begin_swap2 (RowanPosition *self);

/* Whether @kind of move suits the stage of the opening, or the lack of one. */
gboolean rowan_opening_check (const RowanPosition *position, RowanMoveKind kind, GError **error);

/* Moves on to the next stage, once a move of @kind has been made. */
void rowan_opening_advance (RowanPosition *position, RowanMoveKind kind);

/* The same game for those who know no seats: without the choices, and with each player under the
 * colour that they end the main line with. A game without an opening rule is simply copied. */
RowanRecord *rowan_record_copy_by_colour (const RowanRecord *record);
