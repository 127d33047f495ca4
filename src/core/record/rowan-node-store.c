/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/record/rowan-node-store.h"

#include <string.h>

void
rowan_node_clear_verdict (RowanNode *node)
{
  if (node->verdict != NULL)
    g_atomic_rc_box_release ((gpointer) g_steal_pointer (&node->verdict));
}

static void
clear_node (RowanNode *node)
{
  g_clear_pointer (&node->comment, g_ref_string_release);
  g_clear_pointer (&node->marks, rowan_marks_unref);
  rowan_node_clear_verdict (node);
}

static void
share_node (const RowanNode *node)
{
  rowan_marks_ref (node->marks);
  if (node->comment != NULL)
    g_ref_string_acquire (node->comment);
  if (node->verdict != NULL)
    g_atomic_rc_box_acquire ((gpointer) node->verdict);
}

static RowanNodeBlock *
new_block (void)
{
  RowanNodeBlock *block = g_new (RowanNodeBlock, 1);

  g_atomic_ref_count_init (&block->references);
  block->n_nodes = 0;
  block->was_edited = FALSE;
  return block;
}

static gpointer
ref_block (gconstpointer block, gpointer unused)
{
  g_atomic_ref_count_inc (&((RowanNodeBlock *) block)->references);
  return (gpointer) block;
}

static void
unref_block (gpointer data)
{
  RowanNodeBlock *block = data;

  if (!g_atomic_ref_count_dec (&block->references))
    return;

  for (guint i = 0; block->was_edited && i < block->n_nodes; i++)
    clear_node (&block->nodes[i]);
  g_free (block);
}

static RowanNodeBlock *
own_block (RowanNodeStore *self, RowanNodeId id)
{
  RowanNodeBlock *shared = self->blocks->pdata[id / ROWAN_BLOCK_NODES];
  RowanNodeBlock *own;

  if (g_atomic_ref_count_compare (&shared->references, 1))
    return shared;

  own = self->blocks->pdata[id / ROWAN_BLOCK_NODES] = new_block ();
  own->n_nodes = shared->n_nodes;
  own->was_edited = shared->was_edited;
  memcpy (own->nodes, shared->nodes, own->n_nodes * sizeof *own->nodes);
  for (guint i = 0; i < own->n_nodes; i++)
    share_node (&own->nodes[i]);

  unref_block (shared);
  return own;
}

void
rowan_node_store_init (RowanNodeStore *self)
{
  *self = (RowanNodeStore){ g_ptr_array_new_with_free_func (unref_block) };
}

void
rowan_node_store_init_copy (RowanNodeStore *self, const RowanNodeStore *other)
{
  *self = (RowanNodeStore){ g_ptr_array_copy (other->blocks, ref_block, NULL), other->n_nodes };
}

void
rowan_node_store_clear (RowanNodeStore *self)
{
  g_clear_pointer (&self->blocks, g_ptr_array_unref);
}

RowanNodeId
rowan_node_store_append (RowanNodeStore *self, const RowanNode *node)
{
  RowanNodeBlock *block;

  if (self->n_nodes % ROWAN_BLOCK_NODES == 0)
    g_ptr_array_add (self->blocks, new_block ());

  block = own_block (self, self->n_nodes);
  block->nodes[block->n_nodes++] = *node;
  return self->n_nodes++;
}

RowanNode *
rowan_node_store_relink (RowanNodeStore *self, RowanNodeId id)
{
  return &own_block (self, id)->nodes[id % ROWAN_BLOCK_NODES];
}

RowanNode *
rowan_node_store_edit (RowanNodeStore *self, RowanNodeId id)
{
  RowanNodeBlock *block = own_block (self, id);

  block->was_edited = TRUE;
  return &block->nodes[id % ROWAN_BLOCK_NODES];
}
