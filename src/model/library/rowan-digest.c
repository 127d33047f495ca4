/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/library/rowan-digest.h"

#include "core/record/rowan-by-colour.h"
#include "core/rules/rowan-position-key.h"

#include <string.h>

#define MULTIPLIER G_GUINT64_CONSTANT (0x9fb21c651e98df25)

static inline guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * MULTIPLIER;
  return hash ^ (hash >> 32);
}

guint64
rowan_digest_bytes (guint64 hash, gconstpointer data, gsize size)
{
  const guint8 *next = data;
  guint64 word;

  hash = mix (hash + 1, size);
  for (; size >= sizeof word; size -= sizeof word, next += sizeof word)
    {
      memcpy (&word, next, sizeof word);
      hash = mix (hash, word);
    }

  for (; size > 0; size--)
    hash = mix (hash, *next++);
  return hash;
}

guint64
rowan_digest_text (guint64 hash, const char *text)
{
  return rowan_digest_bytes (hash, text, text != NULL ? strlen (text) : 0);
}

guint64
rowan_record_digest (const RowanRecord *record, RowanOutcome outcome)
{
  g_autoptr (RowanRecord) plain = rowan_record_copy_by_colour (record);
  const char *first = rowan_record_get_player (plain, ROWAN_SIDE_FIRST)->name;
  const char *second = rowan_record_get_player (plain, ROWAN_SIDE_SECOND)->name;
  const char *const texts[] = { first, second, rowan_record_get_date (plain),
                                rowan_record_get_info (plain, ROWAN_INFO_EVENT),
                                rowan_record_get_info (plain, ROWAN_INFO_ROUND) };
  const RowanNode *node = rowan_record_get_node (plain, ROWAN_ROOT);
  guint64 hash = rowan_position_get_key (rowan_record_get_start (plain)).hash;

  while (node->first_child != ROWAN_NO_NODE)
    {
      node = rowan_record_get_node (plain, node->first_child);
      hash = rowan_digest_bytes (hash, &node->move.cell, sizeof node->move.cell);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    hash = rowan_digest_text (hash, texts[i]);
  hash = mix (hash, outcome);
  return mix (hash, first == NULL && second == NULL ? rowan_record_count_moves (plain) : 0);
}
