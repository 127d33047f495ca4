/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/common/rowan-evaluator.h"

/* For any rules: it adds up the live windows, with the weights of their RowanVariant. */
extern const RowanEvaluator rowan_window_evaluator;
