/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The complete search for a win by fours or by threats, under any rules.
 *
 * The search in rowan-threats.h is quicker, but leaves out what seldom wins. This one only puts it
 * off: each pass gives a line more *credit*, which unlikely stones use up, and a pass in which no
 * line ran out of credit has tried everything. The worker's evaluator must follow any number of
 * stones. */

#include "engine/search/rowan-worker.h"

/* A search that can be put down and resumed. Start with all but the first two fields at zero. */
typedef struct
{
  RowanWinKind kind;
  int value_to_beat; /* slower wins are not sought */
  RowanProofStatus status;
  int credit;
  guint64 nodes;

  /* Of a win that was found. It may come sooner than the value says. */
  int value;
  int first_point;
} RowanForcedWin;

/* Searches for the side to move, until the status is known or it has taken @max_nodes in all. */
void rowan_forced_win_seek (RowanForcedWin *self, RowanWorker *worker, guint64 max_nodes);

/* Fills in all of @proof but its start, which is the position of @job. */
void rowan_forced_win_prove (const RowanJob *job, RowanWinKind kind, RowanProof *proof);
