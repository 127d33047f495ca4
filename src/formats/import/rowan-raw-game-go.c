/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Just enough of Go to tell its records from ours, which are often marked as Go too. */

#include "formats/import/rowan-raw-game.h"

#define GO_SIZE 19

static const RowanCell neighbours[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

/* Takes the group on @start off the board if it has no liberty. */
static void
capture (RowanPosition *board, RowanCell start)
{
  RowanSide side = rowan_position_get (board, start);
  RowanPosition rest = *board;
  RowanCell group[ROWAN_MAX_CELLS] = { start };
  int n_stones = 1;

  rowan_position_put (&rest, start, ROWAN_SIDE_NONE);
  for (int i = 0; i < n_stones; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (neighbours); j++)
      {
        RowanCell cell = rowan_cell_step (group[i], neighbours[j], 1);

        if (rowan_position_holds (board, cell, ROWAN_SIDE_NONE))
          return;
        if (rowan_position_holds (&rest, cell, side))
          {
            rowan_position_put (&rest, cell, ROWAN_SIDE_NONE);
            group[n_stones++] = cell;
          }
      }

  *board = rest;
}

static void
play_go (RowanPosition *board, const RowanItem *stone)
{
  rowan_position_put (board, stone->cell, stone->side);
  for (gsize i = 0; i < G_N_ELEMENTS (neighbours); i++)
    {
      RowanCell cell = rowan_cell_step (stone->cell, neighbours[i], 1);

      if (rowan_position_holds (board, cell, rowan_side_other (stone->side)))
        capture (board, cell);
    }
}

gboolean
rowan_raw_game_shows_capture (const RowanRawGame *self)
{
  RowanRules rules = rowan_rules_for_game (ROWAN_GAME_GOMOKU);
  RowanPosition played;
  RowanPosition board;

  rules.columns = self->columns > 0 ? MIN (self->columns, ROWAN_MAX_SIZE) : GO_SIZE;
  rules.rows = self->rows > 0 ? MIN (self->rows, ROWAN_MAX_SIZE) : GO_SIZE;
  rowan_position_init (&played, &rules);
  board = played;

  for (int i = rowan_raw_game_find_main_move (self, 0); i >= 0;
       i = rowan_raw_game_find_main_move (self, i + 1))
    {
      const RowanItem *item = rowan_raw_game_get_item (self, i);

      if (item->kind != ROWAN_ITEM_STONE || !rowan_rules_contain (&rules, item->cell))
        continue;
      if (rowan_position_get (&played, item->cell) != ROWAN_SIDE_NONE)
        return rowan_position_get (&board, item->cell) == ROWAN_SIDE_NONE;

      rowan_position_put (&played, item->cell, item->side);
      play_go (&board, item);
    }

  return FALSE;
}
