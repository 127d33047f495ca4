/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The engine's board, for any rules.
 *
 * A *window* is a run of win-length cells. It is *live* for a side that can still win on it, and
 * then it *misses* some number of stones. Every line of the board is laid end to end in one array
 * of *slots*, with a wall between lines, and a window is known by its first slot. The windows
 * through a cell are therefore four short runs of bytes, which a stone updates by four additions
 * for each side. */

#include "core/rowan-hash.h"
#include "core/rules/rowan-position.h"
#include "engine/common/rowan-vectors.h"

/* A *point* is a cell as one number, row * ROWAN_MAX_SIZE + column. */
#define ROWAN_N_POINTS ROWAN_MAX_CELLS
#define ROWAN_PASS_POINT ROWAN_N_POINTS
#define ROWAN_NO_POINT (ROWAN_N_POINTS + 1)

/* The bits that hold a point where it shares a number with something else. */
#define ROWAN_POINT_BITS 10
#define ROWAN_POINT_MASK ((1 << ROWAN_POINT_BITS) - 1)

/* Four directions of cells, their walls, and margins for whole vectors. */
#define ROWAN_MAX_SLOTS 3008

/* A window's byte counts a side's stones, plus this for everything that rules the window out. */
#define ROWAN_BLOCKED 16

/* How many live windows miss 0, 1, 2… stones. The last element also counts those that miss more. */
#define ROWAN_CENSUS_SIZE 8
typedef guint16 RowanCensus __attribute__ ((vector_size (2 * ROWAN_CENSUS_SIZE)));

/* A number for each count of missing stones. */
typedef int RowanByMissing[ROWAN_MAX_WIN_LENGTH + 1];

typedef struct
{
  RowanCensus census[ROWAN_N_SIDES];
  guint64 stones_key;
  RowanSide side;
  int stones_left;
  int n_stones;
  int n_passes;
  int last_point;
} RowanWindowCountsState;

typedef struct
{
  RowanWindowCountsState now;
  guint8 windows[ROWAN_N_SIDES][ROWAN_MAX_SLOTS];
  RowanPosition position; /* only its rules and its grid are kept up to date */
  guint8 heights[ROWAN_MAX_SIZE];
  guint8 taken[ROWAN_MAX_SLOTS / 8]; /* a bit for each slot with a stone */

  int n_cells;
  int n_slots;
  guint16 slots[ROWAN_N_POINTS][ROWAN_N_DIRECTIONS];
  guint16 points[ROWAN_MAX_SLOTS]; /* ROWAN_NO_POINT for a wall */
  RowanBytes own_step[ROWAN_N_SIDES];
  RowanBytes enemy_step;
  RowanCensus census_share[G_MAXUINT8 + 1]; /* by a window's byte */
  RowanCensus census_gain[G_MAXUINT8 + 1];

  int ply;
  RowanWindowCountsState history[2 * ROWAN_MAX_CELLS + 2]; /* a pass can follow every stone */
} RowanWindowCounts;

/* A set of points. */
typedef struct
{
  guint64 words[(ROWAN_N_POINTS + 64) / 64];
} RowanPointSet;

void rowan_window_counts_init (RowanWindowCounts *self, const RowanPosition *position);

/* Places a stone for the side to move. ROWAN_PASS_POINT gives up the rest of the turn, under any
 * rules. */
void rowan_window_counts_play (RowanWindowCounts *self, int point);

/* Gives the side to move a stone for free: it counts neither for the turn nor for the board. */
void rowan_window_counts_grant (RowanWindowCounts *self, int point);

void rowan_window_counts_undo (RowanWindowCounts *self);
void rowan_window_counts_rewind (RowanWindowCounts *self, int ply);

/* Takes a window from @side for good. Only for a board with no move to undo. */
void rowan_window_counts_hide_window (RowanWindowCounts *self, RowanSide side, int window);

/* Lists the live windows of @side that miss from @fewest to @most stones; returns how many. */
int rowan_window_counts_collect (const RowanWindowCounts *self,
                                 RowanSide side,
                                 int fewest,
                                 int most,
                                 guint16 windows[ROWAN_MAX_SLOTS]);

/* The fewest stones, up to @stones, with which @side would win if it were to move, or else 0.
 * @window, which may be NULL, gets the window to fill. */
int rowan_window_counts_find_win (const RowanWindowCounts *self,
                                  RowanSide side,
                                  int stones,
                                  int *window);

/* The next stone to play in order to fill @window. */
int rowan_window_counts_aim_at (const RowanWindowCounts *self, int window);

/* The census of the windows of @side through @point. */
RowanCensus rowan_window_counts_survey (const RowanWindowCounts *self, RowanSide side, int point);

