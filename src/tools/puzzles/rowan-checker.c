/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tools/puzzles/rowan-checker.h"

#include "core/rules/rowan-renju.h"

#define MAX_WINDOWS (ROWAN_N_DIRECTIONS * ROWAN_MAX_CELLS)
#define MAX_WINDOWS_THROUGH (ROWAN_N_DIRECTIONS * ROWAN_MAX_WIN_LENGTH)
#define NO_WINDOW (-1)

/* What each of the other side's stones adds to the stones that a window needs. */
#define SPOILT 16

/* A cell is column * rows + row. */
typedef struct
{
  RowanRules rules;
  RowanPosition stones; /* only to ask the rules what Renju forbids */
  int n_cells;
  int n_empty;
  guint8 is_taken[ROWAN_MAX_CELLS];

  int n_windows;
  guint16 cells[MAX_WINDOWS][ROWAN_MAX_WIN_LENGTH];
  guint8 needs[ROWAN_N_SIDES][MAX_WINDOWS];
  int n_through[ROWAN_MAX_CELLS];
  guint16 through[ROWAN_MAX_CELLS][MAX_WINDOWS_THROUGH];
  int n_beside[ROWAN_MAX_CELLS]; /* the windows that a stone here would make too long */
  guint16 beside[ROWAN_MAX_CELLS][2 * ROWAN_N_DIRECTIONS];

  RowanSide attacker;
  int favourites[ROWAN_MAX_CELLS + 1]; /* by the number of empty cells; only for the order */
} Board;

/* Where a turn stands. */
typedef struct
{
  RowanSide side;
  int stones_left;
  int turns;            /* that the attacker has left, this one included */
  const guint8 *barred; /* stones whose pairs with the turn's first one have failed, or NULL */
} State;

typedef struct
{
  int cell;
  int interest;
} Choice;

typedef struct
{
  int n_choices;
  Choice choices[ROWAN_MAX_CELLS];
  guint8 is_listed[ROWAN_MAX_CELLS];
} Choices;

static void
add_window (Board *self, RowanCell first, RowanCell direction)
{
  int window = self->n_windows;

  if (!rowan_rules_contain (&self->rules,
                            rowan_cell_step (first, direction, self->rules.win_length - 1)))
    return;

  for (int i = -1; i <= self->rules.win_length; i++)
    {
      RowanCell place = rowan_cell_step (first, direction, i);
      int cell = place.column * self->rules.rows + place.row;

      if (i >= 0 && i < self->rules.win_length)
        {
          self->cells[window][i] = cell;
          self->through[cell][self->n_through[cell]++] = window;
        }
      else if (rowan_rules_contain (&self->rules, place))
        self->beside[cell][self->n_beside[cell]++] = window;
    }

  self->needs[ROWAN_SIDE_FIRST][window] = self->rules.win_length;
  self->needs[ROWAN_SIDE_SECOND][window] = self->rules.win_length;
  self->n_windows++;
}

static RowanCell
locate (const Board *self, int cell)
{
  return rowan_cell (cell / self->rules.rows, cell % self->rules.rows);
}

/* A @change of 1 places the stone, and -1 takes it back. */
static void
change_stone (Board *self, RowanSide side, int cell, int change)
{
  guint8 *own = self->needs[side];
  guint8 *other = self->needs[rowan_side_other (side)];

  self->is_taken[cell] += change;
  self->n_empty -= change;
  for (int i = 0, n = self->n_through[cell]; i < n; i++)
    {
      int window = self->through[cell][i];

      own[window] -= change;
      other[window] += change * SPOILT;
    }

  if (rowan_rules_overline_wins (&self->rules, side) && !rowan_rules_allow_passing (&self->rules))
    return;

  rowan_position_put (&self->stones, locate (self, cell), change > 0 ? side : ROWAN_SIDE_NONE);
  for (int i = 0; i < self->n_beside[cell] && !rowan_rules_overline_wins (&self->rules, side); i++)
    own[self->beside[cell][i]] += change * SPOILT;
}

