/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-window-counts.h"

#include "core/rules/rowan-renju.h"

#define VECTOR_SIZE ((int) sizeof (RowanBytes))
#define SCAN_SIZE 64

static void
lay_out_line (RowanWindowCounts *self, RowanCell cell, int direction)
{
  const RowanRules *rules = &self->position.rules;
  int first = self->n_slots;

  for (; rowan_rules_contain (rules, cell);
       cell = rowan_cell_step (cell, rowan_directions[direction], 1))
    {
      int point = rowan_point_at (cell.column, cell.row);

      self->slots[point][direction] = self->n_slots;
      self->points[self->n_slots++] = point;
    }

  for (int window = first; window + rules->win_length <= self->n_slots; window++)
    for (int side = 0; side < ROWAN_N_SIDES; side++)
      {
        self->windows[side][window] = 0;
        self->now.census[side] += self->census_share[0];
      }

  self->n_slots++;
}

static void
lay_out_slots (RowanWindowCounts *self)
{
  const RowanRules *rules = &self->position.rules;

  for (int slot = 0; slot < ROWAN_MAX_SLOTS; slot++)
    {
      self->points[slot] = ROWAN_NO_POINT;
      self->windows[ROWAN_SIDE_FIRST][slot] = ROWAN_BLOCKED;
      self->windows[ROWAN_SIDE_SECOND][slot] = ROWAN_BLOCKED;
    }

  self->n_slots = VECTOR_SIZE;
  for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
    for (int row = 0; row < rules->rows; row++)
      for (int column = 0; column < rules->columns; column++)
        {
          RowanCell cell = rowan_cell (column, row);

          if (!rowan_rules_contain (rules, rowan_cell_step (cell, rowan_directions[direction], -1)))
            lay_out_line (self, cell, direction);
        }
}

/* A step starts at the window that ends just before the stone, and reaches the one that starts just
 * after it. Where longer lines don't win, a side's own stone rules those two out. */
static void
prepare_steps (RowanWindowCounts *self)
{
  const RowanRules *rules = &self->position.rules;
  int length = rules->win_length;

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    {
      for (int i = 1; i <= length; i++)
        {
          self->own_step[side][i] = 1;
          self->enemy_step[i] = ROWAN_BLOCKED;
        }
      if (!rowan_rules_overline_wins (rules, side))
        self->own_step[side][0] = self->own_step[side][length + 1] = ROWAN_BLOCKED;
    }

  for (int stones = 0; stones <= length; stones++)
    self->census_share[stones][MIN (length - stones, ROWAN_CENSUS_SIZE - 1)] = 1;
  for (int stones = 0; stones < length; stones++)
    self->census_gain[stones] = self->census_share[stones + 1] - self->census_share[stones];
}

static inline void
flip_slot (RowanWindowCounts *self, guint slot)
{
  self->taken[slot / 8] ^= 1U << (slot % 8);
}

ROWAN_INLINE void
update_windows (RowanWindowCounts *self, int point, RowanSide side, int length)
{
  RowanSide enemy = rowan_side_other (side);
  RowanCensus own_census = self->now.census[side];
  RowanCensus enemy_census = self->now.census[enemy];
  gboolean exact = self->own_step[side][0] != 0;

  for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
    {
      guint8 *own = &self->windows[side][self->slots[point][direction] - length];
      guint8 *other = &self->windows[enemy][self->slots[point][direction] - length];

#pragma GCC unroll 6
      for (int i = 1; i <= length; i++)
        {
          own_census += self->census_gain[own[i]];
          enemy_census -= self->census_share[other[i]];
        }
      if (exact)
        own_census -= self->census_share[own[0]] + self->census_share[own[length + 1]];

      *(RowanBytes *) own += self->own_step[side];
      *(RowanBytes *) other += self->enemy_step;
      flip_slot (self, self->slots[point][direction]);
    }

  self->now.census[side] = own_census;
  self->now.census[enemy] = enemy_census;
}

