/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Move ordering on boards without a network: by the threats that a move makes. */

#include "engine/exact/connect4/kernel/rowan-kernel-node.h"

enum
{
  RANK_PER_LINE = 2,
  RANK_PER_THREAT = 20,
  RANK_PER_THREAT_IN_OWN_ROWS = 8,
  RANK_PER_IMMINENT_THREAT = 8,
  RANK_UNDER_OWN_THREAT = -30,
};

/* These ranks need nothing from the parent's. */
typedef char Ranker;

ROWAN_INLINE void
rank_moves (const Search *search,
            const Node *node,
            Children *children,
            const Ranker *before,
            Ranker *ranker)
{
  Masks masks = search_get_masks (search);
  Bits own_rows = node->n_empty % 2 != 0 ? masks.even_rows : ~masks.even_rows;

  *ranker = *before;
  FOR_EACH_COLUMN (column, children->open)
    {
      Bits move = children->moves.of[column];
      Bits threats = children->threats.of[column] & ~(node->their_threats << 1);
      Bits playable = ((node->occupied | move) + masks.floor) & masks.cells;

      children->ranks[column] =
          RANK_PER_LINE * search->worker->shape->lines_through[find_lowest_bit (move)] +
          RANK_PER_THREAT * count_bits (threats) +
          RANK_PER_THREAT_IN_OWN_ROWS * count_bits (threats & own_rows) +
          RANK_PER_IMMINENT_THREAT * count_bits (threats & (playable << 1)) +
          RANK_UNDER_OWN_THREAT * (((move << 1) & node->own_threats) != 0);
    }
}
