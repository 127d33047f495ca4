/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/rowan-test-oracle.h"

RowanPosition
oracle_turn_of (const RowanPosition *position, RowanSide side)
{
  RowanPosition next = *position;

  next.side_to_move = side;
  next.stones_left = position->rules.turn_stones;
  return next;
}

/* Whether enough stones of the side to move lie in line with @cell for it to be part of a win. */
static gboolean
is_promising (const RowanPosition *position, RowanCell cell)
{
  int reach = position->rules.win_length - 1;

  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    {
      int n_stones = position->stones_left;

      for (int step = -reach; step <= reach; step++)
        n_stones += rowan_position_holds (
            position, rowan_cell_step (cell, rowan_directions[i], step), position->side_to_move);
      if (n_stones > reach)
        return TRUE;
    }

  return position->rules.gravity;
}

static gboolean
win_with (const RowanPosition *position, RowanSide side, RowanTurn *turn)
{
  if (position->side_to_move != side || position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return position->outcome == rowan_outcome_won_by (side);

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if (position->grid[row][column] == ROWAN_SIDE_NONE &&
          is_promising (position, rowan_cell (column, row)))
        {
          RowanPosition next = *position;

          turn->moves[turn->n_moves++] = rowan_stone_at (rowan_cell (column, row));
          if (rowan_position_play (&next, turn->moves[turn->n_moves - 1], NULL) &&
              win_with (&next, side, turn))
            return TRUE;
          turn->n_moves--;
        }

  return FALSE;
}

gboolean
oracle_can_win (const RowanPosition *position, RowanTurn *win)
{
  RowanTurn turn = { 0 };
  gboolean can_win = position->outcome == ROWAN_OUTCOME_UNFINISHED &&
                     win_with (position, position->side_to_move, &turn);

  if (win != NULL)
    *win = turn;
  return can_win;
}

gboolean
oracle_can_block (const RowanPosition *position)
{
  RowanPosition foes = oracle_turn_of (position, rowan_side_other (position->side_to_move));
  RowanCell cells[ROWAN_MAX_CELLS];
  RowanTurn win;
  int n_cells;

  if (position->rules.gravity)
    n_cells = rowan_position_list_playable (position, cells);
  else if (!oracle_can_win (&foes, &win))
    return TRUE;
  else
    for (n_cells = 0; n_cells < win.n_moves; n_cells++)
      cells[n_cells] = win.moves[n_cells].cell;

  for (int i = 0; i < n_cells; i++)
    {
      RowanPosition next = *position;

      if (rowan_position_play (&next, rowan_stone_at (cells[i]), NULL) &&
          (next.side_to_move == position->side_to_move ? oracle_can_block (&next)
                                                       : !oracle_can_win (&next, NULL)))
        return TRUE;
    }

  return FALSE;
}

gboolean
oracle_is_trapped (const RowanPosition *position)
{
  return position->outcome == ROWAN_OUTCOME_UNFINISHED && !oracle_can_block (position) &&
         !oracle_can_win (position, NULL);
}

gboolean
oracle_can_trap (const RowanPosition *position)
{
  RowanCell cells[ROWAN_MAX_CELLS];
  int n_cells = rowan_position_list_playable (position, cells);
  RowanPosition eager = *position;

  eager.stones_left = 2;
  for (int i = 0; i < n_cells; i++)
    if (is_promising (&eager, cells[i]))
      {
        RowanPosition next = *position;

        rowan_position_apply (&next, rowan_stone_at (cells[i]));
        if (oracle_is_trapped (&next))
          return TRUE;
      }

  return FALSE;
}

/* Of a few cells, the one that makes the longest row. */
static RowanMove
choose_carelessly (const RowanPosition *position, GRand *rand)
{
  RowanPosition foes = oracle_turn_of (position, rowan_side_other (position->side_to_move));
  RowanMove best = ROWAN_PASS;
  int longest = 0;
  RowanTurn turn;

  if (g_rand_boolean (rand) &&
      (oracle_can_win (position, &turn) || oracle_can_win (&foes, &turn)) &&
      rowan_position_check (position, turn.moves[0], NULL))
    return turn.moves[0];

  for (int n_looks = position->rules.gravity ? 1 : rowan_rules_count_cells (&position->rules) / 6;
       n_looks > 0 || longest == 0; n_looks--)
    {
      RowanMove move = rowan_position_aim (
          position, rowan_cell (g_rand_int_range (rand, 0, position->rules.columns),
                                g_rand_int_range (rand, 0, position->rules.rows)));
      int length = 0;

      if (n_looks < -ROWAN_MAX_CELLS)
        return rowan_test_random_move (rand, position);
      if (!rowan_position_check (position, move, NULL))
        continue;

      for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
        length += rowan_position_measure_line (position, move.cell, position->side_to_move,
                                               rowan_directions[i], NULL);
      if (length > longest)
        {
          longest = length;
          best = move;
        }
    }

  return best;
}

RowanRecord *
oracle_play_careless_game (RowanRules rules, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  RowanRecord *record = rowan_record_new (&rules);
  RowanPosition position = *rowan_record_get_start (record);

  for (RowanNodeId id = ROWAN_ROOT; position.outcome == ROWAN_OUTCOME_UNFINISHED;)
    id = rowan_record_add (record, id, &position, choose_carelessly (&position, rand), NULL);
  return record;
}
