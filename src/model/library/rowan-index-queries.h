/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-exploration.h"
#include "model/library/rowan-library-index.h"

/* What an index can be asked. All of it blocks. */

typedef enum
{
  /* The library and the recent files: the unfinished first, then by time, and last what was added.
   * A collection's games follow it only in a search. */
  ROWAN_LISTING_PAGE,
  ROWAN_LISTING_LIBRARY, /* the library alone, by time, with each collection's games in its place */
  ROWAN_LISTING_REMOVED,
} RowanListing;

/* At most @limit RowanIndexRow items that match @search, which may be NULL, newest first. */
GPtrArray *rowan_library_index_list (RowanLibraryIndex *self,
                                     RowanListing listing,
                                     const char *search,
                                     guint limit);

/* The rowan_record_digest() of every game of the library, as a set of pointers to guint64. */
GHashTable *rowan_library_index_get_digests (RowanLibraryIndex *self);

RowanExploration *rowan_library_index_explore (RowanLibraryIndex *self,
                                               const RowanExplorationQuery *query);
