/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-game-model.h"
#include "model/players/rowan-searcher.h"

#define ROWAN_ANALYSIS_DEFAULT_LINES 3
#define ROWAN_ANALYSIS_MAX_LINES 10

/* Weighs the turns at the cursor for as long as it is active: every column under gravity, and
 * otherwise the three best turns. What it has found is kept by position, until another game
 * takes the place of this one.
 *
 * Properties: active, FALSE at first; busy and result, which follow one search as it goes.
 *
 * Signal:
 *   failed (GError *error) */
#define ROWAN_TYPE_ANALYSIS (rowan_analysis_get_type ())
G_DECLARE_FINAL_TYPE (RowanAnalysis, rowan_analysis, ROWAN, ANALYSIS, GObject)

/* @searcher must serve nobody else. */
RowanAnalysis *rowan_analysis_new (RowanGameModel *model, RowanSearcher *searcher);

gboolean rowan_analysis_get_active (RowanAnalysis *self);
void rowan_analysis_set_active (RowanAnalysis *self, gboolean active);

/* Whether the results may still improve. */
gboolean rowan_analysis_is_busy (RowanAnalysis *self);

/* The candidates at the cursor, the best first; rowan_describe_score() labels them. NULL while
 * inactive, before the first result, and once the game is over. It lasts until it is notified. */
const RowanSearchResult *rowan_analysis_get_result (RowanAnalysis *self);
