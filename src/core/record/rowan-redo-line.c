/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/record/rowan-redo-line.h"

struct _RowanRedoLine
{
  GHashTable *choices; /* from a parent's id to a child's, which is never 0 */
};

RowanRedoLine *
rowan_redo_line_new (void)
{
  RowanRedoLine *self = g_new (RowanRedoLine, 1);

  self->choices = g_hash_table_new (NULL, NULL);
  return self;
}

void
rowan_redo_line_free (RowanRedoLine *self)
{
  g_hash_table_unref (self->choices);
  g_free (self);
}

void
rowan_redo_line_visit (RowanRedoLine *self, const RowanRecord *record, RowanNodeId id)
{
  while (id != ROWAN_ROOT)
    {
      RowanNodeId parent = rowan_record_get_node (record, id)->parent;

      g_hash_table_insert (self->choices, GUINT_TO_POINTER (parent), GUINT_TO_POINTER (id));
      id = parent;
    }
}

RowanNodeId
rowan_redo_line_get_next (const RowanRedoLine *self, const RowanRecord *record, RowanNodeId id)
{
  RowanNodeId chosen =
      GPOINTER_TO_UINT (g_hash_table_lookup (self->choices, GUINT_TO_POINTER (id)));

  if (chosen != ROWAN_ROOT && rowan_record_contains (record, chosen))
    return chosen;

  return rowan_record_get_node (record, id)->first_child;
}
