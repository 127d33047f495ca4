/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/nnue/rowan-connect6-evaluator.h"

#include "engine/nnue/rowan-net.h"

typedef struct
{
  const RowanWindowCounts *board;
  RowanNet net; /* its cells are points */
} Evaluator;

static gpointer
open_board (const RowanWindowCounts *board)
{
  Evaluator *self = g_new (Evaluator, 1);

  self->board = board;
  rowan_net_init (&self->net, &board->position, ROWAN_MAX_SIZE, rowan_vectors_detect ());
  return self;
}

static const RowanNet *
catch_up (Evaluator *self)
{
  const RowanWindowCounts *board = self->board;
  RowanTrail trail;

  g_assert (board->ply <= ROWAN_MAX_TRAIL);

  trail.length = 0;
  trail.side = board->now.side;
  trail.is_mid_turn = board->now.stones_left == 1;
  for (int ply = 0; ply < board->ply; ply++)
    {
      int point = rowan_window_counts_get_state (board, ply + 1)->last_point;

      trail.stones[trail.length] = (RowanTrailStone){ point, board->history[ply].side };
      trail.length += point != ROWAN_PASS_POINT;
    }

  rowan_net_follow (&self->net, &trail);
  return &self->net;
}

static int
evaluate (gpointer self)
{
  return rowan_net_evaluate (catch_up (self));
}

static void
rate_blocks (gpointer self, const int *points, int n_points, int *policies)
{
  policies[0] = 0;
  if (n_points > 1)
    rowan_net_rate (catch_up (self), TRUE, points, n_points, policies);
}

static int
rate_cells (gpointer data, gboolean everywhere, int *points, int *policies)
{
  Evaluator *self = data;
  const RowanPosition *position = &self->board->position;
  const RowanNet *net = catch_up (self);
  int n_points = 0;

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      {
        int point = rowan_point_at (column, row);

        points[n_points] = point;
        n_points += (position->grid[row][column] == ROWAN_SIDE_NONE) &
                    (everywhere | (net->cell_states[point] != ROWAN_NET_BLANK));
      }

  rowan_net_rate (net, FALSE, points, n_points, policies);
  return n_points;
}

const RowanEvaluator rowan_connect6_evaluator = { open_board, evaluate, rate_blocks, rate_cells,
                                                  .is_learnt = TRUE };
