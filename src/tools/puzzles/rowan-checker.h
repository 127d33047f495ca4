/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"

/* A second opinion on puzzles. It shares no code with the engine's prover, which makes them: it has
 * a board of its own, remembers no results, and reasons from a pass only where the rules allow
 * one. It takes the same rules, except exact five. */

/* Every RowanTurn of stones by which the side to move has its way: @attacker wins within @turns of
 * its own, and the other side lasts longer. */
GArray *rowan_checker_list_turns (const RowanPosition *position, RowanSide attacker, int turns);

static inline GArray *
rowan_checker_list_wins (const RowanPosition *position, int turns)
{
  return rowan_checker_list_turns (position, position->side_to_move, turns);
}
