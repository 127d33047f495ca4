/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/rowan-json.h"
#include "core/record/rowan-record.h"

/* The members that tell of a game at the end of its main line: `rules`, `players`, `moves`,
 * `result` and so on. @record is by colour. */
void rowan_json_add_game (JsonBuilder *json, const RowanRecord *record);
