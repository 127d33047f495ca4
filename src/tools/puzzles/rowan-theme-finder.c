/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/rowan-theme-finder.h"

#include "core/rules/rowan-threat.h"
#include "tools/puzzles/rowan-checker.h"

#define FOUR 4

static guint
count_winning_cells (const RowanPosition *position, RowanSide side)
{
  g_autoptr (GArray) threats = rowan_position_list_threats (position);
  guint count = 0;

  for (guint i = 0; i < threats->len; i++)
    count += g_array_index (threats, RowanThreat, i).side == side &&
             g_array_index (threats, RowanThreat, i).kind == ROWAN_THREAT_WIN;
  return count;
}

/* Whether the side to move has to spend its whole turn on blocking. */
static gboolean
is_forced (const RowanPosition *position)
{
  RowanSide attacker = rowan_side_other (position->side_to_move);
  g_autoptr (GArray) threats = rowan_position_list_threats (position);

  for (guint i = 0; i < threats->len && position->stones_left > 1; i++)
    {
      RowanPosition next = *position;

      rowan_position_apply (&next, rowan_stone_at (g_array_index (threats, RowanThreat, i).cell));
      if (count_winning_cells (&next, attacker) == 0)
        return FALSE;
    }

  return count_winning_cells (position, attacker) > 0;
}

/* The directions in which one more stone makes an open four with the one on @cell. */
static int
count_threes (const RowanPosition *position, RowanCell cell)
{
  RowanSide side = rowan_position_get (position, cell);
  int count = 0;

  for (const RowanCell *way = rowan_directions; way < rowan_directions + ROWAN_N_DIRECTIONS; way++)
    for (int steps = 1 - FOUR; steps < FOUR; steps++)
      {
        RowanPosition next = *position;
        RowanSegment line;

        if (!rowan_position_holds (position, rowan_cell_step (cell, *way, steps), ROWAN_SIDE_NONE))
          continue;

        rowan_position_put (&next, rowan_cell_step (cell, *way, steps), side);
        if (rowan_position_measure_line (&next, cell, side, *way, &line) == FOUR &&
            rowan_position_holds (&next, rowan_cell_step (line.from, *way, -1), ROWAN_SIDE_NONE) &&
            rowan_position_holds (&next, rowan_cell_step (line.to, *way, 1), ROWAN_SIDE_NONE))
          {
            count++;
            break;
          }
      }

  return count;
}

/* Plays the first of @wins that forces the reply, or else the first. */
static gboolean
play_attack (RowanPosition *position, const GArray *wins)
{
  for (guint i = 0; i < wins->len; i++)
    {
      RowanPosition next =
          rowan_position_after_turn (position, &g_array_index (wins, RowanTurn, i));

      if (is_forced (&next))
        {
          *position = next;
          return TRUE;
        }
    }

  *position = rowan_position_after_turn (position, &g_array_index (wins, RowanTurn, 0));
  return FALSE;
}

/* Goes on from the first turn to the attacker's last but one. Returns whether each of its turns
 * forced the reply; without gravity, it stops at one that does not. */
static gboolean
follow_line (RowanPosition *position, int turns, gboolean is_forcing)
{
  RowanSide attacker = rowan_side_other (position->side_to_move);

  while (--turns > 1 && (is_forcing || position->rules.gravity))
    {
      g_autoptr (GArray) defences = rowan_checker_list_turns (position, attacker, turns - 1);
      g_autoptr (GArray) wins = NULL;

      *position = rowan_position_after_turn (position, &g_array_index (defences, RowanTurn, 0));
      wins = rowan_checker_list_wins (position, turns);
      is_forcing &= play_attack (position, wins);
    }

  return is_forcing;
}

static RowanPuzzleTheme
find_theme_of_win (RowanPosition *position, const GArray *answers, int turns)
{
  RowanSide attacker = position->side_to_move;
  gboolean opens_forcing = play_attack (position, answers);
  gboolean has_threes = position->rules.win_length == FOUR + 1 && turns == 3;
  int n_threes = has_threes ? count_threes (position, position->last_stone) : 0;
  gboolean is_forcing = follow_line (position, turns, opens_forcing);
  guint n_wins = count_winning_cells (position, attacker);

  if (position->rules.gravity && n_wins == 0)
    return ROWAN_PUZZLE_THEME_WAITING;

  /* One winning cell is enough only if its block opens another, or is forbidden. */
  if (is_forcing && n_wins == 1 && position->rules.turn_stones == 1)
    {
      if (!position->rules.gravity)
        return ROWAN_PUZZLE_THEME_TRAP;
      if (turns <= 3)
        return ROWAN_PUZZLE_THEME_STACK;
    }

  if (turns == 2)
    return ROWAN_PUZZLE_THEME_FORK;
  if (is_forcing)
    return n_threes > 0 ? ROWAN_PUZZLE_THEME_FOUR_THREE : ROWAN_PUZZLE_THEME_FORCING;
  return n_threes > 1 ? ROWAN_PUZZLE_THEME_DOUBLE_THREE : ROWAN_PUZZLE_THEME_PLAN;
}

RowanPuzzleTheme
rowan_puzzle_find_theme (const RowanPuzzle *puzzle)
{
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (puzzle);
  RowanPosition position;

  if (puzzle->goal == ROWAN_GOAL_DEFEND)
    return puzzle->turns > 1 ? ROWAN_PUZZLE_THEME_DEFEND : ROWAN_PUZZLE_THEME_BLOCK;
  if (puzzle->turns == 1)
    return ROWAN_PUZZLE_THEME_FINISH;

  rowan_puzzle_get_position (puzzle, &position);
  return find_theme_of_win (&position, answers, puzzle->turns);
}
