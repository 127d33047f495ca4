/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/rowan-puzzle-tools.h"

#include "core/rules/rowan-symmetry.h"
#include "model/study/rowan-grading.h"
#include "tools/puzzles/rowan-checker.h"
#include "tools/puzzles/rowan-theme-finder.h"

/* Each stone by its distance from the first, or under gravity from the corner. */
static char *
describe (const RowanPosition *position, RowanSymmetry symmetry)
{
  const RowanRules *rules = &position->rules;
  RowanCell origin = rules->gravity ? rowan_cell (0, 0) : ROWAN_NO_CELL;
  GString *text = g_string_new (rowan_game_get_id (rules->game));

  for (int row = 0; row < rules->rows; row++)
    for (int column = 0; column < rules->columns; column++)
      {
        RowanSide side = rowan_position_get (
            position, rowan_symmetry_apply (symmetry, rules, rowan_cell (column, row)));

        if (side == ROWAN_SIDE_NONE)
          continue;
        if (rowan_cell_is_none (origin))
          origin = rowan_cell (column, row);
        g_string_append_printf (text, " %d,%d,%d", column - origin.column, row - origin.row,
                                side == position->side_to_move);
      }

  return g_string_free (text, FALSE);
}

char *
rowan_position_dup_shape (const RowanPosition *position)
{
  guint n_symmetries = rowan_rules_count_symmetries (&position->rules);
  char *least = describe (position, 0);

  for (RowanSymmetry symmetry = 1; symmetry < n_symmetries; symmetry++)
    {
      g_autofree char *text = describe (position, symmetry);

      if (strcmp (text, least) < 0)
        {
          g_free (least);
          least = g_steal_pointer (&text);
        }
    }

  return least;
}

static gboolean
has_turn (const GArray *turns, const RowanPosition *position, const RowanTurn *turn)
{
  for (guint i = 0; i < turns->len; i++)
    if (rowan_grading_is_same_turn (position, &g_array_index (turns, RowanTurn, i), turn))
      return TRUE;

  return FALSE;
}

static const char *
find_fault_in_answers (const RowanPuzzle *puzzle,
                       const RowanPosition *position,
                       const GArray *right)
{
  g_autoptr (GArray) answers = rowan_puzzle_list_answers (puzzle);

  if (puzzle->answers == NULL)
    return right->len > 0 ? NULL : "it has no answer";
  if (answers == NULL)
    return "an answer cannot be read";

  for (guint i = 0; i < answers->len; i++)
    {
      RowanPosition next = *position;

      if (!rowan_position_play_turn (&next, &g_array_index (answers, RowanTurn, i), NULL))
        return "an answer is illegal";
    }

  for (guint i = 0; i < right->len; i++)
    if (!has_turn (answers, position, &g_array_index (right, RowanTurn, i)))
      return "an answer is missing";

  return right->len == answers->len ? NULL : "an answer is wrong";
}

const char *
rowan_puzzle_find_fault (const RowanPuzzle *puzzle)
{
  gboolean is_win = puzzle->goal == ROWAN_GOAL_WIN;
  g_autoptr (GArray) faster = NULL;
  g_autoptr (GArray) right = NULL;
  RowanPosition position;
  const char *fault;

  if (!rowan_puzzle_get_position (puzzle, &position))
    return "its moves are illegal, or end the game";

  /* Nor does a defence make sense for a side that can simply win. */
  if (!is_win || puzzle->turns > 1)
    faster = rowan_checker_list_wins (&position, is_win ? puzzle->turns - 1 : 1);
  if (faster != NULL && faster->len > 0)
    return "there is a faster win";

  right = rowan_checker_list_turns (
      &position, is_win ? position.side_to_move : rowan_side_other (position.side_to_move),
      puzzle->turns);
  fault = find_fault_in_answers (puzzle, &position, right);
  if (fault == NULL && puzzle->id != NULL && rowan_puzzle_find_theme (puzzle) != puzzle->theme)
    return "it has another theme";
  return fault;
}
