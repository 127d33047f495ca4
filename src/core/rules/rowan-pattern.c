/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-pattern.h"

#include "core/rules/rowan-line.h"
#include "core/rules/rowan-tactics.h"

/* A pattern in the making. */
typedef struct
{
  const RowanPosition *before;
  RowanPosition after;
  RowanPattern pattern;
  gboolean is_part[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE];
} Finder;

const char *
rowan_pattern_kind_get_id (RowanPatternKind kind)
{
  static const char *const ids[] = {
    NULL,           "line", "open-ends",  "two-threats", "stacked-threats", "forbidden-block",
    "many-threats", "trap", "four-three", "threat",      "two-threes",      "open-three",
  };

  return ids[kind];
}

static void
include_run (Finder *self, RowanCell first, RowanCell direction, int length)
{
  for (int i = 0; i < length; i++)
    {
      RowanCell cell = rowan_cell_step (first, direction, i);

      self->is_part[cell.row][cell.column] = TRUE;
    }
}

static void
include_line (Finder *self, const RowanLine *line)
{
  include_run (self, line->first, line->direction, self->after.rules.win_length);
}

static RowanPatternKind
name_win (Finder *self)
{
  RowanSegment lines[ROWAN_N_DIRECTIONS];
  RowanCell direction;
  int n_stones = 0;
  int n_runs = 0;
  int length;

  rowan_position_get_winning_lines (&self->after, lines);
  direction = rowan_cell (CLAMP (lines->to.column - lines->from.column, -1, 1),
                          CLAMP (lines->to.row - lines->from.row, -1, 1));
  length =
      rowan_position_measure_line (&self->after, lines->from, self->pattern.side, direction, NULL);
  include_run (self, lines->from, direction, length);

  for (int i = 0; i < length; i++)
    if (rowan_position_holds (self->before, rowan_cell_step (lines->from, direction, i),
                              self->pattern.side))
      {
        n_stones++;
        n_runs += !rowan_position_holds (
            self->before, rowan_cell_step (lines->from, direction, i - 1), self->pattern.side);
      }

  self->pattern.n_in_a_row = n_runs == 1 ? n_stones : 0;
  return ROWAN_PATTERN_LINE;
}

/* Whether a stone of @side on the empty @cell makes a winning line along @direction. */
static gboolean
wins_along (const RowanPosition *position, RowanSide side, RowanCell cell, RowanCell direction)
{
  int length;

  if (!rowan_position_holds (position, cell, ROWAN_SIDE_NONE) ||
      !rowan_cell_equal (rowan_position_aim (position, cell).cell, cell))
    return FALSE;

  length = rowan_position_measure_line (position, cell, side, direction, NULL);
  return length == position->rules.win_length ||
         (length > position->rules.win_length &&
          rowan_rules_overline_wins (&position->rules, side));
}

/* Whether the stone on @cell is in a row that is one short of a win, and wins at both ends. */
static gboolean
has_open_ends (const RowanPosition *position,
               RowanCell cell,
               RowanCell direction,
               RowanSegment *row)
{
  RowanSide side = rowan_position_get (position, cell);

  return rowan_position_measure_line (position, cell, side, direction, row) ==
             position->rules.win_length - 1 &&
         wins_along (position, side, rowan_cell_step (row->from, direction, -1), direction) &&
         wins_along (position, side, rowan_cell_step (row->to, direction, 1), direction);
}

/* The open threes that the turn's stone is part of, in @position with its side to move. */
static int
include_open_threes (Finder *self, const RowanPosition *position)
{
  RowanCell stone = self->pattern.turn.moves[0].cell;
  int reach = position->rules.win_length - 2;
  int n_threes = 0;

  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    for (int step = -reach; step <= reach; step++)
      {
        RowanCell cell = rowan_cell_step (stone, rowan_directions[i], step);
        RowanPosition next = *position;
        RowanSegment row;

        if (rowan_position_holds (position, cell, ROWAN_SIDE_NONE) &&
            rowan_position_play (&next, rowan_stone_at (cell), NULL) &&
            has_open_ends (&next, stone, rowan_directions[i], &row))
          {
            gboolean was_part = self->is_part[cell.row][cell.column];

            include_run (self, row.from, rowan_directions[i], reach + 1);
            self->is_part[cell.row][cell.column] = was_part;
            n_threes++;
            break;
          }
      }

  return n_threes;
}

static gboolean
can_block_with (RowanPosition *board, const GArray *threats, int n_stones)
{
  for (guint i = 0; i < threats->len; i++)
    {
      RowanLine line = g_array_index (threats, RowanLine, i);
      gboolean is_blocked = FALSE;

      if (!rowan_line_read (&line, board))
        continue;

      for (int j = 0; j < line.n_empty && n_stones > 0 && !is_blocked; j++)
        {
          rowan_position_put (board, line.empty[j], rowan_side_other (line.side));
          is_blocked = can_block_with (board, threats, n_stones - 1);
          rowan_position_put (board, line.empty[j], ROWAN_SIDE_NONE);
        }
      return is_blocked;
    }

  return TRUE;
}

static GArray *
include_threats (Finder *self)
{
  GArray *threats =
      rowan_lines_list (&self->after, self->pattern.side, self->after.rules.turn_stones);
  RowanCell *targets = self->pattern.targets;

  for (guint i = threats->len; i > 0; i--)
    if (g_array_index (threats, RowanLine, i - 1).cost > self->after.rules.turn_stones)
      g_array_remove_index (threats, i - 1);

  for (guint i = 0; i < threats->len; i++)
    {
      const RowanLine *line = &g_array_index (threats, RowanLine, i);

      include_line (self, line);
      if (self->after.rules.turn_stones == 1 && !rowan_cell_equal (targets[0], line->empty[0]))
        targets[!rowan_cell_is_none (targets[0])] = line->empty[0];
    }

  return threats;
}

