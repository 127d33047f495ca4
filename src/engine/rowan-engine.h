/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

/* The computer player for every rule set. It serves one call at a time, from any thread, and keeps
 * what it has learnt between calls. Every position given to it must be unfinished. */
typedef struct _RowanEngine RowanEngine;

/* Costs next to nothing: memory is allocated by the first search that needs it. */
RowanEngine *rowan_engine_new (void);
void rowan_engine_free (RowanEngine *self);

/* Chooses the rest of the turn. However soon it is stopped, the turn is whole and legal.
 * @watch may be NULL. */
void rowan_engine_search (RowanEngine *self,
                          const RowanPosition *position,
                          const RowanBudget *budget,
                          const RowanEngineWatch *watch,
                          RowanSearchResult *result);

/* Looks for the exact score alone, whatever the level of @budget. If a limit ends the search first,
 * the score is marked as less than exact. @watch may be NULL; of its progress, only the score and
 * the counters mean anything. */
RowanScore rowan_engine_solve (RowanEngine *self,
                               const RowanPosition *position,
                               const RowanBudget *budget,
                               const RowanEngineWatch *watch);

/* Looks for a forced win of @kind for @side, whatever the level of @budget, on one thread. If it is
 * not that side's turn, it asks what @side would do if it were. The win that it finds need not be
 * the shortest. Of @watch, which may be NULL, only the stop flag is used. */
void rowan_engine_prove (RowanEngine *self,
                         const RowanPosition *position,
                         RowanSide side,
                         RowanWinKind kind,
                         const RowanBudget *budget,
                         const RowanEngineWatch *watch,
                         RowanProof *proof);

/* Whether the top level tries for perfect play in @position before it settles for an estimate. */
gboolean rowan_engine_aims_to_solve (const RowanPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanEngine, rowan_engine_free)
