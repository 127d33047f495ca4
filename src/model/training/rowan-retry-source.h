/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/players/rowan-searcher.h"
#include "model/training/rowan-exercise-source.h"

/* The moments of a game, in the coach's order and judged as the coach does. */
#define ROWAN_TYPE_RETRY_SOURCE (rowan_retry_source_get_type ())
G_DECLARE_FINAL_TYPE (
    RowanRetrySource, rowan_retry_source, ROWAN, RETRY_SOURCE, RowanExerciseSource)

RowanExerciseSource *
rowan_retry_source_new (RowanSearcher *searcher, const RowanRecord *reviewed, RowanSide side);
