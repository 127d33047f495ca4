/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/search/rowan-worker.h"

/* Serves every rule set. */
extern const RowanMethod rowan_general_method;

/* The one place where the rules decide which search and evaluator @level gets. */
const RowanMethod *rowan_method_choose (const RowanPosition *position, const RowanLevel *level);
