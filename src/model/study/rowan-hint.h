/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

/* The budget for a hint: full strength, and a short wait. */
RowanBudget rowan_hint_get_budget (void);

/* A short, translated reason for playing @candidate in @position, such as "Blocks four in a row".
 * It says only what the board shows or the search has proved. */
char *rowan_hint_dup_reason (const RowanPosition *position, const RowanCandidate *candidate);
