/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/rules/rowan-tactics.h"

#include "core/rules/rowan-line.h"

/* Stones that one question may try. A fork of Connect6 takes a few thousand. */
#define MAX_TRIALS 60000

typedef struct
{
  RowanCell cell;
  int weight;
} Choice;

/* The question of which turn @side should play. */
typedef struct _Search Search;
struct _Search
{
  /* Whether @position, in which the turn has begun or is over, leads to what is sought. */
  gboolean (*visit) (Search *self, const RowanPosition *position);

  RowanSide side;
  const GArray *own_lines;
  const GArray *foe_lines;
  int *trials_left;
  gboolean wants_turn; /* whole, even where its last stones do not matter */
  RowanTurn turn;
};

RowanPosition
rowan_tactics_hand_over (const RowanPosition *position)
{
  RowanPosition next = *position;

  next.side_to_move = rowan_side_other (position->side_to_move);
  next.stones_left = MIN (position->rules.turn_stones,
                          rowan_rules_count_cells (&position->rules) - position->n_stones);
  return next;
}

static RowanPosition
as_turn_of (const RowanPosition *position, RowanSide side)
{
  return position->side_to_move == side ? *position : rowan_tactics_hand_over (position);
}

static gboolean
fill_line (const RowanPosition *position, const RowanLine *line, RowanTurn *turn)
{
  RowanPosition next = *position;

  turn->n_moves = 0;
  for (int i = 0; i < line->n_empty; i++)
    while (next.outcome == ROWAN_OUTCOME_UNFINISHED &&
           rowan_position_holds (&next, line->empty[i], ROWAN_SIDE_NONE))
      {
        turn->moves[turn->n_moves] = rowan_position_aim (&next, line->empty[i]);
        rowan_position_apply (&next, turn->moves[turn->n_moves++]);
      }

  return next.outcome == rowan_outcome_won_by (line->side);
}

/* Among @lines, which are those of the side to move, the cheapest that this turn completes. */
static gboolean
complete (const RowanPosition *position, const GArray *lines, RowanLine *found, RowanTurn *turn)
{
  int most = position->stones_left;

  for (guint i = 0; i < lines->len && most > 0; i++)
    {
      RowanLine line = g_array_index (lines, RowanLine, i);
      RowanTurn stones;

      if (!rowan_line_read (&line, position) || line.cost > most ||
          !fill_line (position, &line, &stones))
        continue;

      most = line.cost - 1;
      *found = line;
      if (turn != NULL)
        *turn = stones;
    }

  return most < position->stones_left;
}

static gboolean
find_threat (const Search *self, const RowanPosition *position, RowanLine *threat)
{
  RowanPosition foes = as_turn_of (position, rowan_side_other (self->side));

  return complete (&foes, self->foe_lines, threat, NULL);
}

static gboolean
try_stone (Search *self, const RowanPosition *position, RowanCell cell)
{
  RowanPosition next = *position;
  RowanMove move = rowan_position_aim (position, cell);

  --*self->trials_left;
  if (!rowan_position_play (&next, move, NULL))
    return FALSE;

  self->turn.moves[self->turn.n_moves++] = move;
  if (self->visit (self, &next))
    return TRUE;

  self->turn.n_moves--;
  return FALSE;
}

static gboolean
try_line (Search *self, const RowanPosition *position, const RowanLine *line)
{
  for (int i = 0; i < line->n_empty; i++)
    if (try_stone (self, position, line->empty[i]))
      return TRUE;
  return FALSE;
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  return ((const Choice *) b)->weight - ((const Choice *) a)->weight;
}

/* Tries the cells of @lines, those of many and of full lines first; with @and_others, every cell.
 */
static gboolean
try_lines (Search *self, const RowanPosition *position, const GArray *lines, gboolean and_others)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  int weights[ROWAN_MAX_SIZE][ROWAN_MAX_SIZE] = { { 0 } };

  for (guint i = 0; i < lines->len; i++)
    {
      const RowanLine *line = &g_array_index (lines, RowanLine, i);

      for (int j = 0; j < line->n_empty; j++)
        weights[line->empty[j].row][line->empty[j].column] +=
            1 << 2 * (position->rules.win_length - line->n_empty);
    }

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if ((and_others || weights[row][column] > 0) &&
          position->grid[row][column] == ROWAN_SIDE_NONE &&
          (!position->rules.gravity || row == 0 ||
           position->grid[row - 1][column] != ROWAN_SIDE_NONE))
        g_array_append_val (choices, ((Choice){ rowan_cell (column, row), weights[row][column] }));

  g_array_sort (choices, compare_choices);
  for (guint i = 0; i<choices->len && * self->trials_left> 0; i++)
    if (try_stone (self, position, g_array_index (choices, Choice, i).cell))
      return TRUE;
  return FALSE;
}

/* For a stone that has nothing to stop. Only under gravity can it do harm. */
static gboolean
try_anything (Search *self, const RowanPosition *position)
{
  g_autoptr (GArray) lines = NULL;

  if (!self->wants_turn && !position->rules.gravity)
    return TRUE;

  lines = rowan_lines_list (position, self->side, self->wants_turn ? ROWAN_MAX_WIN_LENGTH : 0);
  return try_lines (self, position, lines, TRUE);
}

