/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "engine/exact/rowan-count.h"

#include "core/rowan-units.h"
#include "engine/common/rowan-window-counts.h"

#include <glib/gi18n.h>

/* A key holds the whole position: two bits a cell, after one that marks the slot as used and one
 * for a finished game. */
#define USED 1U
#define FINISHED 2U
#define BIT_OF_CELL(index) (2 * ((index) + 1))
#define MAX_WORDS (BIT_OF_CELL (ROWAN_MAX_CELLS) / 64 + 1)

#define FIRST_CAPACITY 1024

/* A set of keys, with open addressing. */
typedef struct
{
  guint64 *words;
  gsize capacity; /* a power of two */
  gsize count;
} Layer;

struct _RowanCounter
{
  Layer layer;
  int n_words;
  gsize max_mb;
  RowanPosition sample; /* says whose turn it is in the layer's unfinished games */
};

static guint64
hash_key (const Layer *layer, const guint64 *key, int n_words)
{
  guint64 hash = layer->capacity; /* so that copying between sizes does not fill runs of slots */

  for (int i = 0; i < n_words; i++)
    hash = rowan_hash (hash ^ key[i]);

  return hash & (layer->capacity - 1);
}

static guint64 *
find_slot (const Layer *layer, const guint64 *key, int n_words)
{
  for (guint64 hash = hash_key (layer, key, n_words);; hash++)
    {
      guint64 *slot = &layer->words[(hash & (layer->capacity - 1)) * n_words];
      int n_equal = 0;

      while (slot[0] != 0 && n_equal < n_words && slot[n_equal] == key[n_equal])
        n_equal++;
      if (slot[0] == 0 || n_equal == n_words)
        return slot;
    }
}

static void
add_key (Layer *layer, const guint64 *key, int n_words)
{
  guint64 *slot = find_slot (layer, key, n_words);

  layer->count += slot[0] == 0;
  for (int i = 0; i < n_words; i++)
    slot[i] = key[i];
}

/* Makes room for all the successors of one more position. */
static gboolean
reserve (const RowanCounter *self, Layer *layer)
{
  Layer larger = { .capacity = MAX (2 * layer->capacity, FIRST_CAPACITY) };
  gsize n_words = larger.capacity * self->n_words;

  if (layer->count + ROWAN_MAX_CELLS <= layer->capacity / 4 * 3)
    return TRUE;
  if (n_words * sizeof (guint64) > self->max_mb * ROWAN_MEGABYTE ||
      (larger.words = g_try_new (guint64, n_words)) == NULL)
    return FALSE;

  /* Not calloc(): a page of its that is read before it is written takes two faults. */
  for (gsize i = 0; i < larger.capacity; i++)
    larger.words[i * self->n_words] = 0;

  for (gsize i = 0; i < layer->capacity; i++)
    if (layer->words[i * self->n_words] != 0)
      add_key (&larger, &layer->words[i * self->n_words], self->n_words);

  g_free (layer->words);
  *layer = larger;
  return TRUE;
}

RowanCounter *
rowan_counter_new (const RowanRules *rules, gsize max_mb)
{
  RowanCounter *self = g_new0 (RowanCounter, 1);

  self->n_words = (BIT_OF_CELL (rowan_rules_count_cells (rules)) + 63) / 64;
  self->max_mb = max_mb;
  self->layer = (Layer){ g_new0 (guint64, self->n_words), 1, 1 };
  self->layer.words[0] = USED;
  rowan_position_init (&self->sample, rules);

  return self;
}

void
rowan_counter_free (RowanCounter *self)
{
  g_free (self->layer.words);
  g_free (self);
}

guint64
rowan_counter_get_count (const RowanCounter *self)
{
  return self->layer.count;
}

static void
unpack (const guint64 *key, RowanPosition *position)
{
  static const guint8 sides[] = { ROWAN_SIDE_NONE, ROWAN_SIDE_FIRST, ROWAN_SIDE_SECOND };
  guint bit = BIT_OF_CELL (0);

  for (int row = 0; row < position->rules.rows; row++)
    for (int column = 0; column < position->rules.columns; column++, bit += 2)
      position->grid[row][column] = sides[key[bit / 64] >> (bit % 64) & 3];
}

static void
add_successors (const RowanCounter *self, const guint64 *key, Layer *layer, RowanPosition *sample)
{
  RowanPosition position = self->sample;
  RowanCell cells[ROWAN_MAX_CELLS];
  guint64 keys[ROWAN_MAX_CELLS][MAX_WORDS];
  int n_cells;

  unpack (key, &position);
  n_cells = rowan_position_list_playable (&position, cells);

  for (int i = 0; i < n_cells; i++)
    {
      guint bit = BIT_OF_CELL (cells[i].row * position.rules.columns + cells[i].column);
      RowanPosition next = position;

      rowan_position_apply (&next, rowan_stone_at (cells[i]));
      for (int j = 0; j < self->n_words; j++)
        keys[i][j] = key[j];
      keys[i][bit / 64] |= (guint64) (position.side_to_move + 1) << (bit % 64);

      if (next.outcome != ROWAN_OUTCOME_UNFINISHED)
        keys[i][0] |= FINISHED;
      else if (sample->n_stones != next.n_stones)
        *sample = next;

      /* Waiting for memory takes most of the time, so the waits should overlap. */
      __builtin_prefetch (&layer->words[hash_key (layer, keys[i], self->n_words) * self->n_words]);
    }

  for (int i = 0; i < n_cells; i++)
    add_key (layer, keys[i], self->n_words);
}

gboolean
rowan_counter_advance (RowanCounter *self, GError **error)
{
  RowanPosition sample = self->sample;
  Layer next = { 0 };

  for (gsize i = 0; i < self->layer.capacity; i++)
    {
      const guint64 *key = &self->layer.words[i * self->n_words];

      if ((key[0] & (USED | FINISHED)) != USED)
        continue;

      if (!reserve (self, &next))
        {
          g_free (next.words);
          return rowan_fail (error, ROWAN_ERROR_TOO_LARGE,
                             _ ("The positions with one more stone do not fit in %d MiB"),
                             (int) self->max_mb);
        }
      add_successors (self, key, &next, &sample);
    }

  g_free (self->layer.words);
  self->layer = next;
  self->sample = sample;
  return TRUE;
}
