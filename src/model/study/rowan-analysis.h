/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"
#include "model/players/rowan-searcher.h"

#define ROWAN_ANALYSIS_DEFAULT_LINES 3
#define ROWAN_ANALYSIS_MAX_LINES 10

typedef struct
{
  int n_lines;
  int threads; /* 0 for rowan_count_spare_threads() */
  int table_mb;
  RowanSearcher *engine; /* an external one, which must serve nobody else; or NULL */
} RowanAnalysisOptions;

/* Weighs the turns at the cursor for as long as it is active: every column under gravity, and
 * otherwise the few best turns. What it has found is kept by position, until another game
 * takes the place of this one.
 *
 * Properties: unlimited, FALSE at first; busy and result, which follow one search as it goes.
 *
 * Signal:
 *   failed (GError *error) */
#define ROWAN_TYPE_ANALYSIS (rowan_analysis_get_type ())
G_DECLARE_FINAL_TYPE (RowanAnalysis, rowan_analysis, ROWAN, ANALYSIS, GObject)

/* @searcher must serve nobody else. */
RowanAnalysis *rowan_analysis_new (RowanGameModel *model, RowanSearcher *searcher);

gboolean rowan_analysis_get_active (RowanAnalysis *self);
void rowan_analysis_set_active (RowanAnalysis *self, gboolean active);

/* Each search then runs until all is proved, rather than for a few seconds. Unsetting it stops the
 * one under way. */
void rowan_analysis_set_unlimited (RowanAnalysis *self, gboolean unlimited);

/* Setting them forgets what was found. */
const RowanAnalysisOptions *rowan_analysis_get_options (RowanAnalysis *self);
void rowan_analysis_set_options (RowanAnalysis *self, const RowanAnalysisOptions *options);

/* Whether the results may still improve. */
gboolean rowan_analysis_is_busy (RowanAnalysis *self);

/* The candidates at the cursor, the best first; rowan_describe_score() labels them. NULL while
 * inactive, before the first result, and once the game is over. It lasts until it is notified. */
const RowanSearchResult *rowan_analysis_get_result (RowanAnalysis *self);
