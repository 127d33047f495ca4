/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The scale on which the searches compare positions, for the side to move.
 *
 * From the top: proved wins; likely wins, against which only some defences were tried; and
 * evaluations, in units of log-odds. A win is known by the number of stones that are down before
 * the winning one, not by its distance, so a value needs no adjusting on its way through a table.
 */

#include "core/rowan-search.h"
#include "engine/common/rowan-hash-table.h"
#include "engine/common/rowan-window-counts.h"

#define ROWAN_VALUE_INFINITE 31000
#define ROWAN_VALUE_WIN 30000
#define ROWAN_VALUE_LIKELY_WIN 20000
#define ROWAN_VALUE_MAX_EVALUATION 10000
#define ROWAN_VALUE_MAX_LEARNT 6000
#define ROWAN_VALUE_PER_LOG_ODDS 400

/* The *policy* says how good a stone looks before any search. It is in these parts of a natural
 * logarithm. */
#define ROWAN_POLICY_UNIT 128

/* The side to move wins with its stone number @stones_before + 1 on the board, or earlier. */
static inline int
rowan_value_of_win (const RowanWindowCounts *board, int stones_before)
{
  return ROWAN_VALUE_WIN - MIN (stones_before, board->n_cells - 1);
}

/* The side to move wins in this turn, with @stones more. */
static inline int
rowan_value_of_win_with (const RowanWindowCounts *board, int stones)
{
  return rowan_value_of_win (board, board->now.n_stones + stones - 1);
}

/* The side to move cannot stop the other from winning in its next turn. */
static inline int
rowan_value_of_doom (const RowanWindowCounts *board)
{
  return -rowan_value_of_win_with (board,
                                   board->now.stones_left + board->position.rules.turn_stones);
}

static inline gboolean
rowan_value_is_proved (int value)
{
  return ABS (value) > ROWAN_VALUE_LIKELY_WIN && ABS (value) <= ROWAN_VALUE_WIN;
}

/* Proved or likely. */
static inline gboolean
rowan_value_is_losing (int value)
{
  return value < -ROWAN_VALUE_MAX_EVALUATION;
}

/* A proof holds at any depth. */
static inline gboolean
rowan_entry_is_deep_enough (const RowanEntry *entry, int depth)
{
  RowanBound proving = entry->value > 0 ? ROWAN_BOUND_LOWER : ROWAN_BOUND_UPPER;

  return entry->depth >= depth ||
         (rowan_value_is_proved (entry->value) && (entry->bound & proving) != 0);
}

/* Turns a proved win or loss into a likely one. */
static inline int
rowan_value_weaken (int value)
{
  if (!rowan_value_is_proved (value))
    return value;
  return value + (value < 0 ? 1 : -1) * (ROWAN_VALUE_WIN - ROWAN_VALUE_LIKELY_WIN);
}

/* @exact says that @value is the result of perfect play, be it a draw. */
RowanScore rowan_value_to_score (int value, const RowanPosition *position, gboolean exact);

/* Sorts the candidates of @result, the best first, and keeps the order of equals. */
void rowan_sort_candidates (RowanSearchResult *result);