static Board *
board_new (const RowanPosition *position, RowanSide attacker)
{
  Board *self = g_new0 (Board, 1);

  self->rules = position->rules;
  self->n_cells = self->n_empty = rowan_rules_count_cells (&self->rules);
  self->attacker = attacker;
  rowan_position_init (&self->stones, &self->rules);

  for (int cell = 0; cell < self->n_cells; cell++)
    for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
      add_window (self, locate (self, cell), rowan_directions[i]);

  for (int cell = 0; cell < self->n_cells; cell++)
    if (rowan_position_get (position, locate (self, cell)) != ROWAN_SIDE_NONE)
      change_stone (self, rowan_position_get (position, locate (self, cell)), cell, 1);

  return self;
}

static gboolean
is_playable (const Board *self, int cell)
{
  return !self->is_taken[cell] &&
         (!self->rules.gravity || cell % self->rules.rows == 0 || self->is_taken[cell - 1]);
}

static gboolean
is_forbidden (const Board *self, RowanSide side, int cell)
{
  return self->rules.overline == ROWAN_OVERLINE_RENJU && side == ROWAN_SIDE_FIRST &&
         rowan_renju_judge (&self->stones, locate (self, cell)) != ROWAN_FOUL_NONE;
}

/* The next window from @start on that needs exactly @stones of @side. */
static int
find_window (const Board *self, RowanSide side, int stones, int start)
{
  const guint8 *found = memchr (self->needs[side] + start, stones, self->n_windows - start);

  return found != NULL ? (int) (found - self->needs[side]) : NO_WINDOW;
}

static gboolean
is_within_reach (const Board *self, int window)
{
  for (int i = 0; i < self->rules.win_length && self->rules.gravity; i++)
    if (!self->is_taken[self->cells[window][i]] && !is_playable (self, self->cells[window][i]))
      return FALSE;

  return TRUE;
}

/* A window that @side can fill with at most @stones. */
static int
find_threat (const Board *self, RowanSide side, int stones)
{
  for (int needed = 1; needed <= stones; needed++)
    for (int window = find_window (self, side, needed, 0); window != NO_WINDOW;
         window = find_window (self, side, needed, window + 1))
      if (is_within_reach (self, window))
        return window;

  return NO_WINDOW;
}

static void
add_choice (const Board *self, Choices *list, int cell)
{
  if (!is_playable (self, cell) || list->is_listed[cell])
    return;

  list->is_listed[cell] = TRUE;
  list->choices[list->n_choices++] = (Choice){ cell, 0 };
}

static void
add_choices_in (const Board *self, Choices *list, int window)
{
  for (int i = 0; i < self->rules.win_length; i++)
    add_choice (self, list, self->cells[window][i]);
}

/* Every stone is tried, with two exceptions. If the opponent threatens to fill a window, the turn
 * needs a stone in it, which may as well come first. And without gravity, the attacker's last turn
 * but one gains nothing by a stone outside the windows that this turn and the next could fill. */
static void
list_choices (const Board *self, const State *state, Choices *list)
{
  int threat = find_threat (self, rowan_side_other (state->side), self->rules.turn_stones);

  list->n_choices = 0;
  memset (list->is_listed, 0, self->n_cells);

  if (threat != NO_WINDOW)
    add_choices_in (self, list, threat);
  else if (state->side == self->attacker && state->turns == 2 && !self->rules.gravity)
    for (int needed = 1; needed <= state->stones_left + self->rules.turn_stones; needed++)
      for (int window = find_window (self, state->side, needed, 0); window != NO_WINDOW;
           window = find_window (self, state->side, needed, window + 1))
        add_choices_in (self, list, window);
  else
    for (int cell = 0; cell < self->n_cells; cell++)
      add_choice (self, list, cell);
}

static int
compare_choices (const void *a, const void *b)
{
  return ((const Choice *) b)->interest - ((const Choice *) a)->interest;
}

static void
sort_choices (const Board *self, Choices *list)
{
  for (Choice *choice = list->choices; choice < list->choices + list->n_choices; choice++)
    for (int i = 0; i < self->n_through[choice->cell]; i++)
      for (RowanSide side = 0; side < ROWAN_N_SIDES; side++)
        {
          int stones = self->rules.win_length - self->needs[side][self->through[choice->cell][i]];

          if (stones > 0)
            choice->interest += 1 << (2 * stones + (side == self->attacker));
        }

  qsort (list->choices, list->n_choices, sizeof (Choice), compare_choices);
}

