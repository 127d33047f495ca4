/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/rowan-session.h"

/* Notes every move that a person plays, to check that each is in the library or in a file of their
 * own, unless they removed it. A move is known by the whole game up to it. */
typedef struct _RowanTestLedger RowanTestLedger;

RowanTestLedger *rowan_test_ledger_new (void);
void rowan_test_ledger_free (RowanTestLedger *self);

/* Watching a session again changes nothing. */
void rowan_test_ledger_watch (RowanTestLedger *self, RowanSession *session);

/* The player is about to overwrite @file, or has removed the games in that folder. */
void rowan_test_ledger_forgive (RowanTestLedger *self, GFile *file);

/* Of the moves noted, and of those that no .rowan file in the home folder or the library has. */
guint rowan_test_ledger_count (RowanTestLedger *self);
guint rowan_test_ledger_count_lost (RowanTestLedger *self);
