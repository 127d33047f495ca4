/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/record/rowan-merge.h"

#include <gio/gio.h>

/* A game with every game of a file merged into it. */
typedef struct
{
  RowanRecord *record;
  RowanMergeCounts counts;
  gboolean has_misfits; /* the file's text is not in the encoding that was tried */
  GPtrArray *warnings;  /* of strings */
} RowanMerger;

/* @bytes are in any format, and @name and @encoding may be NULL. Games that cannot be read or do
 * not fit are left out with a warning; it fails if all are. Any thread may call it. */
RowanMerger *rowan_merger_new (const RowanRecord *record,
                               GBytes *bytes,
                               const char *name,
                               const char *encoding,
                               GError **error);
void rowan_merger_free (RowanMerger *self);

/* The same for a file, in a thread. @encoding is a static string or NULL. */
void rowan_merger_new_async (const RowanRecord *record,
                             GFile *file,
                             const char *encoding,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
RowanMerger *rowan_merger_new_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanMerger, rowan_merger_free)
