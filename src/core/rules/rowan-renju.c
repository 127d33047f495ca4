/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-renju.h"

#define BLACK ROWAN_SIDE_FIRST
#define FIVE 5

/* Each function below takes a board on which @cell already holds the black stone in question.
 * They try further stones on it and leave it as they found it. */

static int
measure (const RowanPosition *board, RowanCell cell, RowanCell direction, RowanSegment *segment)
{
  return rowan_position_measure_line (board, cell, BLACK, direction, segment);
}

static gboolean
makes_five (const RowanPosition *board, RowanCell cell)
{
  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    if (measure (board, cell, rowan_directions[i], NULL) == FIVE)
      return TRUE;

  return FALSE;
}

/* The empty cells at the two ends of the line through @cell: only a stone on one of them can
 * lengthen it. Returns how many there are. */
static int
find_open_ends (const RowanPosition *board, RowanCell cell, RowanCell direction, RowanCell ends[2])
{
  RowanSegment line;
  int n_ends = 0;

  measure (board, cell, direction, &line);
  ends[n_ends] = rowan_cell_step (line.from, direction, -1);
  n_ends += rowan_position_holds (board, ends[n_ends], ROWAN_SIDE_NONE);
  ends[n_ends] = rowan_cell_step (line.to, direction, 1);
  n_ends += rowan_position_holds (board, ends[n_ends], ROWAN_SIDE_NONE);

  return n_ends;
}

static int
count_ways_to_five (const RowanPosition *board, RowanCell cell, RowanCell direction)
{
  RowanCell ends[2];
  int n_ends = find_open_ends (board, cell, direction, ends);
  int n_ways = 0;

  for (int i = 0; i < n_ends; i++)
    n_ways += measure (board, ends[i], direction, NULL) == FIVE;

  return n_ways;
}

static gboolean
is_straight_four (const RowanPosition *board, RowanCell cell, RowanCell direction)
{
  return measure (board, cell, direction, NULL) == FIVE - 1 &&
         count_ways_to_five (board, cell, direction) == 2;
}

/* One line can hold two fours, as in X.XXX.X, but a straight four is one. */
static int
count_fours (const RowanPosition *board, RowanCell cell, RowanCell direction)
{
  return is_straight_four (board, cell, direction) ? 1
                                                   : count_ways_to_five (board, cell, direction);
}

static RowanFoul judge (RowanPosition *board, RowanCell cell);

/* Whether one more stone makes a straight four here. With @strictly, that stone must itself be
 * allowed and must not make five, which is what the rules mean by a three. */
static gboolean
is_three (RowanPosition *board, RowanCell cell, RowanCell direction, gboolean strictly)
{
  RowanCell ends[2];
  int n_ends = find_open_ends (board, cell, direction, ends);
  gboolean found = FALSE;

  for (int i = 0; i < n_ends && !found; i++)
    {
      rowan_position_put (board, ends[i], BLACK);
      found = is_straight_four (board, cell, direction) &&
              (!strictly ||
               (!makes_five (board, ends[i]) && judge (board, ends[i]) == ROWAN_FOUL_NONE));
      rowan_position_put (board, ends[i], ROWAN_SIDE_NONE);
    }

  return found;
}

static gboolean
has_two_threes (RowanPosition *board, RowanCell cell, gboolean strictly)
{
  int n_threes = 0;

  for (int i = 0; i < ROWAN_N_DIRECTIONS && n_threes < 2; i++)
    n_threes += is_three (board, cell, rowan_directions[i], strictly);

  return n_threes == 2;
}

static RowanFoul
judge (RowanPosition *board, RowanCell cell)
{
  int n_fours = 0;

  /* Test for five first: it wins even if it also makes an overline or a fork. */
  if (makes_five (board, cell))
    return ROWAN_FOUL_NONE;

  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    {
      if (measure (board, cell, rowan_directions[i], NULL) > FIVE)
        return ROWAN_FOUL_OVERLINE;
      n_fours += count_fours (board, cell, rowan_directions[i]);
    }

  if (n_fours >= 2)
    return ROWAN_FOUL_DOUBLE_FOUR;

  /* The loose test spares nearly every cell the recursion. */
  if (has_two_threes (board, cell, FALSE) && has_two_threes (board, cell, TRUE))
    return ROWAN_FOUL_DOUBLE_THREE;

  return ROWAN_FOUL_NONE;
}

/* Every foul needs two more black stones near @cell on each of two lines, or four on one. */
static gboolean
is_crowded (const RowanPosition *board, RowanCell cell)
{
  int n_lines = 0;

  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    {
      int n_near = 0;

      for (int steps = 1 - FIVE; steps < FIVE; steps++)
        n_near +=
            rowan_position_holds (board, rowan_cell_step (cell, rowan_directions[i], steps), BLACK);
      n_lines += n_near / 2;
    }

  return n_lines >= 2;
}

RowanFoul
rowan_renju_judge (const RowanPosition *position, RowanCell cell)
{
  RowanPosition board;

  if (!is_crowded (position, cell))
    return ROWAN_FOUL_NONE;

  board = *position;
  rowan_position_put (&board, cell, BLACK);
  return judge (&board, cell);
}
