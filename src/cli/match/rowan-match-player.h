/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-options.h"
#include "model/players/rowan-external-engine.h"

/* One of the two players of a match, A or B: a level of Rowan's engine, or another program. */
typedef struct
{
  char *name;
  RowanBudget budget;
  GStrv argv; /* NULL for Rowan's own engine */
  RowanProtocol protocol;
  const char *commands; /* or NULL */
  int margin_ms;        /* or -1 for the protocol's own */
} RowanMatchPlayer;

enum
{
  ROWAN_PLAYER_A,
  ROWAN_PLAYER_B,
  ROWAN_N_PLAYERS,
};

/* Reads the options of `match` that describe @player. @given must outlive @self. */
gboolean rowan_match_player_init (RowanMatchPlayer *self,
                                  const RowanOptions *given,
                                  int player,
                                  const RowanRules *rules,
                                  GError **error);
void rowan_match_player_clear (RowanMatchPlayer *self);

RowanSearcher *rowan_match_player_create_searcher (const RowanMatchPlayer *self);

/* Everything that decides how it plays, in one line. */
char *rowan_match_player_describe (const RowanMatchPlayer *self);
