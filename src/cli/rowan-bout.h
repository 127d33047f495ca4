/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-contestant.h"

/* One game of a match. Games 1 and 2 share the first opening, and so on; A starts the odd ones. */

typedef struct
{
  RowanRules rules;
  RowanContestant players[ROWAN_N_PLAYERS];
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

typedef struct _RowanBout RowanBout;

/* @error is set if the match cannot go on. Otherwise the game is over, or was cancelled. */
typedef void (*RowanBoutFunc) (RowanBout *bout, const GError *error, gpointer user_data);

/* Read the fields freely. */
struct _RowanBout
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
  RowanBoutFunc callback;
  gpointer user_data;
};

/* The game after its opening, or as far as the plan's folder already has it. */
RowanBout *rowan_bout_new (const RowanMatchPlan *plan, int number, GError **error);
void rowan_bout_free (RowanBout *self);

/* Plays on an unfinished game, and saves it whether it ends or is cancelled. */
void rowan_bout_play (RowanBout *self,
                      GCancellable *cancellable,
                      RowanBoutFunc callback,
                      gpointer user_data);

/* ROWAN_PLAYER_A or ROWAN_PLAYER_B */
int rowan_bout_get_player (const RowanBout *self, RowanSide side);

char *rowan_bout_dup_moves (const RowanBout *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanBout, rowan_bout_free)
