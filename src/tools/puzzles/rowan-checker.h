/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"

/* A second opinion on puzzles. It shares no code with the engine's prover, which makes them: it has
 * a board of its own, remembers no results, and never reasons from a pass. It takes the same rules.
 */

/* Every RowanTurn by which the side to move wins within @turns of its own. */
GArray *rowan_checker_list_wins (const RowanPosition *position, int turns);