static gboolean mover_prevails (Board *self, const State *state);

static State
pass_on (const Board *self, const State *state, const guint8 *barred)
{
  if (state->stones_left > 1)
    return (State){ state->side, state->stones_left - 1, state->turns, barred };
  return (State){ rowan_side_other (state->side), MIN (self->rules.turn_stones, self->n_empty),
                  state->turns - (state->side == self->attacker), NULL };
}

/* For a stone that does not win. */
static gboolean
prevails_with (Board *self, const State *state, int cell, const guint8 *barred)
{
  gboolean prevails;
  State next;

  change_stone (self, state->side, cell, 1);
  next = pass_on (self, state, barred);
  prevails = mover_prevails (self, &next) == (next.side == state->side);
  change_stone (self, state->side, cell, -1);

  return prevails;
}

static gboolean
prevails_by_passing (Board *self, const State *state)
{
  State next = pass_on (self, state, NULL);

  return rowan_rules_allow_passing (&self->rules) && !mover_prevails (self, &next);
}

static gboolean
try_choice (Board *self, const State *state, int cell, guint8 *failed)
{
  if (failed[cell] || (state->barred != NULL && state->barred[cell]))
    return FALSE;

  if (prevails_with (self, state, cell, failed) && !is_forbidden (self, state->side, cell))
    {
      self->favourites[self->n_empty] = cell;
      return TRUE;
    }

  failed[cell] = TRUE;
  return FALSE;
}

/* The attacker prevails by winning in time, and the defender by anything else. */
static gboolean
mover_prevails (Board *self, const State *state)
{
  gboolean is_defending = state->side != self->attacker;
  int favourite = self->favourites[self->n_empty];
  guint8 failed[ROWAN_MAX_CELLS];
  Choices list;

  if (state->turns == 0 || self->n_empty == 0)
    return is_defending;
  if (find_threat (self, state->side, state->stones_left) != NO_WINDOW)
    return TRUE;
  if (state->turns == 1 && !is_defending)
    return FALSE;

  /* Without gravity, no defence can give the attacker a threat that it does not have. */
  if (state->turns == 1 && !self->rules.gravity &&
      find_threat (self, self->attacker, self->rules.turn_stones) == NO_WINDOW)
    return TRUE;

  list_choices (self, state, &list);
  memset (failed, 0, self->n_cells);
  if (list.is_listed[favourite] && try_choice (self, state, favourite, failed))
    return TRUE;

  if (state->turns > 2 || (is_defending && state->turns > 1))
    sort_choices (self, &list);
  for (int i = 0; i < list.n_choices; i++)
    if (try_choice (self, state, list.choices[i].cell, failed))
      return TRUE;

  /* The attacker gains nothing by a pass, since a second one draws. */
  return is_defending && prevails_by_passing (self, state);
}

/* Goes through every turn, with its stones in ascending order. */
static void
list_turns (Board *self, const State *state, int first_cell, RowanTurn turn, GArray *found)
{
  turn.n_moves++;
  for (int cell = first_cell; cell < self->n_cells; cell++)
    {
      gboolean has_won;
      State next;

      if (!is_playable (self, cell) || is_forbidden (self, state->side, cell))
        continue;

      turn.moves[turn.n_moves - 1] = rowan_stone_at (locate (self, cell));
      change_stone (self, state->side, cell, 1);
      has_won = find_window (self, state->side, 0, 0) != NO_WINDOW;
      next = pass_on (self, state, NULL);

      if (!has_won && next.side == state->side)
        list_turns (self, &next, cell + 1, turn, found);
      else if (has_won || !mover_prevails (self, &next))
        g_array_append_val (found, turn);
      change_stone (self, state->side, cell, -1);
    }
}

GArray *
rowan_checker_list_turns (const RowanPosition *position, RowanSide attacker, int turns)
{
  g_autofree Board *self = board_new (position, attacker);
  State state = { position->side_to_move, position->stones_left, turns, NULL };
  GArray *found = g_array_new (FALSE, FALSE, sizeof (RowanTurn));

  list_turns (self, &state, 0, (RowanTurn){ 0 }, found);
  return found;
}
