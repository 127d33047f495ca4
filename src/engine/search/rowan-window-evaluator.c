/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/search/rowan-window-evaluator.h"

#include "engine/search/rowan-variant.h"

typedef struct
{
  const RowanWindowCounts *board;
  const RowanRules *rules;
  const RowanVariant *variant;
} State;

static gpointer
open_board (const RowanWindowCounts *board)
{
  const RowanRules *rules = &board->position.rules;

  return g_memdup2 (&(State){ board, rules, rowan_variant_for_rules (rules) }, sizeof (State));
}

static int
get_role (const State *self, RowanSide side)
{
  return side == self->board->now.side ? ROWAN_MOVER : ROWAN_WAITER;
}

static int
evaluate (gpointer state)
{
  const State *self = state;
  int most_missing = MIN (self->rules->win_length - 1, ROWAN_CENSUS_SIZE - 2);
  int value = self->variant->tempo;

  for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
    {
      int role = get_role (self, side);

      if (self->variant->add_value != NULL)
        value += (role == ROWAN_MOVER ? 1 : -1) * self->variant->add_value (self->board, side);
      for (int missing = 1; missing <= most_missing; missing++)
        value += self->board->now.census[side][missing] * self->variant->window[role][missing];
    }

  return value;
}

static const int *
get_cell_weights (const State *self, RowanSide side)
{
  int stones_left = MIN (self->board->now.stones_left, self->rules->turn_stones);

  return self->variant->policy[stones_left - 1][get_role (self, side)];
}

static void
rate (gpointer state, const int *points, int n_points, int *policies)
{
  const State *self = state;

  for (int i = 0; i < n_points; i++)
    {
      policies[i] = 0;
      for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
        policies[i] +=
            rowan_window_counts_weigh (self->board, side, points[i], get_cell_weights (self, side));
    }
}

/* Weighs all cells at once, from the few windows that hold a stone. */
static void
spread_policy (const State *self, RowanSide side, int policy[ROWAN_N_POINTS])
{
  const RowanWindowCounts *board = self->board;
  const int *weights = get_cell_weights (self, side);
  int length = self->rules->win_length;
  guint16 windows[ROWAN_MAX_SLOTS];
  int n_windows = rowan_window_counts_collect (board, side, 1, length - 1, windows);

  for (int i = 0; i < n_windows; i++)
    {
      int weight = weights[rowan_window_counts_count_missing (board, side, windows[i])];
      const guint16 *points = &board->points[windows[i]];

      for (int j = 0; j < length; j++)
        policy[points[j]] += weight;
    }
}

static int
rate_cells (gpointer state, gboolean everywhere, int *points, int *policies)
{
  const State self = *(State *) state;
  const RowanRules rules = *self.rules;
  int policy[ROWAN_N_POINTS] = { 0 };
  int n_points = 0;

  spread_policy (&self, ROWAN_SIDE_FIRST, policy);
  spread_policy (&self, ROWAN_SIDE_SECOND, policy);

  /* Every cell is written and only some are kept, which spares an unpredictable branch. */
  for (int row = 0; row < rules.rows; row++)
    for (int point = rowan_point_at (0, row); point < rowan_point_at (rules.columns, row); point++)
      {
        points[n_points] = point;
        policies[n_points] = policy[point];
        n_points +=
            rowan_window_counts_is_empty (self.board, point) & (everywhere | (policy[point] != 0));
      }

  return n_points;
}

const RowanEvaluator rowan_window_evaluator = { open_board, evaluate, rate, rate_cells };
