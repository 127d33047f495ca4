/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/common/rowan-hash-table.h"

#include "engine/common/rowan-pages.h"
#include "engine/common/rowan-threads.h"
#include "engine/common/rowan-window-counts.h"

#include <stdatomic.h>

#define BUCKET_SIZE 4

/* An entry's data word, from the lowest bit. */
#define DEPTH_SHIFT 16
#define AGE_SHIFT 24
#define BOUND_SHIFT 32
#define POINTS_SHIFT 34

typedef struct
{
  _Atomic guint64 check; /* the key, exclusive-or the data */
  _Atomic guint64 data;
} Slot;

typedef Slot Bucket[BUCKET_SIZE];

struct _RowanHashTable
{
  RowanPages pages;
  Bucket *buckets;
  guint64 n_buckets;
  guint8 age;
  _Atomic guint64 claims[ROWAN_N_CLAIMS];
};

/* Huge pages would be a little faster, but one fault on them can outlast a turn's spare time. */
RowanHashTable *
rowan_hash_table_new (gsize bytes)
{
  RowanHashTable *self = g_new0 (RowanHashTable, 1);

  rowan_pages_init (&self->pages, bytes, sizeof (Bucket));
  self->buckets = (Bucket *) self->pages.start;
  self->n_buckets = self->pages.bytes / sizeof (Bucket);
  return self;
}

void
rowan_hash_table_free (RowanHashTable *self)
{
  rowan_pages_clear (&self->pages);
  g_free (self);
}

void
rowan_hash_table_age (RowanHashTable *self)
{
  self->age++;
}

static Slot *
find_bucket (const RowanHashTable *self, guint64 key)
{
  return self->buckets[(key >> 32) * self->n_buckets >> 32];
}

void
rowan_hash_table_prefetch (const RowanHashTable *self, guint64 key)
{
  __builtin_prefetch (find_bucket (self, key));
}

static gboolean
read_slot (Slot *slot, guint64 key, guint64 *data)
{
  *data = atomic_load_explicit (&slot->data, memory_order_relaxed);
  return (atomic_load_explicit (&slot->check, memory_order_relaxed) ^ *data) == key;
}

gboolean
rowan_hash_table_probe (const RowanHashTable *self, guint64 key, RowanEntry *entry)
{
  Slot *bucket = find_bucket (self, key);
  guint64 data;

  for (int i = 0; i < BUCKET_SIZE; i++)
    if (read_slot (&bucket[i], key, &data))
      {
        entry->value = (gint16) data;
        entry->depth = (guint8) (data >> DEPTH_SHIFT);
        entry->bound = data >> BOUND_SHIFT & ROWAN_BOUND_EXACT;
        for (int j = 0; j < ROWAN_MAX_TURN_STONES; j++)
          entry->points[j] = data >> (POINTS_SHIFT + j * ROWAN_POINT_BITS) & ROWAN_POINT_MASK;
        return TRUE;
      }

  return FALSE;
}

static Slot *
choose_slot (const RowanHashTable *self, guint64 key)
{
  Slot *bucket = find_bucket (self, key);
  Slot *victim = bucket;
  int least_worth = G_MAXINT;

  for (int i = 0; i < BUCKET_SIZE; i++)
    {
      guint64 data;
      int worth;

      if (read_slot (&bucket[i], key, &data) || data == 0)
        return &bucket[i];

      worth = (guint8) (data >> DEPTH_SHIFT);
      if ((guint8) (data >> AGE_SHIFT) == self->age)
        worth += ROWAN_HASH_TABLE_MAX_DEPTH + 1;
      if (worth < least_worth)
        {
          least_worth = worth;
          victim = &bucket[i];
        }
    }

  return victim;
}

void
rowan_hash_table_store (RowanHashTable *self, guint64 key, const RowanEntry *entry)
{
  Slot *slot = choose_slot (self, key);
  guint64 data = (guint16) entry->value |
                 (guint64) CLAMP (entry->depth, 0, ROWAN_HASH_TABLE_MAX_DEPTH) << DEPTH_SHIFT |
                 (guint64) self->age << AGE_SHIFT | (guint64) entry->bound << BOUND_SHIFT;

  for (int i = 0; i < ROWAN_MAX_TURN_STONES; i++)
    data |= (guint64) entry->points[i] << (POINTS_SHIFT + i * ROWAN_POINT_BITS);

  atomic_store_explicit (&slot->check, key ^ data, memory_order_relaxed);
  atomic_store_explicit (&slot->data, data, memory_order_relaxed);
}

gboolean
rowan_hash_table_is_claimed (const RowanHashTable *self, guint64 key)
{
  return atomic_load_explicit (&self->claims[key % ROWAN_N_CLAIMS], memory_order_relaxed) == key;
}

void
rowan_hash_table_set_claim (RowanHashTable *self, guint64 key, gboolean is_claimed)
{
  atomic_store_explicit (&self->claims[key % ROWAN_N_CLAIMS], is_claimed ? key : 0,
                         memory_order_relaxed);
}
