/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"

/* The words of the two engine protocols, for both ends of the pipe. */

typedef enum
{
  ROWAN_PROTOCOL_GOMOCUP,
  ROWAN_PROTOCOL_CONNECT6,
} RowanProtocol;

#define ROWAN_N_PROTOCOLS (ROWAN_PROTOCOL_CONNECT6 + 1)

/* Gomocup's "INFO rule". */
typedef enum
{
  ROWAN_GOMOCUP_EXACT = 1 << 0,
  ROWAN_GOMOCUP_CONTINUOUS = 1 << 1,
  ROWAN_GOMOCUP_RENJU = 1 << 2,
  ROWAN_GOMOCUP_CARO = 1 << 3,
} RowanGomocupRule;

/* What stands on a cell in Gomocup's BOARD. */
typedef enum
{
  ROWAN_GOMOCUP_OWN = 1,
  ROWAN_GOMOCUP_OPPONENT = 2,
} RowanGomocupField;

/* Reads "gomocup" or "connect6", in either case. */
gboolean rowan_protocol_parse (const char *id, RowanProtocol *protocol);

/* Whether the protocol can describe a game under @rules. */
gboolean
rowan_protocol_check_rules (RowanProtocol protocol, const RowanRules *rules, GError **error);

/* Gomocup counts from 0 at the top left. The cell may lie off the board. */
RowanCell rowan_gomocup_cell (const RowanRules *rules, int x, int y);

/* What stands in the place of a cell for a pass. Not every engine knows it. */
#define ROWAN_GOMOCUP_PASS "-1,-1"

static inline gboolean
rowan_gomocup_is_pass (int x, int y)
{
  return x == -1 && y == -1;
}

/* "7,7" */
RowanName rowan_gomocup_cell_name (const RowanRules *rules, RowanCell cell);

RowanGame rowan_gomocup_rule_to_game (int rule);
int rowan_gomocup_rule_of (const RowanRules *rules);

/* Reads "JJKK", or one stone as "JJ" or "JJJJ". The cells may lie off the board. */
gboolean rowan_connect6_parse_turn (const char *text, RowanTurn *turn);

/* "JJKK", or "JJ" for one stone. */
RowanName rowan_connect6_turn_name (const RowanTurn *turn);

/* A Connect6 turn names two stones even when the first wins. This drops such a second. */
RowanTurn rowan_connect6_trim_turn (const RowanPosition *position, RowanTurn turn);
