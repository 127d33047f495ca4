/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/search/rowan-worker.h"

typedef struct _RowanEngine RowanEngine;
typedef void RowanSearchFunc (RowanEngine *engine,
                              const RowanPosition *position,
                              const RowanBudget *budget,
                              const RowanEngineWatch *watch,
                              RowanSearchResult *result);

/* Answers a stage of an opening rule with one move: a choice, an offer, or a stone, which leaves
 * the game as even as can be found if the other player may then swap. It judges by the ordinary
 * @search of @engine at the level of @budget, within the limits of @job. The estimate is for the
 * seat that moves. */
void rowan_opening_play_decide (RowanSearchFunc *search,
                                RowanEngine *engine,
                                const RowanJob *job,
                                const RowanBudget *budget,
                                RowanSearchResult *result);
