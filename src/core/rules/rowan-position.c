/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/rules/rowan-position.h"

#include "core/rowan-text.h"
#include "core/rules/rowan-offers.h"
#include "core/rules/rowan-renju.h"

#include <glib/gi18n.h>
#include <string.h>

#define PASSES_TO_DRAW 2

const char *
rowan_outcome_get_id (RowanOutcome outcome)
{
  static const char *const ids[] = {
    [ROWAN_OUTCOME_UNFINISHED] = "unfinished",
    [ROWAN_OUTCOME_FIRST] = "first",
    [ROWAN_OUTCOME_SECOND] = "second",
    [ROWAN_OUTCOME_DRAW] = "draw",
  };

  return ids[outcome];
}

RowanOutcome
rowan_outcome_from_id (const char *id)
{
  for (RowanOutcome outcome = ROWAN_OUTCOME_FIRST; outcome <= ROWAN_OUTCOME_DRAW; outcome++)
    if (g_strcmp0 (id, rowan_outcome_get_id (outcome)) == 0)
      return outcome;
  return ROWAN_OUTCOME_UNFINISHED;
}

const char *
rowan_side_get_id (RowanSide side)
{
  return rowan_outcome_get_id (rowan_outcome_won_by (side));
}

gboolean
rowan_outcome_check_unfinished (RowanOutcome outcome, GError **error)
{
  if (outcome == ROWAN_OUTCOME_UNFINISHED)
    return TRUE;

  return rowan_fail (error, ROWAN_ERROR_GAME_OVER, _ ("The game is over"));
}

static int
count_empty_cells (const RowanPosition *self)
{
  return rowan_rules_count_cells (&self->rules) - self->n_stones;
}

static void
begin_turn (RowanPosition *self, RowanSide side, int stones)
{
  self->side_to_move = side;
  self->stones_left = MIN (stones, count_empty_cells (self));
}

void
rowan_position_init (RowanPosition *self, const RowanRules *rules)
{
  *self = (RowanPosition){ .rules = *rules, .last_stone = ROWAN_NO_CELL };
  for (int row = 0; row < ROWAN_MAX_SIZE; row++)
    for (int column = 0; column < ROWAN_MAX_SIZE; column++)
      self->grid[row][column] = ROWAN_SIDE_NONE;
  begin_turn (self, ROWAN_SIDE_FIRST, rules->first_turn_stones);
}

static gboolean
check_support (const RowanPosition *self, RowanCell cell, GError **error)
{
  if (!self->rules.gravity ||
      !rowan_position_holds (self, rowan_cell (cell.column, cell.row - 1), ROWAN_SIDE_NONE))
    return TRUE;

  return rowan_fail (error, ROWAN_ERROR_UNSUPPORTED_STONE,
                     /* Translators: %s is a cell, such as d4. */
                     _ ("A disc cannot rest on %s, because the cell below is empty"),
                     rowan_cell_name (cell).text);
}

static gboolean
check_set_up_stone (const RowanPosition *self, RowanCell cell, GError **error)
{
  if (!rowan_has_won (self, cell.row, cell.column))
    return check_support (self, cell, error);

  return rowan_fail (error, ROWAN_ERROR_IMPOSSIBLE_POSITION,
                     /* Translators: %s is a cell, such as d4. */
                     _ ("The stone on %s is already part of a winning line"),
                     rowan_cell_name (cell).text);
}

gboolean
rowan_position_finish_set_up (RowanPosition *self,
                              RowanSide side_to_move,
                              int stones_left,
                              GError **error)
{
  int longest_turn = MAX (self->rules.first_turn_stones, self->rules.turn_stones);

  g_return_val_if_fail (side_to_move != ROWAN_SIDE_NONE, FALSE);

  for (int row = 0; row < self->rules.rows; row++)
    for (int column = 0; column < self->rules.columns; column++)
      if (self->grid[row][column] != ROWAN_SIDE_NONE &&
          !check_set_up_stone (self, rowan_cell (column, row), error))
        return FALSE;

  if (count_empty_cells (self) == 0)
    return rowan_fail (error, ROWAN_ERROR_IMPOSSIBLE_POSITION, _ ("The board is already full"));

  if (stones_left < 1 || stones_left > longest_turn)
    return rowan_fail (error, ROWAN_ERROR_IMPOSSIBLE_POSITION,
                       _ ("The number of stones in a turn must be from %d to %d"), 1, longest_turn);

  rowan_position_leave_opening (self);
  self->swapped = FALSE;
  begin_turn (self, side_to_move, stones_left);
  return TRUE;
}

