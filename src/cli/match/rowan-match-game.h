/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/match/rowan-match-player.h"

/* One game of a match. Games 1 and 2 share the first opening, and so on; A starts the odd ones. */

typedef struct
{
  RowanRules rules;
  RowanOpening opening_rule; /* if there is one, the players make their own openings */
  RowanMatchPlayer players[ROWAN_N_PLAYERS];
  GPtrArray *openings; /* or NULL for random ones */
  int opening_turns;
  guint32 seed;
  const char *folder; /* where the games are kept, or NULL */
} RowanMatchPlan;

typedef struct
{
  gint64 n_turns;
  gint64 total_ms;
  gint64 longest_ms;
} RowanThinking;

typedef struct _RowanMatchGame RowanMatchGame;

/* @error is set if the match cannot go on. Otherwise the game is over, or was cancelled. */
typedef void (*RowanMatchGameFunc) (RowanMatchGame *game, const GError *error, gpointer user_data);

/* Read the fields freely. */
struct _RowanMatchGame
{
  const RowanMatchPlan *plan;
  int number;
  RowanRecord *record;
  RowanPosition position;
  RowanOutcome result;
  char *forfeit; /* why the loser forfeited, or NULL */
  RowanThinking thinking[ROWAN_N_PLAYERS];

  RowanSearcher *searchers[ROWAN_N_PLAYERS];
  GCancellable *cancellable;
  RowanMatchGameFunc callback;
  gpointer user_data;
};

/* The game after its opening, or as far as the plan's folder already has it. */
RowanMatchGame *rowan_match_game_new (const RowanMatchPlan *plan, int number, GError **error);
void rowan_match_game_free (RowanMatchGame *self);

/* Plays on an unfinished game, and saves it whether it ends or is cancelled. */
void rowan_match_game_play (RowanMatchGame *self,
                            GCancellable *cancellable,
                            RowanMatchGameFunc callback,
                            gpointer user_data);

/* Who plays @side now: ROWAN_PLAYER_A or ROWAN_PLAYER_B. */
int rowan_match_game_get_player (const RowanMatchGame *self, RowanSide side);

char *rowan_match_game_dup_moves (const RowanMatchGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanMatchGame, rowan_match_game_free)
