/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/record/rowan-twins.h"

#include "core/rules/rowan-position-key.h"

typedef struct
{
  guint64 hash;
  RowanNodeId id;
} Entry;

struct _RowanTwins
{
  GArray *entries; /* by hash, and then in the order of the tree */
};

/* Within one record, the stones and the turn's number tell who is to move. */
static RowanPositionKey
get_key (const RowanStoneHashes *stones, const RowanRules *rules, const RowanNode *node)
{
  RowanPositionKey key = rowan_stone_hashes_get_key (stones, rules, node->side, 0);

  key.hash += (guint) node->turn;
  return key;
}

static RowanPositionKey
find_key (const RowanRecord *record, RowanNodeId id)
{
  RowanStoneHashes stones;
  RowanPosition position;

  rowan_record_get_position (record, id, &position);
  rowan_stone_hashes_init (&stones, &position);
  return get_key (&stones, &position.rules, rowan_record_get_node (record, id));
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a;
  const Entry *second = b;

  return (first->hash > second->hash) - (first->hash < second->hash);
}

RowanTwins *
rowan_twins_new (const RowanRecord *record)
{
  const RowanRules *rules = rowan_record_get_rules (record);
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (RowanStoneHashes)); /* by depth */
  RowanTwins *self = g_new (RowanTwins, 1);
  RowanStoneHashes stones;

  self->entries =
      g_array_sized_new (FALSE, FALSE, sizeof (Entry), rowan_record_count_moves (record));
  rowan_stone_hashes_init (&stones, rowan_record_get_start (record));
  g_array_append_val (path, stones);
  for (RowanNodeId id = ROWAN_ROOT;
       (id = rowan_record_walk (record, id, ROWAN_ROOT)) != ROWAN_NO_NODE;)
    {
      const RowanNode *node = rowan_record_get_node (record, id);

      stones = g_array_index (path, RowanStoneHashes, node->depth - 1);
      rowan_stone_hashes_toggle (&stones, rules, node->move.cell, node->side);
      g_array_append_val (g_array_set_size (path, node->depth), stones);
      if (node->move.kind == ROWAN_MOVE_STONE)
        g_array_append_vals (self->entries, &(Entry){ get_key (&stones, rules, node).hash, id }, 1);
    }

  g_array_sort (self->entries, compare_entries);
  return self;
}

void
rowan_twins_free (RowanTwins *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

static guint
find_first (const GArray *entries, guint64 hash)
{
  guint low = 0;

  for (guint high = entries->len; low < high;)
    if (g_array_index (entries, Entry, (low + high) / 2).hash < hash)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;

  return low;
}

/* Where both orientations are the same, the board need not turn. */
static RowanSymmetry
find_symmetry (const RowanPositionKey *from, const RowanPositionKey *to)
{
  return (from->symmetries & to->symmetries) != 0 ? ROWAN_SYMMETRY_IDENTITY
                                                  : rowan_position_key_map (from, to);
}

guint
rowan_twins_find (const RowanTwins *self,
                  const RowanRecord *record,
                  RowanNodeId id,
                  RowanTwin *next)
{
  RowanPositionKey key = find_key (record, id);
  RowanPositionKey next_key;
  gboolean is_past = FALSE;
  guint n_twins = 0;
  int best_rank = -1;

  if (rowan_record_get_node (record, id)->move.kind != ROWAN_MOVE_STONE)
    return 0;

  for (guint i = find_first (self->entries, key.hash);
       i < self->entries->len && g_array_index (self->entries, Entry, i).hash == key.hash; i++)
    {
      RowanNodeId twin = g_array_index (self->entries, Entry, i).id;
      const RowanNode *node;
      int rank;

      is_past |= twin == id;
      if (twin == id || !rowan_record_contains (record, twin))
        continue;

      node = rowan_record_get_node (record, twin);
      rank = 2 * (node->first_child != ROWAN_NO_NODE || node->comment != NULL) + is_past;
      n_twins++;
      if (rank > best_rank)
        next->id = twin;
      best_rank = MAX (rank, best_rank);
    }

  if (n_twins == 0)
    return 0;

  next_key = find_key (record, next->id);
  next->symmetry = find_symmetry (&key, &next_key);
  return n_twins;
}
