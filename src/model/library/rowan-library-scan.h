/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/library/rowan-index-queries.h"

/* Brings an index up to date, reading only the files that have changed. */
typedef struct
{
  RowanPlace place;
  GVariant *recent;          /* for ROWAN_PLACE_RECENT: a(sx), each URI and when it was opened */
  GCancellable *cancellable; /* or NULL, like the next */
  void (*changed) (gpointer user_data); /* called in the scanning thread, after each batch */
  gpointer user_data;
} RowanLibraryScan;

/* It blocks. It fails if it is cancelled, or if the folder cannot be listed. */
gboolean
rowan_library_scan_run (const RowanLibraryScan *self, RowanLibraryIndex *index, GError **error);

/* Saves a later scan from reading the collection that has just been written to the library's @file.
 * Takes @contents. */
void rowan_library_scan_note_collection (RowanLibraryIndex *index,
                                         GFile *file,
                                         const RowanRecord *first,
                                         RowanIndexContents *contents);

typedef gpointer (*RowanIndexQuestion) (RowanLibraryIndex *index, gconstpointer data);

/* Scans the library and then asks, as often as it takes to get an answer from a whole index. */
gpointer rowan_library_scan_and_ask (RowanLibraryIndex *index,
                                     RowanIndexQuestion ask,
                                     gconstpointer data,
                                     GDestroyNotify free_answer,
                                     GCancellable *cancellable,
                                     GError **error);

/* In that way: a RowanIndexRow for every game that matches @search, newest first. */
GPtrArray *rowan_library_scan_and_list (const char *search, GError **error);

RowanExploration *rowan_library_scan_and_explore (const RowanExplorationQuery *query,
                                                  GError **error);
