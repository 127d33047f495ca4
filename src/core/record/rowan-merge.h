/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-record.h"

/* What merging has brought. */
typedef struct
{
  guint n_moves;
  guint n_comments;
  guint n_marks;
  guint n_conflicts; /* cells whose label or shape differed, and stayed as it was */
} RowanMergeCounts;

/* Adds the moves, comments and marks of @other after those of @self, which loses nothing and keeps
 * its ids, and adds to @counts. Both must begin with the same position under the same rules, though
 * an opening rule of @other alone is dropped. After an error of size, a part has been added. */
gboolean rowan_record_merge (RowanRecord *self,
                             const RowanRecord *other,
                             RowanMergeCounts *counts,
                             GError **error);
