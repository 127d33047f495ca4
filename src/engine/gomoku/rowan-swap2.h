/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/search/rowan-worker.h"

typedef struct _RowanEngine RowanEngine;
typedef void RowanSearchFunc (RowanEngine *engine,
                              const RowanPosition *position,
                              const RowanBudget *budget,
                              const RowanEngineWatch *watch,
                              RowanSearchResult *result);

/* Answers a position in the Swap2 opening with one move: a choice, or a stone that leaves the game
 * as even as can be found. It judges by the ordinary @search of @engine at the level of @budget,
 * within the limits of @job. The estimate is for the seat that moves. */
void rowan_swap2_decide (RowanSearchFunc *search,
                         RowanEngine *engine,
                         const RowanJob *job,
                         const RowanBudget *budget,
                         RowanSearchResult *result);
