/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/rules/rowan-position-state.h"

/* An opening rule evens a game out: one player sets a position, and the other may choose a colour.
 * It is a table of stages. Stones alternate in colour throughout, so only the seats differ from an
 * ordinary game. */

typedef struct
{
  RowanSide actor; /* whoever holds this colour acts, whichever colour the next stone has */

  /* How many stages each kind of move goes forward; 0 if it cannot be made. */
  guint8 steps[ROWAN_N_MOVE_KINDS];

  const char *prompt; /* untranslated; NULL where the number of offers makes the sentence */
  int zone;           /* the stone lies in the central square of this size; 0 for anywhere */
  int count;          /* the most that may be declared, or the offers due; 0 for as declared */
} RowanStage;

/* "swap2": the name in files, settings and on the command line; "none" for no rule. */
const char *rowan_opening_get_id (RowanOpening opening);

/* "Swap2", or "None", translated. */
const char *rowan_opening_get_title (RowanOpening opening);

/* Reads an id or a title, whatever the letter case, spaces and hyphens. The error lists the ids. */
gboolean rowan_opening_parse (const char *text, RowanOpening *opening, GError **error);

/* ROWAN_OPENING_NONE suits all rules. */
gboolean rowan_opening_suits (RowanOpening opening, const RowanRules *rules);

/* Fails, and changes nothing, unless the rule suits the rules and nothing has been set up. */
gboolean rowan_position_begin_opening (RowanPosition *self, RowanOpening opening, GError **error);

/* Makes it a position of an ordinary game, with the colours as they are held now. */
void rowan_position_leave_opening (RowanPosition *self);

/* NULL outside an opening rule. */
const RowanStage *rowan_position_get_stage (const RowanPosition *self);

/* Whether the stage takes this @kind of move; never outside an opening rule. */
gboolean rowan_position_stage_allows (const RowanPosition *self, RowanMoveKind kind);

/* Whether the stage takes anything but a stone. */
gboolean rowan_position_awaits_choice (const RowanPosition *self);

/* Whether the zone of the stage, or the offer to keep a stone from, has @cell; or neither applies.
 */
gboolean rowan_position_stage_admits (const RowanPosition *self, RowanCell cell);

/* How many cells an offer takes here; 0 if none can be made. */
int rowan_position_count_due_offers (const RowanPosition *self);

/* Whether a later stage takes an offer. */
gboolean rowan_position_is_before_offers (const RowanPosition *self);

/* Whether the next stone is one of the position's offer. */
static inline gboolean
rowan_position_has_offer (const RowanPosition *self)
{
  return self->offer.kind == ROWAN_MOVE_OFFER;
}

RowanSide rowan_position_get_seat_to_move (const RowanPosition *self);

/* What the stage asks for, as a translated sentence without a full stop; or NULL. */
char *rowan_position_dup_prompt (const RowanPosition *self);

/* Whether @move suits the stage of the opening, or the lack of one. */
gboolean rowan_opening_check (const RowanPosition *position, RowanMove move, GError **error);

/* Moves on to the next stage, once @move has been made. */
void rowan_opening_advance (RowanPosition *position, RowanMove move);
