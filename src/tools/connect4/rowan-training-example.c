/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/connect4/rowan-training-example.h"

#include "engine/exact/connect4/kernel/rowan-network-features.h"

#define N_COLUMNS ROWAN_STANDARD_COLUMNS

static void
add_cell_rows (RowanTrainingExample *self, int first_row, Bits cells)
{
  for (; cells != 0; cells &= cells - 1)
    self->position_rows[self->n_position_rows++] = first_row + find_lowest_bit (cells);
}

static void
list_position_rows (RowanTrainingExample *self, const MoveOrigin *origin, int target)
{
  int own = rowan_network_get_side (origin->n_empty);
  int other = rowan_network_get_side (origin->n_empty + 1);

  self->output_row = own + ROWAN_ROW_OUTPUT;
  self->position_rows[0] = own + rowan_network_get_target_row (target);
  self->position_rows[1] = own + rowan_network_get_turns_left_row (origin->n_empty, target);
  self->n_position_rows = 2;
  add_cell_rows (self, own + ROWAN_ROW_STONE, origin->mover);
  add_cell_rows (self, other + ROWAN_ROW_STONE, origin->mover ^ origin->occupied);
  add_cell_rows (self, own + ROWAN_ROW_THREAT, origin->own_threats);
  add_cell_rows (self, other + ROWAN_ROW_THREAT, origin->their_threats);
}

static void
list_all_move_rows (const MoveOrigin *origin,
                    const PerColumn *moves,
                    PerColumn rows[ROWAN_NETWORK_MOVE_ROWS])
{
  Masks masks = get_masks (NULL);

  for (int i = 0; i * N_LANES < N_COLUMNS; i++)
    {
      Lanes occupied = moves->lanes[i] | origin->occupied;
      Lanes threats = find_threats (masks, moves->lanes[i] | origin->mover, occupied);
      Lanes lanes[ROWAN_NETWORK_MOVE_ROWS];

      list_move_rows (origin, moves->lanes[i], threats, find_safe_moves (masks, occupied, threats),
                      lanes);
      for (int feature = 0; feature < ROWAN_NETWORK_MOVE_ROWS; feature++)
        rows[feature].lanes[i] = lanes[feature];
    }
}

static guint32
find_least_nodes (const RowanMoveSample *sample)
{
  guint32 least = G_MAXUINT32;

  for (int column = 0; column < N_COLUMNS; column++)
    if (sample->nodes[column] != 0)
      least = MIN (least, sample->nodes[column]);
  return least;
}

void
rowan_training_example_init (RowanTrainingExample *self,
                             const RowanLineShape *shape,
                             const RowanMoveSample *sample,
                             gboolean mirror)
{
  RowanBitboard board = { mirror ? rowan_shape_mirror (shape, sample->mover) : sample->mover,
                          mirror ? rowan_shape_mirror (shape, sample->occupied) : sample->occupied,
                          ROWAN_STANDARD_CELLS - count_bits (sample->occupied) };
  MoveOrigin origin = { board.mover, board.occupied,
                        rowan_bitboard_find_threats (&board, shape, board.mover),
                        rowan_bitboard_find_threats (&board, shape, board.mover ^ board.occupied),
                        board.n_empty };
  RowanBits safe = rowan_bitboard_find_safe_moves (&board, shape);
  PerColumn moves = { 0 };
  PerColumn rows[ROWAN_NETWORK_MOVE_ROWS];

  for (int column = 0; column < N_COLUMNS; column++)
    moves.of[column] = safe & rowan_shape_get_column (shape, column);
  list_position_rows (self, &origin, sample->target);
  list_all_move_rows (&origin, &moves, rows);

  self->least_nodes = find_least_nodes (sample);
  self->n_moves = 0;
  for (int column = 0; column < N_COLUMNS; column++)
    {
      guint32 nodes = sample->nodes[mirror ? N_COLUMNS - 1 - column : column];

      if (moves.of[column] == 0)
        continue;
      for (int feature = 0; feature < ROWAN_NETWORK_MOVE_ROWS; feature++)
        self->move_rows[self->n_moves][feature] =
            rowan_network_get_side (board.n_empty) + (int) rows[feature].of[column];
      self->merits[self->n_moves++] = nodes != 0 ? (float) self->least_nodes / (float) nodes : 0;
    }
}
