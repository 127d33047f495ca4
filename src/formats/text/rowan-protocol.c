/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/rowan-protocol.h"

#include "formats/rowan-format-error.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const ids[ROWAN_N_PROTOCOLS] = { "gomocup", "connect6" };

gboolean
rowan_protocol_parse (const char *id, RowanProtocol *protocol)
{
  for (*protocol = 0; *protocol < ROWAN_N_PROTOCOLS; (*protocol)++)
    if (g_ascii_strcasecmp (id, ids[*protocol]) == 0)
      return TRUE;

  return FALSE;
}

gboolean
rowan_protocol_check_rules (RowanProtocol protocol, const RowanRules *rules, GError **error)
{
  RowanRules spoken = rowan_rules_for_game (ROWAN_GAME_CONNECT6);

  if (protocol == ROWAN_PROTOCOL_GOMOCUP)
    {
      spoken = rowan_rules_for_game (rowan_gomocup_rule_to_game (rowan_gomocup_rule_of (rules)));
      spoken.columns = rules->columns;
      spoken.rows = rules->rows;
    }

  spoken.game = rules->game;
  if (rowan_rules_equal (rules, &spoken))
    return TRUE;

  return rowan_format_fail (error, ROWAN_FORMAT_ERROR_CANNOT_HOLD, "%s",
                            protocol == ROWAN_PROTOCOL_GOMOCUP
                                ? _ ("A Gomocup engine can play only Gomoku and Renju")
                                : _ ("A Connect6 engine can play only Connect6 on 19 × 19"));
}

RowanCell
rowan_gomocup_cell (const RowanRules *rules, int x, int y)
{
  return rowan_cell (x, rules->rows - 1 - y);
}

RowanName
rowan_gomocup_cell_name (const RowanRules *rules, RowanCell cell)
{
  RowanName name;

  g_snprintf (name.text, sizeof name.text, "%d,%d", cell.column, rules->rows - 1 - cell.row);
  return name;
}

RowanGame
rowan_gomocup_rule_to_game (int rule)
{
  if (rule & ROWAN_GOMOCUP_RENJU)
    return ROWAN_GAME_RENJU;
  return rule & ROWAN_GOMOCUP_EXACT ? ROWAN_GAME_GOMOKU_EXACT : ROWAN_GAME_GOMOKU;
}

int
rowan_gomocup_rule_of (const RowanRules *rules)
{
  if (rules->overline == ROWAN_OVERLINE_RENJU)
    return ROWAN_GOMOCUP_RENJU;
  return rules->overline == ROWAN_OVERLINE_IGNORED ? ROWAN_GOMOCUP_EXACT : 0;
}

gboolean
rowan_connect6_parse_turn (const char *text, RowanTurn *turn)
{
  gsize length = strlen (text);

  if (length != strlen ("JJ") && length != strlen ("JJKK"))
    return FALSE;

  for (turn->n_moves = 0; *text != '\0'; text += 2)
    {
      if (!g_ascii_isalpha (text[0]) || !g_ascii_isalpha (text[1]))
        return FALSE;

      turn->moves[turn->n_moves++] = rowan_stone_at (
          rowan_cell (g_ascii_toupper (text[0]) - 'A', g_ascii_toupper (text[1]) - 'A'));
    }

  if (rowan_move_equal (turn->moves[0], turn->moves[turn->n_moves - 1]))
    turn->n_moves = 1;
  return TRUE;
}

RowanName
rowan_connect6_turn_name (const RowanTurn *turn)
{
  RowanName name = { 0 };

  for (int i = 0; i < turn->n_moves; i++)
    {
      name.text[2 * i] = (char) ('A' + turn->moves[i].cell.column);
      name.text[2 * i + 1] = (char) ('A' + turn->moves[i].cell.row);
    }

  return name;
}

RowanTurn
rowan_connect6_trim_turn (const RowanPosition *position, RowanTurn turn)
{
  RowanPosition after_first = *position;

  if (rowan_position_play (&after_first, turn.moves[0], NULL) &&
      after_first.outcome != ROWAN_OUTCOME_UNFINISHED)
    turn.n_moves = 1;

  return turn;
}
