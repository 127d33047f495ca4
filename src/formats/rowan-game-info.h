/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* Facts about a game that Rowan carries along without acting on them. They are extras of the
 * record, and so keys in the main group of a saved game. */
#define ROWAN_FACT_TITLE "Title"
#define ROWAN_FACT_EVENT "Event"
#define ROWAN_FACT_ROUND "Round"
#define ROWAN_FACT_PLACE "Place"
#define ROWAN_FACT_SOURCE "Source"
#define ROWAN_FACT_COPYRIGHT "Copyright"
#define ROWAN_FACT_RESULT "Result" /* as stated: "first", "second", "draw" or any text */
#define ROWAN_FACT_TERMINATION "Termination"

gboolean rowan_game_info_have (const RowanRecord *record, const char *key);

/* NULL if the record has no such fact. */
char *rowan_game_info_dup (const RowanRecord *record, const char *key);
void rowan_game_info_add (RowanRecord *record, const char *key, const char *text);
