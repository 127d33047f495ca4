/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-json.h"
#include "core/rowan-search.h"

/* A list of the moves' names. */
void
rowan_json_add_moves (JsonBuilder *json, const char *name, const RowanMove *moves, int n_moves);

/* An object with `kind`, `value` and `turns`. */
void rowan_json_add_score (JsonBuilder *json, const char *name, RowanScore score);
