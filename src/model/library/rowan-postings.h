/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"
#include "core/rules/rowan-position-key.h"

/* A posting says that a game's main line reached a position, what was played there and how the game
 * ended. Those of one file are kept in buckets by their hashes, so that a position is found by
 * reading one bucket. */
typedef struct
{
  guint64 hash;
  guint32 number; /* of the game in its collection, from 1; 0 for a game with a file of its own */
  guint32 turn : 30; /* the rest of it, the same for all that are equal by symmetry; 0 at the end */
  guint32 outcome : 2;
} RowanPosting;

typedef struct
{
  guint mask;       /* a hash's bits that choose the bucket */
  GArray **buckets; /* of RowanPosting */
} RowanPostings;

/* For about @n_games. */
RowanPostings *rowan_postings_new (guint n_games);
void rowan_postings_free (RowanPostings *self);

void rowan_postings_add (RowanPostings *self,
                         const RowanRecord *record,
                         guint number,
                         RowanOutcome outcome);

/* Fills in each way in which a posting's @turn can lie on the board of @key, and returns how many
 * there are. The first is the furthest to the left. */
guint rowan_posting_list_turns (guint32 turn,
                                const RowanPositionKey *key,
                                const RowanRules *rules,
                                RowanTurn turns[ROWAN_N_SYMMETRIES]);
