/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the threats on a board prove, and which stones they leave worth trying. All of it is about
 * the side to move, and every value is proved. */

#include "engine/common/rowan-value.h"
#include "engine/gomoku/rowan-five-board.h"
#include "engine/search/rowan-worker.h"

/* The value of a win by the side to move, with @stones more of both sides before the last one. */
static inline int
rowan_five_win_after (const RowanFiveBoard *board, int stones)
{
  return ROWAN_VALUE_WIN - MIN (board->n_stones + stones, board->n_cells - 1);
}

/* The win or loss that shows without a search, or 0. With 0, @block gets the cell that
 * stops the opponent's four, or ROWAN_NO_INDEX if there is no four. */
int rowan_five_judge (RowanFiveBoard *board, int *block);

/* The value of a win by continuous fours, or 0 if none is found. For a board on which
 * rowan_five_judge() has found nothing. */
int rowan_five_find_fours (RowanFiveBoard *board, RowanWorker *worker);

/* If the opponent has an open three or the like, lists the stones that stop it and the fours that
 * put it off, and returns how many; any other move loses. Otherwise returns -1. Renju may forbid
 * some of them. For a board on which nobody has a four. */
int rowan_five_list_defences (const RowanFiveBoard *board, int *cells);
