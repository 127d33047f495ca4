/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/match/rowan-match-game.h"

/* The running result of a match, seen from player A. */
typedef struct _RowanStandings RowanStandings;

RowanStandings *rowan_standings_new (const RowanMatchPlan *plan);
void rowan_standings_free (RowanStandings *self);

/* Counts a finished game. */
void rowan_standings_add (RowanStandings *self, const RowanMatchGame *game);

int rowan_standings_count_games (const RowanStandings *self);

/* The result of @game and the score so far, on standard error. */
void rowan_standings_print_progress (const RowanStandings *self, const RowanMatchGame *game);

void rowan_standings_print (const RowanStandings *self, int n_planned);
void rowan_standings_send_json (const RowanStandings *self, int n_planned);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanStandings, rowan_standings_free)