static RowanPatternKind
name_stack (Finder *self)
{
  RowanCell above = rowan_cell (self->pattern.targets[0].column, self->pattern.targets[0].row + 1);
  g_autoptr (GArray) lines = rowan_lines_list (&self->after, self->pattern.side, 1);

  self->pattern.targets[1] = above;
  for (guint i = 0; i < lines->len; i++)
    if (rowan_cell_equal (g_array_index (lines, RowanLine, i).empty[0], above))
      include_line (self, &g_array_index (lines, RowanLine, i));
  return ROWAN_PATTERN_STACKED_THREATS;
}

static RowanPatternKind
name_fork (Finder *self, const GArray *threats)
{
  const RowanRules *rules = &self->after.rules;
  RowanPattern *pattern = &self->pattern;
  RowanSegment row;

  /* Counting far beyond what a turn can block would take long, and tell nobody anything. */
  while (!rules->gravity && pattern->n_threats <= 2 * rules->turn_stones &&
         !can_block_with (&self->after, threats, pattern->n_threats))
    pattern->n_threats++;

  if (threats->len == 0 || rules->turn_stones > 1)
    return pattern->n_threats > rules->turn_stones && pattern->n_threats <= 2 * rules->turn_stones
               ? ROWAN_PATTERN_MANY_THREATS
               : ROWAN_PATTERN_TRAP;
  if (rowan_cell_is_none (pattern->targets[1]))
    return rules->gravity ? name_stack (self) : ROWAN_PATTERN_FORBIDDEN_BLOCK;

  for (int i = 0; i < ROWAN_N_DIRECTIONS && !rowan_cell_is_none (self->after.last_stone); i++)
    if (has_open_ends (&self->after, self->after.last_stone, rowan_directions[i], &row))
      {
        pattern->targets[0] = rowan_cell_step (row.from, rowan_directions[i], -1);
        pattern->targets[1] = rowan_cell_step (row.to, rowan_directions[i], 1);
        return ROWAN_PATTERN_OPEN_ENDS;
      }

  return ROWAN_PATTERN_TWO_THREATS;
}

static RowanPatternKind
name_pattern (Finder *self)
{
  gboolean has_threes = rowan_rules_have_threes_and_fours (&self->after.rules) &&
                        self->pattern.turn.n_moves == 1 &&
                        !rowan_cell_is_none (self->after.last_stone);
  g_autoptr (GArray) threats = NULL;
  RowanPosition next = self->after;
  int n_threes;

  if (self->after.outcome == rowan_outcome_won_by (self->pattern.side))
    return name_win (self);
  if (self->after.outcome != ROWAN_OUTCOME_UNFINISHED ||
      self->after.side_to_move == self->pattern.side || rowan_tactics_find_win (&self->after, NULL))
    return ROWAN_PATTERN_NONE;

  threats = include_threats (self);
  if (rowan_tactics_is_fork (self->before, &self->pattern.turn))
    return name_fork (self, threats);

  if (threats->len > 0)
    return has_threes &&
                   rowan_position_play (&next, rowan_stone_at (self->pattern.targets[0]), NULL) &&
                   !rowan_tactics_is_threatened (&next) && include_open_threes (self, &next) > 0
               ? ROWAN_PATTERN_FOUR_THREE
               : ROWAN_PATTERN_THREAT;

  next = rowan_tactics_hand_over (&self->after);
  n_threes = has_threes ? include_open_threes (self, &next) : 0;
  if (n_threes == 0)
    return ROWAN_PATTERN_NONE;
  return n_threes == 1 ? ROWAN_PATTERN_OPEN_THREE : ROWAN_PATTERN_TWO_THREES;
}

/* Lists the pattern's cells that held @before, and hold @after once the turn is played. */
static void
list_cells (Finder *self, RowanSide before, RowanSide after)
{
  for (int column = 0; column < self->after.rules.columns; column++)
    for (int row = 0; row < self->after.rules.rows; row++)
      if (self->is_part[row][column] && self->before->grid[row][column] == before &&
          self->after.grid[row][column] == after && self->pattern.n_cells < ROWAN_MAX_PATTERN_CELLS)
        self->pattern.cells[self->pattern.n_cells++] = rowan_cell (column, row);
}

RowanPattern
rowan_pattern_find (const RowanPosition *position, const RowanTurn *turn)
{
  RowanSide side = position->side_to_move;
  Finder self = { position,
                  rowan_position_after_turn (position, turn),
                  { .side = side, .turn = *turn, .targets = { ROWAN_NO_CELL, ROWAN_NO_CELL } } };

  self.pattern.kind = name_pattern (&self);
  for (int i = 0; i < turn->n_moves; i++)
    if (turn->moves[i].kind == ROWAN_MOVE_STONE)
      self.is_part[turn->moves[i].cell.row][turn->moves[i].cell.column] = TRUE;

  list_cells (&self, side, side);
  self.pattern.n_stones = self.pattern.n_cells;
  list_cells (&self, ROWAN_SIDE_NONE, side);
  list_cells (&self, ROWAN_SIDE_NONE, ROWAN_SIDE_NONE);
  return self.pattern;
}
