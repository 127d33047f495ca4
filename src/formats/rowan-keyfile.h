/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rowan-saved-game.h"
#include "formats/rowan-format-error.h"

/* Rowan's own format, which docs/file-format.md describes. */

RowanSavedGame *rowan_keyfile_parse (GBytes *bytes, GError **error);

GBytes *rowan_keyfile_write (const RowanSavedGame *game);

/* Facts about a game that Rowan carries along without acting on them. They are extras of the
 * record, in the main group. */
#define ROWAN_FACT_TITLE "Title"
#define ROWAN_FACT_EVENT "Event"
#define ROWAN_FACT_ROUND "Round"
#define ROWAN_FACT_PLACE "Place"
#define ROWAN_FACT_SOURCE "Source"
#define ROWAN_FACT_COPYRIGHT "Copyright"
#define ROWAN_FACT_RESULT "Result" /* as stated: "first", "second", "draw" or any text */
#define ROWAN_FACT_TERMINATION "Termination"

gboolean rowan_keyfile_has_fact (const RowanRecord *record, const char *key);

/* NULL if the record has no such fact. */
char *rowan_keyfile_dup_fact (const RowanRecord *record, const char *key);
void rowan_keyfile_add_fact (RowanRecord *record, const char *key, const char *text);

/* "first" or "second"; and for an outcome also "draw" or "unfinished". */
const char *rowan_keyfile_name_side (RowanSide side);
const char *rowan_keyfile_name_outcome (RowanOutcome outcome);
