/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The transposition table, which threads share without locks.
 *
 * A bucket has two entries, and a new position replaces the one that cost less to search. An
 * entry's first word is a 40-bit tag above 24 bits of facts. On 7 × 6 bucket and tag together are
 * the whole key, so that is all. On other boards a second word holds the key's low half XOR the
 * first word, which also unmasks an entry that two threads wrote at once.
 */

#pragma once

#include "engine/common/rowan-pages.h"
#include "engine/exact/connect4/rowan-bitboard.h"

#define ROWAN_SOLVER_TABLE_MIN_BYTES ((gsize) 16 * 1024)

/* What is proved about a score. It is exact when the two ends meet. */
typedef struct
{
  int lower;
  int upper;
} RowanScoreRange;

typedef struct
{
  guint64 *words;
  gsize n_words;
  RowanPages pages;
} RowanSolverTable;

/* Maps zeroed memory, which costs nothing until it is touched. Takes less than @bytes if the system
 * refuses that much. */
void rowan_solver_table_init (RowanSolverTable *self, gsize bytes);
void rowan_solver_table_clear (RowanSolverTable *self);

/* Records the exact @score of an early 7 × 6 position, as the last thing to be replaced. */
void rowan_solver_table_seed (RowanSolverTable *self,
                              const RowanLineShape *shape,
                              const RowanBitboard *board,
                              int score);

/* Where a position belongs, and how it is recognised there. */
typedef struct
{
  guint64 *bucket;
  guint64 tag;
  guint64 check;
} RowanSlot;

/* Facts are stored so that all zeros say nothing. */
enum
{
  ROWAN_FACT_SCORE_BITS = 8,
  ROWAN_FACT_SCORE_MASK = (1 << ROWAN_FACT_SCORE_BITS) - 1,
  ROWAN_FACT_SCORE_BIAS = 1 << (ROWAN_FACT_SCORE_BITS - 1),
  ROWAN_FACT_WORK_SHIFT = 2 * ROWAN_FACT_SCORE_BITS,
  ROWAN_FACT_BITS = 24,
  ROWAN_FACT_MASK = (1 << ROWAN_FACT_BITS) - 1,
};

#define ROWAN_SLOT_MULTIPLIER G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

static inline RowanSlot
rowan_slot_find (const RowanSolverTable *table, RowanBits key, int entry_words)
{
  guint64 low = (guint64) key;
  guint64 high = (guint64) (key >> 64) * ROWAN_SLOT_MULTIPLIER;
  guint64 hash = (low ^ high ^ (high >> 32)) * ROWAN_SLOT_MULTIPLIER;
  guint64 tag = (high ^ (high >> 40)) << ROWAN_FACT_BITS;
  gsize bucket_words = 2 * (gsize) entry_words;
  gsize bucket;

  if (entry_words == 1)
    {
      /* An odd multiplier permutes the keys: the top bits pick the bucket, the rest are the tag. */
      tag = hash << ROWAN_FACT_BITS;
      hash <<= 64 - ROWAN_STANDARD_BITS;
    }
  bucket = (gsize) (((RowanBits) hash * (table->n_words / bucket_words)) >> 64);
  return (RowanSlot){ table->words + bucket * bucket_words, tag, low };
}

static inline gboolean
rowan_slot_load (const RowanSlot *self, int way, int entry_words, guint32 *facts)
{
  const guint64 *entry = self->bucket + (gsize) way * entry_words;
  guint64 word = __atomic_load_n (entry, __ATOMIC_RELAXED);
  guint64 difference = (word ^ self->tag) >> ROWAN_FACT_BITS;

  if (entry_words > 1)
    difference |= __atomic_load_n (entry + 1, __ATOMIC_RELAXED) ^ word ^ self->check;
  *facts = word & ROWAN_FACT_MASK;
  return difference == 0;
}

static inline RowanScoreRange
rowan_slot_unpack_range (guint32 facts)
{
  return (RowanScoreRange){
    (int) (facts & ROWAN_FACT_SCORE_MASK) - ROWAN_FACT_SCORE_BIAS,
    ROWAN_FACT_SCORE_BIAS - (int) ((facts >> ROWAN_FACT_SCORE_BITS) & ROWAN_FACT_SCORE_MASK),
  };
}

/* A range wider than any score if the position is not there. */
static inline RowanScoreRange
rowan_slot_read (const RowanSlot *self, int entry_words)
{
  guint32 first;
  guint32 second;
  guint32 in_first = -(guint32) rowan_slot_load (self, 0, entry_words, &first);
  guint32 in_second = -(guint32) rowan_slot_load (self, 1, entry_words, &second);

  return rowan_slot_unpack_range ((first & in_first) | (second & in_second & ~in_first));
}

static inline void
rowan_slot_write (const RowanSlot *self, int entry_words, RowanScoreRange range, guint64 nodes)
{
  guint32 first;
  guint32 second;
  gboolean in_first = rowan_slot_load (self, 0, entry_words, &first);
  gboolean in_second = rowan_slot_load (self, 1, entry_words, &second);
  int way = (in_first ^ 1) & (in_second | (second < first));
  guint32 old = (way ? second : first) & -(guint32) (in_first | in_second);
  guint32 work = MAX (64U - __builtin_clzll (nodes | 1), old >> ROWAN_FACT_WORK_SHIFT);
  guint64 *entry = self->bucket + (gsize) way * entry_words;
  guint64 word = self->tag | (work << ROWAN_FACT_WORK_SHIFT) |
                 (guint32) (ROWAN_FACT_SCORE_BIAS - range.upper) << ROWAN_FACT_SCORE_BITS |
                 (guint32) (range.lower + ROWAN_FACT_SCORE_BIAS);

  __atomic_store_n (entry, word, __ATOMIC_RELAXED);
  if (entry_words > 1)
    __atomic_store_n (entry + 1, word ^ self->check, __ATOMIC_RELAXED);
}