static void
add_stone (RowanWindowCounts *self, int point, RowanSide side)
{
  RowanCell cell = rowan_point_to_cell (point);
  int length = self->position.rules.win_length;

  /* The common lengths get loops of their own, which the compiler unrolls. */
  if (length == 6)
    update_windows (self, point, side, 6);
  else if (length == 5)
    update_windows (self, point, side, 5);
  else
    update_windows (self, point, side, length);

  self->position.grid[cell.row][cell.column] = side;
  self->heights[cell.column]++;
  self->now.stones_key ^= rowan_hash (point * ROWAN_N_SIDES + side);
  self->now.n_stones++;
}

static guint64
hash_rules (const RowanRules *rules)
{
  const int numbers[] = { rules->columns, rules->rows,        rules->win_length,
                          rules->gravity, rules->turn_stones, (int) rules->overline };
  guint64 key = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    key = rowan_hash (key + numbers[i]);
  return key;
}

void
rowan_window_counts_init (RowanWindowCounts *self, const RowanPosition *position)
{
  const RowanRules *rules = &position->rules;

  *self = (RowanWindowCounts){ .position = *position, .n_cells = rowan_rules_count_cells (rules) };
  prepare_steps (self);
  lay_out_slots (self);

  self->now.stones_key = hash_rules (rules);
  self->now.side = position->side_to_move;
  self->now.stones_left = position->stones_left;
  self->now.n_passes = position->n_passes;
  self->now.last_point = ROWAN_NO_POINT;

  for (int row = 0; row < rules->rows; row++)
    for (int column = 0; column < rules->columns; column++)
      if (position->grid[row][column] != ROWAN_SIDE_NONE)
        add_stone (self, rowan_point_at (column, row), position->grid[row][column]);
}

void
rowan_window_counts_play (RowanWindowCounts *self, int point)
{
  RowanWindowCountsState *now = &self->now;

  self->history[self->ply++] = *now;
  now->last_point = point;

  if (point == ROWAN_PASS_POINT)
    {
      now->n_passes++;
      now->stones_left = 0;
    }
  else
    {
      add_stone (self, point, now->side);
      now->n_passes = 0;
      now->stones_left--;
    }

  if (now->stones_left == 0)
    {
      now->side = rowan_side_other (now->side);
      now->stones_left = MIN (self->position.rules.turn_stones, self->n_cells - now->n_stones);
    }
}

void
rowan_window_counts_grant (RowanWindowCounts *self, int point)
{
  self->history[self->ply++] = self->now;
  self->now.last_point = point;
  add_stone (self, point, self->now.side);
  self->now.n_stones--;
}

void
rowan_window_counts_undo (RowanWindowCounts *self)
{
  int point = self->now.last_point;
  RowanCell cell = rowan_point_to_cell (point);
  RowanSide side;

  self->now = self->history[--self->ply];
  if (point == ROWAN_PASS_POINT)
    return;

  side = self->now.side;
  for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
    {
      int first = self->slots[point][direction] - self->position.rules.win_length;

      *(RowanBytes *) &self->windows[side][first] -= self->own_step[side];
      *(RowanBytes *) &self->windows[rowan_side_other (side)][first] -= self->enemy_step;
      flip_slot (self, self->slots[point][direction]);
    }

  self->position.grid[cell.row][cell.column] = ROWAN_SIDE_NONE;
  self->heights[cell.column]--;
}

void
rowan_window_counts_rewind (RowanWindowCounts *self, int ply)
{
  while (self->ply > ply)
    rowan_window_counts_undo (self);
}

void
rowan_window_counts_hide_window (RowanWindowCounts *self, RowanSide side, int window)
{
  self->now.census[side] -= self->census_share[self->windows[side][window]];
  self->windows[side][window] += ROWAN_BLOCKED;
}

int
rowan_window_counts_collect (const RowanWindowCounts *self,
                             RowanSide side,
                             int fewest,
                             int most,
                             guint16 windows[ROWAN_MAX_SLOTS])
{
  int length = self->position.rules.win_length;
  guint8 least_stones = MAX (length - most, 0);
  guint8 spread = length - fewest - least_stones;
  int n_expected = 0;
  int n_windows = 0;

  if (fewest > length)
    return 0;

  for (int i = MIN (fewest, ROWAN_CENSUS_SIZE - 1); i <= MIN (most, ROWAN_CENSUS_SIZE - 1); i++)
    n_expected += self->now.census[side][i];

  for (int start = 0; start < self->n_slots && n_windows < n_expected; start += SCAN_SIZE)
    for (guint64 found = rowan_bytes_scan (&self->windows[side][start], least_stones, spread);
         found != 0;)
      windows[n_windows++] = start + rowan_pop_bit (&found);

  return n_windows;
}

