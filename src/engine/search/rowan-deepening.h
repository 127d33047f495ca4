/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/search/rowan-worker.h"

/* Searches ever deeper until a limit or a proof ends it. A RowanWorkFunc. */
void rowan_deepening_run (RowanWorker *worker, RowanSearchResult *result);
