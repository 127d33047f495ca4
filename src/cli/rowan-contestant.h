/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-call.h"
#include "model/rowan-outside-searcher.h"

/* One of the two players of a match, A or B: a level of Rowan's engine, or another program. */
typedef struct
{
  char *name;
  RowanBudget budget;
  GStrv argv; /* NULL for Rowan's own engine */
  RowanProtocol protocol;
  const char *commands; /* or NULL */
  int margin_ms;        /* or -1 for the protocol's own */
} RowanContestant;

enum
{
  ROWAN_PLAYER_A,
  ROWAN_PLAYER_B,
  ROWAN_N_PLAYERS,
};

/* Reads the options of `match` that describe @player. @call must outlive @self. */
gboolean rowan_contestant_init (RowanContestant *self,
                                const RowanCall *call,
                                int player,
                                const RowanRules *rules,
                                GError **error);
void rowan_contestant_clear (RowanContestant *self);

RowanSearcher *rowan_contestant_create_searcher (const RowanContestant *self);

/* Everything that decides how it plays, in one line. */
char *rowan_contestant_describe (const RowanContestant *self);
