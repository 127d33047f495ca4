/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Perfect play under any rules, for positions with few moves left or a short win. */

#include "engine/search/rowan-worker.h"

/* Whether solving @position within a turn's time is worth a try. */
gboolean rowan_minimax_is_promising (const RowanPosition *position);

/* Two RowanWorkFuncs. The first finds the score alone, and gives what it has proved if a limit ends
 * it. The second finds the best turns, or gives no candidate at all. */
void rowan_minimax_solve (RowanWorker *worker, RowanSearchResult *result);
void rowan_minimax_choose (RowanWorker *worker, RowanSearchResult *result);