/* The sum of @weights over the live windows of @side through @point. */
int rowan_window_counts_weigh (const RowanWindowCounts *self,
                               RowanSide side,
                               int point,
                               const RowanByMissing weights);

/* Whether Renju forbids the empty @point to the side to move. */
gboolean rowan_window_counts_is_forbidden (const RowanWindowCounts *self, int point);

/* Tells positions apart, also across rules. */
static inline guint64
rowan_window_counts_get_key (const RowanWindowCounts *self)
{
  const RowanWindowCountsState *now = &self->now;

  return rowan_hash (now->stones_key + (now->side | now->stones_left << 1 | now->n_passes << 3));
}

/* The state after @ply of the moves that can be undone. */
static inline const RowanWindowCountsState *
rowan_window_counts_get_state (const RowanWindowCounts *self, int ply)
{
  return ply < self->ply ? &self->history[ply] : &self->now;
}

static inline int
rowan_point_at (int column, int row)
{
  return row * ROWAN_MAX_SIZE + column;
}

static inline RowanCell
rowan_point_to_cell (int point)
{
  return rowan_cell (point % ROWAN_MAX_SIZE, point / ROWAN_MAX_SIZE);
}

static inline RowanMove
rowan_point_to_move (int point)
{
  return point == ROWAN_PASS_POINT ? ROWAN_PASS : rowan_stone_at (rowan_point_to_cell (point));
}

static inline int
rowan_point_from_move (RowanMove move)
{
  return move.kind == ROWAN_MOVE_PASS ? ROWAN_PASS_POINT
                                      : rowan_point_at (move.cell.column, move.cell.row);
}

static inline gboolean
rowan_window_counts_is_empty (const RowanWindowCounts *self, int point)
{
  return ((const guint8 *) &self->position.grid)[point] == ROWAN_SIDE_NONE;
}

/* A bit for each empty cell of @window, the first lowest. */
static inline guint64
rowan_window_counts_get_gaps (const RowanWindowCounts *self, guint window)
{
  const guint8 *bytes = &self->taken[window / 8];
  guint taken = bytes[0] | bytes[1] << 8 | bytes[2] << 16;

  return ~taken >> (window % 8) & ((1U << self->position.rules.win_length) - 1);
}

/* The first empty point of @window, which must have one. */
static inline int
rowan_window_counts_get_first_gap (const RowanWindowCounts *self, int window)
{
  return self->points[window + __builtin_ctzll (rowan_window_counts_get_gaps (self, window))];
}

/* For a live window. */
static inline int
rowan_window_counts_count_missing (const RowanWindowCounts *self, RowanSide side, int window)
{
  return self->position.rules.win_length - self->windows[side][window];
}

static inline gboolean
rowan_window_counts_has_won (const RowanWindowCounts *self, RowanSide side)
{
  return self->now.census[side][0] != 0;
}

/* Whether a game that nobody has won is over. */
static inline gboolean
rowan_window_counts_is_drawn (const RowanWindowCounts *self)
{
  return self->now.n_stones == self->n_cells || self->now.n_passes >= 2;
}

static inline gboolean
rowan_window_counts_is_over (const RowanWindowCounts *self)
{
  return rowan_window_counts_has_won (self, ROWAN_SIDE_FIRST) ||
         rowan_window_counts_has_won (self, ROWAN_SIDE_SECOND) ||
         rowan_window_counts_is_drawn (self);
}

/* Whether the last move ended the turn of @side, or the game. */
static inline gboolean
rowan_window_counts_turn_is_over (const RowanWindowCounts *self, RowanSide side)
{
  return self->now.side != side || rowan_window_counts_is_over (self);
}

/* The fewest stones that a live window of @side misses, as far as the census tells, or
 * ROWAN_CENSUS_SIZE if none is live. */
static inline int
rowan_window_counts_get_fewest_missing (const RowanWindowCounts *self, RowanSide side)
{
  int missing = 0;

  while (missing < ROWAN_CENSUS_SIZE && self->now.census[side][missing] == 0)
    missing++;
  return missing;
}

static inline void
rowan_point_set_add (RowanPointSet *self, int point)
{
  self->words[point / 64] |= G_GUINT64_CONSTANT (1) << (point % 64);
}

static inline gboolean
rowan_point_set_has (const RowanPointSet *self, int point)
{
  return (self->words[point / 64] >> (point % 64) & 1) != 0;
}

/* Removes the lowest bit from @bits, which must have one, and returns its index. */
static inline int
rowan_pop_bit (guint64 *bits)
{
  int index = __builtin_ctzll (*bits);

  *bits &= *bits - 1;
  return index;
}
