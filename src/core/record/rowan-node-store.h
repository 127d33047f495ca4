/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-node.h"

/* The nodes of a record, by id. They lie in blocks that copies share until one of them writes, so
 * that the snapshot for a save costs next to nothing even with millions of moves. */

#define ROWAN_BLOCK_NODES 512

typedef struct
{
  gatomicrefcount references;
  guint n_nodes;
  gboolean was_edited; /* or else no node owns anything */
  RowanNode nodes[ROWAN_BLOCK_NODES];
} RowanNodeBlock;

typedef struct
{
  GPtrArray *blocks;
  guint n_nodes;
} RowanNodeStore;

void rowan_node_store_init (RowanNodeStore *self);
void rowan_node_store_init_copy (RowanNodeStore *self, const RowanNodeStore *other);
void rowan_node_store_clear (RowanNodeStore *self);

static inline const RowanNode *
rowan_node_store_get (const RowanNodeStore *self, RowanNodeId id)
{
  const RowanNodeBlock *block = self->blocks->pdata[id / ROWAN_BLOCK_NODES];

  return &block->nodes[id % ROWAN_BLOCK_NODES];
}

/* @node must own nothing. */
RowanNodeId rowan_node_store_append (RowanNodeStore *self, const RowanNode *node);

/* These two give a node that no copy shares; the first only for changing its place in the tree. */
RowanNode *rowan_node_store_relink (RowanNodeStore *self, RowanNodeId id);
RowanNode *rowan_node_store_edit (RowanNodeStore *self, RowanNodeId id);

/* A node owns its marks, its comment, a GRefString, and its verdict, a GRcBox. */
void rowan_node_clear_verdict (RowanNode *node);
