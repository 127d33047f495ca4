/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The transposition table. Threads share it without locks: an entry that two of them wrote at once
 * no longer matches its key. */

#include "core/rules/rowan-cell.h"

#define ROWAN_HASH_TABLE_MAX_DEPTH 255

typedef struct _RowanHashTable RowanHashTable;

typedef enum
{
  ROWAN_BOUND_LOWER = 1,
  ROWAN_BOUND_UPPER = 2,
  ROWAN_BOUND_EXACT = ROWAN_BOUND_LOWER | ROWAN_BOUND_UPPER,
} RowanBound;

typedef struct
{
  int value;
  int depth; /* clamped to 0 and ROWAN_HASH_TABLE_MAX_DEPTH when stored */
  RowanBound bound;
  guint16 points[ROWAN_MAX_TURN_STONES];
} RowanEntry;

/* Settles for less if there is not that much memory. Pages are touched only as they are used. */
RowanHashTable *rowan_hash_table_new (gsize bytes);
void rowan_hash_table_free (RowanHashTable *self);

/* Makes all entries so far the first to be replaced. No search may be running. */
void rowan_hash_table_age (RowanHashTable *self);

/* Starts fetching what a probe of @key will read. */
void rowan_hash_table_prefetch (const RowanHashTable *self, guint64 key);

gboolean rowan_hash_table_probe (const RowanHashTable *self, guint64 key, RowanEntry *entry);
void rowan_hash_table_store (RowanHashTable *self, guint64 key, const RowanEntry *entry);

/* A thread claims the position that it is searching, so that the others can turn to something else
 * first. A claim is only advice, and may get lost. */
gboolean rowan_hash_table_is_claimed (const RowanHashTable *self, guint64 key);
void rowan_hash_table_set_claim (RowanHashTable *self, guint64 key, gboolean is_claimed);

/* What a fail-soft search between @alpha and @beta has shown by returning @value. */
static inline RowanBound
rowan_bound_for (int value, int alpha, int beta)
{
  if (value >= beta)
    return ROWAN_BOUND_LOWER;
  return value <= alpha ? ROWAN_BOUND_UPPER : ROWAN_BOUND_EXACT;
}

static inline gboolean
rowan_entry_settles (const RowanEntry *self, int alpha, int beta)
{
  RowanBound needed = rowan_bound_for (self->value, alpha, beta);

  return (self->bound & needed) == needed;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanHashTable, rowan_hash_table_free)
