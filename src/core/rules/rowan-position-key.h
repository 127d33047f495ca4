/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"
#include "core/rules/rowan-symmetry.h"

/* Tells positions apart, however they were reached and however the board is turned or mirrored. It
 * covers the rules but not their name, the stones, who is to move and with how many stones; an
 * opening rule and the seats don't count. The library's index stores hashes, so a change to them
 * needs a new version of that index. */
typedef struct
{
  guint64 hash;
  RowanSymmetry symmetry; /* turns the position into the form that all its orientations share */
  guint symmetries;       /* a bit for each that does so: several, if the position is symmetric */
} RowanPositionKey;

RowanPositionKey rowan_position_get_key (const RowanPosition *position);

/* Turns the position of @from into that of @to, which has the same hash. */
RowanSymmetry rowan_position_key_map (const RowanPositionKey *from, const RowanPositionKey *to);

/* The stones' part of a key in each orientation, for those who follow a game move by move. */
typedef struct
{
  guint64 hashes[ROWAN_N_SYMMETRIES];
} RowanStoneHashes;

void rowan_stone_hashes_init (RowanStoneHashes *self, const RowanPosition *position);

/* Adds a stone, or takes it away again. ROWAN_NO_CELL changes nothing. */
void rowan_stone_hashes_toggle (RowanStoneHashes *self,
                                const RowanRules *rules,
                                RowanCell cell,
                                RowanSide side);

/* With the position's fields of the same names. */
RowanPositionKey rowan_stone_hashes_get_key (const RowanStoneHashes *self,
                                             const RowanRules *rules,
                                             RowanSide side_to_move,
                                             int stones_left);
