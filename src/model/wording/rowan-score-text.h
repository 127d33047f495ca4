/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"
#include "core/record/rowan-verdict.h"
#include "core/rules/rowan-threat.h"

/* Scores and grades in plain, translated words. None of it is markup. */

/* "Win in 5", "Draw" or "Loss in 3" for a proof; "Better", "Even" and the like for an estimate. */
char *rowan_describe_score (RowanScore score);

/* "d1 d2 e1": the moves of @candidate's line from number @first on, counted from 0. */
char *rowan_describe_line (const RowanCandidate *candidate, int first);

/* A sentence or two: "This turns a draw into a loss. Better was d1." */
char *rowan_describe_verdict (const RowanVerdict *verdict);

/* "Red could win here", for a tooltip or a screen reader. */
char *rowan_describe_threat (const RowanRules *rules, const RowanThreat *threat);
