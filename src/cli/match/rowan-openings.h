/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-rules.h"

/* The openings of a match, each as a string of moves that leaves the game unfinished. */

/* One a line; empty lines and those that begin with # are skipped, as is anything after a tab. */
GPtrArray *rowan_openings_load (const char *path, const RowanRules *rules, GError **error);

/* Random turns near the middle of the board, the same for the same @seed and @index. */
char *rowan_openings_invent (const RowanRules *rules, int n_turns, guint32 seed, guint32 index);
