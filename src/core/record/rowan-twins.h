/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"
#include "core/rules/rowan-symmetry.h"

/* Transpositions within one record: the nodes whose positions are the same, in any move order and
 * however the board is turned or mirrored. The index lasts through changes of the record, but does
 * not know the moves that were added since. */
typedef struct _RowanTwins RowanTwins;

typedef struct
{
  RowanNodeId id;
  RowanSymmetry symmetry; /* turns the position that was asked about into this node's */
} RowanTwin;

/* Takes time in proportion to the record. */
RowanTwins *rowan_twins_new (const RowanRecord *record);
void rowan_twins_free (RowanTwins *self);

/* How many other nodes have the position of @id. *@next becomes one of them, the next in turn
 * among those where the tree goes on or has a comment, or else among the rest. */
guint rowan_twins_find (const RowanTwins *self,
                        const RowanRecord *record,
                        RowanNodeId id,
                        RowanTwin *next);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanTwins, rowan_twins_free)
