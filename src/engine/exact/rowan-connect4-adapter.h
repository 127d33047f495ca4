/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Puts jobs to the bitboard solver, and its answers into the engine's terms. The solver must
 * support the job's position. */

#include "engine/exact/connect4/rowan-solver.h"
#include "engine/search/rowan-worker.h"

RowanScore rowan_connect4_adapter_solve (RowanSolver *solver, const RowanJob *job);

/* Takes a share of the limits. Returns TRUE if it has found a best move, or at least a winning one.
 * Otherwise @result has one candidate if a move was proved not to lose, and else none. */
gboolean
rowan_connect4_adapter_choose (RowanSolver *solver, RowanJob job, RowanSearchResult *result);

/* Replaces the estimates in @result, which has a candidate for every column, with what it proves.
 */
void rowan_connect4_adapter_score_columns (RowanSolver *solver,
                                           const RowanJob *job,
                                           RowanSearchResult *result);
