/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"
#include "formats/text/rowan-protocol.h"

/* What to say to an external engine in one protocol, and how to understand it. */

typedef enum
{
  ROWAN_REPLY_CHATTER,
  ROWAN_REPLY_READY,
  ROWAN_REPLY_TURN,
  ROWAN_REPLY_SUGGESTION, /* a turn that the program makes only once it is told to */
  ROWAN_REPLY_REFUSAL,
} RowanReply;

typedef struct
{
  /* For a program that has just started. It answers with ROWAN_REPLY_READY. */
  void (*greet) (GString *text, const RowanRules *rules, const RowanBudget *budget);

  /* Asks for the turn in @position. @known is the position after the program's last turn, or NULL
   * while its board is empty. Returns FALSE, having said nothing, if that must be cleared first. */
  gboolean (*ask) (GString *text,
                   const RowanPosition *known,
                   const RowanPosition *position,
                   const RowanBudget *budget);

  RowanReply (*understand) (const char *line, const RowanRules *rules, RowanTurn *turn);

  const char *clear; /* answered with ROWAN_REPLY_READY */
  const char *farewell;

  /* How long after its turn the program may still be deaf. */
  gint64 rest_ms;

  /* How long past its time the program may think before it counts as hung. */
  gint64 margin_ms;
} RowanProtocolClient;

const RowanProtocolClient *rowan_protocol_client_get (RowanProtocol protocol);

/* Whether a Gomocup engine has to be told of a pass to get the colours of @position right. */
gboolean rowan_protocol_client_needs_pass (const RowanPosition *position);

/* Whether the protocol can describe @position. */
gboolean rowan_protocol_client_check_position (RowanProtocol protocol,
                                               const RowanPosition *position,
                                               GError **error);

/* The most that a turn may take under @budget. No protocol can stop a search, so there is always a
 * limit. */
gint64 rowan_protocol_client_get_turn_ms (const RowanBudget *budget);