RowanCell
rowan_position_find_landing (const RowanPosition *self, int column)
{
  for (int row = 0; row < self->rules.rows; row++)
    if (rowan_position_holds (self, rowan_cell (column, row), ROWAN_SIDE_NONE))
      return rowan_cell (column, row);

  return ROWAN_NO_CELL;
}

RowanMove
rowan_position_aim (const RowanPosition *self, RowanCell cell)
{
  RowanCell landing;

  if (!self->rules.gravity)
    return rowan_stone_at (cell);

  landing = rowan_position_find_landing (self, cell.column);
  return rowan_stone_at (
      rowan_cell_is_none (landing) ? rowan_cell (cell.column, self->rules.rows - 1) : landing);
}

gboolean
rowan_position_parse_move (const RowanPosition *self,
                           const char *word,
                           RowanMove *move,
                           GError **error)
{
  gboolean is_column =
      self->rules.gravity && *word != '\0' && word[strspn (word, "0123456789")] == '\0';
  g_autofree char *quoted = NULL;
  guint64 number;

  if (rowan_move_parse (word, move))
    return TRUE;

  if (is_column && g_ascii_string_to_unsigned (word, 10, 1, self->rules.columns, &number, NULL))
    {
      *move = rowan_position_aim (self, rowan_cell ((int) number - 1, 0));
      return TRUE;
    }

  quoted = rowan_text_excerpt (word);
  if (is_column)
    rowan_fail (
        error, ROWAN_ERROR_OFF_BOARD,
        /* Translators: %s is the number that was given, %d the number of the last column. */
        _ ("There is no column %s; the columns are 1 to %d"), quoted, self->rules.columns);
  else if (move->kind == ROWAN_MOVE_OFFER)
    rowan_fail (error, ROWAN_ERROR_NOT_A_MOVE,
                /* Translators: keep the example as it is. */
                _ ("An offer is 1 to %d cells of the board, as in “offer:g7/i8”"),
                ROWAN_MAX_OFFERS);
  else
    /* Translators: %s is the word that was given. */
    rowan_fail (error, ROWAN_ERROR_NOT_A_MOVE, _ ("“%s” is not a move"), quoted);
  return FALSE;
}

static gboolean
check_vacancy (const RowanPosition *self, RowanCell cell, GError **error)
{
  const RowanRules *rules = &self->rules;

  if (rowan_position_holds (self, cell, ROWAN_SIDE_NONE))
    return TRUE;

  if (!rowan_rules_contain (rules, cell))
    rowan_fail (error, ROWAN_ERROR_OFF_BOARD,
                /* Translators: each %s is a cell, such as d4. */
                _ ("Cell %s is off the board, which runs from a1 to %s"),
                rowan_cell_name (cell).text,
                rowan_cell_name (rowan_cell (rules->columns - 1, rules->rows - 1)).text);
  else if (rules->gravity && rowan_cell_is_none (rowan_position_find_landing (self, cell.column)))
    /* Translators: %d is the number of the column. */
    rowan_fail (error, ROWAN_ERROR_COLUMN_FULL, _ ("Column %d is full"), cell.column + 1);
  else
    /* Translators: %s is a cell, such as d4. */
    rowan_fail (error, ROWAN_ERROR_OCCUPIED, _ ("Cell %s is already occupied"),
                rowan_cell_name (cell).text);
  return FALSE;
}

static gboolean
check_foul (const RowanPosition *self, RowanCell cell, GError **error)
{
  RowanFoul foul = rowan_position_get_foul (self, cell);

  if (foul == ROWAN_FOUL_OVERLINE)
    rowan_fail (error, ROWAN_ERROR_FORBIDDEN,
                /* Translators: a rule of Renju; %s is a cell, such as h8. */
                _ ("Cell %s is forbidden to Black: it makes an overline, six or more in a row"),
                rowan_cell_name (cell).text);
  else if (foul == ROWAN_FOUL_DOUBLE_FOUR)
    rowan_fail (error, ROWAN_ERROR_FORBIDDEN,
                /* Translators: a rule of Renju; %s is a cell, such as h8. */
                _ ("Cell %s is forbidden to Black: it makes a double four"),
                rowan_cell_name (cell).text);
  else if (foul == ROWAN_FOUL_DOUBLE_THREE)
    rowan_fail (error, ROWAN_ERROR_FORBIDDEN,
                /* Translators: a rule of Renju; %s is a cell, such as h8. */
                _ ("Cell %s is forbidden to Black: it makes a double three"),
                rowan_cell_name (cell).text);

  return foul == ROWAN_FOUL_NONE;
}

