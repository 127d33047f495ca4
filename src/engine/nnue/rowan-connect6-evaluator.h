/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/common/rowan-evaluator.h"
#include "engine/nnue/rowan-net-shapes.h"

/* The network, for two stones a turn, no gravity and lines of ROWAN_SIX. The board may be at most
 * ROWAN_MAX_TRAIL stones from its start. */
extern const RowanEvaluator rowan_connect6_evaluator;
