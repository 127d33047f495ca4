/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/players/rowan-protocol-client.h"

#include "core/rowan-units.h"
#include "formats/rowan-format-error.h"
#include "formats/text/rowan-tokens.h"

#include <glib/gi18n.h>

#define GOMOCUP_MARGIN_MS 3000
#define GOMOCUP_LONG_MATCH_MS 100000000
#define GOMOCUP_OVERHEAD_MB 32

/* Rapfi and Embryo drop a command that follows their move within about 25 ms. */
#define GOMOCUP_REST_MS 50

/* This protocol has no clock, so its engines take what their depth takes. */
#define CONNECT6_MARGIN_MS 120000

typedef struct
{
  int n_cells;
  RowanCell cells[ROWAN_MAX_CELLS];
} Stones;

/* The stones of @side, less those that are in @known, which may be NULL. */
static void
list_stones (const RowanPosition *position,
             RowanSide side,
             const RowanPosition *known,
             Stones *stones)
{
  stones->n_cells = 0;
  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++)
      if (position->grid[row][column] == side &&
          (known == NULL || known->grid[row][column] != side))
        stones->cells[stones->n_cells++] = rowan_cell (column, row);
}

gint64
rowan_protocol_client_get_turn_ms (const RowanBudget *budget)
{
  gint64 turn_ms = budget->turn_ms != ROWAN_NO_TIME_LIMIT ? budget->turn_ms : ROWAN_DEFAULT_TURN_MS;

  return budget->clock_left_ms != ROWAN_NO_TIME_LIMIT ? MIN (turn_ms, budget->clock_left_ms)
                                                      : turn_ms;
}

static void
append_info (GString *text, const char *key, gint64 value)
{
  g_string_append_printf (text, "INFO %s %" G_GINT64_FORMAT "\n", key, value);
}

static void
gomocup_greet (GString *text, const RowanRules *rules, const RowanBudget *budget)
{
  if (rules->columns == rules->rows)
    g_string_append_printf (text, "START %d\n", rules->columns);
  else
    g_string_append_printf (text, "RECTSTART %d,%d\n", rules->columns, rules->rows);

  append_info (text, "rule", rowan_gomocup_rule_of (rules));
  append_info (text, "max_memory",
               ((gint64) budget->table_mb + GOMOCUP_OVERHEAD_MB) * (gint64) ROWAN_MEGABYTE);
  append_info (text, "thread_num", budget->threads);
  /* 0 would mean no limit, but some engines take it for no time. */
  append_info (text, "timeout_match",
               budget->clock_left_ms != ROWAN_NO_TIME_LIMIT ? MAX (budget->clock_left_ms, 1)
                                                            : GOMOCUP_LONG_MATCH_MS);
  if (budget->max_nodes > 0)
    append_info (text, "max_node", (gint64) budget->max_nodes);
}

/* How many more turns than @position has stones for the mover must have had, or if negative the
 * opponent. Only under Renju do the colours matter. */
static int
count_missing_stones (const RowanPosition *position)
{
  Stones own;

  if (position->rules.overline != ROWAN_OVERLINE_RENJU)
    return 0;

  list_stones (position, position->side_to_move, NULL, &own);
  return position->n_stones - 2 * own.n_cells - (position->side_to_move == ROWAN_SIDE_SECOND);
}

gboolean
rowan_protocol_client_needs_pass (const RowanPosition *position)
{
  return count_missing_stones (position) != 0;
}

/* Lifts a stone that @side could have played last, if there is one, or else any. */
static RowanCell
take_back (RowanPosition *position, RowanSide side)
{
  Stones stones;

  list_stones (position, side, NULL, &stones);
  position->side_to_move = side;
  for (int i = 0; i < stones.n_cells; i++)
    {
      rowan_position_put (position, stones.cells[i], ROWAN_SIDE_NONE);
      if (i == stones.n_cells - 1 ||
          rowan_position_get_foul (position, stones.cells[i]) == ROWAN_FOUL_NONE)
        return stones.cells[i];
      rowan_position_put (position, stones.cells[i], side);
    }

  return ROWAN_NO_CELL;
}

/* Engines replay the list and tell the colours by its order. So it is made backwards, as a game
 * that could have been played, and ends with the opponent. */
static void
gomocup_list_board (GString *text, const RowanPosition *position)
{
  RowanPosition earlier = *position;
  int n_missing = count_missing_stones (position);
  gssize top = (gssize) g_string_append (text, "BOARD\n")->len;

  for (gboolean is_own = FALSE; earlier.n_stones > 0 || n_missing != 0; is_own = !is_own)
    {
      RowanSide side = is_own ? position->side_to_move : rowan_side_other (position->side_to_move);
      gboolean passes = is_own ? n_missing > 0 : n_missing < 0;
      RowanCell cell = passes ? ROWAN_NO_CELL : take_back (&earlier, side);
      g_autofree char *line = g_strdup_printf (
          "%s,%d\n",
          passes ? ROWAN_GOMOCUP_PASS : rowan_gomocup_cell_name (&position->rules, cell).text,
          is_own ? ROWAN_GOMOCUP_OWN : ROWAN_GOMOCUP_OPPONENT);

      if (passes)
        n_missing += is_own ? -1 : 1;
      if (passes || !rowan_cell_is_none (cell))
        g_string_insert (text, top, line);
    }
  g_string_append (text, "DONE\n");
}

/* The opponent's one stone that leads from @known to @position, or ROWAN_NO_CELL. */
static RowanCell
find_only_new_stone (const RowanPosition *known, const RowanPosition *position)
{
  Stones own;
  Stones other;

  if (known == NULL || known->side_to_move == position->side_to_move ||
      known->n_stones + 1 != position->n_stones)
    return ROWAN_NO_CELL;

  list_stones (position, position->side_to_move, known, &own);
  list_stones (position, known->side_to_move, known, &other);
  return own.n_cells == 0 && other.n_cells == 1 ? other.cells[0] : ROWAN_NO_CELL;
}

