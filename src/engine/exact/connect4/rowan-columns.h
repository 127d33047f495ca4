/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Questions about a position's columns: which are best, and what each scores. */

#include "engine/exact/connect4/rowan-score-search.h"

G_BEGIN_DECLS

/* Settles @inquiry and sets bit N of @best for each column N that was shown to reach its score.
 * With
 * @find_ties that includes all that are cheap to show. If the team gives up, returns FALSE, and
 * @best has one column that reaches the lower bound. */
gboolean rowan_columns_find_best (RowanSolverThreads *team,
                                  const RowanBook *book,
                                  RowanScoreSearch *inquiry,
                                  gboolean find_ties,
                                  guint32 *best);

/* See rowan_solver_score_columns(). */
gboolean rowan_columns_score (RowanSolverThreads *team,
                              const RowanBook *book,
                              const RowanBitboard *board,
                              RowanSolverColumns *columns);

G_END_DECLS
