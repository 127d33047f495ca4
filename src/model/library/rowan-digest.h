/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* Mixes @size bytes into @hash. It finds damage and tells games apart, but resists no attack. */
guint64 rowan_digest_bytes (guint64 hash, gconstpointer data, gsize size);

/* The same for @text, where NULL counts as empty. */
guint64 rowan_digest_text (guint64 hash, const char *text);

/* The same for two records of one game, whatever their formats: the rules, the main line's stones,
 * the @outcome, the players, the date, the event and the round. Where no player is named, as in an
 * opening library, the number of other moves counts too. */
guint64 rowan_record_digest (const RowanRecord *record, RowanOutcome outcome);