static gboolean
gomocup_ask (GString *text,
             const RowanPosition *known,
             const RowanPosition *position,
             const RowanBudget *budget)
{
  RowanCell cell = find_only_new_stone (known, position);

  /* Many engines add the stones of BOARD to those that they have. */
  if (known != NULL && rowan_cell_is_none (cell))
    return FALSE;

  append_info (text, "timeout_turn", rowan_protocol_client_get_turn_ms (budget));
  append_info (text, "time_left",
               budget->clock_left_ms != ROWAN_NO_TIME_LIMIT ? budget->clock_left_ms
                                                            : GOMOCUP_LONG_MATCH_MS);

  if (position->n_stones == 0 && !rowan_protocol_client_needs_pass (position))
    g_string_append (text, "BEGIN\n");
  else if (!rowan_cell_is_none (cell))
    g_string_append_printf (text, "TURN %s\n",
                            rowan_gomocup_cell_name (&position->rules, cell).text);
  else
    gomocup_list_board (text, position);
  return TRUE;
}

static RowanReply
gomocup_understand (const char *line, const RowanRules *rules, RowanTurn *turn)
{
  const char *suggestion = rowan_tokens_match (line, "SUGGEST");
  int point[2];

  if (rowan_tokens_match (line, "OK") != NULL)
    return ROWAN_REPLY_READY;
  if (rowan_tokens_match (line, "ERROR") != NULL || rowan_tokens_match (line, "UNKNOWN") != NULL)
    return ROWAN_REPLY_REFUSAL;
  if (!rowan_tokens_parse_numbers (suggestion != NULL ? suggestion : line, 2, point))
    return ROWAN_REPLY_CHATTER;

  *turn = (RowanTurn){ 1,
                       { rowan_gomocup_is_pass (point[0], point[1])
                             ? ROWAN_PASS
                             : rowan_stone_at (rowan_gomocup_cell (rules, point[0], point[1])) } };
  return suggestion != NULL ? ROWAN_REPLY_SUGGESTION : ROWAN_REPLY_TURN;
}

static void
connect6_greet (GString *text, const RowanRules *rules, const RowanBudget *budget)
{
  g_string_append (text, "name\n");
}

/* The whole game is sent for every turn, as the protocol's own GUI does. */
static gboolean
connect6_ask (GString *text,
              const RowanPosition *known,
              const RowanPosition *position,
              const RowanBudget *budget)
{
  Stones stones[ROWAN_N_SIDES];

  for (int side = 0; side < ROWAN_N_SIDES; side++)
    list_stones (position, side, NULL, &stones[side]);

  g_string_append (text, "new xxx\n");
  for (RowanSide side = ROWAN_SIDE_FIRST; stones[side].n_cells > 0; side = rowan_side_other (side))
    {
      Stones *left = &stones[side];
      RowanCell last = left->cells[--left->n_cells];
      RowanCell first = left->n_cells % 2 == 1 ? left->cells[--left->n_cells] : last;
      RowanTurn turn = { 2, { rowan_stone_at (first), rowan_stone_at (last) } };

      g_string_append_printf (text, "%s %s\n", side == ROWAN_SIDE_FIRST ? "black" : "white",
                              rowan_connect6_turn_name (&turn).text);
    }
  g_string_append (text, "next\n");
  return TRUE;
}

static RowanReply
connect6_understand (const char *line, const RowanRules *rules, RowanTurn *turn)
{
  const char *cells = rowan_tokens_match (line, "move");

  if (rowan_tokens_match (line, "name") != NULL)
    return ROWAN_REPLY_READY;

  /* A help text may have a line such as "move XXXX - tell the engine a move". */
  return cells != NULL && rowan_connect6_parse_turn (cells, turn) ? ROWAN_REPLY_TURN
                                                                  : ROWAN_REPLY_CHATTER;
}

const RowanProtocolClient *
rowan_protocol_client_get (RowanProtocol protocol)
{
  static const RowanProtocolClient clients[ROWAN_N_PROTOCOLS] = {
    [ROWAN_PROTOCOL_GOMOCUP] = { gomocup_greet, gomocup_ask, gomocup_understand, "RESTART\n",
                                 "END\n", GOMOCUP_REST_MS, GOMOCUP_MARGIN_MS },
    [ROWAN_PROTOCOL_CONNECT6] = { connect6_greet, connect6_ask, connect6_understand, NULL, "exit\n",
                                  0, CONNECT6_MARGIN_MS },
  };

  return &clients[protocol];
}

/* Whether the stones are as many as whole turns of Connect6 leave. */
static gboolean
is_between_turns (const RowanPosition *position)
{
  Stones own;

  list_stones (position, position->side_to_move, NULL, &own);
  if (position->n_stones == 0)
    return position->side_to_move == ROWAN_SIDE_FIRST && position->stones_left == 1;

  return position->stones_left == 2 && position->n_stones == 2 * own.n_cells + 1 &&
         (own.n_cells % 2 == 1) == (position->side_to_move == ROWAN_SIDE_FIRST);
}

gboolean
rowan_protocol_client_check_position (RowanProtocol protocol,
                                      const RowanPosition *position,
                                      GError **error)
{
  if (!rowan_protocol_check_rules (protocol, &position->rules, error))
    return FALSE;

  return protocol != ROWAN_PROTOCOL_CONNECT6 || is_between_turns (position) ||
         rowan_format_fail (error, ROWAN_FORMAT_ERROR_CANNOT_HOLD,
                            _ ("A Connect6 engine can only play whole turns of a regular game"));
}