gboolean
rowan_position_check_offer (const RowanPosition *self,
                            const RowanMove *offers,
                            RowanCell cell,
                            GError **error)
{
  RowanCell twin;

  if (!check_vacancy (self, cell, error))
    return FALSE;

  twin = rowan_offers_find_twin (self, offers, cell);
  if (rowan_cell_equal (twin, cell))
    /* Translators: %s is a cell, such as h8. */
    rowan_fail (error, ROWAN_ERROR_SYMMETRICAL, _ ("Cell %s is offered twice"),
                rowan_cell_name (cell).text);
  else if (!rowan_cell_is_none (twin))
    rowan_fail (error, ROWAN_ERROR_SYMMETRICAL,
                /* Translators: each %s is a cell, such as h8. */
                _ ("Cell %s is symmetrical to %s, which is offered already"),
                rowan_cell_name (cell).text, rowan_cell_name (twin).text);
  return rowan_cell_is_none (twin);
}

static gboolean
check_offers (const RowanPosition *self, RowanMove move, GError **error)
{
  RowanMove earlier = move;

  for (earlier.count = 0; earlier.count < move.count; earlier.count++)
    if (!rowan_position_check_offer (self, &earlier, rowan_move_get_offer (&move, earlier.count),
                                     error))
      return FALSE;

  return TRUE;
}

static gboolean
check_all_but_foul (const RowanPosition *self, RowanMove move, GError **error)
{
  if (!rowan_outcome_check_unfinished (self->outcome, error) ||
      !rowan_opening_check (self, move, error))
    return FALSE;

  if (move.kind == ROWAN_MOVE_STONE)
    return check_vacancy (self, move.cell, error) && check_support (self, move.cell, error);

  if (move.kind == ROWAN_MOVE_OFFER)
    return check_offers (self, move, error);

  if (move.kind != ROWAN_MOVE_PASS || rowan_rules_allow_passing (&self->rules))
    return TRUE;

  return rowan_fail (error, ROWAN_ERROR_NO_PASSING, _ ("Passing is allowed only in Renju"));
}

gboolean
rowan_position_check (const RowanPosition *self, RowanMove move, GError **error)
{
  return check_all_but_foul (self, move, error) && check_foul (self, move.cell, error);
}

gboolean
rowan_position_admit (const RowanPosition *self, RowanMove move, GError **error)
{
  return check_all_but_foul (self, move, error) &&
         (self->hides_fouls || check_foul (self, move.cell, error));
}

static void
place_stone (RowanPosition *self, RowanCell cell)
{
  self->foul = rowan_position_get_foul (self, cell);
  rowan_position_put (self, cell, self->side_to_move);

  if (self->foul != ROWAN_FOUL_NONE)
    self->outcome = ROWAN_OUTCOME_SECOND;
  else if (rowan_has_won (self, cell.row, cell.column))
    self->outcome = rowan_outcome_won_by (self->side_to_move);
  else if (count_empty_cells (self) == 0)
    self->outcome = ROWAN_OUTCOME_DRAW;
}

void
rowan_position_apply (RowanPosition *self, RowanMove move)
{
  if (!rowan_move_kind_is_choice (move.kind))
    self->last_stone = move.cell;
  self->n_passes = move.kind == ROWAN_MOVE_PASS ? self->n_passes + 1 : 0;

  if (move.kind == ROWAN_MOVE_STONE)
    place_stone (self, move.cell);
  else if (self->n_passes == PASSES_TO_DRAW)
    self->outcome = ROWAN_OUTCOME_DRAW;

  rowan_opening_advance (self, move);
  if (self->outcome != ROWAN_OUTCOME_UNFINISHED)
    begin_turn (self, rowan_side_other (self->side_to_move), 0);
  else if (!rowan_move_kind_is_choice (move.kind) && --self->stones_left == 0)
    begin_turn (self, rowan_side_other (self->side_to_move), self->rules.turn_stones);
}

