/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-search.h"

/* What deep analysis and the search for a forced win have found, translated. */

/* The share of the points that the side to move can expect, in percent. Only a proof gives 0 or
 * 100. */
int rowan_score_get_percent (RowanScore score);

/* "63%" for an estimate, and "Win in 5" and the like for a proof. */
char *rowan_describe_chances (RowanScore score);

/* "Depth 14 · 2.3 million positions · 4 s". What is not known is left out. */
char *rowan_describe_effort (const RowanSearchResult *result, gboolean with_nodes);

/* How many turns the winner takes in the sequence of @proof. */
int rowan_proof_count_turns (const RowanProof *proof);

/* "Black wins by fours in 5 turns." */
char *rowan_describe_proof (const RowanProof *proof, RowanSide side, RowanWinKind kind);
