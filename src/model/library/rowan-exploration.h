/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-postings.h"
#include "model/library/rowan-summary.h"

typedef struct
{
  RowanPosition position;
  gboolean only_own; /* leaves out the games that were added */
  guint max_games;   /* to list; all are counted */
} RowanExplorationQuery;

typedef struct
{
  guint n_games;
  guint n_outcomes[ROWAN_OUTCOME_DRAW + 1]; /* by RowanOutcome */
} RowanOutcomeCounts;

/* What some games played next, up to the end of the turn. */
typedef struct
{
  guint n_turns;
  RowanTurn turns[ROWAN_N_SYMMETRIES]; /* equal by symmetry, as they lie on the board asked about */
  RowanOutcomeCounts tally;
} RowanContinuation;

/* What the library's games did in one position. */
typedef struct
{
  RowanRules rules;
  RowanPositionKey key;
  RowanOutcomeCounts tally; /* with the games that ended here */
  GPtrArray *next;          /* of RowanContinuation, the most played first */
  GPtrArray *games;         /* of RowanSummary: the player's own first, and the newest */
  GHashTable *by_turn;      /* private */
} RowanExploration;

RowanExploration *rowan_exploration_new (const RowanPosition *position);
void rowan_exploration_free (RowanExploration *self);

/* For the index: count each posting of the position, then finish. */
void rowan_exploration_count (RowanExploration *self, const RowanPosting *posting);
void rowan_exploration_finish (RowanExploration *self);

/* The node of the main line of @record that has the position with @hash, or ROWAN_NO_NODE. */
RowanNodeId rowan_record_find_position (const RowanRecord *record, guint64 hash);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanExploration, rowan_exploration_free)
