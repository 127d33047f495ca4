/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/gomoku/rowan-five-tactics.h"

#define MOST_FOURS 14
#define MOST_SEQUELS (ROWAN_N_DIRECTIONS * ROWAN_FIVE)

static int
judge_against_four (RowanFiveBoard *board, int *block)
{
  RowanSide opponent = rowan_side_other (board->trail.side);
  int cells[ROWAN_MAX_CELLS];

  if (rowan_five_board_list (board, opponent, ROWAN_MAKES_FIVE, cells) > 1 ||
      !rowan_five_board_allows (board, cells[0]))
    return -rowan_five_win_after (board, 1);

  *block = cells[0];
  return 0;
}

static gboolean
can_make_open_four (RowanFiveBoard *board)
{
  int cells[ROWAN_MAX_CELLS];

  if (!rowan_five_board_offers (board, board->trail.side, ROWAN_MAKES_OPEN_FOUR))
    return FALSE;
  if (!board->is_renju)
    return TRUE;

  for (int i = rowan_five_board_list (board, board->trail.side, ROWAN_MAKES_OPEN_FOUR, cells);
       i-- > 0;)
    if (rowan_five_board_allows (board, cells[i]))
      return TRUE;

  return FALSE;
}

int
rowan_five_judge (RowanFiveBoard *board, int *block)
{
  RowanSide opponent = rowan_side_other (board->trail.side);
  guint64 double_threes =
      rowan_five_board_now (board)->census[board->trail.side] & ((1 << ROWAN_FIVE_CENSUS_BITS) - 1);

  *block = ROWAN_NO_INDEX;
  if (rowan_five_board_offers (board, board->trail.side, ROWAN_MAKES_FIVE))
    return rowan_five_win_after (board, 0);
  if (rowan_five_board_offers (board, opponent, ROWAN_MAKES_FIVE))
    return judge_against_four (board, block);
  if (can_make_open_four (board))
    return rowan_five_win_after (board, 2);
  if (double_threes != 0 && !rowan_five_board_offers (board, opponent, ROWAN_MAKES_FOUR))
    return rowan_five_win_after (board, 4);
  return 0;
}

/* A four that makes nothing else leads nowhere, unless Black may be forbidden to block it. */
static RowanMakes
get_least_useful_four (const RowanFiveBoard *board)
{
  return board->is_renju && board->trail.side == ROWAN_SIDE_SECOND ? ROWAN_MAKES_FOUR
                                                                   : ROWAN_MAKES_FOUR_AND_MORE;
}

/* Lists the fours that the stone on @cell, the last but one, has made possible. */
static int
list_new_fours (const RowanFiveBoard *board, int *cells)
{
  const RowanFiveFrame *frame = rowan_five_board_now (board) - 1;
  RowanMakes least = get_least_useful_four (board);
  int n_found = 0;

  for (int i = frame[-1].changes_end; i < frame->changes_end; i++)
    {
      cells[n_found] = board->changes[i].cell;
      n_found += board->threats[board->trail.side][cells[n_found]] >= least;
    }

  return n_found;
}

static int try_four (RowanFiveBoard *board, RowanWorker *worker, int cell, int fours_left);

static int
try_fours (RowanFiveBoard *board, RowanWorker *worker, const int *cells, int n, int fours_left)
{
  int value = 0;

  for (int i = 0; i < n && value == 0; i++)
    if (rowan_five_board_allows (board, cells[i]))
      value = try_four (board, worker, cells[i], fours_left);

  return value;
}

/* After a four and its block. */
static int
follow_up (RowanFiveBoard *board, RowanWorker *worker, int fours_left)
{
  int cells[ROWAN_CHANGES_PER_STONE];
  int block;
  int value = rowan_five_judge (board, &block);

  if (value != 0)
    return MAX (value, 0);
  if (block == ROWAN_NO_INDEX)
    return try_fours (board, worker, cells, list_new_fours (board, cells), fours_left);

  /* The block has made a four, so the run goes on only if stopping that makes another. */
  return board->threats[board->trail.side][block] >= ROWAN_MAKES_FOUR
             ? try_four (board, worker, block, fours_left)
             : 0;
}

static int
try_four (RowanFiveBoard *board, RowanWorker *worker, int cell, int fours_left)
{
  int sequels[MOST_SEQUELS];
  int value;

  if (fours_left == 0 || !rowan_worker_enter_node (worker))
    return 0;

  value = rowan_five_win_after (board, 2);
  if (rowan_five_board_list_sequels (board, board->trail.side, cell, sequels) > 1)
    return value;

  rowan_five_board_play (board, cell);
  if (rowan_five_board_allows (board, sequels[0]))
    {
      rowan_five_board_play (board, sequels[0]);
      value = follow_up (board, worker, fours_left - 1);
      rowan_five_board_undo (board);
    }
  rowan_five_board_undo (board);

  return value;
}

int
rowan_five_find_fours (RowanFiveBoard *board, RowanWorker *worker)
{
  RowanMakes least = get_least_useful_four (board);
  int cells[ROWAN_MAX_CELLS];

  if (!rowan_five_board_offers (board, board->trail.side, least))
    return 0;

  return try_fours (board, worker, cells,
                    rowan_five_board_list (board, board->trail.side, least, cells),
                    MIN (MOST_FOURS, (ROWAN_MAX_TRAIL - board->trail.length) / 2));
}

/* An open four is stopped on its own cell, or on one of its two ways to five. */
static int
list_stops (const RowanFiveBoard *board, int open_four, int stops[MOST_SEQUELS + 1])
{
  int n_sequels = rowan_five_board_list_sequels (board, rowan_side_other (board->trail.side),
                                                 open_four, &stops[1]);

  stops[0] = open_four;
  return n_sequels == 2 ? 3 : 1;
}

static int
keep_common (int *cells, int n_cells, const int *others, int n_others)
{
  int n_kept = 0;

  for (int i = 0; i < n_cells; i++)
    for (int j = 0; j < n_others; j++)
      if (cells[i] == others[j])
        cells[n_kept++] = cells[i];

  return n_kept;
}

int
rowan_five_list_defences (const RowanFiveBoard *board, int *cells)
{
  RowanSide opponent = rowan_side_other (board->trail.side);
  int common[MOST_SEQUELS + 1];
  int n_common = -1;
  int n_found = 0;

  if (!rowan_five_board_offers (board, opponent, ROWAN_MAKES_OPEN_FOUR))
    return -1;

  for (int i = rowan_five_board_list (board, opponent, ROWAN_MAKES_OPEN_FOUR, cells); i-- > 0;)
    {
      int stops[MOST_SEQUELS + 1];

      /* A stone far away might make a suspect cell forbidden. */
      if (rowan_five_board_get_legality (board, opponent, cells[i]) != ROWAN_ALLOWED)
        continue;

      if (n_common < 0)
        n_common = list_stops (board, cells[i], common);
      else
        n_common = keep_common (common, n_common, stops, list_stops (board, cells[i], stops));
    }

  if (n_common < 0)
    return -1;

  if (rowan_five_board_offers (board, board->trail.side, ROWAN_MAKES_FOUR))
    n_found = rowan_five_board_list (board, board->trail.side, ROWAN_MAKES_FOUR, cells);
  for (int i = 0; i < n_common; i++)
    if (board->threats[board->trail.side][common[i]] < ROWAN_MAKES_FOUR)
      cells[n_found++] = common[i];

  return n_found;
}
