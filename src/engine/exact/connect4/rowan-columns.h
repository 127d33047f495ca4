/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Questions about a position's columns: which are best, and what each scores. */

#include "engine/exact/connect4/rowan-score-search.h"

/* Settles @search and sets bit N of @best for each column N that was shown to reach its score. With
 * @find_ties that includes all that are cheap to show. If the threads give up, returns FALSE, and
 * @best has one column that reaches the lower bound. */
gboolean rowan_columns_find_best (RowanSolverThreads *threads,
                                  const RowanBook *book,
                                  RowanScoreSearch *search,
                                  gboolean find_ties,
                                  guint32 *best);

/* See rowan_solver_score_columns(). */
gboolean rowan_columns_score (RowanSolverThreads *threads,
                              const RowanBook *book,
                              const RowanBitboard *board,
                              RowanSolverColumns *columns);