/* The discs that filling @window takes, with those that must go under them. */
static int
count_drops (const RowanWindowCounts *self, int window)
{
  gboolean is_upright = self->points[window + 1] - self->points[window] == ROWAN_MAX_SIZE;
  RowanCell lowest = rowan_point_to_cell (rowan_window_counts_get_first_gap (self, window));
  int n_drops = 0;

  /* Discs dropped under an upright window would join its line, so a lower window is the one. */
  if (is_upright && lowest.row > self->heights[lowest.column])
    return G_MAXINT;

  for (guint64 gaps = rowan_window_counts_get_gaps (self, window); gaps != 0;)
    {
      RowanCell cell = rowan_point_to_cell (self->points[window + rowan_pop_bit (&gaps)]);

      n_drops += is_upright ? 1 : cell.row + 1 - self->heights[cell.column];
    }

  return n_drops;
}

int
rowan_window_counts_find_win (const RowanWindowCounts *self,
                              RowanSide side,
                              int stones,
                              int *window)
{
  gboolean gravity = self->position.rules.gravity;
  guint16 windows[ROWAN_MAX_SLOTS];
  int fewest = rowan_window_counts_get_fewest_missing (self, side);
  int best = stones + 1;
  int n_windows;

  if (fewest > stones)
    return 0;
  if (!gravity && window == NULL)
    return fewest;

  n_windows = rowan_window_counts_collect (self, side, fewest, gravity ? stones : fewest, windows);
  for (int i = 0; i < n_windows && best > fewest; i++)
    {
      int cost = gravity ? count_drops (self, windows[i]) : fewest;

      if (cost < best && window != NULL)
        *window = windows[i];
      best = MIN (best, cost);
    }

  return best <= stones ? best : 0;
}

int
rowan_window_counts_aim_at (const RowanWindowCounts *self, int window)
{
  int point = rowan_window_counts_get_first_gap (self, window);
  int column = rowan_point_to_cell (point).column;

  return self->position.rules.gravity ? rowan_point_at (column, self->heights[column]) : point;
}

RowanCensus
rowan_window_counts_survey (const RowanWindowCounts *self, RowanSide side, int point)
{
  const guint8 *windows = self->windows[side];
  const guint16 *slots = self->slots[point];
  RowanCensus census = { 0 };

  for (int i = 0; i < self->position.rules.win_length; i++)
#pragma GCC unroll 4
    for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
      census += self->census_share[windows[slots[direction] - i]];

  return census;
}

int
rowan_window_counts_weigh (const RowanWindowCounts *self,
                           RowanSide side,
                           int point,
                           const RowanByMissing weights)
{
  RowanCensus census = rowan_window_counts_survey (self, side, point);
  int sum = 0;

#pragma GCC unroll 8
  for (int missing = 1; missing < ROWAN_CENSUS_SIZE; missing++)
    sum += census[missing] * weights[missing];

  return sum;
}

/* Every foul needs three black stones near @point on one line, or two on each of two. */
static gboolean
may_be_foul (const RowanWindowCounts *self, int point)
{
  int length = self->position.rules.win_length;
  int n_pairs = 0;

  for (int direction = 0; direction < ROWAN_N_DIRECTIONS; direction++)
    {
      int slot = self->slots[point][direction];
      int most = 0;

      for (int i = 0; i < length; i++)
        most = MAX (most, self->windows[ROWAN_SIDE_FIRST][slot - i] % ROWAN_BLOCKED);
      n_pairs += MAX (most - 1, 0);
    }

  return n_pairs >= 2;
}

gboolean
rowan_window_counts_is_forbidden (const RowanWindowCounts *self, int point)
{
  return self->position.rules.overline == ROWAN_OVERLINE_RENJU &&
         self->now.side == ROWAN_SIDE_FIRST && point != ROWAN_PASS_POINT &&
         may_be_foul (self, point) &&
         rowan_renju_judge (&self->position, rowan_point_to_cell (point)) != ROWAN_FOUL_NONE;
}
