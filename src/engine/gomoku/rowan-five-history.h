/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Which stones have refuted others so far in a search. The network judges each position afresh, and
 * this adds what the search has found out. Every trail here has at least one stone. */

#include "engine/common/rowan-lines.h"

#define ROWAN_FIVE_MOST_MERIT 1024

typedef struct
{
  gint16 merits[ROWAN_N_SIDES][ROWAN_MAX_CELLS];
  guint16 killers[ROWAN_MAX_TRAIL];                 /* the last refutation at each ply */
  guint16 counters[ROWAN_N_SIDES][ROWAN_MAX_CELLS]; /* and that of each stone */
} RowanFiveHistory;

/* What the history says about one position. */
typedef struct
{
  const gint16 *merits; /* by cell */
  int killer;           /* these may be ROWAN_NO_INDEX */
  int counter;
} RowanFiveAdvice;

void rowan_five_history_init (RowanFiveHistory *self);

/* Notes that, of the @cells tried after @trail, only the last was good enough. @weight is at most
 * ROWAN_FIVE_MOST_MERIT. Answers to a threat say little about other positions. */
void rowan_five_history_add (RowanFiveHistory *self,
                             const RowanTrail *trail,
                             const guint16 *cells,
                             int n_cells,
                             int weight,
                             gboolean is_defending);

RowanFiveAdvice rowan_five_history_advise (const RowanFiveHistory *self, const RowanTrail *trail);