gboolean
rowan_position_play (RowanPosition *self, RowanMove move, GError **error)
{
  if (!rowan_position_check (self, move, error))
    return FALSE;

  rowan_position_apply (self, move);
  return TRUE;
}

gboolean
rowan_position_replay (RowanPosition *self, RowanMove move, GError **error)
{
  if (!check_all_but_foul (self, move, error))
    return FALSE;

  rowan_position_apply (self, move);
  return TRUE;
}

RowanPosition
rowan_position_after_turn (const RowanPosition *self, const RowanTurn *turn)
{
  RowanPosition after = *self;

  for (int i = 0; i < turn->n_moves; i++)
    rowan_position_apply (&after, turn->moves[i]);
  return after;
}

gboolean
rowan_position_play_turn (RowanPosition *self, const RowanTurn *turn, GError **error)
{
  RowanPosition next = *self;
  int n_played = 0;

  if (turn->n_moves == 1 && rowan_move_kind_is_choice (turn->moves[0].kind))
    return rowan_position_play (self, turn->moves[0], error);

  while (n_played < turn->n_moves && next.side_to_move == self->side_to_move)
    if (!rowan_position_play (&next, turn->moves[n_played++], error))
      return FALSE;

  if (n_played < turn->n_moves || next.side_to_move == self->side_to_move)
    {
      int expected = n_played < turn->n_moves ? n_played : self->stones_left;

      return rowan_fail (
          error, ROWAN_ERROR_NOT_A_MOVE,
          ngettext ("This turn takes %d stone", "This turn takes %d stones", expected), expected);
    }

  *self = next;
  return TRUE;
}

int
rowan_position_list_playable (const RowanPosition *self, RowanCell cells[ROWAN_MAX_CELLS])
{
  int n_cells = 0;

  if (self->outcome != ROWAN_OUTCOME_UNFINISHED || rowan_position_awaits_choice (self))
    return 0;

  for (int column = 0; column < self->rules.columns; column++)
    for (int row = 0; row < self->rules.rows; row++)
      {
        RowanCell cell = rowan_cell (column, row);

        if (rowan_position_get (self, cell) != ROWAN_SIDE_NONE ||
            rowan_position_get_foul (self, cell) != ROWAN_FOUL_NONE ||
            (self->opening != ROWAN_OPENING_NONE && !rowan_position_stage_admits (self, cell)))
          continue;

        cells[n_cells++] = cell;
        if (self->rules.gravity)
          break;
      }

  return n_cells;
}

RowanFoul
rowan_position_get_foul (const RowanPosition *self, RowanCell cell)
{
  if (self->rules.overline != ROWAN_OVERLINE_RENJU || self->side_to_move != ROWAN_SIDE_FIRST ||
      self->outcome != ROWAN_OUTCOME_UNFINISHED ||
      !rowan_position_holds (self, cell, ROWAN_SIDE_NONE))
    return ROWAN_FOUL_NONE;

  return rowan_renju_judge (self, cell);
}

static int
find_winning_lines (const RowanPosition *self,
                    RowanCell cell,
                    RowanSegment lines[ROWAN_N_DIRECTIONS])
{
  RowanSide side = rowan_position_get (self, cell);
  int n_lines = 0;

  for (int i = 0; i < ROWAN_N_DIRECTIONS; i++)
    {
      int length =
          rowan_position_measure_line (self, cell, side, rowan_directions[i], &lines[n_lines]);

      if (length == self->rules.win_length ||
          (length > self->rules.win_length && rowan_rules_overline_wins (&self->rules, side)))
        n_lines++;
    }

  return n_lines;
}

gboolean
rowan_has_won (const RowanPosition *position, int row, int column)
{
  RowanSegment lines[ROWAN_N_DIRECTIONS];

  return find_winning_lines (position, rowan_cell (column, row), lines) > 0;
}

int
rowan_position_get_winning_lines (const RowanPosition *self, RowanSegment lines[ROWAN_N_DIRECTIONS])
{
  if (rowan_outcome_get_winner (self->outcome) == ROWAN_SIDE_NONE)
    return 0;

  return find_winning_lines (self, self->last_stone, lines);
}
