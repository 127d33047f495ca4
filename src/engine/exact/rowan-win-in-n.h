/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position.h"

/* Decides whether one side, the attacker, can force a win within a number of its turns. Unlike the
 * engine's search for threats it counts quiet turns too, so its "no" is as sure as its "yes". That
 * is feasible for a few turns only.
 *
 * It never lists a pass as a turn. */
typedef struct _RowanWinInN RowanWinInN;

/* Whether it can judge @rules: one stone a turn, or two with no gravity where longer lines win. */
gboolean rowan_win_in_n_suits (const RowanRules *rules);

/* @position must be unfinished. The prover gives up after @max_nodes, unless that is 0, or once
 * *@stop, which may be NULL, is not zero. */
RowanWinInN *rowan_win_in_n_new (const RowanPosition *position,
                                 RowanSide attacker,
                                 guint64 max_nodes,
                                 const gint *stop);
void rowan_win_in_n_free (RowanWinInN *self);

/* Whether it has given up, in which case its answers mean nothing. */
gboolean rowan_win_in_n_has_given_up (const RowanWinInN *self);

guint64 rowan_win_in_n_get_nodes (const RowanWinInN *self);

/* Whether the attacker wins within @turns of its own, the winning one included. */
gboolean rowan_win_in_n_wins (RowanWinInN *self, int turns);

/* Up to @max_found RowanTurns with which the side to move has its way: the attacker wins within
 * @turns, or the defender lasts longer. The most natural come first. */
GArray *rowan_win_in_n_find_turns (RowanWinInN *self, int turns, guint max_found);

/* The fewest turns, up to @most, in which @attacker is proved to win; or 0. */
int rowan_win_in_n_count_turns (const RowanPosition *position,
                                RowanSide attacker,
                                int most,
                                guint64 max_nodes,
                                const gint *stop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanWinInN, rowan_win_in_n_free)