static gboolean
visit_block (Search *self, const RowanPosition *position)
{
  RowanLine threat;

  if (position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return TRUE;
  if (find_threat (self, position, &threat))
    return position->side_to_move == self->side && try_line (self, position, &threat);
  return position->side_to_move != self->side || try_anything (self, position);
}

/* The other side's question, in answer to that of @self. */
static Search
reply_to (const Search *self, gboolean (*visit) (Search *, const RowanPosition *))
{
  return (Search){ visit, rowan_side_other (self->side), self->foe_lines, self->own_lines,
                   self->trials_left };
}

static gboolean
visit_fork (Search *self, const RowanPosition *position)
{
  gboolean is_over = position->side_to_move != self->side;
  const GArray *all_lines = self->own_lines;
  g_autoptr (GArray) lines = NULL;
  gboolean is_found;
  RowanLine threat;

  if (position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return FALSE;
  if (find_threat (self, position, &threat))
    return !is_over && try_line (self, position, &threat);

  lines = rowan_lines_narrow (all_lines, position,
                              position->rules.turn_stones + (is_over ? 0 : position->stones_left));
  if (lines->len == 0)
    return FALSE;

  self->own_lines = lines;
  if (is_over)
    {
      Search block = reply_to (self, visit_block);

      is_found = !visit_block (&block, position) && *self->trials_left > 0;
    }
  else
    is_found = try_lines (self, position, lines, position->rules.gravity);
  self->own_lines = all_lines;
  return is_found;
}

static gboolean
visit_guard (Search *self, const RowanPosition *position)
{
  gboolean is_over = position->side_to_move != self->side;
  RowanPosition foes = as_turn_of (position, rowan_side_other (self->side));
  Search fork = reply_to (self, visit_fork);
  g_autoptr (GArray) lines = NULL;
  g_autoptr (GArray) threats = NULL;
  RowanPosition forked;
  RowanLine threat;

  if (position->outcome != ROWAN_OUTCOME_UNFINISHED)
    return TRUE;
  if (find_threat (self, position, &threat))
    return !is_over && try_line (self, position, &threat);
  if (!visit_fork (&fork, &foes))
    return *self->trials_left > 0 && (is_over || try_anything (self, position));
  if (is_over)
    return FALSE;

  /* Only a stone in one of the fork's lines spoils it. */
  forked = rowan_position_after_turn (&foes, &fork.turn);
  threats = rowan_lines_narrow (self->foe_lines, &forked, position->rules.turn_stones);
  lines = rowan_lines_narrow (threats, position, ROWAN_MAX_WIN_LENGTH);
  return try_lines (self, position, lines, position->rules.gravity);
}

/* Asks about @position once the stones of @begun, which may be NULL, are down. */
static gboolean
run (gboolean (*visit) (Search *, const RowanPosition *),
     const RowanPosition *position,
     const RowanTurn *begun,
     RowanTurn *turn)
{
  RowanSide side = position->side_to_move;
  int stones = position->rules.turn_stones;

  /* A guard must do without threats of its own. */
  g_autoptr (GArray) own_lines =
      rowan_lines_list (position, side, visit == visit_fork ? position->stones_left + stones : 0);
  g_autoptr (GArray) foe_lines = rowan_lines_list (position, rowan_side_other (side),
                                                   visit == visit_guard ? 2 * stones : stones);
  RowanPosition start = begun != NULL ? rowan_position_after_turn (position, begun) : *position;
  int trials_left = MAX_TRIALS;
  Search search = { visit, side, own_lines, foe_lines, &trials_left, turn != NULL };

  if (position->outcome != ROWAN_OUTCOME_UNFINISHED || start.foul != ROWAN_FOUL_NONE ||
      !visit (&search, &start))
    return FALSE;

  if (turn != NULL)
    *turn = search.turn;
  return TRUE;
}

gboolean
rowan_tactics_find_win (const RowanPosition *position, RowanTurn *win)
{
  g_autoptr (GArray) lines =
      rowan_lines_list (position, position->side_to_move, position->stones_left);
  RowanLine line;

  return position->outcome == ROWAN_OUTCOME_UNFINISHED && complete (position, lines, &line, win);
}

gboolean
rowan_tactics_is_threatened (const RowanPosition *position)
{
  RowanPosition foes = rowan_tactics_hand_over (position);

  return rowan_tactics_find_win (&foes, NULL);
}

gboolean
rowan_tactics_find_block (const RowanPosition *position, RowanTurn *block)
{
  return run (visit_block, position, NULL, block);
}

gboolean
rowan_tactics_is_fork (const RowanPosition *position, const RowanTurn *turn)
{
  return run (visit_fork, position, turn, NULL);
}

gboolean
rowan_tactics_find_fork (const RowanPosition *position, RowanTurn *fork)
{
  return run (visit_fork, position, NULL, fork);
}

gboolean
rowan_tactics_find_guard (const RowanPosition *position, RowanTurn *guard)
{
  return run (visit_guard, position, NULL, guard);
}

gboolean
rowan_tactics_is_guard (const RowanPosition *position, const RowanTurn *turn)
{
  return run (visit_guard, position, turn, NULL);
}
