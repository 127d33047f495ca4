/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The stones worth trying in a position, the most promising first. */

#include "engine/search/rowan-worker.h"

typedef enum
{
  ROWAN_MOVES_WINNING, /* the next stone of the fastest win in this turn */
  ROWAN_MOVES_FORCED,  /* any turn without one of these loses at once */
  ROWAN_MOVES_DOOMED,  /* none, since every turn loses at once */
  ROWAN_MOVES_FREE,
} RowanMovesKind;

typedef struct
{
  RowanMovesKind kind;
  gboolean is_complete; /* no move that is left out can be better than all that are listed */
  int n_moves;

  /* Where a network rates the moves: the best policy, and how far the last move popped is below.
   */
  int top_policy;
  int shortfall;

  int ranked[ROWAN_N_POINTS + 1]; /* policy and point in one number */
} RowanMoves;

/* Lists the moves if a win or a threat dictates them. Otherwise the list is empty and free. */
void rowan_moves_list_urgent (RowanMoves *self, const RowanWorker *worker);

/* Lists the moves near stones that can still matter; with @everywhere, all moves. */
void rowan_moves_list_free (RowanMoves *self, const RowanWorker *worker, gboolean everywhere);

/* Fills a list that no win or threat dictates with @points. */
void rowan_moves_list_points (RowanMoves *self,
                              const RowanWorker *worker,
                              const int *points,
                              int n_points);

/* Lists the urgent moves or, failing those, the free ones. There is always a legal one. */
void rowan_moves_list (RowanMoves *self, const RowanWorker *worker, gboolean everywhere);

/* Adds @bonus to the policy of the listed moves in @points. */
void rowan_moves_favour (RowanMoves *self, const RowanPointSet *points, int bonus);

/* Makes @point the next move, if it is listed. */
void rowan_moves_put_first (RowanMoves *self, int point);

/* Drops the moves outside @points, or with @inside FALSE those in it. */
void rowan_moves_keep (RowanMoves *self, const RowanPointSet *points, gboolean inside);

/* Drops the moves that touch no stone, unless that would leave none. Under gravity a disc touches
 * those of the next columns, and on an empty board the centre counts as a stone. */
void rowan_moves_keep_near (RowanMoves *self, const RowanWindowCounts *board);

/* Removes and returns the most promising legal move, or ROWAN_NO_POINT. */
int rowan_moves_pop (RowanMoves *self, const RowanWindowCounts *board);

/* The same, though Renju may forbid the move. */
int rowan_moves_take (RowanMoves *self);
