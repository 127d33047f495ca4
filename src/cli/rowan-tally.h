/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-bout.h"

/* The running result of a match, seen from player A. */
typedef struct _RowanTally RowanTally;

/* A share of the points, from 0 to 1, with its 95% interval. */
typedef struct
{
  double share;
  double low;
  double high;
} RowanEstimate;

RowanTally *rowan_tally_new (const RowanMatchPlan *plan);
void rowan_tally_free (RowanTally *self);

/* Counts a finished game. */
void rowan_tally_add (RowanTally *self, const RowanBout *bout);

int rowan_tally_count_games (const RowanTally *self);

/* There must have been a game. */
RowanEstimate rowan_tally_estimate (const RowanTally *self);

/* The result of @bout and the score so far, on standard error. */
void rowan_tally_print_progress (const RowanTally *self, const RowanBout *bout);

void rowan_tally_print (const RowanTally *self, int n_planned);
void rowan_tally_send_json (const RowanTally *self, int n_planned);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanTally, rowan_tally_free)
