/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-index-row.h"

/* Summaries of games and their positions, kept by SQLite in the cache folder. The files are the
 * truth, so nothing here fails: a damaged index is begun again, and one that cannot be written is
 * kept in memory. Either leaves it empty, to be filled by rowan-library-scan.h.
 *
 * Every call but the first three blocks. Threads may share an index, and processes its file. */
typedef struct _RowanLibraryIndex RowanLibraryIndex;

RowanLibraryIndex *rowan_library_index_new (void);
RowanLibraryIndex *rowan_library_index_ref (RowanLibraryIndex *self);
void rowan_library_index_unref (RowanLibraryIndex *self);

/* How often it has been emptied in that way. Whatever was asked meanwhile may lack games. */
guint rowan_library_index_count_losses (RowanLibraryIndex *self);

/* A stamp is any number that changes with a file. A key is a file's name in its place's folder, or
 * for a recent file its URI. */

/* From each key of @place to a pointer to its stamp. A row that was tampered with has another. */
GHashTable *rowan_library_index_get_stamps (RowanLibraryIndex *self, RowanPlace place);

/* Stores @rows and forgets the keys in @gone, which may be NULL, all at once. */
void rowan_library_index_change (RowanLibraryIndex *self,
                                 RowanPlace place,
                                 GPtrArray *rows,
                                 GPtrArray *gone);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanLibraryIndex, rowan_library_index_unref)
