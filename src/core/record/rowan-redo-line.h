/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* The remembered line through a record: from the root to a leaf, by the child last visited at each
 * node, or else the first. It is what Redo follows, and it lives outside the tree so that looking
 * around changes no record. */
typedef struct _RowanRedoLine RowanRedoLine;

RowanRedoLine *rowan_redo_line_new (void);
void rowan_redo_line_free (RowanRedoLine *self);

/* Makes the line pass through @id. */
void rowan_redo_line_visit (RowanRedoLine *self, const RowanRecord *record, RowanNodeId id);

/* The node after @id, or ROWAN_NO_NODE at a leaf. */
RowanNodeId
rowan_redo_line_get_next (const RowanRedoLine *self, const RowanRecord *record, RowanNodeId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanRedoLine, rowan_redo_line_free)
